import type { Settings } from "../engine/index.js";
import { settings as schema, type Theme } from "./schema/theme.js";
import { fold, listOf, suggestion } from "./text.js";

export interface Setting {
  key: keyof Settings;
  about: string;
  /** For a number, suggestions. */
  values: { value: string; about: string }[];
}

function setting(key: keyof Settings, about: string, values: Record<string, string>): Setting {
  return { key, about, values: Object.entries(values).map(([value, meaning]) => ({ value, about: meaning })) };
}

/** Each value's `about` is a sentence that stands alone, since the opening post is made of them. */
export const SETTINGS: Setting[] = [
  setting("firstPhase", "Which phase opens the game", {
    day: "The game opens with a day.",
    night: "The game opens with a night.",
  }),
  setting("lynch", "How a day is decided", {
    plurality: "Whoever has the most votes at the deadline is lynched.",
    hammer: "A majority ends the day at once; otherwise the most votes at the deadline decide.",
    majority: "A majority ends the day at once; without one, nobody is lynched.",
  }),
  setting("tie", "What a tied vote does", {
    nobody: "A tie lynches nobody.",
    random: "A tie is settled by lot.",
  }),
  setting("noLynchVote", "Whether players may vote for nobody", {
    off: "You cannot vote for nobody.",
    majority: "You may vote for nobody; where votes can end a day, that takes a majority.",
    half: "You may vote for nobody; where votes can end a day, that takes half the living.",
  }),
  setting("idleSelfVote", "Whether not voting costs a vote", {
    true: "Anyone with no vote at the deadline gets a vote against them.",
    false: "Not voting costs nothing.",
  }),
  setting("teamKill", "How a team agrees on its kill", {
    unanimous: "A team kills only if every living member names the same player.",
    "no-dissent": "A team kills if all who name a player name the same one.",
    plurality: "A team kills the player most of them name; a tie kills nobody.",
  }),
  setting("win", "When the Mafia win", {
    parity: "The Mafia win once they equal or outnumber the town.",
    wipeout: "A side wins by outliving all the others.",
  }),
  setting("revealLynched", "What a lynch reveals", {
    none: "A lynch reveals nothing about the player.",
    team: "A lynch reveals the player's team.",
    role: "A lynch reveals the player's role.",
  }),
  setting("revealKilled", "What any other death reveals", {
    none: "Other deaths reveal nothing.",
    team: "Other deaths reveal the player's team.",
    role: "Other deaths reveal the player's role.",
  }),
  setting("announceDetective", "Whether dawn reports on investigations", {
    true: "Dawn says whether an investigation found Mafia.",
    false: "Investigations stay private.",
  }),
  setting("openCast", "Whether the roles in play are public", {
    true: "The roles in play are public.",
    false: "Only the sizes of the teams are public.",
  }),
  setting("finalTally", "What the day's result shows", {
    raw: "The day's result shows heads only.",
    weighted: "The day's result also shows each counted total.",
  }),
  setting("stalemateCycles", "Days and nights without a death before a draw", {
    0: "The game never ends in a stalemate.",
    3: "3 days and nights in a row without a death are a draw.",
    5: "5 days and nights in a row without a death are a draw.",
    10: "10 days and nights in a row without a death are a draw.",
  }),
];

export function changeSetting(
  theme: Theme,
  settings: Settings,
  key: string,
  value: string,
): { settings: Settings } | { problem: string } {
  const found = SETTINGS.find((entry) => fold(entry.key) === fold(key));
  if (!found) {
    const keys = SETTINGS.map((entry) => entry.key);
    return { problem: `There is no setting called "${key}". ${suggestion(key, keys)}` };
  }
  const values = found.values.map((entry) => entry.value);
  const isNumber = typeof settings[found.key] === "number";
  const meant = isNumber ? readNumber(value) : (values.find((option) => fold(option) === fold(value)) ?? value);
  const parsed = schema.safeParse({ ...settings, [found.key]: meant });
  if (!parsed.success) {
    const expected = isNumber ? "a whole number from 0 to 100" : listOf(values, "or");
    return { problem: `${found.key} cannot be "${value}". It takes ${expected}.` };
  }
  const problem = settingsProblem(theme, parsed.data);
  return problem ? { problem } : { settings: parsed.data };
}

function readNumber(text: string): number {
  if (["never", "off"].includes(fold(text))) return 0;
  return /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
}

export function settingsProblem(theme: Theme, settings: Settings): string | undefined {
  if (settings.win !== "parity" || theme.teams.filter(({ kind }) => kind === "mafia").length < 2) return undefined;
  return `Winning at parity is for themes with one Mafia team, and ${theme.name} has more. Set win to wipeout.`;
}
