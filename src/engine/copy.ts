import type { GameState } from "./state.js";

/**
 * `{ ...original, ...changes }`, for what a state holds. In Node 20 that spread gives each copy a hidden class of its
 * own, which slows every function that later reads it.
 */
export function copyOf<T extends object>(original: T, changes?: Partial<T>): T {
  return Object.assign({}, original, changes);
}

/** Every step begins with this, and naming the fields is several times quicker than `copyOf`. */
export function copyOfState(state: GameState): GameState {
  const { version, seed, settings, phase, cast, teamSizes, players, chats, votes, excused, orders, quietPhases } =
    state;
  const { pool, map, outcome } = state;
  const copy: GameState = {
    version,
    seed,
    settings,
    phase,
    cast,
    teamSizes,
    players,
    chats,
    votes,
    excused,
    orders,
    quietPhases,
  };
  if (state.majorityHourOn) copy.majorityHourOn = state.majorityHourOn;
  if (state.votesLockedOn) copy.votesLockedOn = state.votesLockedOn;
  if (pool) copy.pool = pool;
  if (map) copy.map = map;
  if (state.chronicle) copy.chronicle = state.chronicle;
  if (outcome) copy.outcome = outcome;
  if (state.ahead) copy.ahead = state.ahead;
  if (state.rulings) copy.rulings = state.rulings;
  if (state.byHand) copy.byHand = true;
  return copy;
}
