import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { INVITE_PERMISSIONS } from "../../src/discord/permissions.js";
import { DM, textOf } from "../../src/rehearsal/server.js";
import { Stage } from "../../src/rehearsal/stage.js";
import { restoreBackup } from "../../src/store/index.js";
import { builtInThemes } from "../../src/themes/index.js";
import { freshDatabaseUrl } from "../support/database.js";
import { factsOf, playToTheEnd, resolveAsTheyStand, tableOf, type } from "../support/mid-game.js";

// Each test plays two games.
vi.setConfig({ testTimeout: 360_000 });

const FOLDER = fileURLToPath(new URL("../fixtures/stored-games", import.meta.url));
const fixtures = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".json"))
  .map((name) => name.replace(/\.json$/, ""));

/** The server, its channel and its people. The game's role, threads and pins are left for the bot to make again. */
function rebuildServer(discord, { guildId, channelId, people }) {
  const withId = (id, create) => {
    discord.chooseNextId(id);
    create();
  };
  const ownerId = discord.createUser("owner");
  withId(guildId, () => discord.createGuild({ name: "Rebuilt", ownerId, botPermissions: INVITE_PERMISSIONS }));
  withId(channelId, () => discord.createChannel(guildId, "town"));
  for (const { userId, username, dmChannelId } of people) {
    withId(userId, () => discord.createUser(username));
    withId(dmChannelId, () => discord.dmChannelId(userId));
    discord.addMember(guildId, userId);
  }
}

test("every built-in theme has stored games (`npm run fixtures` writes them)", () => {
  expect(fixtures.map((name) => basename(name))).toEqual(expect.arrayContaining(builtInThemes().map(({ id }) => id)));
});

test.each(fixtures)("the stored games of %s open whole, resolve as they did, and play on to the end", async (name) => {
  const { madeAt, games, afterTheDeadline } = JSON.parse(readFileSync(join(FOLDER, `${name}.json`), "utf8"));
  const errors = [];
  const log = pino({ level: "error" }, { write: (line) => errors.push(line) });
  const stage = await Stage.open({ log });
  onTestFinished(() => stage.close());
  await stage.stopBot();
  await stage.setClock(Date.parse(madeAt));
  for (const game of games) rebuildServer(stage.discord, game);
  const url = await freshDatabaseUrl();
  if (url) await stage.reopenDatabase({ url });
  await restoreBackup(stage.database.pool, join(FOLDER, `${name}.backup.gz`));
  await stage.startBot();

  const [byDay, byNight] = games;
  expect(byDay.facts.votes).not.toEqual([]);
  expect(byNight.facts.orders).not.toEqual([]);
  for (const { id, people, facts } of games) {
    expect(await factsOf(stage, id)).toEqual(facts);
    const { theme } = await tableOf(stage, id);
    const [, username, role] = facts.roles.find((it) => it.endsWith("alive")).match(/^(.+): ([^,]+)/);
    const { userId } = people.find((it) => it.username === username);
    const card = textOf(await type(stage, { userId, place: DM, command: "role" }));
    expect(card).toContain(theme.roles.find((it) => it.id === role).name);
  }
  const ids = games.map(({ id }) => id);
  expect(await resolveAsTheyStand(stage, ids)).toEqual(afterTheDeadline);

  for (const { id, channelId } of games) {
    expect((await playToTheEnd(stage, id)).game.status).toBe("ended");
    // The page is made from the whole log, the stored part included.
    const files = stage.discord.messages(channelId).flatMap(({ attachments }) => attachments);
    expect(files.filter((file) => file.name.endsWith(".html"))).toHaveLength(1);
  }
  expect(errors).toEqual([]);
});
