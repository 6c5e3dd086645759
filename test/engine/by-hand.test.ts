import { expect, test } from "vitest";
import { mayNeedHost, SPECIAL_ORDER, step, viewFor } from "../../src/engine/index.js";
import { readThemeFile } from "../../src/themes/index.js";
import { next } from "./support/odds.js";
import { standard } from "./support/standard-games.js";
import { NIGHT_1, played } from "./support/standard-table.js";

const TOWN = ["vanilla", "vanilla", "vanilla", "vanilla"];
const act = (by, ability, target?) => ({ type: "act", by, ability, ...(target !== undefined && { target }) });
const rule = (ruling) => ({ type: "rule", ruling });
const kill = (seat) => ({ type: "kill", seat });
const dead = ({ state }) => state.players.filter(({ status }) => status === "dead").map(({ seat }) => seat);
const traces = ({ events }, kind) => events.filter(({ what }) => what === kind);
const themeWith = (roles) =>
  readThemeFile(Buffer.from(JSON.stringify({ id: "ours", name: "Ours", extends: "standard", roles })));
const dreamer = (ability = {}) => ({
  id: "dreamer",
  name: "Dreamer",
  team: "town",
  dealt: "picked",
  abilities: [{ id: "dream", effects: [{ type: "manual", text: "You dream" }], ...ability }],
});

test("a host's kill takes a lover along, at once or at dawn, and a doctor does not stop it", () => {
  const cast = ["goon", "lover", "lover", "doctor", ...TOWN];
  expect(dead(played(cast, [kill(1)]))).toEqual([1, 2]);
  const night = [act(3, "protect", 1), rule(kill(1))];
  expect(dead(played(cast, night, NIGHT_1))).toEqual([]);
  expect(dead(played(cast, [...night, next], NIGHT_1))).toEqual([1, 2]);
  expect(dead(played(cast, [...night, { type: "unrule", ruling: kill(1) }, next], NIGHT_1))).toEqual([]);
});

test("a cancelled order is blocked: it blocks nobody, and its question gets no result", () => {
  const cast = ["goon", "roleblocker", "cop", ...TOWN];
  const orders = [act(0, "kill", 3), act(1, "block", 0), act(2, "investigate", 0)];
  const cancel = (seat, ability) => rule({ type: "cancel", seat, ability });
  expect(dead(played(cast, [...orders, next], NIGHT_1))).toEqual([]);
  const game = played(cast, [...orders, cancel(1, "block"), cancel(2, "investigate"), next], NIGHT_1);
  expect(dead(game)).toEqual([3]);
  expect(game.state.players[2].results).toMatchObject([{ kind: "no-result" }]);
  expect(game.state.rulings).toBeUndefined();
});

test("a new team moves a player between chats, and voids a kill on a new teammate", () => {
  const recast = (seat, team) => ({ type: "recast", seat, role: "vanilla", team });
  const cast = ["goon", "goon", ...TOWN, ...TOWN];
  const { state } = played(cast, [act(0, "kill", 2), recast(2, "mafia"), recast(1, "town")], NIGHT_1);
  expect(state.orders).toEqual([]);
  expect(state.chats).toEqual([{ id: "mafia", members: [0, 2] }]);
  expect(viewFor(standard, state, { is: "seat", seat: 1 }).seats[2].team).toBeUndefined();
});

test("a special order is collected where it ends up, and not if it is blocked", () => {
  const cast = ["goon", "roleblocker", "bus-driver", ...TOWN];
  const given = [{ type: "card", seat: 3, takes: "player" }, act(3, SPECIAL_ORDER, 4)];
  const after = (order) => traces(played(cast, [...given, order, next], NIGHT_1), "collected");
  expect(after({ ...act(2, "swap", 4), second: 5 })).toMatchObject([{ by: 3, target: 5 }]);
  expect(after(act(1, "block", 3))).toEqual([]);
  expect(played(cast, [...given, { type: "card", seat: 3 }], NIGHT_1).state).toMatchObject({
    orders: [],
    byHand: true,
  });
});

test.each([
  [rule(kill(1)), "not-night"],
  [kill(99), "no-such-seat"],
  [{ type: "recast", seat: 1, role: "nonsense", team: "town" }, "no-such-role"],
  [{ type: "recast", seat: 1, role: "vanilla", team: "town" }, "unchanged"],
  [{ type: "admit", chat: "mafia", seats: [1] }, "fixed-chat"],
  [{ type: "dismiss", chat: "by host:1", seats: [1] }, "not-in-chat"],
  [{ type: "end", winners: [99] }, "no-such-seat"],
])("%j is refused", (input, reason) => {
  expect(step(standard, played(["goon", ...TOWN], []).state, input).refusal).toMatchObject({ reason });
});

test("a game needs a host if a manual ability is dealt or can be taken on, and only then", () => {
  const maker = { ...dreamer({ effects: [{ type: "become", role: "dreamer" }] }), id: "maker", name: "Maker" };
  const { theme } = themeWith([dreamer(), maker]);
  expect(["1-shot dreamer", "maker", "cop"].map((ref) => mayNeedHost(theme, [ref]))).toEqual([true, true, false]);
  expect(played(["goon", "dreamer", ...TOWN], [], {}, theme).state.byHand).toBe(true);
  expect(played(["goon", ...TOWN], [], {}, theme).state.byHand).toBeUndefined();
});

test("a manual ability by day is a fault of the theme", () => {
  expect(JSON.stringify(themeWith([dreamer({ when: { phase: "day" } })]))).toContain("must be a night order");
});
