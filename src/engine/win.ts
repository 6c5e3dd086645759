import { holds, type Situation } from "./conditions.js";
import { isAlive, living, seatsOf } from "./lookup.js";
import { hasPassive, isHostile, passivesOf, teamOf } from "./roles.js";
import type { Ruleset, Settings } from "./ruleset.js";
import type { Outcome, Player } from "./state.js";
import type { Turn } from "./turn.js";

type Side = Pick<Player, "role" | "team">;

/** Who has won by the `win` setting, if anyone, when just these players are alive. */
export function victor<T extends Side>(
  rules: Ruleset,
  settings: Settings,
  alive: readonly T[],
): T | "nobody" | undefined {
  const counted = alive.filter((player) => !hasPassive(rules, player, "uncounted"));
  const [first] = counted;
  if (!first) return "nobody";
  if (settings.win === "last-side") return lastSide(rules, counted);
  if (counted.some((player) => teamOf(rules, player).kind === "solo")) return counted.length === 1 ? first : undefined;
  if (counted.every(({ team }) => team === first.team)) return first;
  const mafia = counted.filter((player) => teamOf(rules, player).kind === "mafia");
  const [member] = mafia;
  if (!member || mafia.some(({ team }) => team !== member.team)) return undefined;
  if (counted.length === 2 && teamOf(rules, member).winsLastPair) return member;
  return settings.win === "parity" && mafia.length * 2 >= counted.length ? member : undefined;
}

function lastSide<T extends Side>(rules: Ruleset, counted: T[]): T | "nobody" | undefined {
  const hostile = counted.filter((player) => isHostile(rules, player));
  const [first] = hostile;
  if (!first) return counted.find((player) => teamOf(rules, player).kind === "town") ?? "nobody";
  const oneSide =
    teamOf(rules, first).kind === "solo" ? hostile.length === 1 : hostile.every(({ team }) => team === first.team);
  return oneSide && hostile.length * 2 >= counted.length ? first : undefined;
}

/** Ends the game if it is decided, and says whether it did. */
export function settleGame(turn: Turn): boolean {
  const outcome = outcomeOf(turn);
  if (!outcome) return false;
  endGame(turn, outcome);
  return true;
}

export function endGame(turn: Turn, outcome: Outcome): void {
  Object.assign(turn.state, { outcome, orders: [], votes: [] });
  turn.announce({ type: "game-over", outcome });
}

export function isDecided(game: Situation): boolean {
  return outcomeOf(game) !== undefined;
}

export function outcomeOf(game: Situation): Outcome | undefined {
  const { rules, state } = game;
  const winners = (wins: (player: Player) => boolean): number[] =>
    seatsOf(state.players.filter((player) => !player.misconduct && (player.won || wins(player))));
  const outlasts = (player: Player, team?: string): boolean =>
    isAlive(player) &&
    passivesOf(rules, player, "wins-if-alive").some(({ unlessTeams }) => !unlessTeams?.some((id) => id === team));
  const teamWin = (team: string): Outcome => ({
    reason: "team",
    team,
    winners: winners((player) => player.team === team || outlasts(player, team)),
  });
  const endsGame = (player: Player): boolean =>
    player.won === true && passivesOf(rules, player, "wins-if-lynched").some((goal) => goal.endsGame);
  if (state.players.some(endsGame)) return { reason: "goal", winners: winners((player) => outlasts(player)) };
  const met = rules.wins?.find((win) => holds(game, win.if, undefined));
  if (met) return teamWin(met.team);
  const winner = victor(rules, state.settings, living(state));
  if (winner === "nobody") {
    const reason = state.players.some((player) => outlasts(player)) ? "goal" : "nobody-left";
    return { reason, winners: winners((player) => outlasts(player)) };
  }
  if (winner && !rules.wins?.some(({ team, only }) => only && team === winner.team)) {
    const { team, seat } = winner;
    if (teamOf(rules, winner).kind !== "solo") return teamWin(team);
    return { reason: "solo", team, winners: winners((player) => player.seat === seat || outlasts(player, team)) };
  }
  const { stalemateCycles } = state.settings;
  const stale = stalemateCycles > 0 && state.quietPhases >= 2 * stalemateCycles;
  return stale ? { reason: "stalemate", winners: winners(() => false) } : undefined;
}
