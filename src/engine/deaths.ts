import { copyOf } from "./copy.js";
import { chatMates, hasPassive, isAlive, living, passivesOf } from "./lookup.js";
import type { Reveal } from "./ruleset.js";
import type { Identity, Player, Seat } from "./state.js";
import type { Turn } from "./turn.js";

export function lynch(turn: Turn, seat: Seat): void {
  const player = turn.player(seat);
  const { revealLynched } = turn.state.settings;
  const named = revealLynched === "team" && hasPassive(turn.rules, player, "named-when-lynched");
  const revealed = leaveGame(turn, seat, "dead", named ? "role" : revealLynched);
  if (hasPassive(turn.rules, player, "wins-if-lynched")) turn.update(seat, { won: true });
  turn.announce({ type: "died", seat, how: "lynched", ...revealed });
}

/**
 * Kills these players, and whoever cannot outlive them or the `lynched`. The deaths are announced by seat, which
 * says nothing of their cause.
 */
export function kill(turn: Turn, victims: Iterable<Seat>, lynched?: Seat): void {
  const dying = new Set(victims);
  if (lynched !== undefined) dying.add(lynched);
  // A Set's iterator also visits what is added on the way, so chains are followed to their end.
  for (const seat of dying) {
    const { role } = turn.player(seat);
    for (const other of living(turn.state)) {
      if (dying.has(other.seat) || !passivesOf(turn.rules, other, "dies-with").some((bond) => bond.role === role))
        continue;
      dying.add(other.seat);
      turn.trace("followed", { by: other.seat, target: seat });
    }
  }
  for (const seat of [...dying].sort((a, b) => a - b)) {
    if (!isAlive(turn.player(seat))) continue;
    turn.announce({
      type: "died",
      seat,
      how: "killed",
      ...leaveGame(turn, seat, "dead", turn.state.settings.revealKilled),
    });
  }
}

/** Returns what becomes public about the player. */
export function leaveGame(
  turn: Turn,
  seat: Seat,
  status: Player["status"],
  reveal: Reveal,
): Identity & { ghost?: boolean } {
  const { place: _left, ghost: _laid, ...player } = turn.player(seat);
  const { role, team } = player;
  const revealed = copyOf(player.revealed ?? {}, { none: {}, team: { team }, role: { role, team } }[reveal]);
  const haunting = status === "dead" && hasPassive(turn.rules, player, "ghost") ? { ghost: true } : {};
  const lastCompany = isAlive(player) ? chatMates(turn.state, seat) : (player.lastCompany ?? []);
  turn.state.players = turn.state.players.with(
    seat,
    copyOf<Player>(player, { status, revealed, lastCompany, ...haunting }),
  );
  // The end of this phase adds one.
  turn.state.quietPhases = -1;
  return copyOf<Identity & { ghost?: boolean }>(revealed, haunting);
}
