import { isKillOrder } from "./effect-traits.js";
import { grantsOf, whyUnavailable, withOrder } from "./grants.js";
import { mostNamed } from "./lists.js";
import { drawAim } from "./night/compulsion.js";
import type { Ability, Grant, Settings } from "./ruleset.js";
import type { Aim, Order, Seat, Target } from "./state.js";
import { aimOf } from "./targets.js";
import { deciders, tellTeam } from "./teams.js";
import type { Turn } from "./turn.js";

/** `split` has rival targets, and `short` has one that not all have named. Either way, nothing is decided. */
export type Accord = "none" | "split" | "short" | "agreed";

/** Where a team's decision stands, given the target that each sender named. */
export function accordOf({ teamKill }: Settings, named: (Target | undefined)[], members: number): Accord {
  if (named.length === 0) return "none";
  if (contenders(teamKill, named).length > 1) return "split";
  return teamKill === "unanimous" && named.length < members ? "short" : "agreed";
}

export function isCompulsory({ compulsoryKill }: Settings, ability: Ability): boolean {
  const isUsual = !ability.optional && ability.timing === undefined && ability.when.phase === "night";
  return compulsoryKill === true && isUsual && ability.target.kind === "player" && isKillOrder(ability);
}

/** At a night's deadline, the lot settles each kill that a Mafia team has not. */
export function drawCompulsoryKills(turn: Turn): void {
  const { rules, state } = turn;
  if (!state.settings.compulsoryKill) return;
  for (const { id: team } of rules.teams.filter(({ kind }) => kind === "mafia")) {
    const members = deciders(rules, state, team);
    if (members[0] === undefined) continue;
    const first = turn.player(members[0]);
    for (const grant of grantsOf(rules, state, first)) {
      const isOwed = grant.source === "team" && isCompulsory(state.settings, grant.ability);
      if (isOwed && !whyUnavailable(turn, first, grant)) settleKill(turn, team, members, grant);
    }
  }
}

function settleKill(turn: Turn, team: string, members: Seat[], grant: Grant): void {
  const { rules, state } = turn;
  const { id: ability } = grant.ability;
  const picks = state.orders.filter((order) => order.ability === ability && !order.gift && members.includes(order.by));
  const named = picks.map(({ target }) => target);
  if (accordOf(state.settings, named, members.length) === "agreed") return;
  const aim = picks.length > 0 ? drawAmongPicks(turn, members, picks) : drawAfresh(turn, members, grant);
  if (!aim) return;
  // The orders become those of a team that agreed, so that the night needs no case of its own.
  state.orders = state.orders.filter((order) => !picks.includes(order));
  for (const by of members) {
    const own = grantsOf(rules, state, turn.player(by)).find((it) => it.source === "team" && it.ability.id === ability);
    if (own) state.orders = withOrder(state.orders, { position: own.position, by, ability, ...aim });
  }
  tellTeam(turn, team, { type: "kill-drawn", ability, ...aim });
}

function drawAmongPicks(turn: Turn, members: Seat[], picks: Order[]): Aim {
  const named = picks.map(({ target }) => target);
  const target = turn.pick(`compulsory kill ${members[0]}`, contenders(turn.state.settings.teamKill, named));
  const backing = picks.filter((pick) => pick.target === target);
  const order = turn.pick(`compulsory order ${members[0]}`, backing);
  return { ...aimOf(order), carrier: order.carrier ?? order.by };
}

/** A member with no order of their own carries it if there is one, since carrying can make that order lapse. */
function drawAfresh(turn: Turn, members: Seat[], grant: Grant): Aim | undefined {
  const { rules, state } = turn;
  const idle = members.filter((seat) => !state.orders.some(({ by }) => by === seat));
  const carrier = turn.pick(`compulsory carrier ${members[0]}`, idle.length > 0 ? idle : members);
  const aim = drawAim(turn, { rules, state, player: turn.player(carrier), grant }, members);
  return aim && { ...aim, carrier };
}

function contenders(rule: Settings["teamKill"], named: (Target | undefined)[]): (Target | undefined)[] {
  return rule === "plurality" ? mostNamed(named) : [...new Set(named)];
}
