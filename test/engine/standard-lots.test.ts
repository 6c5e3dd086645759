import { describe, expect, it } from "vitest";
import { withSetup } from "../../src/themes/index.js";
import { act, next, vote } from "./support/odds.js";
import { standard, viewOf } from "./support/standard-games.js";
import { everyOutcome, NIGHT_1 } from "./support/standard-table.js";

const PLAIN = ["vanilla", "vanilla", "vanilla"];
const answer = (state) => state.players[0].results.at(-1).result;
const dead = (state) => state.players.filter(({ status }) => status !== "alive").map(({ seat }) => seat);
const knownToFirst = (state) =>
  viewOf(state, 0).seats.flatMap(({ seat, team }) => (seat > 0 && team ? [`${seat} ${team}`] : []));

describe("every lawful outcome of a lot occurs, and no other", () => {
  it("a dream is of three others alive at dawn, one of them outside the town", () => {
    const cast = ["dreamer", "goon", "vanilla", ...PLAIN];
    expect(everyOutcome(cast, [act(1, "kill", 2), next], NIGHT_1, answer)).toEqual(["1,3,4", "1,3,5", "1,4,5"]);
  });

  it("a shortlist has the target's role and two others of the cast", () => {
    const cast = ["investigator", "1-shot cop", "doctor", "goon", "vanilla"];
    const look = (state) => answer(state).toSorted();
    expect(everyOutcome(cast, [act(0, "shortlist", 1), next], NIGHT_1, look)).toEqual([
      "cop,doctor,investigator",
      "cop,doctor,vanilla",
      "cop,investigator,vanilla",
    ]);
  });

  it("a shortlist's decoys come from all that a setup could deal", () => {
    const setup = { ...NIGHT_1, pool: ["investigator", "goon", "vanilla", "jailkeeper", "tracker"] };
    const look = (state) => answer(state).toSorted();
    expect(everyOutcome(["investigator", "goon", ...PLAIN], [act(0, "shortlist", 1), next], setup, look)).toEqual([
      "investigator,jailkeeper,vanilla",
      "investigator,tracker,vanilla",
      "jailkeeper,tracker,vanilla",
    ]);
  });

  it("a compulsive player shoots any other living player", () => {
    const cast = ["compulsive vigilante", "goon", ...PLAIN];
    expect(everyOutcome(cast, [vote(0, 4), next, next], {}, dead)).toEqual(["1,4", "2,4", "3,4"]);
  });

  it("a compulsive player with two abilities uses one of them", () => {
    const look = (state) => state.players[0].results.map(({ ability }) => ability);
    const cast = ["compulsive cop+tracker", "goon", ...PLAIN];
    expect(everyOutcome(cast, [next], NIGHT_1, look)).toEqual(["investigate", "track"]);
  });

  it("an Informed player learns of one other townsperson", () => {
    const cast = ["informed", "godfather", "survivor", "miller", "vanilla"];
    expect(everyOutcome(cast, [], {}, knownToFirst)).toEqual(["3 town", "4 town"]);
  });

  it.each(["cop-9", "cop-13"])("the Cop of %s learns of one other townsperson", (id) => {
    const seen = everyOutcome(["cop", "goon", ...PLAIN], [], {}, knownToFirst, withSetup(standard, id));
    expect(seen).toEqual(["2 town", "3 town", "4 town"]);
  });

  it("an Executioner is given one townsperson", () => {
    const look = (state) => state.players.filter(({ statuses }) => statuses).map(({ seat }) => seat);
    expect(everyOutcome(["executioner", "godfather", "survivor", "miller", "vanilla"], [], {}, look)).toEqual([
      "3",
      "4",
    ]);
  });

  it("one of two guards takes a kill", () => {
    const inputs = [act(0, "guard", 3), act(1, "guard", 3), act(2, "kill", 3), next];
    expect(everyOutcome(["bodyguard", "bodyguard", "goon", ...PLAIN], inputs, NIGHT_1, dead)).toEqual(["0", "1"]);
  });

  it("either of two kills gets past a Doctor to a Bomb", () => {
    const inputs = [act(1, "protect", 0), act(2, "kill", 0), act(3, "shoot", 0), next];
    const cast = ["bomb", "doctor", "goon", "vigilante", ...PLAIN];
    expect(everyOutcome(cast, inputs, NIGHT_1, dead)).toEqual(["0,2", "0,3"]);
  });

  it("two swaps settled together apply in either order", () => {
    const swap = (by, target, second) => ({ ...act(by, "swap", target), second });
    const cast = ["strong-willed bus-driver", "strong-willed bus-driver", "goon", ...PLAIN];
    const inputs = [swap(0, 3, 4), swap(1, 4, 5), act(2, "kill", 3), next];
    expect(everyOutcome(cast, inputs, NIGHT_1, dead)).toEqual(["4", "5"]);
  });

  it("a Universal Backup follows either of two teammates who die in one night", () => {
    const cast = ["universal-backup", "cop", "doctor", "goon", "vigilante", ...PLAIN];
    const inputs = [act(3, "kill", 1), act(4, "shoot", 2), next];
    expect(everyOutcome(cast, inputs, NIGHT_1, (state) => state.players[0].role)).toEqual(["cop", "doctor"]);
  });
});
