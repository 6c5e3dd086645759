import { copyOf } from "../copy.js";
import type { GameEvent, Trace } from "../events.js";
import { gathered, sum } from "../lists.js";
import { isAlive } from "../lookup.js";
import { roleOf } from "../roles.js";
import type { GameState, Seat } from "../state.js";
import { inForce } from "../statuses.js";
import { tellTeam } from "../teams.js";
import type { Turn } from "../turn.js";
import { CAUSES, type Hand } from "./facts.js";

export function tracesIn(events: readonly GameEvent[]): Trace[] {
  return events.filter((event) => event.type === "trace");
}

/** Everything that killed this player in one step, the one to tell first. */
export function handsOn(turn: Turn, before: GameState, traces: Trace[], seat: Seat): Hand[] {
  const blows = turn.blows
    .filter(({ victim, fatal }) => fatal && victim === seat)
    .map(({ hand, target }): Hand => (target === seat ? hand : copyOf(hand, { kind: "sacrifice", other: target })));
  const blast = (kind: Hand["kind"], place: string): Hand => {
    const firer = turn.strikes.find((strike) => strike.place === place);
    return firer ? { kind, place, by: firer.by } : { kind, place };
  };
  const others = gathered(traces, ({ what, by, target, ability, status, roll }): Hand[] => {
    if (what === "perished" && by === seat) return [blast("weapon", String(target))];
    if (what === "place-saved" && by === seat) return [blast("last-stand", String(target))];
    if (what === "followed" && by === seat) return [{ kind: "link", other: Number(target) }];
    if (target !== seat) return [];
    if (what === "doomed") return [{ kind: "power", by, ...(status ? { status } : { ability }) }];
    if (what !== "patrolled" || !roll || roll.rolled >= roll.chance) return [];
    const moved = traces.findLast((trace) => trace.what === "moved" && trace.by === seat);
    return [{ kind: "patrol", place: String(moved?.target ?? before.players[seat]?.place) }];
  });
  // The order of the blows is the lot's, and must not decide what is told.
  const rank = ({ kind, killers = "", item = "" }: Hand): string => `${CAUSES.indexOf(kind)} ${killers} ${item}`;
  return [...blows, ...others].sort((a, b) => Number(rank(a) > rank(b)) - Number(rank(a) < rank(b)));
}

/** Says that someone or somewhere was saved, and tells players what they came through and what their orders did. */
export function tellCauses(turn: Turn, traces: Trace[]): void {
  const survivors = turn.blows.filter(({ victim, fatal }) => !fatal && isAlive(turn.player(victim)));
  if (survivors.length > 0) turn.announce({ type: "saved" });
  for (const { what, by, target } of traces) {
    if (what !== "place-saved" && what !== "place-shielded") continue;
    const place = String(target);
    turn.announce({ type: "place-saved", place });
    tellTeam(turn, turn.rules.map?.weapon?.team, { type: "strike-stopped", place });
    if (what === "place-shielded" && by !== undefined) turn.tell(by, { type: "shield-held", place });
  }
  for (const seat of [...new Set(survivors.map(({ victim }) => victim))].sort((a, b) => a - b))
    tellOfOwnDefence(turn, traces, seat);
  for (const { label, by, ability, target, attacks, worked } of turn.gambles) {
    const killed = turn.blows.some((blow) => blow.label === label && blow.fatal && blow.victim === target);
    const came = attacks ? (killed ? "killed" : "no-kill") : worked ? "worked" : "failed";
    turn.tell(by, { type: "order-came-to", ability, target, came });
  }
}

/** Another player's protection is not told, and nor is a defence that its owner's card does not show. */
function tellOfOwnDefence(turn: Turn, traces: Trace[], seat: Seat): void {
  const player = turn.player(seat);
  if (roleOf(turn.rules, player).seems) return;
  const own = traces.filter(({ target }) => target === seat);
  if (own.some(({ what }) => what === "life-lost")) {
    const lives = sum(inForce(turn, player, "extra-life").map((life) => life.lives));
    turn.tell(seat, { type: "withstood", livesLeft: Math.max(0, lives - (player.livesLost ?? 0)) });
  } else if (
    own.some(
      ({ what, status, roll }) =>
        (what === "withstood" && !status) || (what === "guarded" && roll && roll.rolled < roll.chance),
    )
  ) {
    turn.tell(seat, { type: "withstood" });
  }
}
