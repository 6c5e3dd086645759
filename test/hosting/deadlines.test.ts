import fc from "fast-check";
import { DateTime } from "luxon";
import { describe, expect, test } from "vitest";
import { deadlineFrom, nextDeadline, resumedDeadline } from "../../src/hosting/basics/deadlines.js";
import { DAY, describeSchedule, HOUR, hourWarning, MINUTE, phaseLength } from "../../src/hosting/basics/schedule.js";
import { addCounted, countedBetween } from "../../src/hosting/basics/weekends.js";

const ZONE = "Europe/Berlin";
const berlin = (iso) => DateTime.fromISO(iso, { zone: ZONE }).toMillis();
const shown = (at, zone = ZONE) => DateTime.fromMillis(at, { zone, locale: "en" }).toFormat("ccc HH:mm");
const hours = (day, night, more = {}) => ({
  dayMinutes: day * 60,
  nightMinutes: night * 60,
  endsAt: 1200,
  zone: ZONE,
  ...more,
});
const EVENINGS = hours(24, 24);
/** 4 January 2027 is a Monday. */
const MONDAY = berlin("2027-01-04T15:20");

const clockOf = (schedule, kind = "day", number = 2, settings = {}, startedAt = MONDAY) => ({
  schedule,
  settings: { firstPhase: "day", ...settings },
  startedAt,
  phase: { kind, number },
});

/** The ends of the first phases of a game in which nothing ends early. */
function ends(schedule, count, start = MONDAY, settings = {}) {
  let now = start;
  return Array.from({ length: count }, (_, at) => {
    const isDay = settings.nights === false || at % 2 === (settings.firstPhase === "night" ? 1 : 0);
    const number = settings.nights === false ? at + 1 : Math.floor(at / 2) + 1;
    now = nextDeadline(clockOf(schedule, isDay ? "day" : "night", number, settings, start), now + 5000);
    return shown(now);
  }).join(", ");
}

const zones = fc.constantFrom(
  "UTC",
  ZONE,
  "America/New_York",
  "Australia/Lord_Howe",
  "Asia/Kathmandu",
  "America/Santiago",
  "Africa/Cairo",
);
// Weeks in which clocks change.
const moments = fc
  .tuple(fc.constantFrom("2027-03-08", "2027-03-24", "2027-04-24", "2027-08-30", "2027-10-26"), fc.nat(12 * 1440))
  .map(([day, minutes]) => berlin(day) + minutes * MINUTE + 5000);

describe("the host's hour", () => {
  test.each([
    [36, 12, "Tue 20:00, Wed 08:00, Thu 20:00, Fri 08:00"],
    [23, 1, "Tue 20:00, Tue 21:00, Wed 20:00, Wed 21:00"],
    [47, 1, "Wed 20:00, Wed 21:00, Fri 20:00, Fri 21:00"],
    [12, 12, "Tue 20:00, Wed 08:00, Wed 20:00, Thu 08:00"],
    [48, 24, "Wed 20:00, Thu 20:00, Sat 20:00, Sun 20:00"],
    [24, 12, "Tue 20:00, Wed 08:00, Thu 08:00, Thu 20:00"],
  ])("%i/%i ends its phases on %s", (day, night, expected) => expect(ends(hours(day, night), 4)).toBe(expected));

  test("a game without nights goes by its days alone", () => {
    expect(ends(hours(24, 1), 3, MONDAY, { nights: false })).toBe("Tue 20:00, Wed 20:00, Thu 20:00");
  });

  test("phases keep the host's hour across both clock changes", () => {
    expect(nextDeadline(clockOf(EVENINGS), berlin("2027-03-27T20:00:05"))).toBe(berlin("2027-03-28T20:00"));
    expect(nextDeadline(clockOf(hours(48, 24)), berlin("2027-10-30T20:00:05"))).toBe(berlin("2027-11-01T20:00"));
  });

  test("after a phase ends early, the next takes the first hour that leaves half of it", () => {
    for (const kind of ["day", "night"]) {
      expect(nextDeadline(clockOf(EVENINGS, kind), berlin("2027-01-05T07:59"))).toBe(berlin("2027-01-05T20:00"));
      expect(nextDeadline(clockOf(EVENINGS, kind), berlin("2027-01-05T08:01"))).toBe(berlin("2027-01-06T20:00"));
    }
  });

  test("a short night after a hammer keeps its length, unless its usual end is near", () => {
    const after = (schedule, time) => shown(nextDeadline(clockOf(schedule, "night"), berlin(`2027-01-05T${time}`)));
    expect(after(hours(23, 1), "10:15")).toBe("Tue 11:15");
    expect(after(hours(23, 1), "19:45")).toBe("Tue 21:00");
    expect(after(hours(36, 12), "16:00")).toBe("Wed 08:00");
    expect(after(hours(36, 12), "09:00")).toBe("Tue 21:00");
  });

  test("with no hour chosen, phases end at the time of day when the game started", () => {
    const clock = clockOf({ ...EVENINGS, endsAt: undefined });
    expect(nextDeadline(clock, berlin("2027-01-05T18:00"))).toBe(berlin("2027-01-06T15:20"));
  });

  test("a live game's phases have their exact length", () => {
    const clock = clockOf({ zone: "UTC", dayMinutes: 10, nightMinutes: 5 });
    expect(nextDeadline(clock, berlin("2027-01-05T18:01:20"))).toBe(berlin("2027-01-05T18:11:20"));
  });

  test("a game that an earlier release began keeps its rhythm", () => {
    const start = berlin("2027-01-04T20:00");
    expect(ends(hours(36, 12, { looseHour: true }), 3, start)).toBe("Wed 08:00, Wed 20:00, Fri 08:00");
  });

  test("a short pause leaves an extended deadline where it was", () => {
    const [now, extended] = [berlin("2027-01-05T10:00"), berlin("2027-01-05T23:00")];
    expect(resumedDeadline(clockOf(hours(23, 1)), now, extended - now + MINUTE, extended)).toBe(extended);
  });

  test("whatever befalls a game whose cycle is whole days, each day ends at the hour, and no phase is cut short", () => {
    const lengths = fc
      .tuple(
        fc.integer({ min: 1, max: 4 }),
        fc.oneof(fc.constantFrom(60, 720, 1440), fc.integer({ min: 1, max: 2880 })),
      )
      .map(([days, night]) => ({ dayMinutes: days * 1440 - (night % 1440), nightMinutes: night }));
    const rest = fc.record({
      endsAt: fc.oneof(fc.constantFrom(0, 150, 1200), fc.nat(1439)),
      zone: zones,
      skipWeekends: fc.boolean(),
      firstDayMinutes: fc.option(fc.integer({ min: 60, max: 7000 }), { nil: undefined }),
    });
    const mishap = fc.tuple(
      fc.constantFrom("none", "early", "extension", "pause", "outage"),
      fc.integer({ min: 1, max: 99 }),
      fc.integer({ min: 1, max: 5000 }),
    );
    fc.assert(
      fc.property(lengths, rest, moments, fc.array(mishap, { minLength: 5, maxLength: 5 }), (a, b, start, mishaps) => {
        const schedule = { ...a, ...b };
        let now = start;
        for (const [at, [what, percent, minutes]] of mishaps.entries()) {
          const clock = clockOf(schedule, at % 2 ? "night" : "day", Math.floor(at / 2) + 1, {}, start);
          const length = phaseLength(schedule, clock.phase);
          const check = (deadline, from, least) => {
            expect(countedBetween(schedule, from, deadline)).toBeGreaterThanOrEqual(least);
            const local = DateTime.fromMillis(deadline, { zone: schedule.zone });
            const before = local.minus(1);
            if (schedule.skipWeekends) expect(before.weekday).toBeLessThan(6);
            if (clock.phase.kind === "night") return deadline;
            // An hour that a clock change leaves out comes that much later.
            const skipped = local.offset - local.minus({ hours: 2 }).offset;
            expect([0, skipped]).toContain((local.hour * 60 + local.minute - schedule.endsAt + 1440) % 1440);
            return deadline;
          };
          let deadline = check(nextDeadline(clock, now), now, length / 2);
          const longest = clock.phase.kind === "night" ? length * 1.5 : Math.max(length + DAY / 2, length / 2 + DAY);
          expect(countedBetween(schedule, now, deadline)).toBeLessThanOrEqual(
            longest + (length >= DAY || at % 2 === 0 ? HOUR : 0),
          );
          const midway = now + Math.round(((deadline - now) * percent) / 100);
          const later = midway + minutes * MINUTE;
          const left = Math.max(countedBetween(schedule, midway, deadline), length / 10);
          if (what === "early") deadline = midway;
          if (what === "extension") deadline = addCounted(schedule, deadline, minutes * MINUTE);
          if (what === "pause") deadline = check(resumedDeadline(clock, later, left, deadline), later, left / 2 - 1);
          if (what === "outage")
            deadline = check(deadlineFrom(clock, addCounted(schedule, later, length / 2)), later, length / 2);
          now = deadline + 5000;
        }
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test("with no hour, a phase of any length lasts from half of it to one and a half, give or take a clock change", () => {
    const minutes = fc.oneof(fc.integer({ min: 1, max: 20160 }), fc.constantFrom(60, 120, 720, 1440, 2880));
    const schedules = fc.record({ dayMinutes: minutes, nightMinutes: minutes, zone: zones });
    const loose = fc.constantFrom({}, { endsAt: 0, looseHour: true }, { endsAt: 1234, looseHour: true });
    fc.assert(
      fc.property(schedules, loose, moments, (schedule, more, now) => {
        const left = nextDeadline(clockOf({ ...schedule, ...more }), now) - now;
        const length = schedule.dayMinutes * MINUTE;
        expect(left).toBeGreaterThanOrEqual(length / 2);
        expect(left).toBeLessThanOrEqual(length * 1.5 + (length > HOUR ? HOUR : 0));
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test("on any lengths, days end only at the hours that the schedule's description names", () => {
    const lengths = fc.integer({ min: 1, max: 24 }).map((it) => it * 3);
    fc.assert(
      fc.property(lengths, lengths, fc.nat(1439), fc.nat(DAY), (day, night, endsAt, offset) => {
        const schedule = hours(day, night, { endsAt });
        const end = shown(nextDeadline(clockOf(schedule), MONDAY + offset)).slice(4);
        expect(describeSchedule(schedule)).toMatch(new RegExp(`Days end at .*${end}|at other times too`));
        expect(hourWarning(schedule, {}) === undefined).toBe((day + night) % 24 === 0);
      }),
      { seed: 2, numRuns: 200 },
    );
  });

  test("lengths that cannot keep the hour are explained, with the nearest that can", () => {
    expect(describeSchedule(hours(36, 12))).toContain("Days end at 20:00 (`Europe/Berlin`).");
    expect(describeSchedule(hours(24, 12))).toContain("Days end at 20:00 or 08:00");
    expect(hourWarning(hours(24, 1), {})).toMatch(/add up to 25 hours.*`day:23h` or `day:47h`/);
    expect(hourWarning(hours(36, 12), { nights: false })).toMatch(/a day is 36 hours.*`day:24h` or `day:48h`/);
    expect(hourWarning(hours(24, 1, { endsAt: undefined }), {})).toBeUndefined();
  });
});

describe("a longer first day", () => {
  test("it ends at the hour, and later days are as usual", () => {
    expect(ends(hours(24, 24, { firstDayMinutes: 72 * 60 }), 3)).toBe("Thu 20:00, Fri 20:00, Sat 20:00");
  });

  test("with no hour it has its whole length, also after a first night", () => {
    const schedule = hours(24, 24, { firstDayMinutes: 30 * 60, endsAt: undefined });
    expect(ends(schedule, 3)).toBe("Tue 21:20, Wed 21:20, Thu 21:20");
    expect(ends(schedule, 3, MONDAY, { firstPhase: "night" })).toBe("Tue 15:20, Wed 21:20, Thu 21:20");
  });
});

describe("weekends that do not count", () => {
  const THURSDAY = berlin("2027-01-07T20:00");

  test("a phase runs on over them", () => {
    expect(ends(hours(48, 24, { skipWeekends: true }), 3, THURSDAY)).toBe("Mon 20:00, Tue 20:00, Thu 20:00");
    expect(ends(hours(23, 1, { skipWeekends: true }), 3, THURSDAY)).toBe("Fri 20:00, Fri 21:00, Mon 20:00");
  });

  test("a phase may end at Friday's midnight, and the next then ends at Monday's", () => {
    expect(ends(hours(24, 24, { skipWeekends: true, endsAt: 0 }), 2, THURSDAY)).toBe("Sat 00:00, Tue 00:00");
  });

  test("they are those of the game's zone", () => {
    const fridayNoon = Date.UTC(2027, 0, 8, 12);
    const counted = (zone) => countedBetween({ zone, skipWeekends: true }, fridayNoon, fridayNoon + DAY) / HOUR;
    expect(["Pacific/Auckland", "UTC", "America/Los_Angeles"].map(counted)).toEqual([0, 12, 20]);
  });

  test("counted time is the weekday hours between two moments, and adding it leads back", () => {
    fc.assert(
      fc.property(zones, moments, fc.integer({ min: -250, max: 250 }), (zone, moment, span) => {
        const calendar = { zone, skipWeekends: true };
        const from = DateTime.fromMillis(moment, { zone }).startOf("hour").toMillis();
        const to = from + span * HOUR;
        const isWeekday = (at) => DateTime.fromMillis(at, { zone }).weekday < 6;
        const halfHours = Array.from({ length: Math.abs(span) * 2 }, (_, at) => Math.min(from, to) + (at * HOUR) / 2);
        const counted = countedBetween(calendar, from, to);
        expect(Math.abs(counted)).toBe((halfHours.filter(isWeekday).length * HOUR) / 2);
        expect(Math.abs(countedBetween(calendar, addCounted(calendar, from, counted), to))).toBe(0);
      }),
      { seed: 3, numRuns: 40 },
    );
  });
});
