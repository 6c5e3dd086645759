import { DateTime } from "luxon";
import { Refused } from "./refused.js";
import { atMinute, describeTimeOfDay, type Schedule } from "./schedule.js";
import { clockTimeIn, END_OF_DAY, minutesMeant } from "./typed-clock.js";
import { stampIn, todayIn, whichTime } from "./typed-moment.js";
import { LONGEST_TIME, quote } from "./typed-text.js";
import { retyped, sortWords, type When } from "./typed-when.js";
import { whichZone, zonesMeant } from "./typed-zone.js";
import { clockOf } from "./zone-data.js";

/**
 * The hour at which phases end, and its zone. One that is typed after the hour becomes the game's, so that the hour
 * follows its summer time. `isZoneGiven` says that `zone` was typed along with it, and so must agree.
 */
export function parseHour(text: string, zone: string, isZoneGiven = false): Pick<Schedule, "endsAt" | "zone"> {
  const stamp = stampIn(text);
  if (stamp !== undefined) {
    const { hour, minute } = DateTime.fromMillis(stamp, { zone });
    return { endsAt: hour * 60 + minute, zone };
  }
  const { minute: endsAt, when } = hourIn(text);
  const places = when.zone ? zonesMeant(when.zone) : [];
  const [only, another] = places;
  if (!only || places.some((place) => clockOf(place.zone) === clockOf(zone))) return { endsAt, zone };
  if (isZoneGiven)
    throw new Refused(`${quote(text)} is not in \`${zone}\`, which you gave as the zone. Give one zone or the other.`);
  if (another) throw whichZone(text, when.zone, places, (meant) => retyped({ ...when, zone: meant }));
  return { endsAt, zone: only.zone };
}

/** Says what was understood, in a way that a host can check against their own clock. */
export function describeClock({ endsAt, zone }: Pick<Schedule, "endsAt" | "zone">, now: number): string {
  const clock = DateTime.fromMillis(now, { zone });
  const here = `The game's time zone is \`${zone}\`, where it is now ${clock.toFormat("HH:mm")}.`;
  if (endsAt === undefined) return here;
  const next = atMinute(clock.plus({ days: atMinute(clock, endsAt) > now ? 0 : 1 }), endsAt);
  return `${here} ${describeTimeOfDay(endsAt)} there is <t:${next / 1000}:t> where you are.`;
}

function hourIn(text: string): { minute: number; when: When } {
  // Any day will do for telling a day's words from a zone's.
  const when = text.length > LONGEST_TIME ? undefined : sortWords(text, todayIn("UTC", 0));
  const time = when && clockTimeIn(when.time);
  if (!when || !time) throw new Refused(`${quote(text)} is not a time of day. Try \`8pm\` or \`20:00\`.`);
  if (when.day !== "")
    throw new Refused(
      `${quote(text)} names a day, and this hour is for every day. Type only the time, such as \`8pm\`.`,
    );
  const minutes = minutesMeant(time, when.part);
  const [minute = 0, other] = minutes;
  if (other !== undefined) throw whichTime(text, when, minutes);
  return { minute: minute % END_OF_DAY, when };
}
