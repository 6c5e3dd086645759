import {
  type AbilityChanges,
  byId,
  type Fit,
  findModifier,
  type Numbered,
  type PassiveChanges,
  type Schedule,
} from "../../engine/index.js";
import { counted, listOf, modifierName, type Theme } from "../../themes/index.js";
import { conditionText, glossary, onlyWhile } from "../conditions.js";
import { boldAbility, escapeText, flavourText, type Passage, paragraphs, times } from "../voice.js";
import { describeAbility, mannerSentences, TIMINGS } from "./abilities.js";
import { effectSentences } from "./effects.js";
import { describePassive, markClause } from "./statuses.js";
import { THEY, YOU } from "./telling.js";

/** Each completes "an ability that ...". */
const FITS: Record<Fit, string> = {
  nightly: "is for the night",
  repeated: "is not a lasting order",
  "names-player": "names a player",
  visits: "visits a player",
  "works-alone": "investigates or kills one player without needing to see visits",
};

/** What a modifier does to any role. `written` is its id, or has a number in it, as `2-shot` does. */
export function describeModifier(theme: Theme, written: string): Passage {
  const found = findModifier(theme, written);
  const { name, flavour, abilities, passives, adds, combines } = byId(
    theme.modifiers ?? [],
    found?.rules.id ?? written,
  );
  const number = (value: Numbered): Numbered => (value === "N" ? (found?.number ?? value) : value);
  const lines = [
    abilities && abilityChanges(theme, abilities, number),
    passives && passiveChanges(theme, passives, number),
    ...(adds?.abilities ?? []).map((ability) => describeAbility(theme, ability)),
    ...(adds?.passives ?? []).map((passive) => describePassive(theme, passive)),
    combines && "The abilities of all your roles become one order, which uses each of them on the same player.",
  ];
  return {
    title: `${escapeText(found ? modifierName(theme, written) : name)} (modifier)`,
    text: paragraphs([
      flavourText(flavour),
      lines
        .flatMap((line) => (line ? `- ${line}` : []))
        .join("\n")
        // In a modifier, the role that is "named" is the one that it modifies.
        .replaceAll("the role that is named in brackets", "your role"),
    ]),
  };
}

type Fill = (value: Numbered) => Numbered;

function usesText(uses: Numbered): string {
  return `only ${uses === "N" ? "N times" : times(uses)} a game`;
}

function nightsText({ parity, from, until }: Schedule, number: Fill): string {
  if (from !== undefined && from === until) return `only on night ${number(from)}`;
  const parts = [
    parity && `on ${parity} nights`,
    from && `from night ${number(from)}`,
    until && `up to night ${number(until)}`,
  ];
  return `only ${parts.filter(Boolean).join(" ")}`;
}

function abilityChanges(theme: Theme, changes: AbilityChanges, number: Fill): string {
  const { fits = [], except, uses, nights, byDay, requires, fails = [], effects = [], self } = changes;
  const limits = [
    uses && usesText(number(uses)),
    nights && nightsText(nights, number),
    requires && onlyWhile(theme, requires),
  ].flatMap((limit) => limit || []);
  const which = fits.length > 0 ? ` that ${listOf(fits.map((fit) => FITS[fit]))}` : "";
  const spared = except ? `, except ${listOf(except.map((id) => boldAbility(theme, id)))}` : "";
  return [
    limits.length > 0 && `You can use your ability ${listOf(limits)}.`,
    byDay && `You use your ability by day instead. ${TIMINGS.instant}`,
    self !== undefined && `You ${self ? "may" : "may not"} name yourself.`,
    ...effectSentences(
      { theme, phase: "night", explain: markClause, user: YOU, target: { ...THEY, they: "your target", single: true } },
      effects,
    ),
    ...fails.map((condition) => `Your ability fails if ${conditionText(theme, condition)}.`),
    ...mannerSentences(theme, changes).map((sentence) =>
      sentence.replace(/^It /, "Your ability ").replace(/ use (it|this)\b/, " use your ability"),
    ),
    ...glossary(theme, changes),
    (which || spared) && `This applies to each ability of your own${which}${spared}.`,
  ]
    .filter(Boolean)
    .join(" ")
    .replace(/\b([Ii]f) they are\b/g, "$1 your target is");
}

function passiveChanges(theme: Theme, { types, uses, nights, if: condition }: PassiveChanges, number: Fill): string {
  const limits = [
    uses && usesText(number(uses)),
    nights && nightsText(nights, number),
    condition && onlyWhile(theme, condition),
  ].flatMap((limit) => limit || []);
  const owners = theme.roles.filter(({ passives }) =>
    passives.some(
      (passive) =>
        types?.includes(passive.type) &&
        (passive.type !== "trigger" || ["visited", "attacked", "killed"].includes(passive.on)),
    ),
  );
  const named = owners.slice(0, MOST_EXAMPLES).map(({ name }) => escapeText(name));
  const more = owners.length > MOST_EXAMPLES ? [counted(owners.length - MOST_EXAMPLES, "other role")] : [];
  const whose =
    owners.length > 0 ? `On ${listOf([...named, ...more], "or")}, the passive power works` : "Your passive powers work";
  return limits.length > 0 ? `${whose} ${listOf(limits)}.` : "";
}

const MOST_EXAMPLES = 8;
