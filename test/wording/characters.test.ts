import { describe, expect, it } from "vitest";
import { cardRole, viewFor } from "../../src/engine/index.js";
import { builtInThemes } from "../../src/themes/index.js";
import * as wording from "../../src/wording/index.js";
import { replay, seated, themeCalled, voiceFor } from "../engine/support/games.js";
import { act, NIGHT_2 } from "../engine/support/odds.js";

const [simpsons, galaxy] = ["simpsons", "star-wars"].map(themeCalled);
const viewOf = (theme, state, seat) => viewFor(theme, state, { is: "seat", seat });
const cardOf = (theme, state, seat) => wording.roleCard(voiceFor(theme), viewOf(theme, state, seat)).text;
const inGalaxy = (roles, places, more = {}) =>
  seated(galaxy, roles, {
    places: roles.map((_, seat) => ({ seat, place: places[seat] ?? "naboo" })),
    weaponAt: "hoth",
    ...more,
  });

it.each(builtInThemes())("gives every role of $id a purpose, in one sentence", ({ roles }) => {
  expect(roles.filter(({ purpose }) => !/^[^.]+\.$/.test(purpose ?? "")).map(({ id }) => id)).toEqual([]);
});

it("opens a card with its purpose, unless the player has changed sides", () => {
  const { purpose } = simpsons.roles.find(({ id }) => id === "lisa");
  const start = seated(simpsons, ["lisa", "legs", "homer", "bart", "moe", "abe"]);
  expect(cardOf(simpsons, start, 0).split("\n")[0]).toBe(purpose);
  const { state } = replay(simpsons, start, [{ type: "recast", seat: 0, role: "lisa", team: "mafia" }]);
  expect(cardOf(simpsons, state, 0)).not.toContain(purpose);
});

describe("an ability's own name", () => {
  const start = seated(simpsons, ["moe", "abe", "legs", "homer"], NIGHT_2);

  it("differs between roles that share its id", () => {
    const { state } = replay(simpsons, start, [act(0, "block", 2), act(1, "block", 2)]);
    const confirmed = (seat) => wording.confirmOrder(voiceFor(simpsons), viewOf(simpsons, state, seat), "block");
    expect(confirmed(0)).toContain("**Spiked Drink**");
    expect(confirmed(1)).toContain("**Endless Story**");
    expect(cardOf(simpsons, state, 0)).not.toMatch(/Endless Story|\*\*Block/);
  });

  it("is in its owner's refusals, and in nobody else's", () => {
    const voice = { ...voiceFor(simpsons), cardOf: (seat) => cardRole(simpsons, start, seat) };
    const refusal = (seat) =>
      wording.explainRefusal(wording.voiceAt(voice, seat), { reason: "takes-no-target", ability: "block" });
    expect(refusal(0)).toContain("Spiked Drink");
    expect(refusal(3)).toContain("Block");
  });
});

it("warns Marge of a child who is not in the cast, unless the cast is secret", () => {
  const confirmed = (child, openCast) => {
    const settings = { ...simpsons.settings, openCast };
    const start = seated(simpsons, ["marge", "legs", "homer", "moe"], { ...NIGHT_2, settings });
    const { state } = replay(simpsons, start, [act(0, "protect", child)]);
    return wording.confirmOrder(voiceFor(simpsons), viewOf(simpsons, state, 0), "protect");
  };
  expect(confirmed("bart", true)).toContain("Bart Simpson is not in this game's cast");
  expect(confirmed("homer", true) + confirmed("bart", false)).not.toContain("Warning");
});

describe("in the galaxy", () => {
  const CAST = ["lando", "rebel", "vader", "jabba", "wedge"];

  it("everyone is told not to name their character", () => {
    const state = inGalaxy(CAST, []);
    const opening = wording.openingPost(voiceFor(galaxy), viewFor(galaxy, state, { is: "public" }), "draw").text;
    for (const text of [opening, cardOf(galaxy, state, 1)]) expect(text).toContain("which character they are");
  });

  it("Lando alone is told who starts on Bespin", () => {
    const state = inGalaxy(CAST, { 3: "bespin" });
    expect(cardOf(galaxy, state, 0)).toContain("On Bespin now: P3.");
    expect(cardOf(galaxy, state, 1)).not.toContain("On Bespin");
  });

  it("a patrol is a warning only to those whom it seeks", () => {
    const travel = (by) => {
      const { state } = replay(galaxy, inGalaxy(CAST, []), [{ type: "travel", by, to: "coruscant" }]);
      return wording.confirmTravel(voiceFor(galaxy), viewOf(galaxy, state, by));
    };
    expect(travel(1)).toMatch(/Warning: a patrol on Coruscant may kill you.*33%/);
    expect(travel(2)).not.toContain("Warning");
  });

  it("firing on one's own planet is a warning", () => {
    const aim = (place) => {
      const { state } = replay(galaxy, inGalaxy(CAST, { 2: "jakku" }, NIGHT_2), [act(2, "destroy", place)]);
      return wording.confirmOrder(voiceFor(galaxy), viewOf(galaxy, state, 2), "destroy");
    };
    expect(aim("jakku")).toContain("You aim the Death Star at Jakku. **Warning: you are on Jakku yourself");
    expect(aim("felucia")).not.toContain("Warning");
  });

  it("the warnings come before any order is given", () => {
    const told = (state, seat) => wording.standing(voiceFor(galaxy), viewOf(galaxy, state, seat)).join("\n");
    expect(told(inGalaxy(CAST, []), 1)).toContain("If you go to Coruscant, a patrol there may kill you.");
    expect(told(inGalaxy(CAST, []), 2)).not.toContain("Coruscant");
    expect(told(inGalaxy(CAST, { 2: "jakku" }, NIGHT_2), 2)).toContain("If you name Jakku, you will die with it.");
    expect(told(inGalaxy(CAST, { 2: "hoth" }, NIGHT_2), 2)).not.toContain("you will die");
  });

  it("cards and the shop say what is so", () => {
    const described = (role, secrets) => wording.describeRole(galaxy, galaxy.settings, role, secrets).text;
    for (const role of ["dash", "lando", "boba"]) expect(described(role, "shown")).not.toContain("travels with");
    expect(described("r2-d2", "shown")).toContain("**Hacker** can be deflected");
    expect(described("c-3po", "shown")).toContain("R2-D2's **Hacker**");
    expect(described("mara")).toContain("**Force search**");
    expect(described("mara")).not.toMatch(/Luke|Palpatine|mission/);
    expect(described("mara", "shown")).toContain("Your mission");
    expect(wording.describeItem(galaxy, "personal-shield")).toContain("no help against the Death Star");
  });
});
