import { describe, expect, it } from "vitest";
import { builtInThemes, exportTheme, readThemeFile, SETTINGS, settingSentence } from "../../src/themes/index.js";

const TEAMS = `teams:
  - { id: town, name: Town, kind: town, plain: villager }
  - { id: mafia, name: Mafia, kind: mafia, abilities: [{ id: kill, effects: [{ type: attack }] }] }
  - { id: solo, name: Solo, kind: solo }`;

/** A small theme with one more role, `x`. */
function read(role, rest = "") {
  const roles = `roles:
  - { id: villager, name: Villager, team: town }
  - { id: cop, name: Cop, team: town, abilities: [{ id: look, effects: [{ type: investigate }] }] }
  - { id: x, name: X, ${role.includes("team: solo") ? "" : "team: town,"} ${role} }`;
  return readThemeFile(Buffer.from(`id: t\nname: T\n${TEAMS}\n${roles}\n${rest}`));
}
const order = (effect, fields = "") => `abilities: [{ id: a, effects: [{ ${effect} }], ${fields} }]`;
const passive = (fields) => `passives: [{ ${fields} }]`;
const trigger = (on, effect) => passive(`type: trigger, on: ${on}, effects: [{ ${effect} }]`);
const modifier = (fields) => `modifiers: [{ ${fields} }]`;
const status = (fields) => `statuses: [{ id: s, name: S, ${fields} }]`;

describe("a theme that says something impossible", () => {
  it.each([
    ['there is no status "wet"', order("type: mark, status: wet")],
    ['there is no status "wet"', order("type: attack, if: { aimedAt: { not: { anyOf: [{ marked: wet }] } } }")],
    ['there is no role "cpo". Did you mean "cop"?', order("type: give", "namesRole: { among: [cpo] }")],
    ['there is no ability "nap"', passive("type: stops-kills, if: { user: { ordered: nap } }")],
    ["swap needs two targets", order("type: swap")],
    ["redirect needs a player to send orders to", order("type: redirect")],
    ["only redirect uses a destination", order("type: block", "target: { destination: true }")],
    ["this order has no target, so this attack would fall on nobody", order("type: attack", "target: { kind: none }")],
    ["a trigger on dawn has no other party", trigger("dawn", "type: die")],
    ["a trigger is not settled with them", trigger("visited", "type: block")],
    ["would stop no attack in a trigger on killed", trigger("killed", "type: protect")],
    ["only a status expires", trigger("expiry", "type: die, on: self")],
    ["mimic can only be an effect of an ability", trigger("visited", "type: mimic")],
    ["is given by day", order("type: attack", "timing: instant")],
    ["nobody is eliminated by night", order("type: attack", "timing: eliminated")],
    ["has a rank", order("type: attack", "rank: 1")],
    ["a question about team takes no form", order("type: ask, about: team, form: opposite")],
    ["only a team or an identity can be told", order("type: ask, about: visits, tells: everyone")],
    ["become needs a role, a team or copies", order("type: become")],
    ['the role "villager" has no ability', order("type: give, role: villager")],
    ["add takesText: true", order("type: notify, says: text")],
    ["dying is known only while orders are carried out", order("type: attack", "fails: [{ aimedAt: { is: dying } }]")],
    ["no target to ask about", order("type: attack", "requires: { not: { aimedAt: { is: plain } } }")],
    ["named is for a modifier", order("type: ask, about: whether, who: { is: named }")],
    ["nested at most 5 levels", order(`type: attack, if: ${"{ not: ".repeat(5)}{ parity: odd }${" }".repeat(5)}`)],
    ["are used up", passive("type: immune, uses: 1")],
    ["cannot be limited", passive("type: uncounted, during: { from: 2 }")],
    ["could tell that they are no Cop", `seems: cop, ${order("type: investigate")}`],
    ["needs an ability of its own", "argument: roles, borrows: [villager]"],
    ["no status can lend it", "", status(passive("type: estranged"))],
    ["it changes nothing", "", modifier("id: m, name: M, abilities: { fits: [nightly] }")],
    ["the id needs an n", "", modifier("id: m, name: M, abilities: { uses: N }")],
    ["a team's win has no user", "", "wins: [{ team: town, if: { user: { is: plain } } }]"],
    ["expected its members", "", "chats: [{ id: c, name: C }]"],
  ])("is refused: %s", (reason, role, rest) => {
    expect(read(role, rest).problems).toEqual([expect.stringContaining(reason)]);
  });
});

describe("a designer's first try", () => {
  it.each([
    ['Did you mean "attack"?', order("type: Kill")],
    ['Did you mean "empower"?', order("type: unblock")],
    ['Did you mean "become"?', order("type: recruit")],
    ['Did you mean "stops-kills"?', passive("type: bullet-proof")],
    ["use stops-kills", passive("type: extra-life, lives: 99")],
    ["type: trigger, on: visited", passive("type: retaliates, when: visited")],
    ["{ type: visit } does nothing", "abilities: [{ id: a, effects: [] }]"],
    ["goes before the role in a cast", "modifiers: [macho]"],
    ["Only a theme can extend another", "extends: cop"],
  ])("is led on: %s", (hint, role) => {
    expect(read(role).problems).toEqual([expect.stringContaining(hint)]);
  });

  it("is told which inherited ability stands in the way of a new team", () => {
    const file = "id: t\nname: T\nextends: classic\nroles:\n  - { id: vigilante, alsoTeams: [mafia] }";
    expect(readThemeFile(Buffer.from(file)).problems).toEqual([
      expect.stringMatching(/^Line 5, roles\[0\].alsoTeams: .* both have an ability "kill"/),
    ]);
  });
});

describe("a card that would lie", () => {
  const hold = (type) =>
    `abilities: [{ id: a, effects: [{ type: ${type} }] }, { id: b, undeflectable: true, effects: [{ type: block }] }]`;
  const chat = (fields) => `chats: [{ id: c, name: C, roles: [x], ${fields} }]`;
  const weights = (fields) =>
    `passives: [{ type: vote-weight, weight: 0, ${fields} }, { type: vote-weight, weight: 3 }]`;
  it.each([
    ["Write divert", [hold("deflect")], [hold("divert")]],
    ["immune to it", [`${order("type: deflect")}, ${passive("type: immune")}`], [order("type: deflect")]],
    ["first vote-weight", [weights("")], [weights("during: { phase: day, until: 1 }")]],
    [
      "wins-if-alive",
      [`team: solo, ${passive("type: uncounted")}`],
      ["team: solo, passives: [{ type: uncounted }, { type: wins-if-alive }]"],
    ],
    ["reveals: nothing", ["alsoTeams: [mafia]", chat("")], ["alsoTeams: [mafia]", chat("reveals: nothing")]],
    [
      "never be used",
      [order("type: track", "when: { parity: odd, from: 2, until: 2 }")],
      [order("type: track", "when: { from: 2, until: 2 }")],
    ],
  ])("loads with a warning, which its fix takes away: %s", (warning, lying, mended) => {
    expect(read(...lying)).toEqual({ theme: expect.anything(), warnings: [expect.stringContaining(warning)] });
    expect(Object.keys(read(...mended))).toEqual(["theme"]);
  });
});

it("exports a blank that says something", () => {
  const { theme } = read(
    order("type: notify, says: as", "namesRole: {}, free: false"),
    modifier("id: m, name: M, abilities: { self: false }"),
  );
  expect(readThemeFile(Buffer.from(exportTheme(theme)))).toEqual({ theme });
});

it("matches modifiers and statuses by id when it extends a theme", () => {
  const changes =
    "modifiers: [{ id: macho, name: Proud }, { id: lazy, remove: true }]\nstatuses: [{ id: vest, name: Shield }]";
  const { theme } = readThemeFile(Buffer.from(`id: t\nname: T\nextends: standard\n${changes}`));
  expect(theme.modifiers.find(({ id }) => id === "macho")).toMatchObject({
    name: "Proud",
    adds: { passives: [{ type: "unprotectable" }] },
  });
  expect(theme.modifiers.map(({ id }) => id)).not.toContain("lazy");
  expect(theme.statuses.find(({ id }) => id === "vest")).toMatchObject({
    name: "Shield",
    passives: [{ type: "stops-kills" }],
  });
});

it("adds no later setting to an older theme, and says nothing of one at its default", () => {
  const { settings } = builtInThemes().find(({ id }) => id === "classic");
  const later = SETTINGS.filter(({ key }) => !(key in settings));
  expect(later.map(({ key, show }) => [key, show(undefined), settingSentence(settings, key)])).toEqual([
    ["openSizes", "true", ""],
    ["multitasking", "all", ""],
    ["nights", "true", ""],
    ["dayTalk", "true", ""],
    ["tellCauses", "false", ""],
    ["majorityBy", "heads", ""],
    ["majorityFromDay", "1", ""],
    ["majorityAfterHours", "0", ""],
    ["lockedVotes", "false", ""],
    ["noSelfVote", "false", ""],
    ["compulsoryKill", "false", ""],
  ]);
  expect(settingSentence({ ...settings, nights: false }, "nights")).toContain("no nights");
});
