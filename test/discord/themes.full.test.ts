import { readFileSync } from "node:fs";
import { PermissionFlagsBits as Can } from "discord.js";
import { expect, test } from "vitest";
import { builtInThemes } from "../../src/themes/index.js";
import { accepted, DM, refusalIn, textOf, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const SEVEN = ["a", "b", "c", "d", "e", "f", "g"];
const file = (text) => ({ file: { name: "theme.yaml", data: Buffer.from(text) } });
const mine = (doctor) =>
  `id: mine\nname: Mine\nextends: party\nroles:\n  - id: doctor\n    name: ${JSON.stringify(doctor)}\n`;
const rolesDealt = async (town) => (await town.game()).state.players.map(({ role }) => role);

test("a host gets from /game create to a Simpsons game by the panel's menus alone", async () => {
  const town = await bot.lobby(SEVEN, "simpsons");
  expect(accepted(await town.press("host", "Setup"))).toContain("Cast for 7 players");
  await town.choose("host", "Draw a cast", "Next page");
  expect(accepted(await town.choose("host", "Draw a cast", "31 players"))).toMatch(/Cast for 31 players.*Homer.*Joey/s);
  await town.choose("host", "Draw a cast", "7 players");
  await town.choose("host", "Change a rule", "lynch");
  await town.choose("host", "Choose its value", "hammer");
  await town.press("host", "Schedule");
  await town.choose("host", "Choose a preset", "48/24");
  await town.press("host", "Schedule");
  const { modal } = await town.press("host", "Lengths, hour, zone and start…");
  const submit = (values) => bot.stage.act(() => town.discord.submitModal(town.id("host"), modal, values));
  expect(refusalIn(await submit({ hour: "8pm", zone: "CST" }))).toContain("Which is yours");
  const panel = accepted(await submit({ hour: "8pm", zone: "chicago" }));
  expect(panel).toMatch(/Ready to start.*48 hours.*20:00.*America\/Chicago/s);
  accepted(await town.press("host", "Start the game"));
  const { theme, game } = await town.table();
  for (const id of await rolesDealt(town)) expect(panel).toContain(theme.roles.find((role) => role.id === id).name);
  expect(game.state.settings.lynch).toBe("hammer");
  const panels = town.discord.messages(town.channelId).filter((it) => it.answers?.command === "game create");
  expect(panels).toHaveLength(1);
});

test("the panel pages past 25 roles, and names a missing partner", async () => {
  const town = await bot.lobby(SEVEN, "simpsons");
  await town.ok("host", "setup show");
  const entries = ({ reply }) => reply.components[0].components[0].options.map(({ label }) => label);
  const second = await town.choose("host", "Add a role", "Next page");
  const first = await town.choose("host", "Add a role", "◀ Previous");
  expect(
    new Set([...entries(first), ...entries(second)].filter((label) => !/ page/.test(label))).size,
  ).toBeGreaterThanOrEqual(31);
  await town.ok("host", "setup add", { role: "patty" });
  expect(await town.ok("host", "setup remove", { role: "selma" })).toMatch(/⚠️.*Patty.*Selma/);
});

test("a saved setup, with its random slot, comes back in a later lobby of that server only", async () => {
  const town = await bot.lobby(SEVEN);
  await town.ok("host", "setup add", { role: "vigilante", or: "Bomb, soldier" });
  await town.ok("host", "setup rule", { name: "tie", value: "random" });
  await town.ok("host", "setup schedule", { preset: "12/12" });
  await town.ok("host", "setup save", { name: "Café Night" });
  await town.ok("host", "game cancel");
  await town.open(SEVEN);
  expect(await town.ok("host", "setup load", { name: "cafe night" })).toContain("12 hours");
  await town.ok("host", "game start");
  expect((await rolesDealt(town)).filter((role) => ["vigilante", "bomb", "soldier"].includes(role))).toHaveLength(1);
  expect((await town.game()).state.settings.tie).toBe("random");
  expect(town.said()).toMatch(/Vigilante.*Soldier.*Bomb/);
  const elsewhere = await bot.lobby([]);
  expect(await elsewhere.refused("host", "setup load", { name: "cafe night" })).toContain("no saved setup");
});

test("a saved setup is for its theme, and is changed only by its author or Manage Server", async () => {
  const town = await bot.lobby([]);
  await town.ok("host", "setup save", { name: "ours" });
  await town.ok("host", "game cancel");
  town.discord.setMemberPermissions(town.guildId, town.id("other"), Can.ManageChannels);
  await town.ok("other", "game create", { theme: "party" });
  expect(await town.refused("other", "setup load", { name: "ours" })).toContain("theme:classic");
  expect(await town.refused("other", "setup save", { name: "OURS" })).toContain("Only they");
  await town.ok("host", "setup forget", { name: "ours" });
  await town.ok("other", "setup save", { name: "OURS" });
});

test("a saved setup with a closed cast is loaded only by its author", async () => {
  const town = await bot.lobby([]);
  await town.ok("host", "setup rule", { name: "openCast", value: "false" });
  await town.ok("host", "setup save", { name: "hidden" });
  expect(await town.refused("owner", "setup load", { name: "hidden" })).toContain("closed cast");
  await town.ok("host", "setup load", { name: "hidden" });
});

test("every built-in theme comes back the same from an export and an import", async () => {
  const town = bot.server();
  for (const theme of builtInThemes()) {
    const { reply } = await town.run("a", "theme export", { theme: theme.id });
    expect(await town.ok("host", "theme import", file(reply.attachments[0].data))).toContain("takes that one's place");
    const { themes } = bot.stage.hosting();
    const entry = (await themes.list(town.guildId)).find(({ key }) => key === theme.id);
    expect([entry.builtIn, await themes.load(entry.id)]).toEqual([false, theme]);
  }
  await town.ok("host", "theme remove", { theme: "party" });
  expect(await town.ok("a", "theme list")).toMatch(/`party`.*built in/);
});

test("an import takes Manage Server, belongs to its server, and never changes a running game", async () => {
  const town = bot.server();
  expect(await town.refused("a", "theme import", file(mine("Nurse")))).toContain("Manage Server");
  await town.ok("host", "theme import", file(`\uFEFF${mine("Nurse").replaceAll("\n", "\r\n")}`));
  expect(await town.ok("host", "theme import", file(mine("Nurse")))).toContain("same as version 1");
  expect(await bot.server().refused("host", "game create", { theme: "mine" })).toContain("no theme");
  expect(await town.refused("a", "theme export", { theme: "mine" })).toContain("secrets");
  await town.open(["doc", "m", "a", "b"], "mine");
  await town.deal({ doc: "doctor", m: "mafia", a: "villager", b: "villager" });
  expect(await town.ok("host", "theme import", file(mine("Surgeon")))).toContain("version 2");
  await town.ok("host", "theme remove", { theme: "mine" });
  await bot.stage.restart();
  expect(await town.ok("doc", "role", {}, DM)).toContain("Nurse");
});

test("a bad import names the line and the nearest id, and changes nothing", async () => {
  const town = bot.server();
  await town.ok("host", "theme import", file(mine("Nurse")));
  expect(await town.refused("host", "theme import", file(`${mine("Surgeon")}    team: twon\n`))).toMatch(
    /line 7.*team.*town/is,
  );
  expect(await town.refused("host", "theme import", file("#".repeat(1024 * 1024 + 1)))).toContain("1 MiB");
  await town.refused("host", "theme import", file(Buffer.from([0x89, 0x50, 0, 0xff])));
  expect(await town.ok("host", "theme list")).toContain("version 1");
});

test("a theme's text pings and formats nothing", async () => {
  const town = bot.server();
  await town.ok(
    "host",
    "theme import",
    file(
      JSON.stringify({
        id: "loud",
        name: "@everyone **loud**",
        description: `<@${town.id("a")}>`,
        extends: "party",
        roles: [{ id: "doctor", name: "@here [x](http://y.z)" }],
      }),
    ),
  );
  await town.open(["doc", "m", "a", "b"], "loud");
  await town.ok("host", "game start");
  const everything = [
    town.townId,
    ...["doc", "m", "a", "b"].map((name) => town.discord.dmChannelId(town.id(name))),
  ].flatMap((id) => town.discord.messages(id));
  expect(everything.map(textOf).join("\n")).not.toMatch(/@everyone|@here|\*\*loud\*\*|\[x\]\(http/);
  expect(everything.flatMap(({ pinged }) => pinged.users)).toEqual([]);
});

test("the example theme of the docs can be imported and played", async () => {
  const town = bot.server();
  const example = readFileSync(new URL("../../docs/examples/harbour.yaml", import.meta.url));
  const [, id] = /theme:([\w-]+)/.exec(await town.ok("host", "theme import", file(example)));
  await town.open([...SEVEN, "h", "i", "j", "k", "l"], id);
  await town.ok("host", "game start");
  await town.next();
  expect(await town.phase()).toMatch(/^(Day|Night) 1$/);
});

test("a role with many abilities has a control to give and to withdraw each order", async () => {
  const ids = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
  const abilities = ids.map((id) => ({ id, name: id, effects: [{ type: "block" }] }));
  const teams = [{ id: "mafia", abilities: abilities.slice(5) }];
  const roles = [{ id: "mafia", abilities: abilities.slice(0, 5) }];
  const town = bot.server();
  await town.ok(
    "host",
    "theme import",
    file(JSON.stringify({ id: "busy", name: "Busy", extends: "party", teams, roles })),
  );
  await town.open(["m", "doc", "det", "a"], "busy");
  await town.deal({ m: "mafia", doc: "doctor", det: "detective", a: "villager" });
  for (const ability of ids) await town.act("m", "a", { ability });
  const { reply } = await town.press("m", "Act");
  const labels = reply.components.flatMap((row) => row.components).map((it) => it.label ?? it.placeholder);
  expect(labels.toSorted()).toEqual(ids.flatMap((id) => [`${id}…`, `Withdraw: ${id}`]).toSorted());
});

test("a picker with over a hundred options is turned page by page, and loses none", async () => {
  const extras = Array.from({ length: 210 }, (_, at) => ({
    id: `extra-${at}`,
    name: `Extra ${100 + at}`,
    team: "town",
  }));
  const abilities = [{ id: "hex", target: { kind: "role" }, effects: [{ type: "block" }] }];
  const roles = [{ id: "doctor", abilities }, ...extras];
  const town = bot.server();
  await town.ok("host", "theme import", file(JSON.stringify({ id: "big", name: "Big", extends: "party", roles })));
  await town.open(["m", "doc", "det", "a"], "big");
  await town.deal({ m: "mafia", doc: "doctor", det: "detective", a: "villager" });
  const offered = [];
  for (const label of ["Hex…", "Next page ▶", "Next page ▶"]) {
    accepted(await town.press("doc", label, DM));
    const { message } = town.findControl("doc", DM, (it) => it.label === "Back");
    offered.push(...message.components.flatMap((row) => row.components[0].options ?? []).map((it) => it.label));
  }
  expect(offered.filter((label) => label.startsWith("Extra"))).toEqual(extras.map(({ name }) => name));
  expect(accepted(await town.press("doc", "◀ Previous page", DM))).toContain("Page 2 of 3");
  const [order, warning] = accepted(await town.choose("doc", "Hex", "Extra 250", DM)).split("Warning:");
  expect(order.match(/Extra 250/g)).toHaveLength(1);
  expect(warning).toContain("Extra 250 is not in this game's cast");
});
