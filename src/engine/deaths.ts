import { confidantsOf } from "./chats.js";
import { copyOf } from "./copy.js";
import { ascending } from "./lists.js";
import { isAlive } from "./lookup.js";
import { roleOf } from "./roles.js";
import type { Reveal } from "./ruleset.js";
import type { Identity, Player, Seat } from "./state.js";
import { inForce, isInForce, lenderOf } from "./statuses.js";
import type { Turn } from "./turn.js";

export function lynch(turn: Turn, seat: Seat): void {
  const player = turn.player(seat);
  const { revealLynched } = turn.state.settings;
  const named = revealLynched === "team" && isInForce(turn, player, "named-when-lynched");
  const revealed = leaveGame(turn, seat, "dead", named ? "role" : revealLynched);
  turn.update(seat, { left: { phase: turn.state.phase, eliminated: true } });
  if (isInForce(turn, player, "wins-if-lynched")) turn.update(seat, { won: true });
  turn.announce(Object.assign({ type: "died", seat, how: "lynched" } as const, revealed));
}

/** The deaths are announced by seat, which says nothing of their cause. */
export function bury(turn: Turn, dying: Iterable<Seat>): void {
  const seats = ascending(dying);
  for (const seat of seats) {
    if (!isAlive(turn.player(seat))) continue;
    const revealed = leaveGame(turn, seat, "dead", turn.state.settings.revealKilled);
    turn.announce(Object.assign({ type: "died", seat, how: "killed" } as const, revealed));
  }
  for (const seat of seats) voidLastingOrders(turn, seat);
}

export function voidLastingOrders(turn: Turn, gone: Seat): void {
  for (const { seat, lasting } of turn.state.players.filter((player) => player.lasting && isAlive(player))) {
    const voided = lasting?.filter(({ target }) => target === gone) ?? [];
    if (voided.length > 0) turn.update(seat, { lasting: lasting?.filter((order) => !voided.includes(order)) });
    for (const { ability } of voided) turn.tell(seat, { type: "order-voided", ability, seat: gone });
  }
}

/** Returns what becomes public about the player. */
export function leaveGame(
  turn: Turn,
  seat: Seat,
  status: Player["status"],
  reveal: Reveal,
): Identity & { ghost?: boolean } {
  const { rules, state } = turn;
  const player = withoutPresence(turn.player(seat));
  const shown = shownIdentity(turn, player);
  const told = reveal === "none" ? undefined : reveal === "team" ? shown && { team: shown.team } : shown;
  const revealed = copyOf(player.revealed ?? {}, told);
  const haunting = status === "dead" && isInForce(turn, player, "ghost") ? { ghost: true } : {};
  const lastCompany = isAlive(player) ? confidantsOf(rules, state, seat) : (player.lastCompany ?? []);
  const left = player.left ?? { phase: state.phase };
  turn.replace(Object.assign({}, player, { status, revealed, lastCompany, left }, haunting));
  // The end of this phase adds one.
  state.quietPhases = -1;
  return copyOf<Identity & { ghost?: boolean }>(revealed, haunting);
}

function withoutPresence(player: Player): Player {
  if (player.place === undefined && player.ghost === undefined) return player;
  const { place: _left, ghost: _laid, ...rest } = player;
  return rest;
}

function shownIdentity(turn: Turn, player: Player): Identity | undefined {
  const { rules } = turn;
  if (isInForce(turn, player, "hides-role")) return undefined;
  const [disguise] = inForce(turn, player, "shows-as");
  const role = disguise && (disguise.role ?? lenderOf(rules, player, disguise)?.as);
  return role ? { role, team: roleOf(rules, { role }).team } : { role: roleOf(rules, player).bare, team: player.team };
}
