import {
  cardRole,
  chatKind,
  eventsFor,
  type GameEvent,
  type GameState,
  type Identity,
  roleOf,
  type Seat,
  viewFor,
} from "../engine/index.js";
import { fold } from "../themes/index.js";
import { afterwords, announce, tell, type Voice } from "../wording/index.js";
import { formerNotices, formerPosts } from "./former-words.js";
import type { Scenario } from "./scenario.js";
import type { Expectation } from "./scenario-schema.js";

/** A game as it stands, with the events of its latest resolution. */
export interface Sight {
  state: GameState;
  events: GameEvent[];
}

/** The value of every expectation key. */
export type Facts = Required<Omit<Expectation, "notAnnounced" | "notTold" | OptionalKey>> &
  Pick<Expectation, OptionalKey> & { notTold: string[] };

/** Only a theme with a map or a shop has these. */
type OptionalKey = "at" | "destroyed" | "deathStar" | "credits" | "items";

export function voiceOf({ theme, players }: Scenario): Voice {
  return { theme, name: (seat) => players[seat] ?? `seat ${seat}` };
}

/** With each role's own names for its abilities, as the bot speaks. */
export function cardedVoice(scenario: Scenario, state: GameState): Voice {
  return { ...voiceOf(scenario), cardOf: (seat) => cardRole(scenario.theme, state, seat) };
}

/** A sentence for each part of the expectation that does not hold. Former words can meet one, but never break one. */
export function unmetIn(scenario: Scenario, sight: Sight, expect: Expectation): string[] {
  return unmet(expect, factsOf(scenario, sight), otherWords(scenario, sight));
}

type Words = Pick<Facts, "announced" | "heard">;

/** The other ways in which a post may be quoted: with a role's own names for its abilities, and as it once was worded. */
function otherWords(scenario: Scenario, sight: Sight): Words {
  const { theme, players } = scenario;
  const { state, events } = sight;
  const voice = voiceOf(scenario);
  const view = viewFor(theme, state, { is: "public" });
  const carded = factsOf(scenario, sight, cardedVoice(scenario, state));
  const heard = players.map((name, seat) => {
    const own = eventsFor(theme, state, { is: "seat", seat }, events);
    return [name, [...(carded.heard[name] ?? []), ...own.flatMap((event) => formerNotices(voice, event))]];
  });
  return {
    announced: eventsFor(theme, state, { is: "public" }, events).flatMap((event) => formerPosts(voice, view, event)),
    heard: Object.fromEntries(heard),
  };
}

export function factsOf(scenario: Scenario, { state, events }: Sight, voice: Voice = voiceOf(scenario)): Facts {
  const { theme, players } = scenario;
  const named = (seats: Seat[]): string[] => seats.map(voice.name);
  const perPlayer = <T>(value: (seat: Seat) => T): Record<string, T> =>
    Object.fromEntries(players.map((name, seat) => [name, value(seat)]));
  const known = (identity: Identity | undefined): string => identity?.role ?? identity?.team ?? "nothing";
  const plain = (text: string): string => text.replaceAll("**", "");
  const told = events.flatMap((event) => {
    if (event.type !== "result" || event.audience.to !== "seat") return [];
    const { ability, result } = event;
    const readable = Array.isArray(result)
      ? result.map((entry) => (typeof entry === "number" ? voice.name(entry) : entry))
      : result;
    return [{ to: voice.name(event.audience.seat), ability, result: readable }];
  });
  const totals = events.flatMap((event) => (event.type === "day-ended" ? (event.totals ?? []) : []));
  return {
    phase: state.outcome ? "over" : `${state.phase.kind} ${state.phase.number}`,
    dead: named(state.players.filter(({ status }) => status !== "alive").map(({ seat }) => seat)),
    winners: state.outcome ? named(state.outcome.winners) : null,
    told,
    ...(state.map && {
      at: perPlayer((seat) => state.players[seat]?.place ?? "nowhere"),
      destroyed: state.map.destroyed,
    }),
    ...(state.map?.weapon && { deathStar: state.map.weapon.destroyed ? "destroyed" : state.map.weapon.at }),
    ...(theme.shop && {
      credits: perPlayer((seat) => state.players[seat]?.credits ?? 0),
      items: perPlayer((seat) =>
        (state.players[seat]?.inventory ?? []).flatMap(({ item, count }) => Array<string>(count).fill(item)),
      ),
    }),
    notTold: players.filter((name) => !told.some(({ to }) => to === name)),
    announced: announce(voice, viewFor(theme, state, { is: "public" }), events, scenario.name)
      .flatMap(({ title, text }) => [title, ...plain(text).split("\n")])
      .filter(Boolean),
    heard: perPlayer((seat) => {
      const own = eventsFor(theme, state, { is: "seat", seat }, events);
      const after = afterwords(voice, viewFor(theme, state, { is: "seat", seat }), own);
      return [...own.flatMap((event) => tell(voice, event) ?? []), ...after].map(plain);
    }),
    revealed: perPlayer((seat) => known(state.players[seat]?.revealed)),
    roles: Object.fromEntries(
      state.players.map((player) => [voice.name(player.seat), `${roleOf(theme, player).bare}@${player.team}`]),
    ),
    knows: perPlayer((viewer) => {
      const { seats } = viewFor(theme, state, { is: "seat", seat: viewer });
      return perPlayer((seat) => known(seats[seat]));
    }),
    chats: Object.fromEntries(
      viewFor(theme, state, { is: "host" }).chats.map(({ id, members, unnamed }) => [
        id,
        named(unnamed?.seat === undefined ? members : [...members, unnamed.seat]),
      ]),
    ),
    counted: Object.fromEntries(
      totals.map(({ target, total }) => [target === "nobody" ? target : voice.name(target), total]),
    ),
  };
}

function unmet(expect: Expectation, facts: Facts, also: Words): string[] {
  const failures: string[] = [];
  const fail = (what: string, wanted: string, found: unknown): void => {
    failures.push(`${what}: expected ${wanted}, but found ${JSON.stringify(found ?? null)}`);
  };
  const equal = (what: string, wanted: unknown, found: unknown): void => {
    if (wanted !== undefined && !same(wanted, found)) fail(what, JSON.stringify(wanted), found);
  };

  for (const key of ["phase", "dead", "winners", "destroyed", "deathStar"] as const)
    equal(key, expect[key], facts[key]);
  for (const key of ["revealed", "roles", "counted", "at", "credits", "items"] as const) {
    for (const [name, wanted] of Object.entries(expect[key] ?? {})) equal(`${key} ${name}`, wanted, facts[key]?.[name]);
  }
  for (const [chat, members] of Object.entries(expect.chats ?? {})) {
    const found = chatsCalled(facts, chat.toLowerCase());
    if (!found.some((one) => same(members, one))) equal(`chat ${chat}`, members, found[0] ?? []);
  }
  for (const [viewer, others] of Object.entries(expect.knows ?? {})) {
    for (const [name, wanted] of Object.entries(others))
      equal(`what ${viewer} knows of ${name}`, wanted, facts.knows[viewer]?.[name]);
  }
  for (const { to, ability, result } of expect.told ?? []) {
    const results = facts.told
      .filter((entry) => entry.to === to && entry.ability === ability)
      .map((entry) => entry.result);
    if (!results.some((found) => same(result, found)))
      fail(`told ${to} of ${ability}`, JSON.stringify(result), results[0]);
  }
  for (const entry of expect.notTold ?? []) {
    const { to, ability } = typeof entry === "string" ? { to: entry, ability: undefined } : entry;
    const found = facts.told.find((told) => told.to === to && (ability === undefined || told.ability === ability));
    if (found) fail(`told ${to}${ability ? ` of ${ability}` : ""}`, "nothing", found.result);
  }
  for (const words of expect.announced ?? [])
    if (!says([...facts.announced, ...also.announced], words)) fail("announced", `"${words}"`, facts.announced);
  for (const words of expect.notAnnounced ?? [])
    if (says(facts.announced, words)) fail("announced", `no "${words}"`, facts.announced);
  for (const [name, phrases] of Object.entries(expect.heard ?? {})) {
    const lines = facts.heard[name] ?? [];
    const quotable = [...lines, ...(also.heard[name] ?? [])];
    const holds = phrases.length > 0 ? phrases.every((words) => says(quotable, words)) : lines.length === 0;
    if (!holds) fail(`heard ${name}`, JSON.stringify(phrases), lines);
  }
  return failures;
}

/** "masons:2" is that group's chat, and "masons" is any of its kind. The first group's id has no number. */
function chatsCalled({ chats }: Facts, name: string): string[][] {
  const fits = (id: string): boolean =>
    name.includes(":") ? id === name || `${id}:1` === name : chatKind(id) === name;
  return Object.entries(chats).flatMap(([id, members]) => (fits(id) ? [members] : []));
}

/** Lists are compared in any order, their names however they are spelled, and text in any case. */
function same(wanted: unknown, found: unknown): boolean {
  const normal = (value: unknown): string | undefined =>
    JSON.stringify(
      Array.isArray(value) ? value.map((entry) => fold(String(entry)) || entry).sort() : value,
    )?.toLowerCase();
  return normal(wanted) === normal(found);
}

/** Whether any line has these words, whatever their case or emphasis. */
export function says(lines: string[], words: string): boolean {
  return lines.some((line) => line.replaceAll("**", "").toLowerCase().includes(words.toLowerCase()));
}
