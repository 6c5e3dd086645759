import { pino } from "pino";
import { afterEach, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { COMMANDS } from "../../src/discord/commands/index.js";
import { CONTROLS } from "../../src/discord/controls/index.js";
import { InFlight } from "../../src/discord/in-flight.js";
import { MOVE_COMMANDS, MOVE_CONTROLS } from "../../src/discord/move-failures.js";
import { ANSWERS } from "../../src/discord/questions.js";
import { DAY, HOUR, MINUTE } from "../../src/hosting/basics/schedule.js";
import { GRACE } from "../../src/hosting/game/wake-time.js";
import { DM, useStage } from "../support/table.js";

const bot = useStage();
const CAST = { m: "mafia", a: "villager", b: "villager", c: "villager", d: "villager" };
const DISK_FULL = "53100";
const BAD_DATA = "22000";

beforeAll(async () => {
  bot.stage.options.log = pino({ level: "silent" });
  await bot.stage.restart();
  await bot.stage.database.pool.query(`CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS
    $$ BEGIN RAISE 'injected' USING ERRCODE = TG_ARGV[0]; END $$`);
});

const mendWrites = () =>
  bot.stage.database.pool.query(
    `DROP TRIGGER IF EXISTS failing ON "LogEntry"; DROP TRIGGER IF EXISTS failing ON "Heartbeat"`,
  );
afterEach(mendWrites);

/** By default only players' moves fail, as when the disk has room left for a small write but not for theirs. */
const failWrites = (code, table = "LogEntry", when = `NEW."actorId" IS NOT NULL`) =>
  bot.stage.database.pool.query(`CREATE TRIGGER failing BEFORE INSERT OR UPDATE ON "${table}"
    FOR EACH ROW WHEN (${when}) EXECUTE FUNCTION fail('${code}')`);

/** A game with this long left of its first phase. */
async function gameWith(left, rules = {}) {
  const town = await bot.game(CAST, { rules: { idleSelfVote: false, ...rules } });
  const { deadline } = (await town.game()).timing;
  await bot.stage.wait(deadline - left - bot.stage.now);
  return { town, deadline };
}

async function failToVote(town, ...names) {
  for (const name of names)
    expect(await town.refused(name, "vote", { player: town.id("m") })).toContain("cannot confirm");
}

/** Discord refuses the acknowledgement, as it does for one that comes after three seconds. */
async function unvoteTooLate(town, name, channelId) {
  const { discord } = town;
  const seen = discord.requests.length;
  discord.fail({ method: "POST", path: /\/callback$/, status: 404, code: 10062, afterEffect: true });
  await bot.stage.act(async () => void discord.command(town.id(name), channelId, "unvote"));
  expect(discord.requests.slice(seen).map(({ path }) => path)).toContainEqual(expect.stringMatching(/\/callback$/));
}

/** Time passes, and only the bot's own evidence says whether it was there. */
async function tickAt(time) {
  await bot.stage.setClock(time, []);
  await bot.stage.tick();
}

async function expectExtended(town, deadline) {
  expect(await town.phase()).toMatch(/ 1$/);
  expect((await town.game()).timing.deadline).toBe(deadline + DAY);
  expect(town.said().match(/out of reach/g)).toHaveLength(1);
}

test("no deadline passes while the gateway is silent; the bot says so, reconnects, and extends the day", async () => {
  const { stage } = bot;
  const { town, deadline } = await gameWith(10_000);
  await stage.stopBot();
  await stage.startBot({ ackPatienceMs: 100 });
  onTestFinished(() => stage.restart());
  stage.discord.silenceGateway();
  await tickAt(deadline + GRACE);
  expect(await town.phase()).toBe("Day 1");
  expect(await stage.problem()).toContain("gone silent");

  await tickAt(deadline + 30_000);
  await expect.poll(() => tickAt(stage.now).then(() => stage.problem()), { timeout: 20_000 }).toBeUndefined();
  // The connection may have come back just after the last round looked.
  const deadlineAfterRound = () => tickAt(stage.now).then(async () => (await town.game()).timing.deadline);
  await expect.poll(deadlineAfterRound, { timeout: 20_000 }).not.toBe(deadline);
  await stage.settle();
  await expectExtended(town, deadline);
});

test("extra heartbeats are sent only when something is about to come due", async () => {
  const { stage } = bot;
  const { deadline } = await gameWith(30 * MINUTE);
  const sentIn = async (seconds) => {
    const before = stage.discord.gatewayCounts().heartbeats;
    for (let passed = 0; passed < seconds; passed += 2) await tickAt(stage.now + 2000);
    return stage.discord.gatewayCounts().heartbeats - before;
  };
  // discord.js's own may fall in either.
  expect(await sentIn(30)).toBeLessThanOrEqual(1);
  await stage.wait(deadline - MINUTE - stage.now);
  expect([5, 6]).toContain(await sentIn(30));
});

test("votes that fail on a full disk extend the day though heartbeats are stored, and the host is told", async () => {
  const { town, deadline } = await gameWith(6 * HOUR);
  await failWrites(DISK_FULL);
  await failToVote(town, "a", "b");
  await town.ok("a", "votes");
  expect(await bot.stage.problem()).toBe("Votes and orders are failing: the database's disk is full.");
  await town.next();
  await expectExtended(town, deadline);
  expect(town.dms("host").match(/votes or orders were failing/g)).toHaveLength(1);

  await mendWrites();
  await town.vote("a", "b");
  expect(await bot.stage.problem()).toBeUndefined();
  await town.next();
  expect(await town.phase()).toBe("Night 1");
});

test("one order by DM that the database loses at the last minute extends the night, across a restart", async () => {
  const { town, deadline } = await gameWith(MINUTE, { firstPhase: "night" });
  await failWrites(DISK_FULL);
  expect(await town.refused("m", "act", { target: "a" }, DM)).toContain("cannot confirm");
  await bot.stage.tick();
  await bot.stage.restart();
  await town.next();
  await expectExtended(town, deadline);
});

test("a vote that Discord would not let the bot acknowledge counts as failing", async () => {
  const { town, deadline } = await gameWith(MINUTE);
  await unvoteTooLate(town, "a", town.channelId);
  await town.next();
  await expectExtended(town, deadline);
});

test("a stumble that is followed by a stored vote extends nothing", async () => {
  const { town } = await gameWith(3 * MINUTE);
  await failWrites(DISK_FULL);
  await failToVote(town, "a", "b");
  await mendWrites();
  await bot.stage.wait(MINUTE);
  await town.vote("a", "b");
  await town.next();
  expect(await town.phase()).toBe("Night 1");
});

test("votes that failed for hours extend the day, though they work again before its end", async () => {
  const { town, deadline } = await gameWith(6 * HOUR);
  await failWrites(DISK_FULL);
  await failToVote(town, "a");
  await bot.stage.wait(3 * HOUR);
  await failToVote(town, "b");
  await mendWrites();
  await town.vote("a", "b");
  await town.next();
  await expectExtended(town, deadline);
});

test("an error that one player can cause extends nothing, nor do onlookers' failures", async () => {
  const { town } = await gameWith(2 * MINUTE);
  await failWrites(BAD_DATA);
  await failToVote(town, "a");
  await bot.stage.wait(MINUTE);
  await failToVote(town, "a", "a");
  await unvoteTooLate(town, "visitor", town.discord.createChannel(town.guildId, "lounge"));
  expect(await bot.stage.problem()).toBeUndefined();
  await town.next();
  expect(await town.phase()).toBe("Night 1");
});

test("an error of any kind that strikes two players extends their game, and no other", async () => {
  const other = await bot.game(CAST, { rules: { idleSelfVote: false } });
  const { town, deadline } = await gameWith(10 * MINUTE);
  await failWrites(BAD_DATA);
  await failToVote(town, "a", "b");
  await town.next();
  await expectExtended(town, deadline);
  expect(await other.phase()).toBe("Night 1");
});

test("a phase that cannot be stored waits unpaused, the bot names the cause, and it turns once it can", async () => {
  const { town } = await gameWith(MINUTE);
  await failWrites(DISK_FULL, "LogEntry", "NEW.input->>'type' = 'deadline'");
  await town.next();
  expect(await bot.stage.problem()).toBe("Deadlines are stuck: the database's disk is full.");
  await mendWrites();
  await bot.stage.wait(2000);
  expect([await town.phase(), await bot.stage.problem()]).toEqual(["Night 1", undefined]);
});

test("heartbeats that cannot be stored are an outage, and the bot names the cause", async () => {
  const { town, deadline } = await gameWith(MINUTE);
  await failWrites("25006", "Heartbeat", "true");
  await tickAt(deadline + GRACE);
  expect(await bot.stage.problem()).toBe("Deadlines are stuck: the database is read-only.");
  await mendWrites();
  await tickAt(deadline + MINUTE);
  await bot.stage.settle();
  await expectExtended(town, deadline);
});

test("a heartbeat that a fast clock left behind hides no later outage", async () => {
  const { stage } = bot;
  const { town, deadline } = await gameWith(HOUR);
  await stage.db.heartbeat.updateMany({ data: { at: new Date(deadline + 7 * DAY) } });
  await stage.restart();
  await stage.stopBot();
  await stage.wait(2 * HOUR);
  await stage.startBot();
  await expectExtended(town, deadline);
});

test("the bot says when its round has stopped, and when a deadline is overdue all the same", async () => {
  const { stage } = bot;
  const { town } = await gameWith(HOUR);
  await stage.db.game.update({ where: { id: (await town.game()).id }, data: { wakeAt: new Date(0) } });
  expect(await stage.problem()).toContain("a game has waited");
  await stage.setClock(stage.now + MINUTE);
  expect(await stage.problem()).toContain("no heartbeat was stored");
  await stage.wait(1000);
  expect(await stage.problem()).toBeUndefined();
});

test.each([
  [{ status: 503 }, expect.stringContaining("Deliveries are stuck")],
  [{ status: 403, code: 50013 }, undefined],
])("posts that meet %j for minutes give the problem %s", async (answer, problem) => {
  const { stage } = bot;
  const town = await bot.game(CAST);
  const path = new RegExp(`^/channels/${town.channelId}/messages$`);
  const mend = town.discord.fail({ method: "POST", path, times: 1000, ...answer });
  await town.vote("a", "b");
  await stage.wait(6 * MINUTE);
  expect(await stage.problem()).toEqual(problem);
  mend();
  await stage.wait(6 * MINUTE);
  expect(await stage.problem()).toBeUndefined();
});

test("a move that hangs holds deadlines until it is counted as failed, once", () => {
  const elapsed = vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(() => elapsed.mockRestore());
  const inFlight = new InFlight();
  const voter = { userId: "a", interactionId: "1", sentAt: 7 };
  inFlight.track(voter, true, () => new Promise(() => {}));
  inFlight.track({ userId: "b", interactionId: "2", sentAt: 5 }, false, () => new Promise(() => {}));
  expect([inFlight.giveUpOnHungMoves(), inFlight.oldestSentAt()]).toEqual([[], 5]);
  elapsed.mockReturnValue(31_000);
  expect(inFlight.oldestSentAt()).toBe(7);
  expect([inFlight.giveUpOnHungMoves(), inFlight.giveUpOnHungMoves()]).toEqual([[voter], []]);
  expect(inFlight.oldestSentAt()).toBeUndefined();
});

test("every name in the lists of moves is a command or a control", () => {
  expect(COMMANDS.map(({ definition }) => definition.name)).toEqual(expect.arrayContaining(MOVE_COMMANDS));
  expect([...Object.keys(CONTROLS), ...ANSWERS]).toEqual(expect.arrayContaining(MOVE_CONTROLS));
});
