import { describe, expect, it } from "vitest";
import { step, viewFor } from "../../src/engine/index.js";
import * as wording from "../../src/wording/index.js";
import { replay, seated, themeCalled, voiceFor } from "../engine/support/games.js";
import { act, NIGHT_2, vote } from "../engine/support/odds.js";

const [classic, galaxy, standard] = ["classic", "star-wars", "standard"].map(themeCalled);
const own = (theme, state, seat = 0) => viewFor(theme, state, { is: "seat", seat });
const ruled = (theme, rules) => ({ settings: { ...theme.settings, ...rules } });
const card = (theme, roles, more) => wording.roleCard(voiceFor(theme), own(theme, seated(theme, roles, more))).text;
const refusal = (theme, state, input) => wording.explainRefusal(voiceFor(theme), step(theme, state, input).refusal);
const TOWN = ["doctor", "villager", "villager"];

describe("what can be done now", () => {
  it("leaves out abilities whose time it is not, and an empty purse", () => {
    const state = seated(galaxy, ["palpatine", "rebel", "rebel", "jabba"], NIGHT_2);
    const lines = wording.standing(voiceFor(galaxy), own(galaxy, state));
    expect(lines.slice(2)).toEqual([
      "You can use **Battle Meditation** tonight. Type `/act target:NAME ability:block`.",
      "You can use **Destroy** tonight. Type `/act target:PLACE ability:destroy`.",
    ]);
  });

  it("says so when there is nothing", () => {
    const state = seated(galaxy, ["leia", "rebel", "vader", "jabba"], { start: { kind: "night", number: 1 } });
    expect(wording.standing(voiceFor(galaxy), own(galaxy, state)).at(-1)).toBe("You have nothing to do tonight.");
  });

  it("calls the player themselves “yourself”", () => {
    const { state } = replay(classic, seated(classic, [...TOWN, "mafia"], NIGHT_2), [act(0, "protect", 0)]);
    expect(wording.confirmOrder(voiceFor(classic), own(classic, state), "protect")).toMatch(
      /^Tonight you will protect yourself\./,
    );
  });
});

describe("a team's kill", () => {
  it.each([
    [{}, "Agree with your team on one victim. If you split, nobody dies. Type"],
    [{ teamKill: "unanimous" }, "Unless all of you name them, nobody dies."],
    [{ teamKill: "plurality" }, "A tie kills nobody."],
    [{ compulsoryKill: true }, "one victim. If that is not settled by the deadline, the lot decides. Type"],
  ])("under %j", (rules, words) => {
    expect(card(classic, ["mafia", "mafia", ...TOWN], ruled(classic, rules))).toContain(words);
  });

  it("asks a lone member to agree with nobody", () => {
    expect(card(classic, ["mafia", ...TOWN])).toContain("(every night): Choose one victim. Type `/act target:NAME`.");
  });
});

it("names teammates without repeating their team", () => {
  expect(card(classic, ["mafia", "mafia", "godfather", ...TOWN])).toContain("Mafia:** you, P1 and P2 (Godfather).");
  expect(wording.identityName(standard, { role: "cult-leader", team: "cult" })).toBe("Cult Leader");
});

it("refuses in plain words", () => {
  const day = seated(classic, [...TOWN, "mafia"]);
  expect(refusal(classic, day, act(0, "protect", 1))).toBe("**Protect** is for the night.");
  expect(refusal(classic, day, vote(0, "nobody"))).toMatch(/^There is no “no lynch” vote in this game\./);
});

it("calls no roles at nightfall", () => {
  const day = seated(classic, [...TOWN, "mafia"], ruled(classic, { idleSelfVote: false }));
  const { state, events } = replay(classic, day, [{ type: "deadline", phase: day.phase }]);
  const night = wording.announce(voiceFor(classic), viewFor(classic, state, { is: "public" }), events, "draw").at(-1);
  expect(night.text.split("\n").at(-1)).toBe("If you have an order to give, send it in private with `/act`.");
});

describe("a caveat", () => {
  const FILLER = ["vanilla", "vanilla", "vanilla", "goon"];
  const secondVote = (role, more) => {
    const { state, events } = replay(standard, seated(standard, [role, ...FILLER], more), [vote(1, 4), vote(2, 4)]);
    return wording.voteAnnouncement(voiceFor(standard), viewFor(standard, state, { is: "public" }), events.at(-1));
  };

  it("on weights comes only where the public cast allows them", () => {
    expect(secondVote("cop")).toMatch(/one short of a majority\*\*\.$/);
    for (const role of ["doublevoter", "hated vanilla"]) expect(secondVote(role)).toContain("if each counts once");
    expect(secondVote("cop", ruled(standard, { openCast: false }))).toContain("if each counts once");
  });

  it("on other sides names those of the public cast", () => {
    expect(card(standard, ["cop", ...FILLER])).toContain("Here, hostile means the Mafia.");
    expect(card(standard, ["cop", "serial-killer", ...FILLER])).toContain("the Mafia and any Serial Killer.");
    expect(card(classic, ["mafia", ...TOWN])).not.toContain("solo");
    expect(card(classic, ["mafia", "wildcard", ...TOWN])).toContain("no solo player lives");
    expect(card(classic, ["mafia", ...TOWN], ruled(classic, { openCast: false }))).toContain("no solo player lives");
  });
});
