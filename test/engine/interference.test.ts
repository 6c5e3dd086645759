import { expect, it } from "vitest";
import { gather } from "../../src/engine/night/gather.js";
import { newNight } from "../../src/engine/night/night.js";
import { settleOrders } from "../../src/engine/night/settle.js";
import { Turn } from "../../src/engine/turn.js";
import { seedFrom } from "../../src/scenarios/index.js";
import { dice, replay, seated } from "./support/games.js";
import { settlements } from "./support/literal-interference.js";
import { standard } from "./support/standard-games.js";

const ABILITIES = {
  commuter: "commute",
  empowerer: "empower",
  "bus-driver": "swap",
  roleblocker: "block",
  jailkeeper: "jail",
  alien: "abduct",
  rolestopper: "rolestop",
  redirector: "redirect",
  deflector: "deflect",
  "lightning-rod": "attract",
};

/** Few players, so that the orders cross. Each interferes once or twice, and some also visit. */
function randomNight(key) {
  const { below, one, odds, shuffle } = dice(`night ${key}`);
  const seats = [...Array(3 + below(4)).keys()];
  const roles = seats.map(() => [...shuffle(Object.keys(ABILITIES)).slice(0, odds(0.15) ? 2 : 1), "visitor"]);
  const order = (by, ability) => {
    const other = one(seats.filter((seat) => seat !== by));
    if (ability === "commute" || ability === "attract") return { by, ability, targets: [] };
    if (ability === "swap") return { by, ability, targets: shuffle(seats).slice(0, 2) };
    return { by, ability, targets: [other], ...(ability === "redirect" && { to: one(seats) }) };
  };
  const orders = seats.flatMap((by) => roles[by].map((role) => order(by, ABILITIES[role] ?? "visit")));
  return { cast: roles.map((parts) => parts.join("+")), orders };
}

const line = (by, ability, fate, targets) => `${by} ${ability} ${fate} on [${targets}]`;

function settledByEngine({ cast, orders }, key) {
  const start = seated(standard, cast, {
    seed: seedFrom(`${key}`),
    start: { kind: "night", number: 1 },
    settings: { ...standard.settings, multitasking: "all" },
  });
  const inputs = orders.map(({ by, ability, targets: [target, second], to }) => ({
    type: "act",
    by,
    ability,
    target,
    second: second ?? to,
  }));
  const { state } = replay(standard, start, inputs);
  const turn = new Turn(standard, state);
  const night = newNight(turn, false, gather(turn, state.orders));
  settleOrders(night);
  return night.actions.map(({ by, ability, blocked, failed, targets }) =>
    line(by, ability.id, blocked ? "blocked" : failed ? "fails" : "works", targets),
  );
}

it("settles random nights as a literal reading of the rules does", () => {
  const met = { loops: 0, lots: 0 };
  for (let key = 0; key < 3000; key++) {
    const night = randomNight(key);
    const ways = settlements(night.orders);
    const allowed = new Set(
      ways.map(({ verdicts }) =>
        verdicts
          .map(({ by, ability, fate, at }) => line(by, ability, fate, at))
          .sort()
          .join("; "),
      ),
    );
    expect([...allowed], JSON.stringify(night.orders)).toContain(settledByEngine(night, key).sort().join("; "));
    met.loops += Number(ways.some(({ looped }) => looped));
    met.lots += Number(allowed.size > 1);
  }
  expect(met.loops).toBeGreaterThan(500);
  expect(met.lots).toBeGreaterThan(100);
});
