import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { parse } from "yaml";
import { findTheme, MAX_THEME_BYTES, readThemeFile } from "../../src/themes/index.js";
import { themeCalled } from "../engine/support/games.js";
import { examplePath } from "../engine/support/themes.js";

const read = (text) => readThemeFile(Buffer.from(text));
const example = readFileSync(examplePath, "utf8");
const HEAD = "id: mine\nname: Mine\nextends: classic\n";
const GALAXY = HEAD.replace("classic", "star-wars");
const ATTACK = "effects: [{ type: attack }]";
const withRole = (fields) => `${HEAD}roles:\n  - id: sniper\n    name: Sniper\n    team: town\n    ${fields}\n`;
const withEffect = (effect) => withRole(`abilities: [{ id: shoot, effects: [${effect}] }]`);

describe("a theme file", () => {
  it("changes what it gives of the theme that it extends, and keeps the rest", () => {
    const { theme } = read(example);
    const role = (id) => theme.roles.find((entry) => entry.id === id);
    expect(role("villager")).toMatchObject({ name: "Deckhand", team: "town" });
    expect(role("doctor")).toEqual(themeCalled("classic").roles.find(({ id }) => id === "doctor"));
    expect(role("drunkard")).toBeUndefined();
    expect(theme.settings).toEqual({ ...themeCalled("classic").settings, lynch: "hammer", revealLynched: "role" });
    expect(theme.story.lynch).toEqual(themeCalled("classic").story.lynch);
  });

  it.each([
    ["a BOM and CRLF", `\ufeff${example.replaceAll("\n", "\r\n")}`],
    [
      "ids and keywords in capitals",
      example.replace(/\b(id|team|type|role|extends|lynch|repeat): [a-z-]+/g, (pair) =>
        pair.replace(/ .*/, (word) => word.toUpperCase()),
      ),
    ],
    ["CR line ends and no-break spaces", example.replaceAll("\n", "\r").replaceAll(": ", ":\u00a0")],
    ["yes for true", example.replace(/(optional|remove): true/g, "$1: Yes")],
    ["numbers in quotes", example.replace(/: (\d+)/g, ': "$1"')],
    ["JSON", JSON.stringify(parse(example), null, "\t")],
  ])("means the same with %s", (_, text) => {
    expect(read(text)).toEqual({ theme: read(example).theme });
  });

  it.each([
    ["33%", 0.33],
    ["33 %", 0.33],
    ["0.33", 0.33],
    ["1/4", 0.25],
    ["100%", 1],
    ["0.0000001", 1e-7],
  ])("reads the chance %s", (typed, chance) => {
    expect(
      read(withEffect(`{ type: attack, chance: ${typed} }`)).theme.roles.at(-1).abilities[0].effects[0].chance,
    ).toBe(chance);
  });

  it.each([
    [
      withEffect("{ type: atack }"),
      'Line 8, roles[0].abilities[0].effects[0].type: "atack" is not allowed here. Did you mean "attack"?',
    ],
    [withEffect("{ type: attack, chance: 33 }"), "chance: expected a chance from 0 to 1"],
    [withEffect("{ type: frame, reads: mafai }"), 'there is no reading "mafai". Did you mean "mafia"?'],
    [
      withRole("passives: [{ type: bodyguard, role: docter }]"),
      'Line 8, roles[0].passives[0].role: there is no role "docter". Did you mean "doctor"?',
    ],
    [withEffect("{ type: search, destroys: 1 }"), "search needs target: { kind: place }"],
    [withRole("passives: [{ type: blockades }]"), "blockades needs a map"],
    [
      "id: mine\nname: Mine\nextends: star-wars\nmap:\n  places:\n    - { id: hoth, effects: [{ type: doubles, voters: { tags: [jedy] } }] }",
      'Line 6, map.places[0].effects[0].voters.tags[0]: there is no tag "jedy"',
    ],
    [withRole("abilties: []"), 'Line 8, roles[0].abilties: there is no such field here. Did you mean "abilities"?'],
    [withRole('flavour: "a\\0b"'), "without control characters"],
    [withRole("name: Other"), 'Line 8: "name" is given twice.'],
    [`${HEAD}roles:\n  - { id: sniper, team: town }`, "Line 5, roles[0].name: missing; expected text."],
    [`${HEAD}roles: [{ id: mayor, name: ${"x".repeat(41)} }]`, "at most 40 characters"],
    [`${HEAD}roles: [{ id: mayor, name: DOCTOR }]`, 'the name "DOCTOR" is already in use'],
    [
      `${HEAD}roles: [{ id: villager, remove: true }]`,
      "Line 3, extends: in teams.town.plain, which comes from classic",
    ],
    [`${HEAD}roles: [{ id: mayer, remove: true }]`, 'Did you mean "mayor"?'],
    [`${HEAD}story: { lynch: ["Farewell, {name}."] }`, 'Did you mean "{names}"?'],
    [
      "id: mine\nname: Mine\nextends: clasic",
      'Line 3, extends: there is no such built-in theme. Did you mean "classic"?',
    ],
    [withEffect("attack"), "expected fields, such as { type: ... }"],
    [withEffect("{ type: somersault }"), "Expected attack, die, protect"],
    [withEffect("{type:attack}"), "Put a space after each colon"],
    [`${HEAD}roles: [{ id: mayor, flavour: Hello, world }]`, 'put text in "quotes" if it has a comma'],
    [withRole("flavour: Motto: win"), 'put text in "quotes" if it has a colon'],
    [`${HEAD}story:\n  lynch:\n    - {names} is gone.`, 'in "quotes"'],
    [`${HEAD}story:\n  lynch:\n    - The judge says: go`, 'put it in "quotes"'],
    [`${HEAD}story: { lynch: Goodbye }`, "Put it in [ ]"],
    [`${HEAD}story: { lynch: ["Bye, { names }."] }`, 'Did you mean "{names}"?'],
    [`${HEAD}story: { lynch: ["Bye, {{names}}."] }`, 'Did you mean "{names}"?'],
    [`\`\`\`yaml\n${HEAD}\`\`\``, "code fence"],
    ['// mine\n{ "id": "mine" }', "// comment"],
    [`${HEAD}roles: [{ id: mayor, name: A }, { id: Mayor, name: B }]`, 'roles[1].id: "Mayor" is given twice'],
    [withRole("passives: [{ type: knows-team, team: town }]"), "only a team of kind mafia has a chat"],
    [`${HEAD}teams: [{ id: town, winsLastPair: true }]`, "only a team of kind mafia can win"],
    [`${HEAD}teams: [{ id: mafia, share: { members: 4, per: 1 } }]`, "fewer members than per"],
    [
      withRole(`abilities: [{ id: a, sharedWith: c, ${ATTACK} }]\nchats: [{ id: c, name: C, roles: [mayor] }]`),
      'do not include "sniper"',
    ],
    [
      `${withRole(`abilities: [{ id: a, name: Shoot, ${ATTACK} }]`)}  - { id: mayor, abilities: [{ id: a, name: Stab, ${ATTACK} }] }`,
      "abilities with one id have one name",
    ],
    [
      `${GALAXY}teams: [{ id: empire, abilities: [{ id: a, target: { kind: place }, effects: [{ type: station }] }] }]`,
      "stationed by day",
    ],
    [
      `${GALAXY}roles: [{ id: han, abilities: [{ id: a, effects: [{ type: detect, tag: jedi, opens: twins }] }] }]`,
      "opens needs names",
    ],
    ["extends: classic", "id: missing"],
    ["id: mine\n  name: [", "Line 1:"],
    ["", "empty"],
    [Buffer.from([0xff, 0xfe, 0x69, 0]), "UTF-8"],
  ])("says where and what is wrong (%#)", (text, problem) => {
    expect(read(text).problems[0]).toContain(problem);
  });

  it.each([
    ["size", "#".repeat(MAX_THEME_BYTES + 1), "1 MiB"],
    ["roles", `${HEAD}roles: [${"{ id: a },".repeat(301)}]`, "300"],
    ["brackets", "[".repeat(100_000), "levels deep"],
    ["dashes", "- ".repeat(100_000), "levels deep"],
    ["indents", Array.from({ length: 30 }, (_, depth) => `${" ".repeat(depth)}a:`).join("\n"), "levels deep"],
    ["aliases", `a: &a 1\nb: [${"*a, ".repeat(101)}]`, "100 aliases"],
    [
      "nested aliases",
      `a: &a [1]\n${[..."bcdefg"].map((key, at) => `${key}: &${key} [${`*${"abcdef"[at]}, `.repeat(9)}]`).join("\n")}`,
      "aliases",
    ],
    ["an alias of itself", "a: &a [*a]", "alias inside"],
  ])("is refused past the limit on %s", (_, text, problem) => {
    expect(read(text).problems).toEqual([expect.stringContaining(problem)]);
  });
});

it("reads a theme folder, and names the file at fault", () => {
  const folder = mkdtempSync(join(tmpdir(), "theme-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(join(import.meta.dirname, "../../prisma/themes/party"), folder, { recursive: true });
  expect(findTheme(folder)).toEqual({ theme: themeCalled("party") });
  writeFileSync(join(folder, "roles/doctor.yaml"), "id: doctor\nname: Doctor\nteam: twon\n");
  expect(findTheme(folder).problems).toEqual([
    'roles/doctor.yaml: Line 3, team: there is no team "twon". Did you mean "town"?',
  ]);
  writeFileSync(join(folder, "roles/nurse.yaml"), "id: nurse\n");
  expect(findTheme(folder).problems).toEqual(["roles/nurse.yaml: List this role under roles in theme.yaml."]);
});
