import { resolveDay } from "./day/dusk.js";
import { hammered } from "./day/tally.js";
import { resolveJoins } from "./joining.js";
import { maySpeak } from "./lookup.js";
import { resolveOrders } from "./night/stages.js";
import type { Candidate, GameState, Phase } from "./state.js";
import type { Turn } from "./turn.js";
import { settleGame } from "./win.js";

export function endPhase(turn: Turn, hammer?: Candidate): void {
  const { state } = turn;
  if (state.phase.kind === "day") {
    resolveDay(turn, hammer);
  } else {
    turn.announce({ type: "night-ended", phase: state.phase });
    resolveOrders(turn);
  }
  resolveJoins(turn);
  state.votes = [];
  state.excused = [];
  state.orders = [];
  state.quietPhases += 1;
  if (settleGame(turn)) return;
  state.phase = nextPhase(state);
  turn.announce({ type: "phase-began", phase: state.phase });
  for (const player of state.players) {
    if (player.marks?.silenced && maySpeak(player)) turn.tell(player.seat, { type: "silenced" });
  }
}

export function endDayOnMajority(turn: Turn): void {
  const hammer = hammered(turn.state);
  if (hammer !== undefined) endPhase(turn, hammer);
}

function nextPhase({ phase, settings }: GameState): Phase {
  const kind = phase.kind === "day" ? "night" : "day";
  return { kind, number: phase.number + (kind === settings.firstPhase ? 1 : 0) };
}
