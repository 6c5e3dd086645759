import { describe, expect, it } from "vitest";
import { roleOf, step } from "../../src/engine/index.js";
import { dice } from "./support/games.js";
import { anyOrder, standard, standardGames, viewOf } from "./support/standard-games.js";

describe("random seats of the standard theme", () => {
  const games = standardGames(60);
  const entries = games.flatMap(({ log }) => log);
  const nights = entries.filter(({ input, before }) => input.type === "deadline" && before.phase.kind === "night");

  it("hold every role and every modifier between them", () => {
    const parts = games.flatMap(({ log }) => log[0].before.players.flatMap((player) => roleOf(standard, player).parts));
    expect(new Set(parts.map(({ role }) => role)).size).toBe(standard.roles.length);
    expect(new Set(parts.flatMap(({ modifiers }) => modifiers.map(({ rules }) => rules))).size).toBe(
      standard.modifiers.length,
    );
  });

  it("accept each order that a view offers, and refuse it with a part left out", () => {
    const chance = dice("offers");
    let tried = 0;
    for (const { before } of entries.filter(({ input }) => input.type === "deadline")) {
      const seats = chance.shuffle([...before.players.keys()]).slice(0, 2);
      const offers = seats.flatMap((seat) => viewOf(before, seat).self.abilities.map((ability) => ({ seat, ability })));
      for (const { seat, ability } of offers) {
        const order = anyOrder(seat, ability, chance);
        if (!order) continue;
        expect(step(standard, before, order).refusal).toEqual(ability.unavailable);
        for (const part of ["target", "second", "as", "text"].filter((key) => key in order)) {
          expect(step(standard, before, { ...order, [part]: undefined })).toHaveProperty("refusal");
          tried += 1;
        }
      }
    }
    expect(tried).toBeGreaterThan(100);
  });

  it("answer under the name that was given, though the order moved", () => {
    const moved = nights.filter(({ events }) => events.some(({ what }) => what === "redirected"));
    expect(moved.length).toBeGreaterThan(10);
    for (const { before, events } of moved) {
      for (const { audience, ability, target } of events.filter(({ type }) => type === "result")) {
        const order = before.orders.find((sent) => sent.by === audience.seat && sent.ability === ability);
        if (order && target !== undefined) expect(target).toBe(order.target);
      }
    }
  });

  it("never leave a player with two orders of their own, where they have one a night", () => {
    const limited = nights.filter(({ before }) => before.settings.multitasking !== "all");
    expect(limited.length).toBeGreaterThan(50);
    for (const { before } of limited) {
      for (const { seat } of before.players) {
        const standing = viewOf(before, seat).self.abilities.filter(({ oneOrder, order }) => oneOrder && order);
        expect(standing.length).toBeLessThan(2);
      }
    }
  });

  it("announce each death once, and change nobody who is dead", () => {
    for (const { before, state, events } of entries) {
      const gone = state.players.filter(({ seat, status }) => status !== before.players[seat].status);
      const announced = events.filter(({ type }) => type === "died" || type === "removed");
      expect(announced.map(({ seat }) => seat).sort()).toEqual(gone.map(({ seat }) => seat).sort());
      for (const { seat, role, team } of before.players.filter(({ status }) => status !== "alive")) {
        expect(state.players[seat]).toMatchObject({ role, team });
      }
    }
  });
});
