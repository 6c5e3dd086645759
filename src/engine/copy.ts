import type { GameState, Player } from "./state.js";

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

export type PlayerCopier = (player: Player) => Player;

/**
 * A copy in which a field that is not set is there as `undefined`. All such players share one hidden class, which makes
 * a game about a fifth quicker. It is not for a game that is stored.
 */
export function copyWithEveryField(player: Player): Player {
  return {
    seat: player.seat,
    role: player.role,
    team: player.team,
    dealt: player.dealt,
    status: player.status,
    misconduct: player.misconduct,
    ghost: player.ghost,
    place: player.place,
    credits: player.credits,
    inventory: player.inventory,
    won: player.won,
    revealed: player.revealed,
    lastCompany: player.lastCompany,
    left: player.left,
    disclosed: player.disclosed,
    statuses: player.statuses,
    special: player.special,
    lasting: player.lasting,
    gifts: player.gifts,
    spent: player.spent,
    killed: player.killed,
    lastReading: player.lastReading,
    livesLost: player.livesLost,
    lynchesSurvived: player.lynchesSurvived,
    marks: player.marks,
    history: player.history,
    results: player.results,
    learned: player.learned,
  } satisfies Record<keyof Player, unknown>;
}
