import { describe, expect, it } from "vitest";
import { draw, startGame, step } from "../../src/engine/index.js";
import { seedFrom } from "../../src/scenarios/index.js";
import { replay, themeCalled } from "./support/games.js";
import { act, expectOdds, NIGHT_2, next, outcomes, vote } from "./support/odds.js";

const dead = (seat) => (state) => state.players[seat].status === "dead";

describe("the lot", () => {
  it("is HMAC-SHA-256 of the label under the key", () => {
    // The second test vector of RFC 4231.
    expect(draw("Jefe", "what do ya want for nothing?")).toBe(0x5bdcc146bf60 / 2 ** 48);
  });

  it("deals each role to each seat equally often, and each option of a random slot too", () => {
    const theme = themeCalled("classic");
    const cast = [["mafia"], ["doctor", "lawyer"], ["villager"], ["villager"]];
    const deals = Array.from(
      { length: 2000 },
      (_, key) => startGame(theme, { seed: seedFrom(`${key}`), settings: theme.settings, cast }).state,
    );
    for (const seat of cast.keys()) {
      for (const [role, odds] of Object.entries({ mafia: 1 / 4, doctor: 1 / 8, lawyer: 1 / 8, villager: 1 / 2 })) {
        expectOdds(deals, (state) => state.players[seat].role === role, odds);
      }
    }
  });

  it("finds a slot for every assigned role, whichever is assigned first", () => {
    const theme = themeCalled("classic");
    const cast = [["doctor", "lawyer"], ["doctor", "mayor"], ["mafia"]];
    const setup = { seed: seedFrom("1"), settings: theme.settings, cast };
    const assigned = [
      { seat: 0, role: "doctor" },
      { seat: 2, role: "lawyer" },
    ];
    expect(startGame(theme, { ...setup, assigned }).state.players.map(({ role }) => role)).toEqual([
      "doctor",
      "mafia",
      "lawyer",
    ]);
    expect(() => startGame(theme, { ...setup, assigned: [{ seat: 0, role: "bomb" }] })).toThrow("no slot");
  });

  it("settles a random tie evenly", () => {
    const settings = { ...themeCalled("classic").settings, tie: "random", idleSelfVote: false };
    expectOdds(
      outcomes("classic", ["mafia", "villager", "villager", "villager"], { settings }, [vote(1, 2), vote(2, 1), next]),
      dead(1),
      0.5,
    );
  });

  it("picks the carrier evenly among the senders, before blocks", () => {
    const inputs = [act(0, "kill", 3), act(1, "kill", 3), act(2, "block", 0), next];
    expectOdds(outcomes("classic", ["mafia", "mafia", "thief", "villager"], NIGHT_2, inputs), dead(3), 0.5);
  });
});

describe("chances in Springfield", () => {
  it("counts Barney's vote half the time", () => {
    expectOdds(outcomes("simpsons", ["barney", "legs", "patty", "selma"], {}, [vote(0, 2), next]), dead(2), 0.5);
  });

  it("lets Snake kill a third of the time, even Johnny", () => {
    expectOdds(
      outcomes("simpsons", ["snake", "johnny", "legs", "selma"], NIGHT_2, [act(0, "kill", 1), next]),
      dead(1),
      0.33,
    );
  });

  it("has Tatum strike back at one attacker by lot, and never for a miss", () => {
    const states = outcomes("simpsons", ["snake", "legs", "tatum", "selma"], NIGHT_2, [
      act(0, "kill", 2),
      act(1, "kill", 2),
      next,
    ]);
    expectOdds(states, dead(0), 0.33 / 2);
    expectOdds(states, (state) => dead(0)(state) !== dead(1)(state), 1);
  });
});

describe("chances in the galaxy", () => {
  const at = (...places) => ({ weaponAt: "jakku", places: places.map((place, seat) => ({ seat, place })) });
  const play = (roles, setup, inputs) =>
    outcomes("star-wars", roles, { ...at(...roles.map(() => "hoth")), ...setup }, inputs);
  const NIGHT_1 = { start: { kind: "night", number: 1 } };
  const noIdleVotes = { settings: { ...themeCalled("star-wars").settings, idleSelfVote: false } };

  it("starts players anywhere but Coruscant, and the Death Star anywhere", () => {
    const states = outcomes("star-wars", ["vader", "han", "chewbacca"], {}, []);
    expectOdds(states, ({ players }) => players[0].place === "hoth", 1 / 16);
    expectOdds(states, ({ players }) => players.some(({ place }) => place === "coruscant"), 0);
    expectOdds(states, ({ players }) => players[1].place === players[2].place, 1);
    expectOdds(states, ({ map }) => map.weapon.at === "coruscant", 1 / 17);
  });

  it("has patrols kill a third of Rebels and Gangsters, through any defence", () => {
    const states = play(["r2-d2", "jabba", "vader", "leia"], at("coruscant", "coruscant", "coruscant", "hoth"), [next]);
    expectOdds(states, dead(0), 0.33);
    expectOdds(states, dead(1), 0.33);
    expectOdds(states, dead(2), 0);
  });

  it.each([
    [["luke", "wedge", "vader"], 0.5],
    [["wedge", "leia", "vader"], 0.33],
    [["lando", "leia", "vader"], 0.33],
  ])("lets %j destroy the Death Star with chance %d, after its strike", (roles, chance) => {
    const states = play(roles, NIGHT_2, [act(0, "search", "jakku"), act(2, "destroy", "naboo"), next]);
    expectOdds(states, ({ map }) => map.weapon.destroyed, chance);
    expectOdds(states, ({ map }) => map.destroyed.includes("naboo") && map.weapon.exposed !== map.weapon.destroyed, 1);
  });

  it("moves a Death Star that was found to where the Empire says, or else by lot", () => {
    const theme = themeCalled("star-wars");
    const found = play(["wedge", "leia", "vader"], NIGHT_2, [act(0, "search", "jakku"), next]);
    const exposed = found.filter(({ map }) => map.weapon.exposed);
    const atDusk = (state, ...inputs) =>
      replay(theme, state, [...inputs, { ...next, phase: state.phase }]).state.map.weapon.at;
    expectOdds(exposed, (state) => atDusk(state) === "jakku", 0);
    expectOdds(exposed, (state) => atDusk(state) === "hoth", 1 / 16);
    expect(atDusk(exposed[0], act(2, "station", "naboo"))).toBe("naboo");
    expect(step(theme, exposed[0], act(2, "station", "jakku")).refusal.reason).toBe("weapon-home");
    const wrecked = found.find(({ map }) => map.weapon.destroyed);
    expect(step(theme, wrecked, act(2, "station", "naboo")).refusal.reason).toBe("weapon-destroyed");
  });

  it("flies Han's Rebels together to any surviving planet but Coruscant", () => {
    const states = play(["han", "leia", "vader"], { ...NIGHT_2, ...at("naboo", "naboo", "hoth") }, [
      act(2, "destroy", "naboo"),
      next,
    ]);
    expectOdds(
      states,
      ({ players: [han, leia] }) => han.place === leia.place && !["naboo", "coruscant"].includes(han.place),
      1,
    );
    expectOdds(states, ({ players }) => players[0].place === "hoth", 1 / 15);
  });

  it.each([
    ["battle-droid", 0.33],
    ["droideka", 0.5],
  ])("lets a %s kill with chance %d", (item, chance) => {
    const inputs = [{ type: "award", to: 0, credits: 15 }, { type: "buy", by: 0, item }, act(0, item, 1), next];
    expectOdds(play(["leia", "wedge", "vader"], NIGHT_2, inputs), dead(1), chance);
  });

  it.each([
    ["mara", NIGHT_1],
    ["xizor", NIGHT_2],
  ])("lets %s kill a third of the time", (rogue, night) => {
    expectOdds(play([rogue, "wedge", "vader"], night, [act(0, "kill", 1), next]), dead(1), 0.33);
  });

  it("has Jabba's guards hold half the time, and strike back at a Rebel one time in six", () => {
    const droideka = [
      { type: "award", to: 0, credits: 15 },
      { type: "buy", by: 0, item: "droideka" },
      act(0, "droideka", 1),
      next,
    ];
    const byRebel = play(["leia", "jabba", "vader"], NIGHT_1, droideka);
    expectOdds(byRebel, dead(0), 0.5 / 6);
    expectOdds(byRebel, (state) => dead(0)(state) && dead(1)(state), 0);
    const byEmpire = play(["palpatine", "jabba", "leia"], NIGHT_1, [act(0, "kill", 1), next]);
    expectOdds(byEmpire, dead(1), 0.5);
    expectOdds(byEmpire, dead(0), 0);
  });

  it("has Boba's odd trap silence and double together, a third of the time", () => {
    const states = play(["boba", "leia", "vader"], NIGHT_1, [act(0, "trap", 1), next]);
    expectOdds(states, ({ players }) => players[1].marks?.silenced, 0.33);
    expectOdds(
      states,
      ({ players }) => (players[0].marks?.doublings === 1) === (players[1].marks?.silenced === true),
      1,
    );
  });

  it.each([
    [["hoth", "naboo"], 0.67],
    [["sullust", "naboo"], 1],
    [["naboo", "naboo"], 1],
  ])("counts Nien Nunb's vote, with him and C-3PO on %j, with chance %d", (places, chance) => {
    expectOdds(
      play(["nien-nunb", "c-3po", "vader"], { ...noIdleVotes, ...at(...places) }, [vote(0, 2), next]),
      dead(2),
      chance,
    );
  });

  it("lets a ghost's vote and Force search work half the time, and the seance always", () => {
    const roles = ["yoda", "vader", "leia", "wedge", "dash"];
    const inputs = [
      act(1, "kill", 0),
      next,
      vote(0, 2),
      { type: "remove", seat: 3 },
      next,
      act(0, "force-search", 1),
      act(0, "seance", 3),
      next,
    ];
    const states = play(roles, { ...NIGHT_1, ...noIdleVotes }, inputs);
    expectOdds(states, dead(2), 0.5);
    expectOdds(states, ({ players }) => players[0].results[0].result === "no-result", 0.5);
    expectOdds(states, ({ players }) => players[0].results[1].result === "wedge", 1);
  });
});
