import { expect, test } from "vitest";
import { step, viewFor } from "../../src/engine/index.js";
import { gamePage, mapPicture } from "../../src/report/index.js";
import { sceneOf } from "../../src/report/map/map-picture.js";
import { mapSvg } from "../../src/report/map/map-svg.js";
import { seated, themeCalled } from "../engine/support/games.js";
import { act, HOSTILE_NAMES, orderCards, recordOf, setupOf, textOf } from "./support.js";

const theme = themeCalled("star-wars");
const ROLES = ["vader", "jabba", "leia", "mon-mothma", "r2-d2", "c-3po", "kyle"];
const PLACES = ["jakku", "felucia", "hoth", "sullust", "naboo", "naboo", "naboo"];
const start = { places: PLACES.map((place, seat) => ({ seat, place })), weaponAt: "mygeeto" };
const travel = (by, to) => ({ type: "travel", by, to });

function marks(state, viewer) {
  const { spots } = sceneOf(theme, viewFor(theme, state, viewer));
  return spots.flatMap((spot) =>
    ["here", "heading", "blockaded", "weapon", "destroyed"]
      .filter((key) => spot[key])
      .map((key) => `${key} ${spot.id}`),
  );
}

test("a picture marks only what its viewer may know", () => {
  const { state: morning } = step(theme, seated(theme, ROLES, start), travel(2, "bespin"));
  expect(marks(morning, { is: "seat", seat: 2 })).toEqual(["here hoth", "heading bespin"]);
  const { state } = step(theme, morning, { type: "deadline", phase: morning.phase });
  expect(marks(state, { is: "public" })).toEqual([]);
  expect(marks(state, { is: "seat", seat: 0 })).toEqual(["here jakku", "weapon mygeeto"]);
  expect(marks(state, { is: "seat", seat: 1 })).toEqual(["blockaded jakku", "here felucia"]);
  expect(marks(state, { is: "seat", seat: 2 })).toEqual(["here bespin"]);
});

test("every place of the theme has its whole effect on the picture", () => {
  const scene = sceneOf(theme, viewFor(theme, seated(theme, ROLES), { is: "public" }));
  const text = textOf(mapSvg(scene).source.replaceAll("</text>", " "));
  expect(scene.spots.filter(({ effect }) => effect).length).toBeGreaterThan(4);
  for (const { name, effect } of scene.spots) for (const part of [name, effect]) expect(text).toContain(part);
});

test.each([2, 25])("a map of %i places with any names can be drawn", async (count) => {
  const places = Array.from({ length: count }, (_, at) => ({
    id: `isle-${at}`,
    name: HOSTILE_NAMES[(at + 3) % 12],
    effects: [],
  }));
  const isles = { ...theme, name: "海賊", map: { ...theme.map, places } };
  const view = viewFor(isles, seated(isles, ROLES), { is: "seat", seat: 0 });
  const svg = mapSvg(sceneOf(isles, view)).source;
  expect(svg).toContain(">isle-0<");
  expect(svg).not.toMatch(/<img|<script|山|海/);
  expect((await mapPicture(isles, view)).subarray(1, 4).toString()).toBe("PNG");
});

test("the page tells of moves, failed moves, strikes, copies and deflections", () => {
  const inputs = [
    ...[travel(2, "bespin"), travel(3, "jakku"), "next"],
    ...[act(0, "kill", 6), act(6, "deflect", 1), { ...act(5, "mimic", 0), as: "r2-d2" }, "next", "next"],
    ...[act(0, "destroy", "hoth"), act(2, "shield", "hoth"), "next", "next", "next", "next"],
    ...[act(0, "destroy", "sullust"), "next"],
  ];
  const setup = { ...setupOf(theme, ROLES, { idleSelfVote: false }), ...start };
  const running = recordOf(theme, setup, inputs);
  const removals = running.state.players.filter(({ team, status }) => team !== "rebels" && status === "alive");
  const ending = removals.map(({ seat }) => ({ type: "remove", seat }));
  const page = gamePage(recordOf(theme, setup, [...inputs, ...ending]));
  expect(textOf(page)).toMatch(/Bespin\s+P2 from Hoth.*A blockade stops P3 from travelling to Jakku/s);
  const cards = orderCards(page).map((card) => card.replace(/\s+/g, " "));
  for (const expected of [
    /Worked Deflect → P1.*deflected onto P1/,
    /Kill → P6.*deflected onto P1.*guards/,
    /Worked Mimic → P0.*copies.*Villain/i,
    /Failed Destroy → Hoth.*shield saves Hoth/,
    /Worked Shield → Hoth/,
    /Worked Destroy → Sullust.*P3 dies with Sullust.*Sullust is destroyed/,
  ]) {
    expect(cards).toContainEqual(expect.stringMatching(expected));
  }
});
