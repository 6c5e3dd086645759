import { expect, test } from "vitest";
import { step, viewAhead, viewFor } from "../../src/engine/index.js";
import { dice, replay, seated, stored, themeCalled } from "./support/games.js";

const classic = themeCalled("classic");
const standard = themeCalled("standard");
const CAST = ["mafia", "mafia", "doctor", "villager", "villager", "villager", "villager"];
const DUSK = { type: "deadline", phase: { kind: "day", number: 1 } };
const ahead = (by, ability, target) => ({ type: "act", by, ability, target, ahead: true });
const byDay = (theme, roles, rules = {}) =>
  seated(theme, roles, { settings: { ...theme.settings, firstPhase: "day", ...rules } });
const offered = (theme, state, seat) => viewAhead(theme, state, seat).self.abilities.filter((it) => it.ahead);

test("an order sent ahead is heard of by nobody until nightfall, when the team is told", () => {
  const start = byDay(classic, CAST);
  const sent = replay(classic, start, [ahead(0, "kill", 3), ahead(0, "kill", 4)]);
  expect(sent.events).toEqual([]);
  for (const seat of [1, 2, 4]) expect(viewAhead(classic, sent.state, seat)).toEqual(viewAhead(classic, start, seat));
  expect(offered(classic, sent.state, 0)).toMatchObject([{ id: "kill", order: { target: 4 } }]);
  const { state, events } = replay(classic, stored(sent.state), [DUSK]);
  expect(state.orders).toMatchObject([{ by: 0, ability: "kill", target: 4 }]);
  expect(state).not.toHaveProperty("ahead");
  expect(events).toContainEqual(expect.objectContaining({ type: "picked", audience: { to: "chat", chat: "mafia" } }));
});

test("it lapses with its target, which its sender is told, and silently with its sender", () => {
  const lynch = { type: "vote", by: 4, target: 0 };
  const inputs = [ahead(0, "kill", 3), ahead(2, "protect", 0), lynch, DUSK];
  const { state, events } = replay(classic, byDay(classic, CAST, { idleSelfVote: false }), inputs);
  expect(state.orders).toEqual([]);
  expect(events.filter(({ type }) => type.startsWith("ahead"))).toEqual([
    {
      type: "ahead-lapsed",
      audience: { to: "seat", seat: 2 },
      ability: "protect",
      refusal: { reason: "target-dead", target: 0 },
    },
  ]);
});

test("it is refused as it would be at night, and where no night is coming", () => {
  const start = byDay(classic, CAST);
  expect(step(classic, start, ahead(0, "kill", 1)).refusal.reason).toBe("target-teammate");
  expect(step(classic, start, ahead(3, "kill", 1)).refusal.reason).toBe("no-such-ability");
  expect(step(classic, start, { ...ahead(0, "kill"), type: "withdraw" }).refusal.reason).toBe("no-order");
  expect(step(classic, byDay(classic, CAST, { nights: false }), ahead(0, "kill", 3))).toHaveProperty("refusal");
  expect(step(classic, replay(classic, start, [DUSK]).state, ahead(0, "kill", 3))).toHaveProperty("refusal");
});

test("a player with one order a night has one ahead, and none for a night that is not theirs", () => {
  const [goon, townie] = ["mafia", "town"].map((team) => standard.teams.find(({ id }) => id === team).plain);
  const start = byDay(standard, [goon, "jack-of-all-trades", "even-night cop", townie, townie]);
  const [first, second] = offered(standard, start, 1).map(({ id }) => id);
  const { state, events } = replay(standard, start, [ahead(1, first, 3), ahead(1, second, 4)]);
  expect(state.ahead).toEqual([{ by: 1, ability: second, target: 4 }]);
  expect(events).toMatchObject([{ type: "order-replaced", ability: first }]);
  expect(offered(standard, start, 2)).toEqual([]);
});

test("a final order can be changed until nightfall, and not after", () => {
  const party = themeCalled("party");
  const start = byDay(party, ["mafia", "detective", "detective", "detective"]);
  const { state } = replay(party, start, [ahead(1, "investigate", 0), ahead(1, "investigate", 2), DUSK]);
  expect(state.orders).toMatchObject([{ target: 2 }]);
  expect(step(party, state, { ...ahead(1, "investigate", 0), ahead: false }).refusal.reason).toBe("final");
});

test.each(["classic", "simpsons", "star-wars", "standard"])(
  "in %s, each order on offer is taken, and leads to the state that giving it at nightfall would",
  (id) => {
    const theme = themeCalled(id);
    const chance = dice(id);
    const plain = theme.teams.flatMap((team) => team.plain ?? []);
    let compared = 0;
    for (const role of theme.roles.filter(({ argument }) => !argument)) {
      const start = byDay(theme, [role.id, ...plain, ...Array(5).fill(plain[0])], { idleSelfVote: false });
      const dusk = replay(theme, start, [DUSK]).state;
      for (const it of offered(theme, start, 0).filter(({ unavailable }) => !unavailable)) {
        const copy = it.copies?.find(({ targets }) => targets.length > 0);
        const [target] = chance.shuffle(copy?.targets ?? it.targets);
        if (dusk.outcome || (it.takes !== "none" && target === undefined)) continue;
        const second = it.second?.among.find((seat) => seat !== target);
        const aim = { target, second, as: copy?.role ?? it.roles?.[0], text: it.takesText ? "Hello" : undefined };
        const order = { type: "act", by: 0, ability: it.id, ...aim };
        const sent = replay(theme, start, [{ ...order, ahead: true }]).state;
        expect(viewFor(theme, sent, { is: "public" })).toEqual(viewFor(theme, start, { is: "public" }));
        expect(replay(theme, sent, [DUSK]).state).toEqual(step(theme, dusk, order).state ?? dusk);
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(3);
  },
);
