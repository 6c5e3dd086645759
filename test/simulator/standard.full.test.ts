import { describe, expect, it } from "vitest";
import { seatProblem, startGame, step, viewFor } from "../../src/engine/index.js";
import { seedFrom } from "../../src/scenarios/index.js";
import { openingClaims } from "../../src/simulator/bots/claims.js";
import { HINT } from "../../src/simulator/bots/evidence.js";
import { weigh } from "../../src/simulator/bots/hearsay.js";
import { intentOf } from "../../src/simulator/bots/intent.js";
import { loreOf } from "../../src/simulator/bots/lore.js";
import { mindOf } from "../../src/simulator/bots/mind.js";
import { ordersOf } from "../../src/simulator/bots/orders.js";
import { playGame, playGames } from "../../src/simulator/games.js";
import { figuresOf, informed, seededRandom, setupTrial } from "../../src/simulator/index.js";
import { dice, playGame as playScripted, replay, seated, themeCalled } from "../engine/support/games.js";

const standard = themeCalled("standard");
const NIGHT = { start: { kind: "night", number: 1 } };
const SILENCE = { claims: [], killedOn: new Map() };

describe("named setups", () => {
  it("give the town its exact chance under uniform play, each alone and all together", () => {
    const known = {
      mountainous: 0.3949,
      nightless: 1 / 3,
      "white-flag": 0.4782,
      "black-flag": 0.5,
      lovers: 0.6,
      polygamist: 0.6,
    };
    const games = 600;
    const errors = Object.entries(known).map(([id, chance]) => {
      const { wins, draws } = playGames({ ...setupTrial(standard, id), policy: "uniform", seed: id }, games);
      expect(draws).toBe(0);
      return (wins.get("town") - games * chance) / Math.sqrt(games * chance * (1 - chance));
    });
    for (const error of errors) expect(Math.abs(error)).toBeLessThan(3);
    expect(Math.abs(errors.reduce((a, b) => a + b) / Math.sqrt(errors.length))).toBeLessThan(3);
  });

  it.each(standard.setups)("$id is played to its end by informed bots", ({ id }) => {
    expect(playGames({ ...setupTrial(standard, id), policy: "informed", seed: "1" }, 5).draws).toBe(0);
  });

  it("draw their cast afresh for each game", () => {
    const trial = { ...setupTrial(standard, "c9"), policy: "uniform", seed: "1" };
    expect(new Set(Array.from({ length: 30 }, (_, game) => playGame(trial, game).state.cast.join())).size).toBe(4);
  });

  it("count only days where there are no nights", () => {
    const results = { games: 1, wins: new Map([["town", 1]]), draws: 0, lengths: new Map([[4, 1]]) };
    expect(figuresOf(setupTrial(standard, "nightless"), results, { day: 48, night: 24 }).days.mean).toBe(8);
  });
});

describe("random seats with modifiers", () => {
  const modifiers = standard.modifiers.map(({ id }) => id.replace(/^n-/, "2-").replace(/-n$/, "-2"));
  const setups = Array.from({ length: 30 }, (_, key) => {
    const { one, odds } = dice(`seats ${key}`);
    const role = () => {
      const { id, argument } = one(standard.roles);
      return argument === "role" ? `${id}(cop)` : id;
    };
    const seat = (team) => {
      const written = `${odds(0.4) ? `${one(modifiers)} ` : ""}${role()}${odds(0.3) ? `+${role()}` : ""}${team}`;
      return seatProblem(standard, written) ? seat(team) : [written];
    };
    const cast = [["inventor"], ...["@mafia", "@mafia", "@werewolf", "", "", ...Array(7).fill("@town")].map(seat)];
    const rules = { multitasking: one(["teams", "off", "all"]), nights: odds(0.9), openCast: odds(0.7) };
    return { seed: seedFrom(String(key)), cast, settings: { ...standard.settings, ...rules } };
  });

  function informedLog(setup) {
    const bots = informed(standard, seededRandom(setup.seed));
    let { state } = startGame(standard, setup);
    const look = (seat) => viewFor(standard, state, seat === undefined ? { is: "public" } : { is: "seat", seat });
    const log = [];
    const send = (input) => {
      const next = replay(standard, state, [input]);
      log.push({ input, before: state, ...next });
      state = next.state;
    };
    while (!state.outcome) {
      const { phase } = state;
      const isOpen = () => !state.outcome && state.phase === phase;
      for (const move of bots(look)) {
        send(move);
        if (!isOpen()) break;
      }
      if (isOpen()) send({ type: "deadline", phase });
    }
    return log;
  }

  function scriptedLog(setup, key) {
    const { log, refused } = playScripted(standard, setup, key, 0);
    expect(refused).toEqual([]);
    return log;
  }

  it.each([
    ["informed", informedLog],
    ["scripted", scriptedLog],
  ])("%s bots give every kind of order, and none is refused or replaced", (_, logOf) => {
    const log = setups.flatMap(logOf);
    const kinds = log
      .filter(({ input }) => input.type === "act")
      .flatMap(({ input, before }) => {
        const { abilities } = viewFor(standard, before, { is: "seat", seat: input.by }).self;
        const { takes, timing, source } = abilities.find(({ id }) => id === input.ability);
        return [takes, timing, source, ...Object.keys(input)];
      });
    expect([...new Set(kinds)]).toEqual(
      expect.arrayContaining(["none", "second", "as", "text", "instant", "lasting", "gift", "team"]),
    );
    expect(log.flatMap(({ events }) => events).filter(({ type }) => type === "order-replaced")).toEqual([]);
  });

  it("uniform bots finish every game", () => {
    for (const [key, { cast, settings }] of setups.entries())
      expect(
        playGame({ theme: standard, settings, cast, policy: "uniform", seed: "1" }, key).state.outcome,
      ).toBeDefined();
  });
});

it("under uniform play a Serial Killer kills, and a Vigilante does not", () => {
  const cast = ["serial-killer", "vigilante", ...Array(6).fill("vanilla")].map((role) => [role]);
  const trial = { theme: standard, settings: standard.settings, cast, policy: "uniform", seed: "1" };
  const killers = [0, 1, 2, 3].flatMap((game) => playGame(trial, game).state.players.filter(({ killed }) => killed));
  expect(new Set(killers.map(({ role }) => role))).toEqual(new Set(["serial-killer"]));
});

it.each([
  ["doctor", "help"],
  ["armourer", "help"],
  ["jailkeeper", "hinder"],
  ["jailor", "hinder"],
  ["blackmailer", "hinder"],
  ["poisoner", "kill"],
  ["arsonist", "kill"],
  ["oracle", "ask"],
  ["janitor", "disguise"],
  ["governor", "spare"],
  ["cupid", "bind"],
  ["neighborizer", "meet"],
])("the effects of the %s's order say that it is to %s", (id, purpose) => {
  const [ability] = standard.roles.find((role) => role.id === id).abilities;
  expect(intentOf(standard, ability).purpose).toBe(purpose);
});

function mindAt(state, seat, hearsay = SILENCE) {
  return mindOf(
    loreOf(standard, viewFor(standard, state, { is: "public" })),
    viewFor(standard, state, { is: "seat", seat }),
    hearsay,
  );
}

function afterNight(state, ...orders) {
  const acts = orders.map(([by, ability, target]) => ({ type: "act", by, ability, target }));
  return replay(standard, state, [...acts, { type: "deadline", phase: state.phase }]).state;
}

describe("an informed bot", () => {
  const OTHERS = ["goon", "roleblocker@mafia", "vanilla", "doctor", "vanilla", "vanilla"];

  it.each([
    ["full-cop", "unmask", 1, 1],
    ["full-cop", "unmask", 3, -1],
    ["neapolitan", "check", 3, -1],
    ["neapolitan", "check", 4, HINT],
    ["goon-cop", "check", 1, 1],
    ["goon-cop", "check", 2, -HINT],
    ["gunsmith", "check", 4, -1],
    ["role-cop", "inspect", 2, 1],
    // A Goon looks the same, so it clears nobody.
    ["role-cop", "inspect", 3, -HINT],
    ["pt-cop", "check", 1, 1],
    ["checker", "check", 1, undefined],
  ])("as a %s who uses %s on seat %i, finds a guilt of %s", (role, ability, target, guilt) => {
    const state = afterNight(seated(standard, [role, ...OTHERS], NIGHT), [0, ability, target]);
    expect(mindAt(state, 0).findings.get(target)).toBe(guilt);
  });

  it("works out a comparison once one of the two has died", () => {
    const dawn = afterNight(seated(standard, ["parity-cop", ...OTHERS], NIGHT), [0, "compare", 3]);
    const dusk = step(standard, dawn, { type: "deadline", phase: dawn.phase }).state;
    expect(mindAt(afterNight(dusk, [0, "compare", 1]), 0).findings.size).toBe(0);
    expect(mindAt(afterNight(dusk, [0, "compare", 1], [1, "kill", 3]), 0).findings.get(1)).toBe(1);
  });

  it("clears a Friendly Neighbor who has called", () => {
    const state = afterNight(seated(standard, ["friendly-neighbor", ...OTHERS], NIGHT), [0, "vouch", 3]);
    expect(mindAt(state, 3).findings.get(0)).toBe(-1);
  });

  it("trusts an Innocent Child, and makes no claim of what everyone knows", () => {
    const state = seated(standard, ["innocent-child", "goon", "vanilla", "vanilla"]);
    const hearsay = { ...SILENCE, disclosed: [0] };
    const mind = mindAt(state, 2, hearsay);
    expect(weigh(mind.lore, mind.view, hearsay).suspicion[0]).toBeLessThan(0);
    expect(openingClaims(mind, [], seededRandom("1"))).toEqual([]);
  });

  it("tells what they know when poisoned, and nothing when blackmailed", () => {
    const claims = (role, ability, target) => {
      const night = seated(standard, ["cop", `${role}@mafia`, ...OTHERS.slice(1), "vanilla"], NIGHT);
      const state = afterNight(night, [0, "investigate", target], [1, ability, 0]);
      return openingClaims(mindAt(state, 0), [], seededRandom("1")).length;
    };
    expect([claims("visitor", "visit", 3), claims("poisoner", "poison", 3)]).toEqual([0, 1]);
    expect([claims("visitor", "visit", 2), claims("blackmailer", "blackmail", 2)]).toEqual([1, 0]);
  });

  it("spares a lover, and as an Executioner goes after the target", () => {
    const state = seated(standard, ["lover", "lover", ...OTHERS]);
    expect(mindAt(state, 0).friends).toEqual([1]);
    const hunting = seated(standard, ["executioner(3)", ...OTHERS]);
    expect([...mindAt(hunting, 0).findings]).toEqual([[3, 1]]);
  });

  it("as a Janitor cleans the team's victim, whom the Ninja kills", () => {
    const mind = mindAt(seated(standard, ["janitor", "ninja", ...OTHERS.slice(2), "vanilla"], NIGHT), 0);
    for (const key of "abc") {
      const [kill, clean] = ordersOf(mind, weigh(mind.lore, mind.view, SILENCE), seededRandom(key));
      expect(kill).toMatchObject({ ability: "kill", carrier: 1 });
      expect(clean).toMatchObject({ ability: "clean", target: kill.target });
    }
  });
});

it("informed bots play the same games when every role, ability, chat and status has another id", () => {
  const lists = [
    standard.roles,
    standard.chats,
    standard.statuses,
    ...standard.roles.map(({ abilities }) => abilities),
  ];
  const ids = new Set(lists.flat().map(({ id }) => id));
  const other = (id) => `x${[...id].reverse().join("")}`;
  const renamed = JSON.parse(JSON.stringify(standard), (key, value) =>
    ids.has(value) && key !== "type" ? other(value) : value,
  );
  const roles = standard.roles.filter(({ argument }) => argument !== "role").map(({ id }) => id);
  for (const game of [0, 1, 2, 3, 4, 5]) {
    const dealt = ["goon", "goon", ...dice(game).shuffle(roles).slice(0, 14)];
    const fates = (theme, name) => {
      const cast = dealt.map((id) => [name(id)]);
      const { state, phases } = playGame(
        { theme, settings: theme.settings, cast, policy: "informed", seed: "1" },
        game,
      );
      return [phases, state.outcome.winners, state.players.map(({ status }) => status)];
    };
    expect(fates(renamed, other)).toEqual(fates(standard, (id) => id));
  }
});
