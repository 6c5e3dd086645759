import { lynch } from "../deaths.js";
import { payForLynch } from "../economy/credits.js";
import type { PublicNews } from "../events.js";
import { sum } from "../lists.js";
import { isAlive, living, seatsOf } from "../lookup.js";
import { caughtByPatrols } from "../map/terrain.js";
import { resolveTravel } from "../map/travel.js";
import { moveExposedWeapon } from "../map/weapon.js";
import { newNight } from "../night/night.js";
import { resolveOrders } from "../night/orders.js";
import { resolve } from "../night/resolve.js";
import type { Candidate, Player, Seat } from "../state.js";
import { inForce, lenderOf, spend } from "../statuses.js";
import type { Turn } from "../turn.js";
import { majorityWait } from "./majority.js";
import { wagonsOf } from "./tally.js";
import { condemned } from "./verdict.js";
import { countVotes, hammered } from "./weights.js";

/** Ends the day. `hammer` is the candidate whose majority ended it early, if one did. */
export function resolveDay(turn: Turn, hammer?: Candidate): void {
  // Where only a majority lynches, one that could not end the day early counts at its deadline.
  const waited = turn.state.settings.lynch === "majority" && majorityWait(turn.state) ? hammered(turn) : undefined;
  resolveTravel(turn);
  resolveOrders(turn);
  moveExposedWeapon(turn);
  const { state } = turn;
  const idle = hammer === undefined ? idlePlayers(turn) : [];
  const count = countVotes(turn, idle);
  const ended: Extract<PublicNews, { type: "day-ended" }> = {
    type: "day-ended",
    phase: state.phase,
    by: hammer === undefined ? "deadline" : "majority",
    wagons: wagonsOf(state.votes),
    idle,
  };
  if (state.settings.finalTally === "weighted")
    ended.totals = [...count.totals].map(([target, total]) => ({ target, total })).sort((a, b) => b.total - a.total);
  turn.announce(ended);
  const seat = condemned(turn, count, hammer ?? waited);
  renewMarks(turn);
  const lynched = seat === undefined || survivesLynch(turn, seat) ? undefined : seat;
  if (lynched !== undefined) {
    lynch(turn, lynched);
    payForLynch(turn, lynched);
  }
  const dusk = newNight(turn, true);
  for (const caught of caughtByPatrols(turn)) dusk.dying.add(caught);
  if (dusk.dying.size > 0 || lynched !== undefined) resolve(dusk, lynched);
}

function idlePlayers({ state }: Turn): Seat[] {
  // Under `majority` a day that reaches its deadline lynches nobody, so there is nothing to add votes to.
  if (!state.settings.idleSelfVote || state.settings.lynch === "majority") return [];
  return seatsOf(living(state)).filter(
    (seat) => !state.excused.includes(seat) && !state.votes.some(({ by }) => by === seat),
  );
}

/** Today's marks expire, and tomorrow's penalties are noted. */
function renewMarks(turn: Turn): void {
  for (const player of turn.state.players) {
    const penalty = penaltyEarned(turn, player);
    if (penalty > 0) {
      turn.trace("penalty-earned", { by: player.seat, amount: penalty });
      turn.update(player.seat, { marks: { penalty } });
    } else if (player.marks) {
      turn.forget(player.seat, "marks");
    }
  }
}

function penaltyEarned(turn: Turn, player: Player): number {
  const { state } = turn;
  const penalty = sum(inForce(turn, player, "must-vote-teammate").map((duty) => duty.penalty));
  if (penalty === 0 || !isAlive(player)) return 0;
  const fellows = living(state).filter(({ seat, team }) => team === player.team && seat !== player.seat);
  const vote = state.votes.find(({ by }) => by === player.seat);
  const complied = vote ? fellows.some(({ seat }) => seat === vote.target) : state.excused.includes(player.seat);
  return complied || fellows.length === 0 ? 0 : penalty;
}

function survivesLynch(turn: Turn, seat: Seat): boolean {
  const player = turn.player(seat);
  const { lynchesSurvived = 0 } = player;
  const passives = inForce(turn, player, "survives-lynch");
  const lent = passives.find((passive) => lenderOf(turn.rules, player, passive));
  if (lent) spend(turn, seat, lent);
  else if (lynchesSurvived < sum(passives.map(({ times }) => times)))
    turn.update(seat, { lynchesSurvived: lynchesSurvived + 1 });
  else return false;
  turn.announce({ type: "survived-lynch", seat });
  return true;
}
