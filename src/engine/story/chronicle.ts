import type { GameEvent, Stepped } from "../events.js";
import { gathered } from "../lists.js";
import type { GameState } from "../state.js";
import type { Turn } from "../turn.js";
import { handsOn, tellCauses, tracesIn } from "./causes.js";
import { publicCause } from "./discretion.js";
import type { Chronicle, Fate } from "./facts.js";
import { scenesOf } from "./scenes.js";

/** About forty days' worth. Every command reads and writes the whole state, so it must not grow for ever. */
const SCENES_KEPT = 160;

const BLANK: Chronicle = { scenes: [], fates: [] };

/** Ends a step, with what its stories need: the causes, if this game tells them, and its entry in the chronicle. */
export function chronicled(turn: Turn, before: GameState): Stepped {
  const stepped = turn.done();
  const { state, events } = stepped;
  if (state.votes !== before.votes) noteSwitch(state, before, events[0]);
  if (!events.some(isEventful)) return stepped;
  const traces = tracesIn(events);
  const fates = gathered(events, (event): Fate[] => {
    if (event.type !== "died" && event.type !== "removed") return [];
    const how = event.type === "removed" ? "removed" : event.how === "lynched" ? "vote" : "killed";
    const hands = how === "killed" ? handsOn(turn, before, traces, event.seat) : [];
    if (event.type === "died" && state.settings.tellCauses) {
      const cause = publicCause(turn, event, hands);
      if (cause) event.cause = cause;
    }
    const ruled = hands.length === 0 && traces.some(({ what, target }) => what === "slain" && target === event.seat);
    return [{ seat: event.seat, phase: before.phase, how: ruled ? "ruling" : how, hands }];
  });
  if (state.settings.tellCauses) {
    // This news belongs to the phase that is ending.
    const next = events.findIndex(({ type }) => type === "phase-began" || type === "game-over");
    const later = next < 0 ? [] : events.splice(next);
    tellCauses(turn, traces);
    events.push(...later);
  }
  const { scenes, fates: earlier, lastSwitch } = state.chronicle ?? BLANK;
  const told = scenesOf(events, {
    phase: before.phase,
    settings: state.settings,
    seats: state.players,
    scenes,
    lastSwitch,
  });
  if (told.length + fates.length === 0) return stepped;
  state.chronicle = {
    scenes: [...scenes, ...told].slice(-SCENES_KEPT),
    fates: [...earlier.filter(({ seat }) => !fates.some((fate) => fate.seat === seat)), ...fates],
  };
  return stepped;
}

function isEventful({ type }: GameEvent): boolean {
  return type === "trace" || type === "died" || type === "removed" || type === "phase-began" || type === "game-over";
}

function noteSwitch(state: GameState, before: GameState, first: GameEvent | undefined): void {
  if (first?.type !== "voted" && first?.type !== "unvoted") return;
  const from = before.votes.find(({ by }) => by === first.by)?.target;
  const to = first.type === "voted" ? first.target : undefined;
  if (from === to) return;
  const { scenes, fates, lastSwitch } = state.chronicle ?? BLANK;
  if (from !== undefined && to !== undefined) state.chronicle = { scenes, fates, lastSwitch: { from, to } };
  else if (lastSwitch) state.chronicle = { scenes, fates };
}
