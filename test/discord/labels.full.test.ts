import { ApplicationCommandOptionType as Type } from "discord.js";
import { expect, test } from "vitest";
import { commandDefinitions } from "../../src/discord/commands/index.js";
import { builtInThemes, exportTheme } from "../../src/themes/index.js";
import { refusalIn, useStage } from "../support/table.js";

// Discord's client sometimes sends a suggestion's label in place of its value.

const bot = useStage();
const CAST = {
  Zoë: "luke",
  wedge: "wedge",
  c3: "c-3po",
  r2: "r2-d2",
  vader: "vader",
  jabba: "jabba",
  yoda: "yoda",
  emperor: "palpatine",
};

const leavesOf = ({ name, options = [] }) =>
  options.some(({ type }) => type === Type.Subcommand)
    ? options.flatMap((it) => leavesOf({ ...it, name: `${name} ${it.name}` }))
    : [{ command: name, options }];
const COMMANDS = commandDefinitions().flatMap(leavesOf);
// A number's label is never sent, since the client checks its type.
const SUGGESTED = COMMANDS.flatMap(({ command, options }) =>
  options.filter((it) => it.autocomplete && it.type === Type.String).map(({ name }) => ({ command, options, name })),
);
const offered = new Set();
/** Where commands are typed. A running game's own channel is locked at night. */
let place;

/** Runs a command, and puts the games back as they were, so that each try starts alike. */
async function refusalOf(town, person, command, options) {
  const { db } = bot.stage;
  const rows = await db.game.findMany();
  const lastEntry = await db.logEntry.aggregate({ _max: { sequence: true } });
  const refusal = refusalIn(await town.run(person, command, options, place));
  await db.game.deleteMany({ where: { id: { notIn: rows.map(({ id }) => id) } } });
  await db.logEntry.deleteMany({ where: { sequence: { gt: lastEntry._max.sequence ?? -1 } } });
  for (const { state, ...data } of rows) {
    await db.game.update({ where: { id: data.id }, data: { ...data, state: state ?? undefined } });
  }
  return refusal;
}

function suggestions(town, person, command, name, given) {
  return town.discord.suggest(town.id(person), place, command, name, { ...given, [name]: "" });
}

/** Values for the other options that the command needs. */
async function fillIn(town, person, { command, options, name }) {
  const given = {};
  for (const it of options.filter((option) => option.required && option.name !== name)) {
    const [first] = it.autocomplete ? await suggestions(town, person, command, it.name, given) : [];
    const byType = { [Type.Integer]: it.min_value ?? 1, [Type.User]: town.id("friend") };
    given[it.name] = first?.value ?? it.choices?.[0].value ?? byType[it.type] ?? "1h";
  }
  return given;
}

async function tryLabels(town, person, { command, name }, given) {
  for (const { name: label, value } of await suggestions(town, person, command, name, given)) {
    offered.add(`${command} ${name}`);
    if (label === value) continue;
    const refusal = await refusalOf(town, person, command, { ...given, [name]: label });
    // A suggestion can be refused for what it means, but then its value is too, and in the same words.
    const ofValue = refusal && (await refusalOf(town, person, command, { ...given, [name]: value }));
    expect.soft(refusal, `/${command} ${name}:${label}`).toBe(ofValue);
  }
}

/** Each option is tried by the first of these people who is offered anything for it. */
async function tryAll(town, people, pattern) {
  for (const option of SUGGESTED.filter(({ command }) => pattern.test(command))) {
    for (const person of people) {
      if (offered.has(`${option.command} ${option.name}`)) break;
      await tryLabels(town, person, option, await fillIn(town, person, option));
    }
  }
}

test("every suggestion's label is taken as its value", { timeout: 400_000 }, async () => {
  const lobby = await bot.lobby(["Zoë", "bob", "cy", "dee"]);
  place = lobby.channelId;
  const data = Buffer.from(exportTheme({ ...builtInThemes()[0], id: "ours", name: "Our own" }));
  await lobby.ok("host", "theme import", { file: { name: "theme.yaml", data } });
  await lobby.ok("host", "setup save", { name: "Friday night" });
  const rules = await suggestions(lobby, "host", "setup rule", "name", {});
  for (const { name } of rules) await tryLabels(lobby, "host", { command: "setup rule", name: "value" }, { name });
  await tryAll(lobby, ["host"], /^(setup|theme|script|roles|game (create|practice|start))/);
  await bot.stage.db.game.deleteMany();

  const names = Object.keys(CAST);
  const setup = {
    start: { kind: "day", number: 1 },
    places: names.map((_, seat) => ({ seat, place: "hoth" })),
    credits: names.map((_, seat) => ({ seat, credits: 500 })),
  };
  const town = await bot.game(CAST, { theme: "star-wars", rules: { idleSelfVote: false }, setup });
  place = town.discord.createChannel(town.guildId, "lounge");
  await town.ok("spare", "join", {}, place);
  await tryAll(town, ["host", ...names, "friend"], /^(?!act|withdraw|host order)/);
  await town.change(({ game }) => game.players[1].activity.strikes++);
  await town.vote("wedge", "yoda");
  await town.next();
  await town.act("r2", "vader");
  const onlooker = { userId: town.id("sam"), username: "sam", name: "sam", spoiled: true };
  await town.change(({ game }) => game.spectators.push(onlooker));
  await tryAll(town, ["host", ...names, "sam"], /./);
  await bot.stage.db.game.deleteMany();

  // The host is offered the first player, who has a use for every option of an order.
  const forum = { Aïda: "bus-driver+inventor@mafia", bob: "goon", cy: "vanilla", dee: "vanilla", eli: "vanilla" };
  const standard = await bot.game(forum, { theme: "standard", setup: { start: { kind: "night", number: 1 } } });
  place = standard.discord.createChannel(standard.guildId, "lounge");
  await tryAll(standard, ["host", "Aïda"], /^(act|host order)/);

  const neverOffered = SUGGESTED.map(({ command, name }) => `${command} ${name}`).filter((it) => !offered.has(it));
  expect(neverOffered).toEqual([]);
});
