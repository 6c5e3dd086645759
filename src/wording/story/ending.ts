import {
  byId,
  type Hand,
  hasPassive,
  isHostile,
  type Outcome,
  passivesOf,
  type Seat,
  type View,
  victor,
} from "../../engine/index.js";
import { counted, listOf, type Theme } from "../../themes/index.js";
import { ownName } from "../by-hand.js";
import { conditionText } from "../conditions.js";
import { dialectOf } from "../dialect.js";
import type { Narrate } from "../narration.js";
import { isAbility } from "../theme-facts.js";
import {
  abilityName,
  capitalized,
  escapeText,
  identityName,
  names,
  type Passage,
  paragraphs,
  phaseName,
  placeName,
  teamName,
  type Voice,
  weaponName,
  withThe,
} from "../voice.js";
import { itemText } from "./causes.js";

interface Unmasked {
  seat: Seat;
  status: string;
  role: string;
  team: string;
}

export function ending(voice: Voice, narrate: Narrate, view: View, outcome: Outcome): Passage {
  const { theme } = voice;
  const { reason, team, winners } = outcome;
  const variants = team
    ? theme.story.endings.find((entry) => entry.team === team)?.texts
    : reason === "goal" || reason === "host"
      ? []
      : theme.story.draw;
  const last = reason === "solo" ? lastHostile(theme, view, outcome) : undefined;
  const victors = names(voice, last === undefined ? winners : [last]);
  const roles = inOrderOfLeaving(view).map(
    (seat) =>
      `- ${voice.name(seat)}: ${ownName(voice, seat)}${identityName(theme, view.seats[seat] ?? {})}, ${fateText(voice, view, seat)}`,
  );
  const winner = (reason === "team" || reason === "host") && team ? teamName(theme, team) : victors;
  return {
    title:
      team || reason === "goal" || (reason === "host" && winners.length > 0)
        ? `Game over: victory for ${winner}`
        : "Game over: a draw",
    text: paragraphs([
      narrate(variants ?? [], "ending", victors),
      [whyItEnded(voice, view, outcome), winners.length > 0 ? `**Winners:** ${names(voice, winners)}` : ""]
        .filter(Boolean)
        .join("\n"),
      roles.join("\n"),
    ]),
  };
}

function unmasked({ seats }: View): Unmasked[] {
  return seats.flatMap(({ seat, status, role, team }) => (role && team ? { seat, status, role, team } : []));
}

/** Others may have met goals of their own, but the game went to this player. */
function lastHostile(theme: Theme, view: View, { winners }: Outcome): Seat | undefined {
  return unmasked(view).find((it) => winners.includes(it.seat) && it.status === "alive" && isHostile(theme, it))?.seat;
}

/** The survivors come last. */
function inOrderOfLeaving({ seats, fates = [] }: View): Seat[] {
  const rank = ({ seat, status }: View["seats"][number]): number =>
    status === "alive" ? fates.length : fates.findIndex((fate) => fate.seat === seat);
  return seats.toSorted((a, b) => rank(a) - rank(b)).map(({ seat }) => seat);
}

/** The condition that was met, for a game that is over. */
export function whyItEnded(voice: Voice, view: View, outcome: Outcome): string {
  const { theme } = voice;
  const { nights, stalemateCycles } = view.settings;
  switch (outcome.reason) {
    case "team":
    case "solo":
      return whySideWon(voice, view, outcome.team ?? "");
    case "goal": {
      const byVote = unmasked(view).some(
        (it) =>
          outcome.winners.includes(it.seat) && passivesOf(theme, it, "wins-if-lynched").some((goal) => goal.endsGame),
      );
      return byVote
        ? `The ${dialectOf(theme).lynch} was just what its victim wanted.`
        : "No side has anyone left, so the game goes to those with goals of their own.";
    }
    case "host":
      return "A host has ended the game.";
    case "nobody-left":
      return "No side has anyone left.";
    case "stalemate":
      return `Nobody has died for ${nights === false ? counted(stalemateCycles, "day") : counted(stalemateCycles, "day and night", "days and nights")}.`;
  }
}

function whySideWon(voice: Voice, view: View, team: string): string {
  const { theme } = voice;
  const side = withThe(teamName(theme, team));
  const alive = unmasked(view).filter(({ status }) => status === "alive");
  const usual = victor(theme, view.settings, alive);
  const own = (theme.wins ?? []).filter((rule) => rule.team === team);
  if (typeof usual !== "object" || usual.team !== team || own.some(({ only }) => only)) {
    const conditions = own.map((rule) => conditionText(theme, rule.if));
    return `By this game's own rules, victory goes to ${side} when ${listOf(conditions, "or")}.`;
  }
  const counting = alive.filter((it) => !hasPassive(theme, it, "uncounted"));
  const { kind, winsLastPair } = byId(theme.teams, team);
  const ours = counting.filter((it) => it.team === team).length;
  const who = voice.name(usual.seat);
  const reason = (): string => {
    if (kind === "solo")
      return counting.length === 1
        ? `${who} was the last player standing.`
        : `${who} was the only hostile player left, and one other player could not outvote them.`;
    if (view.settings.win === "last-side" && kind === "town") return "No hostile player was left alive.";
    if (ours === counting.length) return "Every other side was out of the game.";
    if (counting.length === 2 && winsLastPair)
      return `It came down to ${who} and one townsperson, and one against one is a win for ${side}.`;
    return capitalized(`${side} had ${ours} of the last ${counting.length} players, and could no longer be outvoted.`);
  };
  const idle = alive.filter((it) => !counting.includes(it)).map(({ seat }) => seat);
  return idle.length > 0 ? `${reason()} That leaves out ${names(voice, idle)}, who counted for no side.` : reason();
}

/** "died on Night 2, killed by Bob for the Mafia", for a game that is over. Older games kept only that they died. */
export function fateText(voice: Voice, view: View, seat: Seat): string {
  const status = view.seats[seat]?.status;
  if (status === "alive") return "survived";
  const what = status === "removed" ? "removed" : "died";
  const fate = view.fates?.find((it) => it.seat === seat);
  if (!fate) return what;
  const hands = new Set(fate.hands.map((hand) => handText(voice, seat, hand)));
  const how = { vote: "by the vote", ruling: "by a host's ruling", removed: "", killed: [...hands].join(", and ") }[
    fate.how
  ];
  const ghost = status === "dead" && view.seats[seat]?.maySpeak ? ", and stayed as a ghost" : "";
  return `${what} on ${phaseName(fate.phase)}${how && `, ${how}`}${ghost}`;
}

function handText(voice: Voice, seat: Seat, hand: Hand): string {
  const { theme } = voice;
  const { kind, killers, item, place, ability, status } = hand;
  const [by, other] = [hand.by, hand.other].map((who) => (who === undefined ? "" : voice.name(who)));
  const where = place === undefined ? "" : placeName(theme, place);
  const fired = hand.by === undefined ? "" : `, fired by ${by}`;
  switch (kind) {
    case "weapon":
      return `when ${where} was destroyed by ${weaponName(theme)}${fired}`;
    case "last-stand":
      return `saving ${where} from ${weaponName(theme)}${fired}`;
    case "patrol":
      return `caught by a patrol on ${where}`;
    case "link":
      return `unable to outlive ${other}`;
    case "power": {
      const name = status ?? (ability && isAbility(theme, ability) ? ability : undefined);
      const power = name ? ` (${escapeText(abilityName(theme, name))})` : "";
      return hand.by === seat ? `by their own role${power}` : `killed by ${by}${power}`;
    }
    default: {
      const means = killers
        ? ` for ${withThe(teamName(theme, killers))}`
        : item
          ? ` with ${itemText(theme, item)}`
          : "";
      const blow = `${hand.struckBack ? "struck down" : "killed"} by ${by}${means}`;
      return kind === "sacrifice" ? `${blow} while shielding ${other}` : blow;
    }
  }
}
