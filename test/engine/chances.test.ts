import { describe, expect, it } from "vitest";
import { draw, startGame } from "../../src/engine/index.js";
import { seedFrom } from "../../src/lab/index.js";
import { themeCalled } from "./support/games.js";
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
