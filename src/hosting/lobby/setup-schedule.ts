import { fold } from "../../themes/index.js";
import {
  describeSchedule,
  type Named,
  PRESETS,
  parseMoment,
  parsePhaseMinutes,
  parseTimeOfDay,
  parseZone,
  pick,
  Refused,
  type Schedule,
} from "../basics/index.js";
import type { Change } from "../game/index.js";

export const SCHEDULE_FIELDS = ["preset", "day", "night", "hour", "zone", "start"] as const;
export type TypedSchedule = Partial<Record<(typeof SCHEDULE_FIELDS)[number], string>>;

export const PRESET_OPTIONS: Named<(typeof PRESETS)[number]>[] = PRESETS.map((preset) => ({
  value: preset,
  label: `${preset.id}: ${preset.about}`,
  token: preset.id,
  aliases: [preset.id],
}));

export function setSchedule({ game, now }: Change, typed: TypedSchedule): string {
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
  if (typed.zone !== undefined) schedule.zone = parseZone(typed.zone);
  if (typed.hour !== undefined) schedule.endsAt = isNone(typed.hour) ? undefined : parseTimeOfDay(typed.hour);
  if (typed.start !== undefined) {
    schedule.startAt = isNone(typed.start) ? undefined : parseMoment(typed.start, schedule.zone, now);
  }
  game.setup.schedule = schedule;
  return "The schedule is changed.";
}

function isNone(text: string): boolean {
  return ["none", "off", "manual"].includes(fold(text));
}
