import { carryOutRulings } from "./by-hand/dawn.js";
import { endInterrogations } from "./chats.js";
import { resolveDay } from "./day/dusk.js";
import { lockVotesIfDue } from "./day/locking.js";
import { majorityWait } from "./day/majority.js";
import { hammered } from "./day/weights.js";
import type { Refusal } from "./events.js";
import { resolveJoins } from "./joining.js";
import { isAlive, maySpeak } from "./lookup.js";
import { resolveNightfall, resolveOrders } from "./night/orders.js";
import { setOffAll } from "./night/resolve.js";
import { nextPhase, samePhase } from "./schedule.js";
import type { Candidate, InputOf } from "./state.js";
import { ageStatuses, isInForce } from "./statuses.js";
import type { Turn } from "./turn.js";
import { isDecided, settleGame } from "./win.js";

export function endPhase(turn: Turn, hammer?: Candidate): void {
  const { state } = turn;
  const nightless = state.settings.nights === false;
  if (state.phase.kind === "day") {
    resolveDay(turn, hammer);
    if (state.orders.length > 0 && !nightless && !isDecided(turn)) resolveNightfall(turn);
  } else {
    turn.announce({ type: "night-ended", phase: state.phase });
    resolveOrders(turn);
    setOffAll(turn, { dawn: true });
    endInterrogations(turn);
  }
  resolveJoins(turn);
  carryOutRulings(turn);
  ageStatuses(turn);
  state.votes = [];
  state.excused = [];
  state.orders = [];
  // A day without a night is a whole cycle.
  state.quietPhases += nightless && state.quietPhases >= 0 ? 2 : 1;
  if (settleGame(turn)) return;
  state.phase = nextPhase(state);
  lockVotesIfDue(turn);
  turn.announce({ type: "phase-began", phase: state.phase });
  for (const player of state.players) {
    if (player.marks?.silenced && maySpeak(player)) turn.tell(player.seat, { type: "silenced" });
    const gagged =
      player.statuses && state.phase.kind === "day" && isAlive(player) && isInForce(turn, player, "gagged");
    if (gagged) turn.announce({ type: "gagged", seat: player.seat });
  }
}

export function endDayOnMajority(turn: Turn): void {
  if (majorityWait(turn.state)) return;
  const hammer = hammered(turn);
  if (hammer !== undefined) endPhase(turn, hammer);
}

/** A majority that already stands ends the day now. */
export function reachMajorityHour(turn: Turn, { phase }: InputOf<"majority-hour">): Refusal | undefined {
  const { state } = turn;
  if (!samePhase(phase, state.phase) || majorityWait(state) !== "hour") return { reason: "stale-deadline" };
  state.majorityHourOn = phase.number;
  endDayOnMajority(turn);
  return undefined;
}
