import { isScheduled, nextPhase, type Refusal, type Seat } from "../../engine/index.js";
import { explainRefusal, phaseName, voiceAt } from "../../wording/index.js";
import { timestamp } from "../basics/index.js";
import { publicView, type Table, timingOf, voiceOf } from "../game/index.js";

/** Past this, a next chance is too far off to mention. */
const MOST_PHASES = 40;

/** The rules' refusal in the seat's own words. An order that comes at the wrong time is told the right one. */
export function refusalText(table: Table, seat: Seat | undefined, refusal: Refusal): string {
  const text = explainRefusal(voiceAt(voiceOf(table), seat), refusal);
  if (refusal.reason !== "wrong-time") return text;
  const { game } = table;
  const { settings, phase: now } = publicView(table);
  let phase = now;
  for (let ahead = 1; ahead <= MOST_PHASES; ahead++) {
    phase = nextPhase({ phase, settings });
    if (!isScheduled(refusal.when, phase)) continue;
    if (ahead > 1 || game.pause || game.held) return `${text} Your next chance is ${phaseName(phase)}.`;
    const mayEndEarly = now.kind === "day" ? settings.lynch !== "plurality" : game.setup.houseRules.readyNights;
    return `${text} ${phaseName(phase)} starts ${mayEndEarly ? "by" : "on"} ${timestamp(timingOf(game).deadline)}.`;
  }
  return text;
}
