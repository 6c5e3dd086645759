import fc from "fast-check";
import { DateTime } from "luxon";
import { describe, expect, test } from "vitest";
import {
  parseHour,
  parseMinutes,
  parseMoment,
  parseReturn,
  parseZone,
  Refused,
} from "../../src/hosting/basics/index.js";
import { answers, rows } from "../support/typed.js";

const BERLIN = "Europe/Berlin";
const berlin = (time) => DateTime.fromISO(`2027-${time.replace(" ", "T")}`, { zone: BERLIN }).toMillis();
const shown = (at) => DateTime.fromMillis(at, { zone: BERLIN }).toFormat("MM-dd HH:mm");
const MONDAY = berlin("01-04 19:00");
const start = (text, now = MONDAY) => shown(parseMoment(text, BERLIN, now));
const back = (text) => shown(parseReturn(text, BERLIN, MONDAY));

describe("a moment, typed in Berlin on Monday 4 January at 19:00", () => {
  test.each(
    rows(`
      01-04 20:00 = 8pm | 8 PM | 8 p.m. | 8p | 20:00 | 20h | 20.00 | 2000 | 20 | at 8pm | @8pm | 8pm today | today at 8
      01-04 20:00 = tonight at 8 | 8 tonight | this evening at 8 | 8 o'clock tonight | 20:00 pm | 8pm sharp | monday 8pm
      01-04 20:00 = in an hour | in 1h | in 60 minutes | 1 hour | one hour from now | +1h | ８ｐｍ | 20:00:00
      01-04 19:30 = in half an hour | 7:30pm | 730pm | tonight 7:30
      01-04 22:00 = tonight at 10 | tonight 10:00 | tonite 10pm | 10 at night | 21:00 UTC | 21:00 GMT | 4pm ET
      01-04 23:30 = tonight at 11:30 | 11:30 tonight | 23h30 | 11.30pm
      01-05 00:00 = midnight | 24:00 | tonight at midnight | midnight tonight | today 24:00 | monday midnight
      01-05 00:00 = tonight at 12 | tonight 12am | 12 midnight | tomorrow 00:00 | tuesday 12am | 12am
      01-05 01:00 = tonight at 1 | tonight 1am | 1am | monday night at 1 | 7pm EDT | 7pm EST | 7pmEST | 7 pm (Eastern Time)
      01-05 08:00 = 8am | 08:00 | tomorrow morning at 8 | 8 in the morning | tomorrow at 8 in the morning
      01-05 12:00 = noon | midday | 12 noon | tomorrow noon | noon tomorrow | 12pm | tuesday 8pm JST | 8pm today Tokyo time
      01-05 15:00 = tomorrow afternoon at 3 | 3pm | 3pm tmrw | tue 21:00 +7 | 5 jan 21:00+07:00 | tomorrow 9am UTC - 5
      01-05 20:00 = 8pm tomorrow | Tomorrow, 8pm | tommorow at 8pm | tomorrow night at 8 | tues 8pm | tue 5/1 8pm | tue 1/5 8pm
      01-06 00:00 = tomorrow midnight | tomorrow at 24:00
      01-06 20:00 = the day after tomorrow at 8pm | in 2 days at 8pm | weds 8pm | Wed. 20:00
      01-07 18:00 = 6 PM on Thursday | thurs 6pm | Thursday - 6pm | thursday evening at 6 | 6pm this Thursday | 5pm UK time thursday
      01-08 20:00 = Fri 8 Jan 20:00 | Friday, January 8th, 2027 at 8:00 PM | 8 jan 8pm | 8pm jan 8 | 8 pm 8 jan | jan 8 20
      01-08 20:00 = friday the 8th at 8pm | 8pm on the 8th | 8th of January 20:00 | 8. Jan 20:00 | 8jan 20h | jan 8 2000
      01-08 20:00 = 2027-01-08 20:00 | 2027-01-08T20:00 | 2027/01/08 8pm | 2027-01-08T19:00:00Z | 2027-01-08T14:00-05:00
      01-08 20:00 = friday 2pm EST | 2pm EST on Friday | friday 11am pacific | friday 11am Seattle | this coming friday 8pm
      01-08 20:00 = friday 8pm CET | Friday 8pm Berlin time | 8 January (Friday) 8pm | friday @ 8pm | starting friday 8pm.
      01-09 00:00 = friday 24:00 | friday midnight | midnight on Friday | friday night at 12 | 8 jan 24:00 | sat 0:00
      01-11 18:00 = monday 6pm | next monday 6pm
      01-11 20:00 = Monday, January 11th at 8:00 PM | Mon 11 Jan 2027 20:00
      01-12 21:00 = <t:1799784000:F> | <t:1799784000> | <t:1799784000:f> (<t:1799784000:R>)
      01-15 20:00 = 15/1 8pm | 1/15 8pm | 15.1. 20:00 | 15.01.2027 20:00 | 1/15/27 8pm | friday next week 8pm | 15-01-2027 8pm
      02-02 20:00 = 2/2 8pm | the 2nd at 8pm | Feb. 2, 8pm
    `),
  )("%s is %s", (text, moment) => expect(start(text)).toBe(moment));

  test.each([
    ["5/1 8pm", { "Tuesday 5 January": "01-05 20:00", "Saturday 1 May": "more than 60 days" }],
    ["2.3.2027 20:00", { "Tuesday 2 March": "03-02 20:00", "Wednesday 3 February": "02-03 20:00" }],
    ["5/1", { "Tuesday 5 January": "needs a time", "Saturday 1 May": "needs a time" }],
    ["next friday 8pm", { "Friday 8 January": "01-08 20:00", "Friday 15 January": "01-15 20:00" }],
    ["Fri 9 Jan 20:00", { "Saturday 9 January": "01-09 20:00", "Friday 8 January": "01-08 20:00" }],
    ["friday at 8", { "8:00am": "01-08 08:00", "8:00pm": "01-08 20:00" }],
    ["8:30 on friday UTC", { "8:30am": "01-08 09:30", "8:30pm": "01-08 21:30" }],
    ["friday 8pm CST", { Chicago: "01-09 03:00", Shanghai: "01-08 13:00", Havana: "01-09 02:00" }],
    [
      "tonight",
      {
        "8:00pm": "01-04 20:00",
        "9:00pm": "01-04 21:00",
        "10:00pm": "01-04 22:00",
        "11:00pm": "01-04 23:00",
        midnight: "01-05 00:00",
      },
    ],
  ])("%s gets a question, and each answer is read", (text, expected) => {
    const given = answers(start, text);
    expect(Object.keys(given)).toEqual(Object.keys(expected));
    for (const [label, outcome] of Object.entries(expected)) expect(given[label]).toContain(outcome);
  });

  test.each(
    rows(`
      already passed = today 6pm | 2027-01-01 8pm | <t:1700000000:F> | this morning at 9 | 4 jan noon
      60 days = jan 2 8pm | in 3 weeks and 90 days | 8 jan 2031 8pm | <t:999999999999>
      not a day and time = soon | 8pm narnia | 31 feb 8pm | 13/13 8pm | friday 25:00 | friday saturday 8pm | 8pm or 9pm
      not a day and time = not friday 8pm | 8-9pm | january 8pm | next week | yesterday 8pm | <t:soon> | at | 8:00-10:00
      needs a unit = in 5
    `),
  )("%s is refused: %s", (text, cause) => expect(() => start(text)).toThrow(cause));

  test.each(
    rows(`
      01-04 23:59 = today | tonight | monday | 4 jan
      01-05 00:00 = tonight at midnight | midnight
      01-05 15:00 = 20h | for 20 hours
      01-07 19:00 = three days | for 3 days | 3d | in 72 hours
      01-08 23:59 = friday | till Friday | Fri 8 Jan | the 8th | friday night | until the 8th of January
      01-13 23:59 = 13/1 | 1/13 | 13.1.
      01-18 19:00 = two weeks | 2 wks
    `),
  )("away until %s ends at %s", (text, moment) => expect(back(text)).toBe(moment));
});

test("after midnight, tonight's small hours are the ones under way", () => {
  const late = berlin("01-05 00:30");
  expect(["tonight at 2", "tonight at 10"].map((text) => start(text, late))).toEqual(["01-05 02:00", "01-05 22:00"]);
});

test("a day keeps its hour across a clock change, and EST in summer gets a question", () => {
  expect(start("sunday 8pm", berlin("03-26 12:00"))).toBe("03-28 20:00");
  expect(start("saturday 24:00", berlin("03-26 12:00"))).toBe("03-28 00:00");
  expect(answers((text) => start(text, berlin("07-05 12:00")), "2pm EST")).toEqual({
    "New York": "07-05 20:00",
    Panama: "07-05 21:00",
  });
});

test("letters that fit the game's own zone mean that zone", () => {
  expect(shown(parseMoment("friday 8pm CST", "America/Chicago", MONDAY))).toBe("01-09 03:00");
  expect(parseHour("8pm CST", "America/Chicago")).toEqual({ endsAt: 1200, zone: "America/Chicago" });
});

describe("the hour at which phases end", () => {
  const hour = (text) => Object.values(parseHour(text, BERLIN)).join(" ");

  test.each(
    rows(`
      1140 America/New_York = 7pm EDT | 7 PM Eastern | 19:00 new york time | 7pm (ET)
      1260 UTC = 21:00 UTC | 9pm gmt | 2100 z
      1260 Europe/Berlin = 9 in the evening | 9pm CEST | 21:00 Paris | <t:1799784000:t> | every day at 9pm | 9pm daily
      0 UTC+7 = midnight +7 | 24:00 GMT+7
    `),
  )("%s is %s", (text, expected) => expect(hour(text)).toBe(expected));

  test("a doubt gets a question, and a day or a second zone is refused", () => {
    expect(answers(hour, "8 JST")).toEqual({ "8:00am": "480 Asia/Tokyo", "8:00pm": "1200 Asia/Tokyo" });
    expect(answers(hour, "8pm CST").Chicago).toBe("1200 America/Chicago");
    expect(() => hour("friday 8pm")).toThrow("names a day");
    expect(() => parseHour("8pm JST", BERLIN, true)).toThrow("one zone or the other");
  });
});

test("a length without a unit gets a question", () => {
  expect(answers(parseMinutes, "2")).toEqual({ "2 days": "2880", "2 hours": "120", "2 minutes": "2" });
});

test("whatever is typed is read or refused, and a refusal stays short and pings nobody", () => {
  const words = "8 8pm 24:00 5/1 31st feb friday next tonight in at CST +99 <t:1> <@1> @everyone 9999999999d - ( night";
  const jumble = fc.array(fc.constantFrom(...words.split(" ")), { maxLength: 5 }).map((it) => it.join(" "));
  const readers = [start, back, (text) => parseHour(text, BERLIN), parseZone];
  const check = (text, read) => {
    try {
      expect(JSON.stringify(read(text))).not.toMatch(/Invalid|null/);
    } catch (error) {
      expect(error).toBeInstanceOf(Refused);
      expect(error.message.length).toBeLessThan(400);
      expect(error.message).not.toMatch(/(?<!\\)<@1>|(?<!\\)@everyone/);
    }
  };
  fc.assert(fc.property(fc.oneof(jumble, fc.string({ unit: "grapheme" })), fc.constantFrom(...readers), check), {
    seed: 1,
    numRuns: 400,
  });
  for (const read of readers) expect(() => read("8pm ".repeat(1500))).toThrow(Refused);
});
