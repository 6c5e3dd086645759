import { holds, type Situation } from "./conditions.js";
import { copyOf } from "./copy.js";
import { byId, gathered } from "./lists.js";
import { passivesOf, roleOf } from "./roles.js";
import type { Passive, PassiveOf, Ruleset, StatusRules } from "./ruleset.js";
import { isScheduled } from "./schedule.js";
import type { Player, Seat, Status } from "./state.js";
import type { Turn } from "./turn.js";

export function statusRulesOf(rules: Ruleset, { id }: Status): StatusRules {
  return byId(rules.statuses ?? [], id);
}

/** The passives that apply to a player now: their role's, then their statuses'. */
export function inForce<T extends Passive["type"]>(game: Situation, player: Player, type: T): PassiveOf<T>[] {
  const { rules } = game;
  const own = passivesOf(rules, player, type);
  if (own.length === 0 && !player.statuses) return own;
  if (!player.statuses) return own.filter((passive) => applies(game, player, passive));
  const lent = gathered(player.statuses, (status) => statusRulesOf(rules, status).passives ?? []);
  return [...own, ...lent].filter(
    (passive): passive is PassiveOf<T> => passive.type === type && applies(game, player, passive),
  );
}

/** A quick test before `inForce`: where it is false, that finds nothing. */
export function mayHave(rules: Ruleset, player: Player, type: Passive["type"]): boolean {
  return player.statuses !== undefined || passivesOf(rules, player, type).length > 0;
}

export function isInForce(game: Situation, player: Player, type: Passive["type"]): boolean {
  return inForce(game, player, type).length > 0;
}

export function applies(game: Situation, player: Player, passive: Passive, parties: readonly Seat[] = []): boolean {
  const { during, uses } = passive;
  if (during && !isScheduled(during, game.state.phase)) return false;
  if (uses !== undefined) {
    const position = roleOf(game.rules, player).passives.indexOf(passive);
    if ((player.spent ?? []).filter((spent) => spent === position).length >= uses) return false;
  }
  return holds(game, passive.if, player, parties);
}

/** The status that lends the player this passive, if one does. */
export function lenderOf(rules: Ruleset, player: Player, passive: Passive): Status | undefined {
  return player.statuses?.find((status) => statusRulesOf(rules, status).passives?.includes(passive));
}

/** Uses a passive up by one, if it or its status has a limit. */
export function spend(turn: Turn, seat: Seat, passive: Passive): void {
  const player = turn.player(seat);
  const status = lenderOf(turn.rules, player, passive);
  if (status?.charges !== undefined) {
    const charges = status.charges - 1;
    changeStatuses(turn, seat, (each) => (each !== status ? each : charges > 0 && copyOf(status, { charges })));
  } else if (!status && passive.uses !== undefined) {
    turn.update(seat, { spent: [...(player.spent ?? []), roleOf(turn.rules, player).passives.indexOf(passive)] });
  }
}

/** One that is already there changes nothing, unless it has charges. */
export function addStatus(turn: Turn, seat: Seat, status: Status): void {
  const { statuses = [] } = turn.player(seat);
  const fields = ["id", "by", "other", "as", "lasts"] as const;
  if (status.charges === undefined && statuses.some((old) => fields.every((key) => old[key] === status[key]))) return;
  turn.update(seat, { statuses: [...statuses, status] });
}

/** Replaces each of a player's statuses by what `change` returns, or takes it off. */
export function changeStatuses(turn: Turn, seat: Seat, change: (status: Status) => Status | false): void {
  const before = turn.player(seat).statuses;
  if (!before) return;
  const statuses = before.flatMap((status) => change(status) || []);
  if (statuses.length > 0) turn.update(seat, { statuses });
  else turn.forget(seat, "statuses");
}

/** At the end of a phase. */
export function ageStatuses(turn: Turn): void {
  for (const { seat, statuses } of turn.state.players) {
    if (!statuses) continue;
    changeStatuses(turn, seat, (status) =>
      status.lasts === undefined ? status : status.lasts > 1 && copyOf(status, { lasts: status.lasts - 1 }),
    );
  }
}
