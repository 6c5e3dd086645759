import { hasPassive, living, passivesOf, seatsOf, teamOf } from "./lookup.js";
import type { Ruleset, Settings } from "./ruleset.js";
import type { Outcome, Player } from "./state.js";
import type { Turn } from "./turn.js";

type Side = Pick<Player, "role" | "team">;

/** Who has won, if anyone, when just these players are alive. */
export function victor<T extends Side>(
  rules: Ruleset,
  settings: Settings,
  alive: readonly T[],
): T | "nobody" | undefined {
  const counted = alive.filter((player) => !hasPassive(rules, player, "uncounted"));
  const [first] = counted;
  if (!first) return "nobody";
  if (counted.some((player) => teamOf(rules, player).kind === "solo")) return counted.length === 1 ? first : undefined;
  if (counted.every(({ team }) => team === first.team)) return first;
  const mafia = counted.filter((player) => teamOf(rules, player).kind === "mafia");
  const [member] = mafia;
  if (!member || mafia.some(({ team }) => team !== member.team)) return undefined;
  if (counted.length === 2 && teamOf(rules, member).winsLastPair) return member;
  return settings.win === "parity" && mafia.length * 2 >= counted.length ? member : undefined;
}

/** Ends the game if it is decided, and says whether it did. */
export function settleGame(turn: Turn): boolean {
  const outcome = outcomeOf(turn);
  if (!outcome) return false;
  Object.assign(turn.state, { outcome, orders: [], votes: [] });
  turn.announce({ type: "game-over", outcome });
  return true;
}

function outcomeOf({ rules, state }: Turn): Outcome | undefined {
  const winners = (wins: (player: Player) => boolean = () => false): number[] =>
    seatsOf(state.players.filter((player) => !player.misconduct && (player.won || wins(player))));
  const endsGame = (player: Player): boolean =>
    player.won === true && passivesOf(rules, player, "wins-if-lynched").some((goal) => goal.endsGame);
  if (state.players.some(endsGame)) return { reason: "goal", winners: winners() };
  const winner = victor(rules, state.settings, living(state));
  if (winner === "nobody") return { reason: "nobody-left", winners: winners() };
  if (winner) {
    const { team, seat } = winner;
    return teamOf(rules, winner).kind === "solo"
      ? { reason: "solo", team, winners: winners((player) => player.seat === seat) }
      : { reason: "team", team, winners: winners((player) => player.team === team) };
  }
  const { stalemateCycles } = state.settings;
  const stale = stalemateCycles > 0 && state.quietPhases >= 2 * stalemateCycles;
  return stale ? { reason: "stalemate", winners: winners() } : undefined;
}
