import { DateTime } from "luxon";
import { expect, test } from "vitest";
import { parseZone, suggestZones } from "../../src/hosting/basics/index.js";
import { answers, rows } from "../support/typed.js";

/** Hours from UTC in January and July, since one clock has many names. */
const clock = (text) => {
  const zone = parseZone(text);
  return [1, 7].map((month) => DateTime.fromObject({ year: 2026, month }, { zone }).offset / 60).join("/");
};

test.each(
  rows(`
    0/0 = UTC | gmt | Z | UTC+0 | +0 | Greenwich Mean Time | Iceland | Ghana | Etc/UTC
    7/7 = +7 | +07 | +07:00 | +0700 | UTC +7 | GMT+7 | (UTC+07:00) | Thailand | Vietnam | Hanoi | WIB | ICT
    -3/-3 = -3 | UTC−3 | gmt - 3 | Argentina | Rio de Janeiro | BRT | Buenos Aires
    5.5/5.5 = +5:30 | UTC+5.5 | +0530 | utc+5.30 | delhi | New Delhi | Mumbai | Bangalore | India | India Standard Time
    -5/-4 = Eastern Time | eastern | ET | EDT | US Eastern | US/Eastern | east coast | NYC | Boston | Atlanta | Miami
    -5/-4 = Washington DC | Ohio | Toronto | Ottawa | Portland, Maine | Portland ME | London, Ontario | eastern time zone
    -6/-5 = Central Time | CT | CDT | Dallas | Houston | St. Louis | saint louis | Texas | Birmingham, AL
    -7/-6 = MDT | Salt Lake City | Colorado | Albuquerque
    -7/-7 = Arizona | Tucson
    -8/-7 = pacific time | PT | PDT | Pacific Standard Time | san francisco | Seattle | LA | California | Portland | Las Vegas
    -10/-10 = Hawaii | HST
    0/1 = UK | U.K. | uk time | England | Scotland | United Kingdom | British Summer Time | Manchester | Ireland | london
    1/2 = Germany | CET | CEST | Central European Time | Munich | Köln | Cologne | Milan | Barcelona | the Netherlands
    1/2 = Poland | Kraków | Sweden | Czech Republic | Czechia | Valencia, Spain | France
    2/3 = Finland | EET | Ukraine | Kyiv | Greece
    3/3 = Turkey | Türkiye | MSK | St Petersburg | Kenya | Saudi Arabia
    4/4 = UAE | Abu Dhabi
    8/8 = beijing | China | Shenzhen | Philippines | SGT | Malaysia | Taiwan | AWST | Western Australia
    9/9 = JST | Japan | Japan Standard Time | Osaka | KST | South Korea | korea
    11/10 = AEDT | Melbourne | Canberra | New South Wales
    13/12 = NZ | NZDT | New Zealand | Wellington
  `),
)("%s is at %s", (text, offsets) => expect(clock(text)).toBe(offsets));

test.each([
  ["CST", { Chicago: "-6/-5", Shanghai: "8/8", Havana: "-5/-4" }],
  ["EST", { "New York": "-5/-4", Panama: "-5/-5" }],
  ["West", { Lisbon: "0/1", "Los Angeles": "-8/-7", Perth: "8/8" }],
  ["Mountain Time", { Denver: "-7/-6", Phoenix: "-7/-7" }],
  ["7", { "UTC+7": "7/7", "UTC-7": "-7/-7" }],
  ["Birmingham", { "Birmingham, United Kingdom": "0/1", "Birmingham, Alabama": "-6/-5" }],
  ["Georgia", { Tbilisi: "4/4", "Atlanta, Georgia": "-5/-4" }],
  ["Spain", { Canary: "0/1", Madrid: "1/2" }],
  ["Seatle", { Seattle: "-8/-7" }],
  ["germnay", { Germany: "1/2" }],
])("%s gets a question, and each answer is read", (text, expected) => expect(answers(clock, text)).toEqual(expected));

test.each(["USA", "Canada", "Australia", "Brazil", "Russia", "Mexico", "Indonesia"])("%s has several zones", (text) =>
  expect(new Set(Object.values(answers(clock, text))).size).toBeGreaterThan(2),
);

test.each(["Narnia", "+15", "UTC+5:99", "my time", "time", "???"])("%s is no zone", (text) =>
  expect(() => parseZone(text)).toThrow("don't know"),
);

test("every name of a zone means that zone", () => {
  for (const zone of Intl.supportedValuesOf("timeZone")) expect(parseZone(zone.toLowerCase())).toBe(zone);
});

test("suggestions start with what the words mean", () => {
  expect(["seattle", "+7", "berl"].map((text) => suggestZones(text)[0])).toEqual([
    "America/Los_Angeles",
    "UTC+7",
    "Europe/Berlin",
  ]);
});
