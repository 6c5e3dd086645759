import { expect, test } from "vitest";
import { step, viewFor } from "../../src/engine/index.js";
import { gamePage, mapPicture } from "../../src/report/index.js";
import { sceneOf } from "../../src/report/map/map-picture.js";
import { mapSvg } from "../../src/report/map/map-svg.js";
import { seated, themeCalled } from "../engine/support/games.js";
import { act, HOSTILE_NAMES, orderCards, recordOf, setupOf, textOf, viewText } from "./support.js";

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

test("on a phone 360 pixels wide, no letter of the map is under 10 pixels, and no name or rule is cut", () => {
  const scene = sceneOf(theme, viewFor(theme, seated(theme, ROLES, start), { is: "seat", seat: 0 }));
  const svg = mapSvg(scene).source;
  const width = Number(/width="(\d+)"/.exec(svg)[1]);
  const sizes = [...svg.matchAll(/<text[^>]* font-size="([\d.]+)"/g)].map(([, size]) => (size * 360) / width);
  expect(sizes).toHaveLength(svg.match(/<text/g).length);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(10);
  const tiles = svg.split('<rect x="-92"').slice(1);
  const said = tiles.map((tile) => [...tile.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text).join(" "));
  expect(said).toEqual(
    expect.arrayContaining(["Coruscant Deadly patrol Indestructible", "Jakku You are here", "Mygeeto Death Star"]),
  );
  for (const [at, { name }] of scene.spots.entries()) expect(said[at].startsWith(name)).toBe(true);
});

test("a place is drawn as its theme says, and in faint colours if the theme does not say", () => {
  const groundOf = (some, id) => {
    const scene = sceneOf(some, viewFor(some, seated(some, ROLES), { is: "public" }));
    const grounds = [...mapSvg(scene).source.matchAll(/<circle r="30" fill="([^"]+)"/g)];
    return grounds[scene.spots.findIndex((spot) => spot.id === id)][1];
  };
  const channels = (id) => [...Buffer.from(groundOf(theme, id).slice(1), "hex")];
  expect(theme.map.places.filter(({ look }) => !look)).toEqual([]);
  expect(Math.min(...channels("hoth"))).toBeGreaterThan(220);
  const [red, green, blue] = channels("kashyyyk");
  expect(green).toBeGreaterThan(1.5 * Math.max(red, blue));
  const places = theme.map.places.map((place) => ({ ...place, look: undefined }));
  expect(groundOf({ ...theme, map: { ...theme.map, places } }, "hoth")).toMatch(/^hsl\(\d+, 14%/);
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
    /Worked Trickster → P1.*deflected onto P1/,
    /Kill → P6.*deflected onto P1.*guards/,
    /Worked Mimic → P0.*copies.*Villain/i,
    /Failed Destroy → Hoth.*shield saves Hoth/,
    /Worked Diplomat → Hoth/,
    /Worked Destroy → Sullust.*P3 dies with Sullust.*Sullust is destroyed/,
  ]) {
    expect(cards).toContainEqual(expect.stringMatching(expected));
  }
  const last = viewText(page, "night-4");
  expect(last).toMatch(/Sullust ?Destroyed P3 died here/);
  expect(last).toMatch(/P3 dies with Sullust\. ?Nobody shielded Sullust/);
  expect(last).toContain("Hoth: Cannot be blockaded.");
  expect(viewText(page, "player-3")).toMatch(/Their journey ?Opening ?Starts on Hoth\. ?Day 1 ?P2 travels to Bespin/);
  expect(viewText(page, "player-4")).toMatch(/Day 1 ?A blockade stops P3.*Night 4 ?Dies on Sullust/);
});
