import { expect, test } from "vitest";
import { gamePage, narratorScript } from "../../src/report/index.js";
import { standard, standardGames } from "../engine/support/standard-games.js";
import { act, orderCards, recordOf, recordOfPlayed, setupOf, textOf } from "./support.js";

const UNFINISHED = /.{0,60}(undefined|NaN|\[object).{0,60}/;

/** The cards of one night's orders, after which the Mafia, in seat 0, is removed to end the game. */
function nightCards(roles, orders, leavers = [0]) {
  const setup = { ...setupOf(standard, [...roles, ...Array(6).fill("vanilla")]), start: { kind: "night", number: 1 } };
  const removals = leavers.map((seat) => ({ type: "remove", seat }));
  return orderCards(gamePage(recordOf(standard, setup, [...orders, "next", ...removals]))).map((card) =>
    card.replace(/\s+/g, " "),
  );
}
const cardOf = (cards, seat) => cards.find((card) => card.trim().startsWith(`P${seat} `));

test("the page says who moved an order, and what came of it there", () => {
  const cards = nightCards(["goon", "bus-driver"], [act(0, "kill", 2), { ...act(1, "swap", 2), second: 3 }]);
  const moved = "The Bus Driver, P1, sends P0's Kill to P3 instead of P2.";
  expect(cardOf(cards, 0)).toContain(`Worked Kill → P2 ${moved}P0 kills P3.`);
  expect(cardOf(cards, 1)).toContain(`Worked Swap → P2 and P3 ${moved}`);
});

test("the page shows an order under the role that gave it, and the change that followed", () => {
  const cards = nightCards(["cult-leader", "cop"], [act(0, "recruit", 1), act(1, "investigate", 2)], [0, 1]);
  expect(cardOf(cards, 0)).toContain("P0 turns P1 into Vanilla (Cult).");
  expect(cardOf(cards, 1)).toMatch(/P1 Cop .*Innocent/);
});

test("the page follows an order with no target, a failure and a notice", () => {
  const orders = [act(0, "kill", 1), act(1, "commute"), act(2, "alert"), act(3, "give-fruit", 2)];
  const cards = nightCards(["goon", "commuter", "veteran", "fruit-vendor"], orders);
  expect(cardOf(cards, 0)).toMatch(/Failed .*The Commuter, P1, makes P0's Kill on P1 fail/);
  expect(cardOf(cards, 1)).toContain("Worked");
  expect(cardOf(cards, 2)).toMatch(/Worked .*P2 kills P3/);
  expect(cardOf(cards, 3)).toContain("To P2: Night 1: Someone has left you a piece of fruit.");
});

test("random standard games have a finished page", () => {
  for (const game of standardGames(10).filter(({ state }) => state.outcome))
    expect(textOf(gamePage(recordOfPlayed(game)).replace(/<script>.*/s, "")).match(UNFINISHED)?.[0]).toBeUndefined();
});

test.each([5, 9, 13, 17, 24])("the table script for %i deals the standard theme", (players) => {
  const script = narratorScript(standard, { players, draw: String(players), secrets: "shown" });
  const text = script.map((passage) => passage.text).join("\n");
  expect(text).toContain("Mafia, wake.");
  expect(text.match(UNFINISHED)?.[0]).toBeUndefined();
  expect(text).not.toMatch(/lynch/i);
});
