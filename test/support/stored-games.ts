import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { INVITE_PERMISSIONS } from "../../src/discord/permissions.js";
import { errorLog } from "../../src/rehearsal/discord-table.js";
import { Stage } from "../../src/rehearsal/stage.js";
import { restoreBackup } from "../../src/store/index.js";
import { freshDatabaseUrl } from "./database.js";

const FOLDER = fileURLToPath(new URL("../fixtures/stored-games", import.meta.url));

/** For each release and theme, a game that was stopped by day and one that was stopped by night. */
export const STORED_GAMES = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".json"))
  .map((file) => ({
    name: file.replace(/\.json$/, ""),
    backup: join(FOLDER, file.replace(/\.json$/, ".backup.gz")),
    ...JSON.parse(readFileSync(join(FOLDER, file), "utf8")),
  }));

/** A stage with this backup restored, at the time that it was made. `arrange` runs just before the bot starts. */
export async function restoredStage({ backup, madeAt, games }, arrange = (_discord) => {}) {
  const { log, errors } = errorLog();
  const stage = await Stage.open({ log });
  await stage.stopBot();
  await stage.setClock(Date.parse(madeAt));
  for (const game of games) rebuildServer(stage.discord, game);
  arrange(stage.discord);
  const url = await freshDatabaseUrl();
  if (url) await stage.reopenDatabase({ url });
  await restoreBackup(stage.database.pool, backup);
  await stage.startBot();
  return { stage, errors };
}

/** The server, its channels and its people. The game's role, threads and pins are left for the bot to make again. */
function rebuildServer(discord, { guildId, channelId, offTopicId, people }) {
  const withId = (id, create) => {
    discord.chooseNextId(id);
    return create();
  };
  for (const { userId, username, dmChannelId } of people) {
    withId(userId, () => discord.createUser(username));
    withId(dmChannelId, () => discord.dmChannelId(userId));
  }
  const ownerId = people.find(({ username }) => username === "owner")?.userId ?? discord.createUser("owner");
  withId(guildId, () => discord.createGuild({ name: "Rebuilt", ownerId, botPermissions: INVITE_PERMISSIONS }));
  withId(channelId, () => discord.createChannel(guildId, "town"));
  if (offTopicId) withId(offTopicId, () => discord.createChannel(guildId, "off-topic"));
  for (const { userId } of people) if (userId !== ownerId) discord.addMember(guildId, userId);
}
