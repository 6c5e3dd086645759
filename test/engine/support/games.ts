import { startGame, step, viewFor } from "../../../src/engine/index.js";
import { seedFrom } from "../../../src/scenarios/index.js";
import { scriptedMoves } from "../../../src/simulator/index.js";
import { builtInThemes, changeSetting, planCast, roleChoices, SETTINGS } from "../../../src/themes/index.js";

export const themeCalled = (id) => builtInThemes().find((theme) => theme.id === id);

/** A quick seeded generator, with the helpers that tests keep needing. */
export function dice(key) {
  let word = Number.parseInt(seedFrom(String(key)).slice(0, 8), 16) || 1;
  const random = () => {
    word ^= word << 13;
    word ^= word >>> 17;
    word ^= word << 5;
    return (word >>> 0) / 2 ** 32;
  };
  const below = (limit) => Math.floor(random() * limit);
  const one = (options) => options[below(options.length)];
  const shuffle = (items) =>
    items
      .map((item) => [random(), item])
      .sort((a, b) => a[0] - b[0])
      .map(([, item]) => item);
  return { random, below, one, shuffle, odds: (chance) => random() < chance };
}

/** Any settings and any size. A theme that draws no cast gets random picks, so that all its roles are played. */
export function randomSetup(theme, key, players = undefined) {
  const { below, one, odds } = dice(`setup ${key}`);
  let settings = theme.settings;
  for (const { key: setting, values } of SETTINGS) {
    const options = values.filter(({ value }) => value !== "0");
    if (odds(0.4)) settings = changeSetting(theme, settings, setting, one(options).value).settings ?? settings;
  }
  const size = players ?? Math.max(theme.minPlayers, 6) + below(theme.roles.length > 20 ? 15 : 7);
  const refs = roleChoices(theme).map(({ ref }) => ref);
  const picks = theme.roles.some(({ dealt }) => dealt === "drawn") ? 0 : size - 3;
  const oneOf = Array.from({ length: picks }, () => (odds(0.2) ? [one(refs), one(refs)] : [one(refs)]));
  const { cast } = planCast(theme, settings, { counts: [], oneOf }, size, { draw: String(key) });
  return { seed: seedFrom(String(key)), settings, cast };
}

/** Moves that no plausible player makes: orders on friends, odd carriers, changes of mind, removals. */
function wildMoves(view, { one, odds }) {
  const by = view.self.seat;
  const moves = view.self.abilities
    .filter((ability) => !ability.unavailable && odds(0.8))
    .flatMap(({ id, targets, copies, carriers }) => {
      const copy = one(copies ?? []);
      const target = one(copy?.targets ?? targets);
      if (target === undefined) return [];
      const extras = { ...(copy && { as: copy.role }), ...(carriers && odds(0.5) && { carrier: one(carriers) }) };
      const act = { type: "act", by, ability: id, target, ...extras };
      return odds(0.1) ? [act, { type: "withdraw", by, ability: id }] : [act];
    });
  if (view.map?.destinations.length && odds(0.7)) moves.push({ type: "travel", by, to: one(view.map.destinations) });
  if (view.self.wallet && odds(0.4)) moves.push({ type: "award", to: by, credits: 10 });
  if (view.phase.kind === "day" && odds(0.7)) {
    moves.push({ type: "vote", by, target: odds(0.1) ? "nobody" : one(view.seats).seat });
    if (odds(0.1)) moves.push({ type: "unvote", by });
  }
  return odds(0.02) ? [{ type: "remove", seat: by, misconduct: odds(0.5) }] : moves;
}

/** Plays to the end. Each entry of `log` is an accepted input, the state before it, and what came of it. */
export function playGame(theme, setup, key, wildness = 0.3, wild = wildMoves) {
  const chance = dice(`play ${key}`);
  let { state } = startGame(theme, setup);
  const log = [];
  const refused = [];
  const send = (input) => {
    const next = step(theme, state, input);
    if (next.refusal) return refused.push({ input, ...next });
    log.push({ input, before: state, ...next });
    state = next.state;
  };
  for (let phases = 0; !state.outcome && phases < 1000; phases++) {
    const { phase } = state;
    const open = () => !state.outcome && state.phase === phase;
    for (const seat of chance.shuffle([...setup.cast.keys()])) {
      const view = viewFor(theme, state, { is: "seat", seat });
      if (!view.seats[seat].maySpeak) continue;
      const moves = chance.odds(wildness) ? wild(view, chance) : scriptedMoves(theme, view, chance.random);
      for (const input of moves) if (open()) send(input);
    }
    if (open()) send({ type: "deadline", phase });
  }
  return { theme, setup, state, log, refused };
}

export function randomGames(themeFor, count) {
  return Array.from({ length: count }, (_, index) => {
    const theme = themeFor(index);
    return playGame(theme, randomSetup(theme, index), index);
  });
}

export function replay(theme, state, inputs) {
  const events = [];
  let now = state;
  for (const input of inputs) {
    const next = step(theme, now, input);
    if (next.refusal) throw new Error(`Refused: ${JSON.stringify({ input, ...next })}`);
    events.push(...next.events);
    now = next.state;
  }
  return { state: now, events };
}

/** A game with these roles by seat. */
export function seated(theme, roles, more = {}) {
  const assigned = roles.map((role, seat) => ({ seat, role }));
  const cast = roles.map((role) => [role]);
  return startGame(theme, { seed: seedFrom("1"), settings: theme.settings, cast, assigned, ...more }).state;
}

export const voiceFor = (theme) => ({ theme, name: (seat) => `P${seat}` });

/** As Postgres gives JSON back: a fresh copy, with its keys in another order. */
export function stored(value) {
  return JSON.parse(JSON.stringify(value), (_, inner) =>
    inner && typeof inner === "object" && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).reverse())
      : inner,
  );
}
