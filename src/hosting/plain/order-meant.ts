import { type AbilityView, type Aim, abilityOf, kindOf, type Target } from "../../engine/index.js";
import { fold } from "../../themes/index.js";
import { abilityName } from "../../wording/index.js";
import { matches, type Named } from "../basics/index.js";
import { ownView, playerOptions, type Table } from "../game/index.js";
import {
  abilityOptions,
  aimMeant,
  legalTargets,
  secondOptions,
  type TypedOrder,
  targetOptions,
  usableAbilities,
} from "../play/index.js";
import { isTelling, type NameReading, nearMisses, readLeadingName, readName } from "./names.js";
import { VERBS, type WrittenOrder } from "./order-text.js";

/** One order that a message could mean. It is legal as far as it goes, but may lack a part. */
export interface OrderReading {
  table: Table;
  ability: AbilityView;
  aim: Aim;
  /** Both the ability and the names were plainly said. */
  isPlain: boolean;
}

export interface OrderMeant {
  readings: OrderReading[];
  /** What was asked for, if that was surely an order. Without a reading, `/act` can say what is wrong with it. */
  attempt?: TypedOrder;
}

const LONGEST_ABILITY_NAME = 4;
/** In a longer message, a name at the end is just part of a sentence. */
const MOST_LOOSE_WORDS = 4;
const BETWEEN_NAMES = /^(?:and|with|to|onto|at|on|&|\+|->|→|>)$/i;

/** It looks only at the player's own view, so a guess tells them nothing that their card does not. */
export function orderMeant(table: Table, userId: string, written: WrittenOrder): OrderMeant {
  const { words, isCommand, isHedged } = written;
  const { game: _, target, ability: typedAbility, ...details } = written.options;
  const { self } = ownView(table, userId);
  const usable = usableAbilities(table, userId);
  const text = [words, target].filter(Boolean).join(" ");
  const read = (abilities: AbilityView[], names: string, isPlain: boolean, isLoose = false): OrderReading[] =>
    abilities.flatMap((ability) =>
      aimsOf(table, ability, names, self.seat, isLoose).map(({ aim, how }) => ({
        table,
        ability,
        aim: { ...aim, ...definedIn(aimMeant(table, ability, details)) },
        isPlain: isPlain && !isHedged && (how === "whole" || (how === "part" && isCommand)),
      })),
    );
  const isName = readName(playerOptions(table.game), text).how === "whole";
  const verb = typedAbility
    ? { ids: matches(abilityOptions(table, self.abilities), typedAbility).map(({ token }) => token), rest: text }
    : !isName && verbIn(table, userId, text);
  if (verb && (verb.ids.length > 0 || typedAbility)) {
    const named = usable.filter(({ id }) => verb.ids.includes(id));
    const attempt = {
      ...details,
      ability: named[0]?.id ?? verb.ids[0] ?? typedAbility,
      target: verb.rest || undefined,
    };
    return { readings: read(named, verb.rest, true), attempt };
  }
  const aimed = usable.filter(({ takes }) => takes !== "none");
  if (verb)
    return { readings: read(aimed, verb.rest, false).filter(hasTarget), attempt: { target: verb.rest || text } };
  if (isCommand) return { readings: read(aimed, text, true), attempt: { ...details, target: text } };
  const all = text.split(" ");
  const endings = all.length > MOST_LOOSE_WORDS ? [text] : all.map((_, at) => all.slice(at).join(" "));
  const readings = endings.map((it) => read(aimed, it, false, true)).find((found) => found.length > 0);
  if (readings) return { readings };
  if (isName) return { readings: [], attempt: { target: text } };
  const slips = all.length === 1 && fold(text).length > 2 ? nearMisses(playerOptions(table.game), text) : [];
  return { readings: slips.flatMap(({ token }) => read(aimed, token, false, true)) };
}

/** The abilities that the first words name. A usual verb for which the player has no ability gives none. */
function verbIn(table: Table, userId: string, text: string): { ids: string[]; rest: string } | undefined {
  const { self } = ownView(table, userId);
  const words = text
    .replace(/^(?:use (?:my |the )?|[/!] ?|##)/i, "")
    .replace(/^([^\s:]+):\s*/, "$1 ")
    .split(" ");
  const after = (count: number): string =>
    words
      .slice(count)
      .join(" ")
      .replace(/^(?:on|at|target:?) /i, "");
  for (let count = Math.min(LONGEST_ABILITY_NAME, words.length); count > 0; count--) {
    const start = fold(words.slice(0, count).join(" "));
    const named = self.abilities.filter(({ id, role }) =>
      [id, abilityName(table.theme, id, role)].some((it) => fold(it) === start),
    );
    if (named.length > 0) return { ids: named.map(({ id }) => id), rest: after(count) };
  }
  const [kind] = Object.entries(VERBS).find(([, verbs]) => verbs.includes(fold(words[0] ?? ""))) ?? [];
  if (!kind) return undefined;
  const ofKind = self.abilities.filter(({ id }) => kindOf(abilityOf(table.theme, self, id)) === kind);
  return { ids: ofKind.map(({ id }) => id), rest: after(1) };
}

interface AimReading {
  aim: Aim;
  how: NameReading<Target>["how"];
}

/** `isLoose` is for words that nothing marks as an order: they must be a name and no more. */
function aimsOf(table: Table, ability: AbilityView, text: string, self: number, isLoose: boolean): AimReading[] {
  if (text === "") return isLoose ? [] : [{ aim: {}, how: "whole" }];
  if (ability.takes === "none") return [];
  const pairs = ability.second ? pairsOf(table, ability, text) : [];
  if (pairs.length > 0) return pairs;
  const legal = legalTargets(table, ability).map(({ value }) => value);
  if (ability.takes === "player" && /^(?:me|myself|self)$/i.test(text))
    return legal.includes(self) && !isLoose ? [{ aim: { target: self }, how: "whole" }] : [];
  const options = targetOptions(table, ability.takes);
  const reading = isLoose ? readName(options, text, legal) : readLeadingName(options, text, legal);
  if (isLoose && !isTelling(text, reading)) return [];
  // Words after the name may be a condition or a change of mind.
  const how = readName(options, text, legal).found.length > 0 ? reading.how : "guess";
  return reading.found.flatMap(({ value }) => (legal.includes(value) ? { aim: { target: value }, how } : []));
}

function pairsOf(table: Table, ability: AbilityView, text: string): AimReading[] {
  const words = text.replace(/,/g, " ").split(/ +/).slice(0, 12);
  const everyone: Named<Target>[] = playerOptions(table.game);
  const found = new Map<string, AimReading>();
  for (let at = 1; at < words.length; at++) {
    const rest = words.slice(BETWEEN_NAMES.test(words[at] ?? "") ? at + 1 : at);
    const [first, second] = [words.slice(0, at), rest].map((it) => readName(everyone, it.join(" "), ability.targets));
    for (const { value: target } of first?.found.filter(({ value }) => ability.targets.includes(value)) ?? []) {
      for (const { value } of secondOptions(table, ability, target)) {
        if (!second?.found.some((it) => it.value === value)) continue;
        const how = first?.how === "whole" && second.how === "whole" ? "whole" : "guess";
        found.set(`${target} ${value}`, { aim: { target, second: value }, how });
      }
    }
  }
  return [...found.values()];
}

function hasTarget({ aim }: OrderReading): boolean {
  return aim.target !== undefined;
}

function definedIn(aim: Aim): Aim {
  return Object.fromEntries(Object.entries(aim).filter(([, value]) => value !== undefined));
}

export function isComplete({ ability, aim }: Pick<OrderReading, "ability" | "aim">): boolean {
  return (
    (ability.takes === "none" || aim.target !== undefined) &&
    (!ability.second || aim.second !== undefined) &&
    (!(ability.roles ?? ability.copies) || aim.as !== undefined) &&
    (!ability.takesText || aim.text !== undefined)
  );
}
