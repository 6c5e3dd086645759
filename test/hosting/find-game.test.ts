import { expect, test } from "vitest";
import { onlyGame } from "../../src/hosting/game/find-game.js";

const tables = [21, 30].map((id) => ({
  game: { id, title: `Game ${id}: Party Mafia in Town`, channelId: `900${id}` },
  theme: { name: "Party Mafia" },
}));

test.each(["21", " Game 21", "#21", "<#90021>"])("%j names game 21", (typed) => {
  expect(onlyGame(tables, "host", typed).game.id).toBe(21);
});

test.each(["2", "game 2"])("%j does not", (typed) => {
  expect(() => onlyGame(tables, "host", typed)).toThrow("can be 21 or 30");
});

test("a reader, who may be locked out of both channels, is told of the option", () => {
  expect(() => onlyGame(tables, "anyone")).toThrow("Add `game:`");
});
