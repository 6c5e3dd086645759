import { fold } from "../../themes/index.js";
import {
  describeClock,
  describeSchedule,
  type Named,
  PRESETS,
  parseHour,
  parseMoment,
  parsePhaseMinutes,
  parseZone,
  pick,
  quote,
  Refused,
  type Schedule,
  timestamp,
} from "../basics/index.js";
import type { Change } from "../game/index.js";

export const SCHEDULE_FIELDS = ["preset", "day", "night", "first-day", "hour", "zone", "weekends", "start"] as const;
export type TypedSchedule = Partial<Record<(typeof SCHEDULE_FIELDS)[number], string>>;

export const PRESET_OPTIONS: Named<(typeof PRESETS)[number]>[] = PRESETS.map((preset) => ({
  value: preset,
  label: `${preset.id}: ${preset.about}`,
  token: preset.id,
  aliases: [preset.id],
}));

export function setSchedule(change: Change, typed: TypedSchedule): string {
  const schedule = scheduleMeant(change, typed);
  change.game.setup.schedule = schedule;
  const startAt = typed.start === undefined ? undefined : schedule.startAt;
  const setsHour = typed.hour !== undefined || typed.zone !== undefined;
  return [
    "The schedule is changed.",
    startAt && `The game starts on ${timestamp(startAt)}.`,
    (setsHour || startAt) && describeClock(setsHour ? schedule : { zone: schedule.zone }, change.now),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The game's schedule with the parts that were typed in place of its own. */
export function scheduleMeant({ game, now }: Change, typed: TypedSchedule): Schedule {
  if (SCHEDULE_FIELDS.every((field) => typed[field] === undefined)) {
    const options = SCHEDULE_FIELDS.map((field) => `\`${field}:\``).join(", ");
    throw new Refused(
      `${describeSchedule(game.setup.schedule, game.setup.settings)} To change that, give one or more of ${options}.`,
    );
  }
  const schedule: Schedule = { ...game.setup.schedule };
  if (typed.preset !== undefined) {
    const { dayMinutes, nightMinutes } = pick(PRESET_OPTIONS, typed.preset, "preset");
    Object.assign(schedule, { dayMinutes, nightMinutes });
  }
  if (typed.day !== undefined) schedule.dayMinutes = parsePhaseMinutes(typed.day);
  if (typed.night !== undefined) schedule.nightMinutes = parsePhaseMinutes(typed.night);
  const firstDay = typed["first-day"];
  if (firstDay !== undefined) schedule.firstDayMinutes = isNone(firstDay) ? undefined : parsePhaseMinutes(firstDay);
  if (typed.weekends !== undefined) schedule.skipWeekends = skipsWeekends(typed.weekends) || undefined;
  if (typed.zone !== undefined) schedule.zone = parseZone(typed.zone);
  if (typed.hour !== undefined) {
    const isZoneGiven = typed.zone !== undefined;
    Object.assign(
      schedule,
      isNone(typed.hour) ? { endsAt: undefined } : parseHour(typed.hour, schedule.zone, isZoneGiven),
    );
  }
  if (typed.start !== undefined) {
    schedule.startAt = isNone(typed.start) ? undefined : parseMoment(typed.start, schedule.zone, now);
  }
  return schedule;
}

/** On and off are refused, since "weekends: on" is said with either meaning. */
function skipsWeekends(text: string): boolean {
  const typed = fold(text);
  if (/^(skip(ped)?|(dont|donot|not)count(ed)?)$/.test(typed)) return true;
  if (/^count(ed)?$/.test(typed)) return false;
  throw new Refused(
    `I cannot tell what ${quote(text)} means for weekends. Type \`skip\` to stop the clock on Saturdays and Sundays, or \`count\` to let it run.`,
  );
}

function isNone(text: string): boolean {
  return ["none", "off", "manual"].includes(fold(text));
}
