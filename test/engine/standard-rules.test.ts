// The rules of the standard game that a scenario cannot state.
import { describe, expect, it } from "vitest";
import { mayPost, seatProblem } from "../../src/engine/index.js";
import { withSetup } from "../../src/themes/index.js";
import { act, next, vote } from "./support/odds.js";
import { standard, viewOf } from "./support/standard-games.js";
import { NIGHT_1, played } from "./support/standard-table.js";

const PLAIN = ["vanilla", "vanilla", "vanilla", "vanilla"];

describe("who may talk", () => {
  const posts = ({ state }, seat) => mayPost(viewOf(state, seat).seats[seat]);
  const closed = ({ state }, seat) => viewOf(state, seat).chats.map((chat) => chat.closed === true);
  const quietDays = { settings: { ...standard.settings, dayTalk: false } };

  it("a blackmailed player cannot post the next day, and can the day after", () => {
    const cast = ["blackmailer", ...PLAIN];
    const gagged = played(cast, [act(0, "blackmail", 1), next], NIGHT_1);
    expect([posts(gagged, 1), posts(gagged, 2)]).toEqual([false, true]);
    expect(posts(played(cast, [act(0, "blackmail", 1), next, next, next], NIGHT_1), 1)).toBe(true);
  });

  it("a dead Treestump posts, unlike the other dead and a removed one", () => {
    const inputs = [vote(0, 1), next, act(0, "kill", 3), { type: "remove", seat: 2 }, next];
    const game = played(["goon", "treestump", "treestump", ...PLAIN], inputs);
    expect([1, 2, 3].map((seat) => posts(game, seat))).toEqual([true, false, false]);
  });

  it("without day talk, chats open only by night", () => {
    const cast = ["mason", "mason", "goon", ...PLAIN];
    const theme = withSetup(standard, "friends-and-enemies");
    expect(closed(played(cast, [], {}, theme), 0)).toEqual([true]);
    expect(closed(played(cast, [next], {}, theme), 0)).toEqual([false]);
    expect(closed(played(cast, []), 0)).toEqual([false]);
  });

  it("an Encryptor keeps their own chats open, while they live", () => {
    const cast = ["encryptor@mafia", "goon", "mason", "mason", ...PLAIN];
    const first = played(cast, [], quietDays);
    expect([closed(first, 1), closed(first, 2)]).toEqual([[false], [true]]);
    expect(closed(played(cast, [vote(2, 0), next, next], quietDays), 1)).toEqual([true]);
  });
});

it("a player close to elimination is asked for their lasting order again", () => {
  const calls = (inputs) =>
    played(["vengeful", "goon", ...PLAIN], inputs).events.filter(({ type }) => type === "last-call");
  expect(calls([vote(1, 0)])).toEqual([]);
  expect(calls([vote(1, 0), vote(2, 0), vote(3, 0)])).toMatchObject([{ ability: "avenge", audience: { seat: 0 } }]);
});

it("nothing public says who made a day kill", () => {
  const cast = ["day-vigilante", "day-vigilante", "goon", ...PLAIN];
  const heard = (by) => played(cast, [act(by, "shoot", 3)]).events.filter(({ audience }) => audience.to === "everyone");
  expect(heard(0)).toContainEqual(expect.objectContaining({ type: "died", seat: 3 }));
  expect(heard(0)).toEqual(heard(1));
});

describe("seats", () => {
  it.each([
    ["cop+insane-cop", "same-ability"],
    ["vigilante+jack-of-all-trades", "same-ability"],
    ["jester@mafia", "wrong-team"],
    ["cult-leader@town", "wrong-team"],
    ["cop@cult", "wrong-team"],
    ["finder", "needs-argument"],
    ["odd-night vanilla", "idle-modifier"],
    ["odd-night miller", "idle-modifier"],
    ["1-shot bomb", "idle-modifier"],
    ["weak commuter", "idle-modifier"],
    ["combined cop", "idle-modifier"],
    ["activated cop", "idle-modifier"],
    ["day tracker", "idle-modifier"],
    ["day motion-detector", "idle-modifier"],
    ["day messenger", "idle-modifier"],
    ["day doctor", "idle-modifier"],
    ["day suicide-bomber", "idle-modifier"],
    ["odd-night even-night cop", "never-usable"],
  ])("%s is refused", (seat, problem) => {
    expect(seatProblem(standard, seat)).toMatchObject({ problem });
  });

  it("any role but a solo's or the Cult's can be dealt to the town, the Mafia or the Werewolves", () => {
    const seats = standard.roles
      .filter(({ team }) => team !== "solo" && team !== "cult")
      .flatMap(({ id, argument }) =>
        ["town", "mafia", "werewolf"].map((team) => `${id}${argument === "role" ? "(cop)" : ""}@${team}`),
      );
    expect(seats.filter((seat) => seatProblem(standard, seat))).toEqual([]);
  });
});
