import { type Ability, hasEffect, isLasting, MAX_ORDER_TEXT, type TargetRule } from "../../engine/index.js";
import { listOf, type Theme } from "../../themes/index.js";
import { conditionText, glossary, oneFitsText, onlyWhile } from "../conditions.js";
import { dialectOf } from "../dialect.js";
import { effectTypes } from "../theme-facts.js";
import {
  boldAbility,
  capitalized,
  chatName,
  escapeText,
  inWords,
  placeName,
  placeNoun,
  roleNames,
  times,
  withArticle,
} from "../voice.js";
import { effectSentences } from "./effects.js";
import { scheduleText } from "./schedule.js";
import { markClause } from "./statuses.js";
import { lowered, type Telling, THEY, YOU } from "./telling.js";
import { occasionText } from "./triggers.js";

/** An ability's name, schedule and rules, made from its definition so that the two cannot disagree. A `gist` stands in for whom it names and what it does. */
export function describeAbility(
  theme: Theme,
  ability: Ability & { secret?: boolean },
  ofTeam = false,
  gist?: string,
): string {
  const { id, when, uses, optional, secret, combinedWith = [] } = ability;
  const schedule = hasEffect(ability, "station")
    ? "day 1, and the day after it is found"
    : isLasting(ability) && scheduleText(when) === "every day and night"
      ? "at any time"
      : scheduleText(when);
  const notes = [
    (dialectOf(theme).forum && (uses || ability.cooldown) && LIMITED[schedule]) || schedule,
    uses && `${times(uses)} a game`,
    optional && !ability.compulsive && "optional",
    secret && "secret",
  ];
  const parts = combinedWith.map((part) => ` and ${boldAbility(theme, part.id)}`).join("");
  return `${boldAbility(theme, id)}${parts} (${notes.filter(Boolean).join(", ")}): ${abilityRules(theme, ability, ofTeam, gist)}`;
}

/** An ability with a limit is not one for "every night". */
const LIMITED: Record<string, string> = { "every night": "at night", "every day": "by day" };

const REPEATS = {
  allowed: "",
  "not-twice": "You cannot make the same choice twice in a row.",
  never: "You can choose each target only once a game.",
};

const MIMIC_REPEATS = {
  allowed: "",
  "not-twice": "You can name neither the same role nor the same player twice in a row.",
  never: "You can name each role and each player only once a game.",
};

const ABSENCES = { living: "dead or ", dead: "alive or ", any: "" };

export function abilityRules(theme: Theme, ability: Ability, ofTeam = false, gist?: string): string {
  const { target, final, requires, sharedWith, timing, combinedWith = [] } = ability;
  const parts = [ability, ...combinedWith];
  const sentences = [
    requires && `${capitalized(onlyWhile(theme, requires))}.`,
    gist ?? choiceSentence(theme, ability, ofTeam),
    combinedWith.length > 0 && "One order does all of the following.",
    ...(gist ? [] : parts.flatMap((part) => deedSentences(theme, part))),
    target.kind === "role" &&
      `You are told if that role is ${ABSENCES[target.status]}not in the game, but never who plays it.`,
    (hasEffect(ability, "mimic") ? MIMIC_REPEATS : REPEATS)[target.repeat],
    ...mannerSentences(theme, { ...ability, notNamed: target.notNamed }),
    ...glossary(
      theme,
      parts.map(({ effects, fails, requires: needs }) => [effects, fails, needs]),
    ),
    timing && TIMINGS[timing],
    sharedWith &&
      `Your chat, ${escapeText(chatName(theme, sharedWith))}, has one such order between you: the later stands.`,
    final && timing !== "instant" && "Once sent, the order cannot be changed.",
  ];
  return [...new Set(sentences.filter(Boolean))].join(" ");
}

const LASTING = "The order stands until it is used, and you can change it whenever you like.";

export const TIMINGS: Record<NonNullable<Ability["timing"]>, string> = {
  instant: "It happens as soon as you send the order, at most once a day, and cannot be taken back.",
  nightfall: "You give the order by day, and it takes effect at nightfall if you are both still alive.",
  eliminated: LASTING,
  death: LASTING,
};

function deedSentences(theme: Theme, ability: Ability): string[] {
  const { when, timing, effects, fails = [], target } = ability;
  const telling: Telling = { theme, phase: when.phase, user: YOU, target: THEY, ability, explain: markClause };
  const [first = "", ...rest] = effectSentences(telling, effects);
  const waits = timing === "eliminated" || timing === "death";
  return [
    waits ? `${capitalized(occasionText(theme, timing, YOU))}, ${lowered(first)}` : first,
    ...rest,
    ...fails.map((condition) => `It fails if ${conditionText(theme, condition, "night", target.count === 2)}.`),
  ];
}

type Manner = Partial<
  Pick<Ability, "cooldown" | "unblockable" | "undeflectable" | "noVisit" | "free" | "compulsive" | "personal" | "when">
> &
  Pick<TargetRule, "notNamed">;

/** The small print that an ability has of its own, or gets from a modifier. */
export function mannerSentences(theme: Theme, manner: Manner): string[] {
  const { cooldown, unblockable, undeflectable, noVisit, free, compulsive, personal, notNamed, when } = manner;
  const unit = when?.phase === "day" ? "day" : "night";
  // A `deflect` lists its own exceptions.
  const movers = (["swap", "redirect", "divert", "attract"] as const).some((type) => effectTypes(theme).has(type));
  const proof = listOf([...(unblockable ? ["blocked"] : []), ...(undeflectable && movers ? ["redirected"] : [])], "or");
  const sentences = [
    cooldown &&
      `If you give any order of your own on one ${unit}, you cannot use this on the next${cooldown === 1 ? "" : ` ${inWords(cooldown)}`}.`,
    notNamed === "last-round" && `You cannot name the same player two ${unit}s in a row.`,
    notNamed === "ever" && "You can never name a player whom you have named before.",
    proof && `It cannot be ${proof}.`,
    noVisit && "It does not count as a visit.",
    personal && "It has no effect on a team's kill, and does not see one.",
    free && "It does not count as your one order of the night.",
    compulsive && "You must use it: if you give no order, the lot gives one for you.",
  ];
  return sentences.flatMap((sentence) => sentence || []);
}

function choiceSentence(theme: Theme, ability: Ability, ofTeam: boolean): string {
  const { target, namesRole, takesText } = ability;
  const role =
    namesRole && (namesRole.among ? `one of these roles: ${roleNames(theme, namesRole.among, "or")}` : "any role");
  const named = [target.kind !== "none" && targetText(theme, ability, ofTeam), role].filter(Boolean).join(", and ");
  const message = takesText && `rite a message of up to ${MAX_ORDER_TEXT} characters`;
  if (named) return `Name ${named}${message ? `, and w${message}` : ""}.`;
  const implied = target.implied ? `: it goes to whoever ${oneFitsText(theme, target.implied)}` : "";
  return `It takes no target${implied}.${message ? ` W${message}.` : ""}`;
}

function targetText(theme: Theme, ability: Ability, ofTeam: boolean): string {
  const { kind, self, status, among, count, destination } = ability.target;
  if (hasEffect(ability, "mimic")) return "a role and another player";
  if (kind === "team") return "a team";
  if (kind === "role") return among ? roleNames(theme, among, "or") : "a role";
  if (kind === "place")
    return among
      ? listOf(
          among.map((id) => placeName(theme, id)),
          "or",
        )
      : withArticle(placeNoun(theme));
  if (count === 2) {
    const players = { living: "living players", dead: "dead players", any: "players, living or dead" }[status];
    return self ? `two ${players}, one of whom may be you` : `two other ${players}`;
  }
  const second = destination ? ", and then a second, who may be anyone alive" : "";
  if (status === "dead") return `a dead player${second}`;
  if (ofTeam && hasEffect(ability, "attack")) return "a living player outside your team's chat";
  const player = status === "any" ? "player, living or dead" : "living player";
  return self ? `any ${player}, yourself included${second}` : `another ${player}${second}`;
}
