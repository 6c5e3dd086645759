import {
  type Ability,
  asAsk,
  byId,
  EFFECT_TRAITS,
  type Effect,
  isQuestion,
  type Passive,
  parseRoleRef,
  type RoleRef,
  roleOf,
  type Slot,
  sum,
} from "../engine/index.js";
import type { Theme, ThemeAbility } from "./schema/theme.js";

// Each limit of a theme is harmless alone, but a hundred seats multiply them. These bound what one game writes and works out.

/** Roles, teams, tags and places named in the rules that the players are sent, over all seats. */
const MOST_MENTIONS = 30_000;
/** Answers that one night can give, over all seats. */
const MOST_ANSWERS = 500;
/** What an answer that is a list of players or abilities counts as. */
const LIST_ANSWER = 5;
/** Effects that block, stop, move or empower other orders. Each is weighed against every other. */
const MOST_INTERFERENCE = 200;
/** Times that an effect can fall on a player in one night. */
const MOST_LANDINGS = 10_000;

/** Why this cast would make more text than a game may. A random slot counts as the largest of its roles. */
export function bulkProblem(theme: Theme, cast: Slot[]): string | undefined {
  const items = theme.shop?.items ?? [];
  const total = (measure: (ref: RoleRef) => number, forAll: number): number => {
    const sizes = new Map([...new Set(cast.flat())].map((ref) => [ref, measure(ref)]));
    return sum(cast.map((slot) => forAll + Math.max(...slot.map((ref) => sizes.get(ref) ?? 0))));
  };
  const chatLines = theme.chats.map(
    ({ roles }) =>
      cast.filter((slot) => slot.some((ref) => roleIds(theme, ref).some((id) => roles.includes(id)))).length ** 2,
  );
  const mentions = sum(chatLines) + total((ref) => mentionsOn(theme, ref), mentionsIn([theme.map, theme.shop]));
  if (mentions > MOST_MENTIONS) {
    return `The cards of this cast would name roles, players and places ${mentions} times in all, and the limit is ${MOST_MENTIONS}. Shorten the theme's conditions and chats, or play with fewer players.`;
  }
  const copyable = theme.roles.flatMap((role) => role.abilities.filter((it) => it.copyable));
  const overNight = (weigh: (effect: Effect) => number, counted = (effects: Effect[]) => effects): number => {
    const copied = Math.max(0, ...copyable.map(({ effects }) => loadOf(theme, cast.length, counted(effects), weigh)));
    const load = (effects: Effect[]): number =>
      loadOf(theme, cast.length, counted(effects), (effect) => (effect.type === "mimic" ? copied : weigh(effect)));
    return total((ref) => loadOfSeat(theme, cast.length, ref, load), sum(items.map(({ effects }) => load(effects))));
  };
  const answers = overNight(answersOf);
  if (answers > MOST_ANSWERS) {
    return `This cast could ask for ${answers} answers in one night, and the limit is ${MOST_ANSWERS}. Deal fewer roles that investigate, track or watch.`;
  }
  const interference = overNight(({ type }) => Number(EFFECT_TRAITS[type].rank !== undefined), withOneBlock);
  if (interference > MOST_INTERFERENCE) {
    return `This cast could block or move orders ${interference} times in one night, and the limit is ${MOST_INTERFERENCE}. Deal fewer roles that do so.`;
  }
  const landings = overNight(() => 1);
  if (landings <= MOST_LANDINGS) return undefined;
  return `This cast's effects could fall on players ${landings} times in one night, and the limit is ${MOST_LANDINGS}. Deal fewer roles that act on everyone.`;
}

/** An order blocks its target once, however many of its effects say so. */
function withOneBlock(effects: Effect[]): Effect[] {
  const blocks = effects.filter(({ type, on }) => type === "block" && on === undefined);
  return effects.filter((effect) => blocks.indexOf(effect) < 1);
}

/** A trigger for other players' deaths can be set off by each of them. */
function loadOfPassives(seats: number, passives: readonly Passive[], load: (effects: Effect[]) => number): number {
  return sum(
    passives.map((it) => (it.type === "trigger" ? load(it.effects) * (it.on === "other-death" ? seats : 1) : 0)),
  );
}

function loadOfSeat(theme: Theme, seats: number, ref: RoleRef, load: (effects: Effect[]) => number): number {
  const abilities = abilitiesOf(theme, ref).flatMap((ability: Ability) => [ability, ...(ability.combinedWith ?? [])]);
  const { passives } = roleOf(theme, parseRoleRef(theme, ref));
  return sum(abilities.map(({ effects }) => load(effects))) + loadOfPassives(seats, passives, load);
}

/** Each effect's weight, once for each player it can fall on, with what the statuses that it places can do in turn. */
function loadOf(
  theme: Theme,
  seats: number,
  effects: Effect[],
  weigh: (effect: Effect) => number,
  deep = true,
): number {
  const within = (inner: Effect[]): number => loadOf(theme, seats, inner, weigh, false);
  return sum(
    effects.map((effect) => {
      const status = deep && effect.type === "mark" ? byId(theme.statuses ?? [], effect.status) : undefined;
      const lent = status ? within(status.effects ?? []) + loadOfPassives(seats, status.passives ?? [], within) : 0;
      // Each mark took an order of its own, so a question about the marked adds little.
      const reach = effect.on === "everyone" && !(effect.among?.markedByUser && isQuestion(effect)) ? seats : 1;
      return (weigh(effect) + lent) * reach;
    }),
  );
}

const mentionsByTheme = new WeakMap<Theme, Map<string, number>>();

/** How many roles, teams, tags and places the card of this role names. */
export function mentionsOn(theme: Theme, ref: RoleRef): number {
  let counts = mentionsByTheme.get(theme);
  if (!counts) {
    counts = countMentions(theme);
    mentionsByTheme.set(theme, counts);
  }
  return sum([...roleIds(theme, ref), `@${parseRoleRef(theme, ref).team}`].map((key) => counts.get(key) ?? 0));
}

function roleIds(theme: Theme, ref: RoleRef): string[] {
  return roleOf(theme, parseRoleRef(theme, ref)).parts.map(({ role }) => role.id);
}

/** By a role's id, or a team's after an @. */
function countMentions({ roles, teams, chats }: Theme): Map<string, number> {
  const counts = new Map(teams.map(({ id, abilities }) => [`@${id}`, mentionsIn(abilities)]));
  const add = (role: string, count: number): unknown => counts.set(role, (counts.get(role) ?? 0) + count);
  for (const { id, abilities, passives } of roles) {
    add(id, mentionsIn([abilities, passives]));
    // The companion's card tells of it too.
    for (const passive of passives) if (passive.type === "travels-with") add(passive.role, 1);
  }
  for (const chat of chats) for (const role of new Set(chat.roles)) add(role, chat.roles.length);
  return counts;
}

/** The entries of every list of ids in a definition. */
function mentionsIn(value: unknown): number {
  if (Array.isArray(value) && typeof value[0] === "string") return value.length;
  return typeof value === "object" && value !== null ? sum(Object.values(value).map(mentionsIn)) : 0;
}

function abilitiesOf(theme: Theme, ref: RoleRef): ThemeAbility[] {
  const { role, team } = parseRoleRef(theme, ref);
  return [...roleOf(theme, { role }).abilities, ...byId(theme.teams, team).abilities];
}

/** A notice counts as an answer too. */
function answersOf(effect: Effect): number {
  const ask = asAsk(effect);
  const isList =
    (ask?.about === "visitors" && ask.form !== "any") || (effect.type === "detect" && effect.opens !== undefined);
  return isList ? LIST_ANSWER : Number(isQuestion(effect) || effect.type === "notify");
}
