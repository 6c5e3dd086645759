import { describe, expect, it } from "vitest";
import { step, viewFor } from "../../src/engine/index.js";
import { builtInThemes, readThemeFile } from "../../src/themes/index.js";
import * as wording from "../../src/wording/index.js";
import { replay, seated, themeCalled, voiceFor } from "../engine/support/games.js";
import { act, NIGHT_2 } from "../engine/support/odds.js";

const [standard, simpsons, galaxy] = ["standard", "simpsons", "star-wars"].map(themeCalled);
const extending = (base, file) =>
  readThemeFile(Buffer.from(JSON.stringify({ id: "own", name: "Own", extends: base, ...file }))).theme;
const TOWN = Array(6).fill("vanilla");

/** The first post after these inputs and the deadline. */
function closing(theme, start, inputs) {
  const { state } = replay(theme, start, inputs);
  const stepped = step(theme, state, { type: "deadline", phase: state.phase });
  const view = viewFor(theme, stepped.state, { is: "public" });
  return wording.announce(voiceFor(theme), view, stepped.events, "draw")[0].text;
}

const dawn = (cast, rules, inputs) =>
  closing(
    standard,
    seated(standard, cast, { ...NIGHT_2, settings: { ...standard.settings, tellCauses: true, ...rules } }),
    inputs,
  );

describe("a closed game", () => {
  const cast = ["goon", "goon@werewolf", "serial-killer", "bodyguard", ...TOWN];
  const closed = (...inputs) => dawn(cast, { openCast: false }, inputs);

  it("tells the Mafia's kill, and no other killer from a host's ruling", () => {
    expect(closed(act(0, "kill", 4))).toContain("The Mafia killed them.");
    expect(dawn(cast, {}, [act(1, "kill", 4)])).toContain("The Werewolves killed them.");
    const ruled = closed({ type: "rule", ruling: { type: "kill", seat: 4 } });
    expect(ruled).toMatch(/\*\*P4\*\* died\. They were \*\*[^*]+\*\*\.$/);
    expect([closed(act(1, "kill", 4)), closed(act(2, "shoot", 4))]).toEqual([ruled, ruled]);
  });

  it("tells a bodyguard's death as an attack on them", () => {
    expect(closed(act(0, "kill", 4), act(3, "guard", 4))).toBe(closed(act(0, "kill", 3)));
  });
});

describe("a hidden role", () => {
  const cast = ["goon", "janitor", "tailor", "bodyguard", ...TOWN, "vanilla"];
  const shielding = [act(0, "kill", 4), act(3, "guard", 4)];

  it.each([
    ["cleaned", act(1, "clean", 3)],
    ["tailored", { ...act(2, "tailor", 3), as: "cop" }],
  ])("is not given away by how a %s victim died", (_, hiding) => {
    expect(dawn(cast, {}, shielding)).toContain("meant for someone else");
    expect(dawn(cast, {}, [...shielding, hiding])).toBe(dawn(cast, {}, [act(0, "kill", 3), hiding]));
  });
});

it("does not say that all came through a day that had a death while it was open", () => {
  const start = seated(standard, ["day-vigilante", "goon", ...TOWN]);
  const [{ id }] = standard.roles.find((role) => role.id === "day-vigilante").abilities;
  expect(closing(standard, start, [])).not.toMatch(/^Nobody was eliminated/);
  expect(closing(standard, start, [act(0, id, 2)])).toMatch(/^Nobody was eliminated/);
});

describe.each(builtInThemes())("the stories of $id", (theme) => {
  const { scenes = [], endings, ...lists } = theme.story;
  const all = [...Object.values(lists).flat(), ...[...scenes, ...endings].flatMap(({ texts }) => texts)];

  it("have no word for the vote that a house rule changes", () => {
    expect(all.filter((text) => /lynch|eliminat/i.test(text))).toEqual([]);
  });
});

it.each([simpsons, galaxy])("names no character or power of $id in the story of an attack", ({ story, roles }) => {
  const powers = roles.flatMap(({ abilities }) => abilities.flatMap(({ called }) => called ?? []));
  const telling = new RegExp(`\\b(${[...roles.map(({ name }) => name), ...powers].join("|")})\\b`, "i");
  const told = [story.deaths, story.sudden, story.saved, ...story.scenes.map((it) => (it.if.cause ? it.texts : []))];
  expect(told.flat().filter((text) => telling.test(text))).toEqual([]);
});

describe("a theme that extends a built-in", () => {
  it("inherits no story that names what it has renamed", () => {
    const { story } = extending("star-wars", {
      teams: [{ id: "empire", name: "Navy" }],
      map: { weapon: { name: "Kraken" }, places: [{ id: "hoth", name: "Svalbard" }] },
    });
    expect(JSON.stringify(story)).not.toMatch(/Empire|Death Star|Hoth/);
    expect(JSON.stringify(story)).toContain("Tatooine");
  });

  it("inherits no story of a death once it has its own", () => {
    expect(extending("simpsons", { story: { deaths: ["Farewell, {names}."] } }).story.sudden).toBeUndefined();
  });

  it("does not give a renamed role the old character's names for its powers", () => {
    const { roles } = extending("simpsons", {
      roles: [
        { id: "apu", name: "Alchemist" },
        { id: "moe", flavour: "Hm." },
      ],
    });
    const called = (id) => roles.find((role) => role.id === id).abilities[0].called;
    expect([called("apu"), called("moe")]).toEqual([undefined, "Spiked Drink"]);
  });

  it("may remove the stars", () => {
    const roles = ["homer", "lisa", "bart", "marge"].map((id) => ({ id, remove: true }));
    expect(extending("simpsons", { roles }).roles).toHaveLength(simpsons.roles.length - 4);
  });
});
