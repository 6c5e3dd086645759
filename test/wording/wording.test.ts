import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { everyAbility, viewFor } from "../../src/engine/index.js";
import { builtInThemes, exportTheme, readThemeFile } from "../../src/themes/index.js";
import * as wording from "../../src/wording/index.js";
import { randomGames, replay, seated, themeCalled, voiceFor } from "../engine/support/games.js";
import { act, NIGHT_2, vote } from "../engine/support/odds.js";
import { everyTheme, GAME_SOURCES } from "../engine/support/themes.js";

const classic = themeCalled("classic");
const voice = voiceFor(classic);
const seatView = (state, seat) => viewFor(classic, state, { is: "seat", seat });

/** Everything said to anyone in the course of a game. */
function transcript({ theme, log, refused }) {
  const speaker = voiceFor(theme);
  const said = log.flatMap(({ input, state, events }) => {
    const publicView = viewFor(theme, state, { is: "public" });
    const views =
      input.type === "deadline" ? state.players.map(({ seat }) => viewFor(theme, state, { is: "seat", seat })) : [];
    return [
      wording.announce(speaker, publicView, events, "draw"),
      events.filter(({ audience }) => audience.to !== "everyone").map((event) => String(wording.tell(speaker, event))),
      views.map((view) => [
        wording.roleCard(speaker, view),
        wording.standing(speaker, view),
        wording.pastResults(speaker, view),
      ]),
    ];
  });
  const opening = wording.openingPost(speaker, viewFor(theme, log[0].before, { is: "public" }), "draw");
  const roles = theme.roles.map(({ id }) => wording.describeRole(theme, theme.settings, id));
  const refusals = refused.map(({ refusal }) => wording.explainRefusal(speaker, refusal));
  return [said, opening, roles, refusals]
    .flat(4)
    .map((part) => (typeof part === "string" ? part : `${part.title}\n${part.text}`))
    .join("\n");
}

it.each(GAME_SOURCES)("has finished words for everything that happens in %s", (_, play) => {
  for (const game of play(8))
    expect(transcript(game).match(/.*(undefined|NaN|\[object|\{names\}|\*\*\*\*| {2}| \.).*/)?.[0]).toBeUndefined();
});

it.each(everyTheme)("keeps every name and story of $id as text", (plain) => {
  const hostile = (text) => `<@1>@everyone[x](y)${text}`;
  const theme = JSON.parse(JSON.stringify(plain), (key, value) =>
    ["name", "flavour"].includes(key) ? hostile(value) : value,
  );
  theme.story.deaths = [hostile("{names}")];
  const text = randomGames(() => theme, 4)
    .map(transcript)
    .join("\n");
  expect(text).toContain("everyone\\[x\\]");
  expect(text.match(/.*(<@1>|@everyone|\[x\]).*/)?.[0]).toBeUndefined();
});

it.each([
  ["**x** _y_ ~~z~~ ||s|| `c`", "\\*\\*x\\*\\* \\_y\\_ \\~\\~z\\~\\~ \\|\\|s\\|\\| \\`c\\`"],
  ["# a\n- b\n> c\n1. d\n-# e", "\\# a\n\\- b\n\\> c\n1\\. d\n\\-\\# e"],
  ["@here <t:1:R> <@&5>", "@\u200bhere \\<t:1:R\\> \\<@\u200b&5\\>"],
  ["http://a.b discord.gg/c discord.com/invite/d", "http:\\//a.b discord.gg\\/c discord.com\\/invite/d"],
  ["https://discord.com/channels/1/2/3 and/or 24/24", "https://discord.com/channels/1/2/3 and/or 24/24"],
  ["Mary-Jo 2. O'Neil", "Mary-Jo 2. O'Neil"],
])("escapes %j", (text, escaped) => {
  expect(wording.escapeText(text)).toBe(escaped);
});

describe("a story", () => {
  const dawn = (inputs, draw) => {
    const start = seated(classic, ["mafia", "wildcard", "doctor", "soldier", "villager", "thief"], NIGHT_2);
    const { state, events } = replay(classic, start, [...inputs, { type: "deadline", phase: start.phase }]);
    return wording.announce(voice, viewFor(classic, state, { is: "public" }), events, draw)[0].text;
  };

  it("reads the same whoever killed whom", () => {
    expect(dawn([act(0, "kill", 4), act(1, "kill", 2)], "a")).toBe(dawn([act(0, "kill", 2), act(1, "kill", 4)], "a"));
  });

  it("reads the same whether an attack was healed, blocked, survived or never made", () => {
    const nights = [
      [],
      [act(0, "kill", 3)],
      [act(0, "kill", 4), act(2, "protect", 4)],
      [act(0, "kill", 4), act(5, "block", 0)],
    ];
    expect(new Set(nights.map((inputs) => dawn(inputs, "a"))).size).toBe(1);
  });

  it("varies from game to game", () => {
    const dawns = Array.from({ length: 60 }, (_, draw) => dawn([], String(draw)));
    expect(new Set(dawns).size).toBe(classic.story.quietNight.length);
  });
});

it("puts a role's rules, its command, its goal and its friends on the card", () => {
  const { title, text } = wording.roleCard(
    voice,
    seatView(seated(classic, ["thief@mafia", "godfather", "traitor", "doctor"]), 0),
  );
  expect(title).toBe("Your role: Thief (Mafia)");
  for (const words of ["twice in a row", "`/act target:NAME ability:block`", "**You win**", "P1 (Godfather)"])
    expect(text).toContain(words);
  expect(text).not.toContain("P2");
});

describe("a role's description", () => {
  const galaxy = themeCalled("star-wars");
  const described = (theme, role, secrets) => wording.describeRole(theme, theme.settings, role, secrets).text;
  const rulesOf = (role) => described(galaxy, role).split("\n\n").slice(1);

  it("tells both companions that they travel together", () => {
    expect(described(galaxy, "han")).toContain("You start with Chewbacca and travel together");
    expect(described(galaxy, "chewbacca").match(/travel together/g)).toHaveLength(1);
  });

  it("does not promise the Traitor the last pair, nor anyone a win past a solo player", () => {
    expect(described(classic, "traitor")).toContain("one teammate who counts is left with one townsperson");
    expect(described(classic, "mafia")).toContain("one of you is left with one townsperson and no solo player lives");
  });

  it("neither denies a secret power in public nor hints at it", () => {
    expect(rulesOf("leia")).toEqual(rulesOf("rebel"));
    expect(described(galaxy, "leia")).not.toContain("no power but");
    expect(described(galaxy, "xizor")).not.toContain("join");
    expect(described(galaxy, "xizor", "shown")).toContain("any team that you join");
  });
});

it("says nothing of the galaxy once its export has been given other names and stories", () => {
  const file = parse(exportTheme(themeCalled("star-wars")));
  const words = new Set(["planet", "credit", "galaxy", "star", "imperial", "force"]);
  const ids = new Map();
  JSON.stringify(file, (key, value) => {
    if (key === "id" && !ids.has(value)) ids.set(value, `pirate-${ids.size}`);
    return value;
  });
  // The plain English among the ids may stay.
  for (const { id } of everyAbility(themeCalled("star-wars")))
    if (!id.includes("force") && !id.includes("droid")) ids.delete(id);
  for (const id of ids.keys()) words.add(id).add(id.replaceAll("-", " "));
  let named = 0;
  const pirates = JSON.parse(JSON.stringify(file), (key, value) => {
    if (key === "name" || key === "called") return `The Jolly ${named++}`;
    if (["flavour", "purpose", "member", "whenSpent", "aliases", "description", "story"].includes(key))
      return undefined;
    return typeof value === "string" ? (ids.get(value) ?? value) : value;
  });
  pirates.map.noun = "island";
  Object.assign(pirates.shop, { currency: "piece of eight", currencyPlural: "pieces of eight" });
  const { theme, problems } = readThemeFile(Buffer.from(JSON.stringify(pirates)));
  expect(problems).toBeUndefined();
  const text = [...randomGames(() => theme, 4).map(transcript), wording.roleReference([theme])].join("\n");
  expect(text).toContain("5 pieces of eight");
  expect(text.match(new RegExp(`.*\\b(the the|${[...words].join("|")})s?\\b.*`, "i"))?.[0]).toBeUndefined();
});

it("does not call a living role dead to someone who seeks it among the dead", () => {
  const mourn = { id: "mourn", target: { kind: "role", status: "dead" }, effects: [{ type: "investigate" }] };
  const file = { id: "wake", name: "Wake", extends: "classic", roles: [{ id: "medium", abilities: [mourn] }] };
  const { theme } = readThemeFile(Buffer.from(JSON.stringify(file)));
  const start = seated(theme, ["medium", "mafia", "doctor", "mayor"], NIGHT_2);
  const { state } = replay(theme, start, [act(0, "mourn", "doctor"), { type: "deadline", phase: start.phase }]);
  expect(wording.pastResults(voiceFor(theme), viewFor(theme, state, { is: "seat", seat: 0 }))).toEqual([
    "Night 2, **Mourn** on Doctor: Doctor is alive or was not dealt.",
  ]);
});

it("warns a team that its picks disagree", () => {
  const { state } = replay(classic, seated(classic, ["mafia", "mafia", "doctor", "mayor"], NIGHT_2), [
    act(0, "kill", 2),
    act(1, "kill", 3),
  ]);
  expect(wording.confirmOrder(voice, seatView(state, 1), "kill")).toContain("Your team is split");
  expect(wording.standing(voice, seatView(state, 1))).toEqual(["You want to kill P3.", "P0 wants to kill P2."]);
});

it("lists each wagon's voters in order", () => {
  const { state } = replay(classic, seated(classic, ["mafia", "doctor", "mayor", "villager"]), [
    vote(0, 1),
    vote(3, 0),
    vote(1, 0),
    vote(3, 0),
  ]);
  expect(wording.tallyLines(voice, seatView(state, 0)).slice(0, 3)).toEqual([
    "**P0** (2): P3, P1",
    "**P1** (1): P0",
    "Not voting (1): P2",
  ]);
});

it("lists a cast by team", () => {
  expect(
    wording.describeCast(classic, [["mafia"], ["villager"], ["traitor"], ["villager"], ["bomb", "bomb@mafia"]]),
  ).toEqual([
    "**Town (2):** Villager ×2",
    "**Mafia (1):** Mafia",
    "**Mafia, outside its chat (1):** Traitor",
    "**Side drawn by lot (1):** one of Bomb or Bomb (Mafia)",
  ]);
});

it("has a current docs/roles.md (run `npm run -s nightfall -- theme roles > docs/roles.md`)", () => {
  expect(readFileSync(new URL("../../docs/roles.md", import.meta.url), "utf8")).toBe(
    wording.roleReference(builtInThemes()),
  );
});

it("has a current docs/standard-roles.md (run `npm run -s nightfall -- theme roles standard > docs/standard-roles.md`)", () => {
  expect(readFileSync(new URL("../../docs/standard-roles.md", import.meta.url), "utf8")).toBe(
    wording.roleReference([themeCalled("standard")]),
  );
});
