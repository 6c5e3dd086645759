import { readFileSync } from "node:fs";
import { PermissionFlagsBits } from "discord.js";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { HOUR, MINUTE } from "../../src/hosting/basics/index.js";
import { GRACE } from "../../src/hosting/game/index.js";
import { Sandbox } from "../../src/rehearsal/sandbox.js";
import { accepted, refusalIn, type Town, textOf, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const CAST = {
  mia: "mafia",
  max: "mafia",
  ann: "villager",
  bob: "villager",
  cyrus: "villager",
  dee: "doctor",
  eli: "villager",
};
const NAMES = Object.keys(CAST);

async function setIntent(on: boolean) {
  bot.stage.options.messageContent = on;
  await bot.stage.restart();
}

beforeAll(() => setIntent(true));

async function votes(town: Town) {
  const { wagons } = (await town.view()).tally;
  return wagons
    .flatMap(({ target, voters }) => voters.map((seat) => `${NAMES[seat]}>${NAMES[target] ?? target}`))
    .sort();
}

/** What the bot says in that place after the post. */
async function answerTo(town: Town, name: string, text: string, channelId = town.channelId) {
  const { message } = await bot.stage.act(() => town.discord.post(town.id(name), channelId, text));
  return town
    .posts(channelId)
    .filter(({ id }) => BigInt(id) > BigInt(message.id))
    .map(textOf)
    .join("\n");
}

test("a whole game is played in the sandbox by plain messages alone", async () => {
  const lines = readFileSync(new URL("../../docs/examples/plain-game.txt", import.meta.url), "utf8").split("\n");
  const play = lines.slice(lines.indexOf("host #town /game start") + 1);
  expect(play.filter((line) => /^\w+ (?:press|choose|fill|(?:#town|dm) \/)/.test(line))).toEqual([]);
  const output: string[] = [];
  const sandbox = new Sandbox(bot.stage, { write: (line) => output.push(line), colour: false }, ".");
  for (const line of lines) expect(await sandbox.run(line)).toBeUndefined();
  expect(output.join("\n")).toMatch(/eli votes for gus.*you will protect bob.*Winners: bob, cy, dee, eli and fay/s);
});

test("a posted vote counts once and in order with commands, and an edit changes nothing", async () => {
  const town = await bot.game(CAST);
  const { discord } = town;
  expect(town.said().match(/counts just as `\/vote` does/g)).toHaveLength(2);
  const first = await town.post("ann", "**VOTE: Bob**");
  await town.vote("ann", "mia");
  await bot.stage.restart();
  await bot.stage.act(() => discord.repeatPost(first.id));
  await bot.stage.act(() => {
    discord.post(town.id("bob"), town.channelId, "**VOTE: Ann**");
    discord.post(town.id("bob"), town.channelId, "[vote]max[/vote]");
    discord.post(town.id("eli"), town.channelId, "**VOTE: Ann**");
    return discord.command(town.id("eli"), town.channelId, "unvote");
  });
  expect(await votes(town)).toEqual(["ann>mia", "bob>max"]);
  expect(town.said()).not.toContain("not counted");

  await town.edit("dee", await town.post("dee", "Hmm"), "Hmm **VOTE: Bob**");
  expect(town.said()).toContain("An edit changes no vote");
  expect(await votes(town)).toEqual(["ann>mia", "bob>max"]);
  await town.expectLogToReplay();
});

test("a vote that cannot be read gets buttons, which work only for its writer and on that day", async () => {
  const town = await bot.game(CAST);
  expect(await answerTo(town, "ann", "**VOTE: Bbo**")).toContain("I am not sure whom “Bbo” means");
  expect(refusalIn(await town.press("eli", "Vote for bob"))).toContain("for the player who wrote");
  expect(await votes(town)).toEqual([]);
  accepted(await town.press("ann", "Vote for bob"));
  expect(await votes(town)).toEqual(["ann>bob"]);
  expect(await answerTo(town, "ann", "Why would I vote Cyrus?")).toBe("");
  expect(await answerTo(town, "host", "Like this: **VOTE: Bob**")).toBe("");

  for (let count = 0; count < 6; count++) await town.post("dee", "**VOTE: @everyone**");
  expect(town.said().match(new RegExp(`<@${town.id("dee")}>, I have not`, "g"))).toHaveLength(5);
  expect(town.dms("dee")).toContain("I have not counted");
  await town.ok("ann", "unvote");
  await town.change(({ game }) => void Object.assign(game.state.settings, { idleSelfVote: false }));
  await town.next();
  await town.next();
  expect(refusalIn(await town.press("ann", "Vote for bob"))).toContain("earlier phase");
});

test("part of a name never casts the vote that ends the day", async () => {
  const town = await bot.game(CAST, { rules: { lynch: "hammer" } });
  for (const name of ["ann", "bob", "dee"]) await town.post(name, "**VOTE: cyr**");
  expect(await answerTo(town, "eli", "**VOTE: cyr**")).toContain("It could end the day");
  expect(await town.phase()).toBe("Day 1");
  await town.post("eli", "**VOTE: Cyrus**");
  expect(await town.phase()).toBe("Night 1");
});

test("a vote is timed by its message, however late it is handled", async () => {
  const town = await bot.game(CAST);
  const { deadline } = (await town.game()).timing;
  await bot.stage.wait(deadline - 1000 - bot.stage.now);
  town.discord.post(town.id("ann"), town.channelId, "**VOTE: Mia**");
  await bot.stage.setClock(deadline + 1);
  town.discord.post(town.id("bob"), town.channelId, "**VOTE: Max**");
  await bot.stage.setClock(deadline + GRACE - 1);
  await bot.stage.settle();
  expect(await votes(town)).toEqual(["ann>mia"]);
  expect(town.said()).toContain("Too late");
});

test("a posted vote that the database loses is answered, and extends the day", async () => {
  const town = await bot.game(CAST);
  const { pool } = bot.stage.database;
  const { deadline } = (await town.game()).timing;
  await bot.stage.wait(deadline - MINUTE - bot.stage.now);
  await pool.query(`CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'full' USING ERRCODE = '53100'; END $$;
    CREATE TRIGGER failing BEFORE INSERT ON "LogEntry" FOR EACH ROW EXECUTE FUNCTION fail()`);
  const answer = await answerTo(town, "ann", "**VOTE: Mia**");
  await pool.query("DROP FUNCTION fail CASCADE");
  expect(answer).toContain("cannot confirm");
  expect(bot.errors.splice(0)).toEqual([expect.stringContaining("A plain message failed")]);
  await town.next();
  expect(await town.phase()).toBe("Day 1");

  // The post is stored and its vote is not, which is also what a crash between the two leaves.
  await bot.stage.restart();
  await bot.stage.restart();
  expect(town.said().match(/when this vote was posted/g)).toHaveLength(1);
});

test("votes posted while the bot was down do not count, and their writers are told once", async () => {
  const town = await bot.game(CAST);
  await bot.stage.stopBot();
  const missed = await town.post("ann", "**VOTE: Mia**");
  await town.post("bob", "is the bot down?");
  await bot.stage.wait(HOUR);
  await bot.stage.startBot();
  await bot.stage.restart();
  const notices = town
    .posts()
    .map(textOf)
    .filter((text) => text.includes("has not counted"));
  expect(notices).toEqual([expect.stringContaining(missed.id)]);
  expect(notices[0]).not.toContain(town.id("bob"));
  expect(await votes(town)).toEqual([]);
});

test("an order in a post is never given, and the answer is the same for every role", async () => {
  const town = await bot.game(CAST, { rules: { firstPhase: "night" } });
  const [thread] = town.threads("mia");
  expect(await answerTo(town, "mia", "/act ann", thread.id)).toContain("I take no orders from posts");
  expect(await answerTo(town, "mia", "/act ann", thread.id)).toBe("");
  expect(await answerTo(town, "max", "/vote ann", thread.id)).toContain("A vote does not count here");
  expect(await answerTo(town, "max", "we could kill ann", thread.id)).toBe("");
  expect((await town.game()).state.orders).toEqual([]);
  await town.next();
  const answers = [await answerTo(town, "mia", "/act bob"), await answerTo(town, "ann", "/act bob")];
  expect(answers).toEqual([expect.stringContaining("I have done nothing"), answers[0]]);
  const elsewhere = town.discord.createChannel(town.guildId, "films");
  expect(await answerTo(town, "ann", "**VOTE: Alien**", elsewhere)).toBe("");
});

test("without the intent, the posts say so, a mention works, and the game keeps to that", async () => {
  await setIntent(false);
  onTestFinished(() => setIntent(true));
  const town = await bot.game(CAST);
  expect(town.said().match(/Only the `\/vote` command counts/g)).toHaveLength(2);
  expect(await answerTo(town, "ann", "**VOTE: Mia**")).toBe("");
  await town.post("bob", `<@${town.discord.botId}> vote max`);
  expect(await answerTo(town, "eli", `<@${town.discord.botId}> hello?`)).toContain("I found no vote");
  await setIntent(true);
  expect(await answerTo(town, "ann", "**VOTE: Mia**")).toContain("In this game a post is not a vote");
  expect(await votes(town)).toEqual(["bob>max"]);
});

test("a game from before text votes keeps to commands, and so does one whose host turns them off", async () => {
  const older = await bot.game(CAST);
  await older.change(({ game }) => void delete game.postedVotes);
  for (const town of [older, await bot.game(CAST, { houseRules: { textVotes: "off" } })]) {
    expect(await answerTo(town, "ann", `<@${town.discord.botId}> **VOTE: Mia**`)).toContain("a post is not a vote");
    expect(await votes(town)).toEqual([]);
  }
});

test("a vote for a nickname that the bot has not seen finds its owner, and a refused search loses no vote", async () => {
  const town = await bot.game(CAST);
  const searches = () => town.discord.requests.filter(({ path }) => path.includes("members/search")).length;
  town.discord.setNick(town.guildId, town.id("eli"), "Cyr");
  await town.post("ann", "**VOTE: Cyr, obviously**");
  const before = searches();
  await town.post("bob", "**VOTE: Ann**");
  await town.post("host", "**VOTE: Gandalf**");
  expect(searches()).toBe(before);
  expect(await answerTo(town, "bob", "I'm voting Ann")).toBe("");
  expect(await answerTo(town, "bob", "unvote for now")).toContain("I cannot tell");
  town.discord.fail({ path: /members\/search/, status: 403, code: 50001 });
  await town.post("dee", "**VOTE: cyru**");
  expect(searches()).toBe(before + 1);
  expect(await votes(town)).toEqual(["ann>eli", "bob>ann", "dee>cyrus"]);
});

test("a mention of the bot's role is one of the bot, and gets an answer where it cannot be read", async () => {
  const town = await bot.game(CAST);
  const mention = `<@&${town.discord.roles(town.guildId).find(({ name }) => name === town.discord.username(town.discord.botId)).id}>`;
  await town.post("ann", `${mention} vote bob`);
  onTestFinished(() => setIntent(true));
  await setIntent(false);
  town.discord.setMemberPermissions(town.guildId, town.id("ann"), PermissionFlagsBits.MentionEveryone);
  expect(await answerTo(town, "ann", `${mention} vote max`)).toContain("Nothing in it has counted");
  expect(await votes(town)).toEqual(["ann>bob"]);
});
