import { isDeepStrictEqual } from "node:util";
import { phaseName } from "../../wording/index.js";
import {
  type Caller,
  countedBetween,
  describeSchedule,
  hourWarning,
  paragraphs,
  Refused,
  resumedDeadline,
  type Schedule,
} from "../basics/index.js";
import {
  type Change,
  currentPhaseLength,
  daylightAt,
  intervene,
  moveDeadline,
  phaseClock,
  publicView,
  requireRunning,
  timingOf,
} from "../game/index.js";
import { deadlineLine } from "../play/index.js";
import { scheduleMeant, type TypedSchedule } from "./setup-schedule.js";

/** Changes the schedule of a running game, from its next phase on. The present one is never made shorter. */
export function reschedule(change: Change, host: Caller, typed: TypedSchedule): string {
  const { game, now } = change;
  requireRunning(game);
  const view = publicView(change);
  const { phase, settings } = view;
  if (typed.start !== undefined) throw new Refused("The game has already started, so leave `start:` out.");
  const isBeforeDay1 = settings.firstPhase === "night" && phase.kind === "night" && phase.number === 1;
  if (typed["first-day"] !== undefined && !isBeforeDay1) {
    throw new Refused("Day 1 has begun already, so leave `first-day:` out. `/host extend` makes a phase longer.");
  }
  const before = game.setup.schedule;
  const schedule = { ...scheduleMeant(change, typed), looseHour: undefined };
  if (isDeepStrictEqual(filled(schedule), filled(before))) {
    throw new Refused(`That is the schedule already. ${describeSchedule(before, settings)}`);
  }
  timingOf(game).length = currentPhaseLength(change);
  // What has been counted so far stays as it was counted.
  game.daylight = { banked: daylightAt(game, now) };
  game.setup.schedule = schedule;
  const moved = !game.held && allowForWeekends(change, before);
  const described = describeSchedule(isBeforeDay1 ? schedule : { ...schedule, firstDayMinutes: undefined }, settings);
  intervene(change, { what: "schedule" }, `changed the schedule. ${described.replace(/\.$/, "")}`);
  const effect = moved
    ? `${phaseName(phase)} is longer now, as the weekend does not count.`
    : `The new lengths and hour apply after ${phaseName(phase)}.`;
  const news = `${described} ${effect} ${deadlineLine(game, view)}`;
  change.announce({ text: `<@${host.userId}> has changed the schedule. ${news}`, ping: { players: true } });
  change.queue({ kind: "board", board: "tally" });
  const offHour = hourWarning(schedule, settings);
  return paragraphs(`The schedule is changed, and the players are told. ${news}`, offHour && `⚠️ ${offHour}`);
}

/** Gives the phase back any of its time that now falls on a skipped weekend, and says whether there was some. */
function allowForWeekends(change: Change, before: Schedule): boolean {
  const { game, now } = change;
  const { deadline } = timingOf(game);
  const from = game.pause?.at ?? now;
  const left = countedBetween(before, from, deadline);
  if (left <= 0 || countedBetween(game.setup.schedule, from, deadline) >= left) return false;
  moveDeadline(change, resumedDeadline(phaseClock(change), from, left, deadline));
  return timingOf(game).deadline > deadline;
}

function filled(schedule: Schedule): object {
  return Object.fromEntries(Object.entries(schedule).filter(([, value]) => value !== undefined));
}
