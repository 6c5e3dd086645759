import { expect, it } from "vitest";
import { changeSetting, fold, SETTINGS } from "../../src/themes/index.js";
import { themeCalled } from "../engine/support/games.js";

const classic = themeCalled("classic");
const change = (key, value) => changeSetting(classic, classic.settings, key, value);

it("accepts every value that it lists for a setting", () => {
  for (const { key, values } of SETTINGS) {
    for (const { value } of values) expect(String(change(key, value).settings[key])).toBe(value);
  }
});

it.each([
  ["Team Kill", " No Dissent ", { teamKill: "no-dissent" }],
  ["idle-self-vote", "OFF", { idleSelfVote: false }],
  ["announce_detective", "yes", { announceDetective: true }],
  ["stalemate cycles", "never", { stalemateCycles: 0 }],
])("reads %s = %s as people type it", (key, value, changed) => {
  expect(change(key, value)).toEqual({ settings: { ...classic.settings, ...changed } });
});

it.each([
  ["linch", "hammer", 'Did you mean "lynch"?'],
  ["lynch", "fast", "plurality, hammer or majority"],
  ["stalemateCycles", "-1", "whole number"],
  ["stalemateCycles", "", "whole number"],
])("names the cause when %s = %s is wrong", (key, value, words) => {
  expect(change(key, value).problem).toContain(words);
});

it("folds case, accents and punctuation, and keeps other scripts", () => {
  expect(["Zoë O'Neil", "C-3PO", "Юля", "ゲーム"].map(fold)).toEqual(["zoeoneil", "c3po", "юля", "ゲーム"]);
});

it("refuses parity in a theme with two Mafia teams", () => {
  const galaxy = themeCalled("star-wars");
  expect(changeSetting(galaxy, galaxy.settings, "win", "parity").problem).toContain("one Mafia team");
});
