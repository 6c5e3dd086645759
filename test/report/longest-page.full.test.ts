import { expect, test } from "vitest";
import { MOST_KEPT_CHARACTERS } from "../../src/hosting/play/kept-chats.js";
import { gamePage } from "../../src/report/index.js";
import { MAX_FILE_BYTES } from "../../src/stand-in/limits/message.js";
import { themeCalled } from "../engine/support/games.js";
import { act, recordOf, setupOf, vote } from "./support.js";

test("100 players with the longest names, 98 days of moving votes and full chats make a page that Discord takes", () => {
  const classic = themeCalled("classic");
  const seats = [...Array(100).keys()];
  const roles = seats.map((seat) => (seat === 0 ? "mafia" : seat % 4 === 1 ? "doctor" : "villager"));
  const inputs = [];
  for (let last = 99; last > 1; last--) {
    const living = seats.slice(0, last + 1);
    for (const target of [1, 0, last]) inputs.push(...living.map((by) => vote(by, target)));
    inputs.push("next");
    const doctors = living.filter((seat) => seat < last && roles[seat] === "doctor");
    if (last > 2) inputs.push(...doctors.map((by) => act(by, "protect", last % 2 ? by : 0)), "next");
  }
  const names = seats.map((seat) => `${seat}`.padEnd(32, "語"));
  const record = recordOf(classic, setupOf(classic, roles), inputs, names);
  const text = '語"'.repeat(1000);
  const lines = Array.from({ length: MOST_KEPT_CHARACTERS / text.length }, (_, at) => ({
    at,
    phase: `Day ${1 + Math.floor(at / 25)}`,
    name: names[0],
    seat: 0,
    text,
  }));
  const page = gamePage({ ...record, chats: { cutShort: true, chats: [{ name: "Mafia", lines }] } });
  expect(Buffer.byteLength(page)).toBeLessThan(MAX_FILE_BYTES);
  for (const part of ['id="day-98"', "How the wagons moved", "Game over", "stops in Day"])
    expect(page.includes(part), part).toBe(true);
});
