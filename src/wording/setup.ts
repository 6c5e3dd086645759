import { hasPassive, parseRoleRef, type Settings, type Slot, sortCast } from "../engine/index.js";
import { SETTINGS, settingSentence, type Theme } from "../themes/index.js";
import { isPublicWinRule } from "./closed-game.js";
import { inDialect } from "./dialect.js";
import { winRuleSentence } from "./goals.js";
import { oneLine, roleName, roleNames, teamName } from "./voice.js";

const MINOR: { [Key in keyof Settings]?: Settings[Key][] } = {
  firstPhase: ["day", "night"],
  noLynchVote: ["off"],
  idleSelfVote: [false],
  teamKill: ["unanimous", "no-dissent", "plurality", "latest"],
  win: ["wipeout", "last-side"],
  announceDetective: [false],
  openCast: [true],
  finalTally: ["raw"],
  stalemateCycles: [5],
  multitasking: ["teams", "off"],
  majorityBy: ["weight"],
};

const EVERY_DEATH: Record<Settings["revealLynched"], string> = {
  none: "No death reveals anything about the player.",
  team: "Every death reveals the player's team.",
  role: "Every death reveals the player's role.",
};

export function describeSettings(theme: Theme, settings: Settings, leftOut: string[] = []): string[] {
  // Under `majority` a deadline lynches nobody, so ties and idle votes never come up.
  const moot = settings.lynch === "majority" ? ["tie", "idleSelfVote"] : [];
  moot.push(...leftOut);
  const nightless = settings.nights === false;
  if (nightless) moot.push("firstPhase", "teamKill", "compulsoryKill", "multitasking", "announceDetective");
  if (settings.openCast) moot.push("openSizes");
  else if (settings.openSizes === false) moot.push("openCast");
  const isOneReveal = settings.revealLynched === settings.revealKilled;
  if (isOneReveal) moot.push("revealKilled");
  const sentenceOf = (key: keyof Settings): string =>
    key === "revealLynched" && isOneReveal ? EVERY_DEATH[settings.revealLynched] : settingSentence(settings, key);
  const sentences = SETTINGS.flatMap(({ key }) => (!moot.includes(key) && sentenceOf(key)) || []);
  return [
    ...sentences.map((sentence) =>
      inDialect(theme, nightless ? sentence.replace(/(days?) and nights?/, "$1") : sentence),
    ),
    ...(theme.wins ?? [])
      .filter((rule) => isPublicWinRule(theme, settings, rule))
      .map((rule) => winRuleSentence(theme, rule)),
    ...(theme.tableRules ?? []).map(oneLine),
  ];
}

/** Leaves out what a player would assume, and what the cards say to those whom it concerns. */
export function describeMainSettings(theme: Theme, settings: Settings): string[] {
  const isMinor = (key: keyof Settings): boolean => MINOR[key]?.some((value) => value === settings[key]) === true;
  return describeSettings(theme, settings, SETTINGS.map(({ key }) => key).filter(isMinor));
}

export function describeCast(theme: Theme, cast: Slot[]): string[] {
  const groups = new Map<string, string[]>(theme.teams.map(({ id }) => [teamName(theme, id), []]));
  for (const slot of sortCast(theme, cast)) {
    const heading = headingOf(theme, slot);
    const [only] = slot;
    const label =
      only && slot.length === 1
        ? roleName(theme, parseRoleRef(theme, only).role)
        : `one of ${roleNames(theme, slot, "or")}`;
    groups.set(heading, [...(groups.get(heading) ?? []), label]);
  }
  return [...groups]
    .filter(([, labels]) => labels.length > 0)
    .map(([heading, labels]) => {
      const entries = [...new Set(labels)].map((label) => {
        const count = labels.filter((other) => other === label).length;
        return count > 1 ? `${label} ×${count}` : label;
      });
      return `**${heading} (${labels.length}):** ${entries.join(entries.some((entry) => entry.includes(",")) ? "; " : ", ")}`;
    });
}

function headingOf(theme: Theme, slot: Slot): string {
  const [heading = "", ...others] = new Set(
    slot.map((ref) => {
      const dealt = parseRoleRef(theme, ref);
      return `${teamName(theme, dealt.team)}${hasPassive(theme, dealt, "estranged") ? ", outside its chat" : ""}`;
    }),
  );
  return others.length > 0 ? "Side drawn by lot" : heading;
}
