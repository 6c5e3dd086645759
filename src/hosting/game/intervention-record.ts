import { phaseName } from "../../wording/index.js";
import type { Change } from "./change.js";
import type { Intervention } from "./game-log.js";
import { publicView } from "./people.js";

/** Logs an intervention, and keeps `deed` ("paused the game") for the list at the end. */
export function intervene(change: Change, details: Omit<Intervention, "type" | "phase">, deed: string): void {
  change.record({ input: { type: "intervention", phase: publicView(change).phase, ...details }, events: [] });
  noteForTheEnd(change, deed);
}

/** For a deed that has a log entry of another kind. It is worded now, since seats change hands. */
export function noteForTheEnd(change: Change, deed: string): void {
  const who = change.caller ? `<@${change.caller.userId}>` : "I";
  change.game.interventions.push(`${phaseName(publicView(change).phase)}: ${who} ${deed}.`);
}

export function listInterventions(change: Change): void {
  const { interventions, state } = change.game;
  if (!state) return;
  if (interventions.length === 0) change.announce({ text: "-# No host intervened in this game." });
  else change.announce({ title: "Interventions", text: interventions.map((line) => `- ${line}`).join("\n") });
}
