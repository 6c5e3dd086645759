import { expect, test } from "vitest";
import { startGame, step, viewFor } from "../../src/engine/index.js";
import { seedFrom } from "../../src/scenarios/index.js";
import { builtInThemes } from "../../src/themes/index.js";

const theme = builtInThemes().find(({ id }) => id === "classic");

function play(roles, inputs, rules = {}) {
  const assigned = roles.map((role, seat) => ({ seat, role }));
  const settings = { ...theme.settings, ...rules };
  let result = startGame(theme, { seed: seedFrom("revival"), settings, cast: roles.map((it) => [it]), assigned });
  for (const input of inputs) result = step(theme, result.state, input);
  return result;
}

const CAST = ["mafia", "mafia", "villager", "villager", "villager"];
const remove = (seat) => ({ type: "remove", seat, misconduct: true });
const revive = (seat) => ({ type: "revive", seat });

test("a revived player is back in their chat, and gets no idle vote that day", () => {
  const { state, events } = play(CAST, [remove(0), revive(0), { type: "deadline", phase: { kind: "day", number: 1 } }]);
  expect(viewFor(theme, state, { is: "seat", seat: 0 }).chats).toEqual([{ id: "mafia", members: [0, 1] }]);
  expect(state.players[0].misconduct).toBeUndefined();
  expect(events.find(({ type }) => type === "day-ended").idle).toEqual([1, 2, 3, 4]);
});

test("a revival voids a Medium's order on that player, and says so", () => {
  const night = { type: "deadline", phase: { kind: "day", number: 1 } };
  const seance = { type: "act", by: 5, ability: "investigate", target: 0 };
  const { state, events } = play([...CAST, "medium"], [remove(0), night, seance, revive(0)]);
  expect(state.orders).toEqual([]);
  expect(events).toContainEqual(expect.objectContaining({ type: "order-voided", audience: { to: "seat", seat: 5 } }));
});

test("a revival that brings the Mafia to parity ends the game", () => {
  const { state } = play(CAST, [remove(0), remove(2), revive(0)], { win: "parity" });
  expect(state.outcome).toMatchObject({ team: "mafia", winners: [0, 1] });
});

test("the living and unknown seats cannot be revived", () => {
  expect(play(CAST, [revive(2)]).refusal).toEqual({ reason: "target-alive", target: 2 });
  expect(play(CAST, [revive(9)]).refusal).toEqual({ reason: "no-such-seat" });
});
