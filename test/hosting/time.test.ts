import { DateTime } from "luxon";
import { describe, expect, test } from "vitest";
import { parseHour, parseMoment, parsePhaseMinutes } from "../../src/hosting/basics/index.js";
import { parseZone } from "../../src/hosting/basics/typed-zone.js";

const berlin = (iso) => DateTime.fromISO(iso, { zone: "Europe/Berlin" }).toMillis();

const parseTimeOfDay = (text) => parseHour(text, "UTC").endsAt;

describe("what hosts type", () => {
  test.each(
    Object.entries({
      "1d12h": 2160,
      "36 hours": 2160,
      " 36H ": 2160,
      "1.5 days": 2160,
      "1,5d": 2160,
      "1 day and 12 hours": 2160,
      "1h30": 90,
      "90 min": 90,
      "2w": 20160,
      "1m": 1,
      "２４ｈ": 1440,
    }),
  )("%s is %i minutes", (text, minutes) => expect(parsePhaseMinutes(text)).toBe(minutes));

  test.each(
    Object.entries({
      24: "needs a unit",
      soon: "not a length",
      "-5h": "not a length",
      "1 month": "not a length",
      "1,440m": "not a length",
      "30s": "range",
      "15d": "range",
      "": "not a length",
    }),
  )("the length %j is refused: %s", (text, cause) => expect(() => parsePhaseMinutes(text)).toThrow(cause));

  test.each(
    Object.entries({
      "8pm": 1200,
      "8 P.M.": 1200,
      "20:00": 1200,
      "20.00": 1200,
      "20h": 1200,
      20: 1200,
      2000: 1200,
      "08:30": 510,
      "10:00": 600,
      "12am": 0,
      "12pm": 720,
      Noon: 720,
      "24:00": 0,
    }),
  )("%s is minute %i of the day", (text, minute) => expect(parseTimeOfDay(text)).toBe(minute));

  test.each(
    Object.entries({
      8: "morning or evening",
      "8:30": "morning or evening",
      "25:00": "not a time",
      "13pm": "not a time",
      "8:75pm": "not a time",
    }),
  )("the time %s is refused: %s", (text, cause) => expect(() => parseTimeOfDay(text)).toThrow(cause));

  test.each(
    Object.entries({
      berlin: "Europe/Berlin",
      " EUROPE/berlin": "Europe/Berlin",
      "new york": "America/New_York",
      "São Paulo": "America/Sao_Paulo",
      utc: "UTC",
      "GMT + 2": "UTC+2",
      "UTC-5:30": "UTC-5:30",
    }),
  )("%s is %s", (text, zone) => expect(parseZone(text)).toBe(zone));

  test("either spelling of a renamed city works", () => {
    for (const city of ["kolkata", "calcutta"]) expect(DateTime.now().setZone(parseZone(city)).offset).toBe(330);
  });

  test.each(
    Object.entries({
      CST: "America/Chicago` or `Asia/Shanghai",
      ist: "Asia/Kolkata",
      "Mars/Olympus": "don't know",
      "UTC+99": "don't know",
      "": "don't know",
    }),
  )("the zone %j gets a question back", (text, words) => expect(() => parseZone(text)).toThrow(words));

  const monday = berlin("2027-01-04T21:00");
  test.each(
    Object.entries({
      "10pm": "01-04T22:00",
      "8pm": "01-05T20:00",
      "Tomorrow at 8 pm": "01-05T20:00",
      "fri 20:00": "01-08T20:00",
      "monday 8pm": "01-11T20:00",
      "2027-02-01 noon": "02-01T12:00",
      "in 1h30m": "01-04T22:30",
      "in an hour": "01-04T22:00",
      "this Friday at 8pm": "01-08T20:00",
      "Jan 9th, 8pm": "01-09T20:00",
      "on 2 February 2027 20:00": "02-02T20:00",
    }),
  )("on a Monday at 21:00, %s is %s", (text, when) =>
    expect(parseMoment(text, "Europe/Berlin", monday)).toBe(berlin(`2027-${when}`)),
  );

  test.each(
    Object.entries({
      "today 8pm": "passed",
      "01/02/2027 8pm": "day or month",
      "2027-02-30 8pm": "not a day",
      someday: "not a day",
      "next friday 8pm": "this week or the next",
      "30 feb 8pm": "not a day",
      "jan 2 8pm": "60 days",
      "in 20 weeks": "60 days",
    }),
  )("the start %s is refused: %s", (text, cause) =>
    expect(() => parseMoment(text, "Europe/Berlin", monday)).toThrow(cause),
  );
});
