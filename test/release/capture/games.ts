import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Stage } from "../../../src/rehearsal/stage.js";
import { writeBackup } from "../../../src/store/index.js";
import { builtInThemes } from "../../../src/themes/index.js";
import { factsOf, gameInTheMiddle, resolveAsTheyStand, tableOf } from "../../support/mid-game.js";

/** Stores two games of each built-in theme, one stopped by day and one by night. */
export async function captureGames(folder) {
  for (const theme of builtInThemes()) {
    const stage = await Stage.open({ seed: theme.id });
    try {
      const ids = [await gameInTheMiddle(stage, theme, "day"), await gameInTheMiddle(stage, theme, "night")];
      const games = await Promise.all(ids.map((id) => recordOf(stage, id)));
      const { madeAt } = await writeBackup(
        stage.database.pool,
        join(folder, `${theme.id}.backup.gz`),
        new Date(stage.now),
      );
      const record = { madeAt, games, afterTheDeadline: await resolveAsTheyStand(stage, ids) };
      writeFileSync(join(folder, `${theme.id}.json`), `${JSON.stringify(record, undefined, 2)}\n`);
    } finally {
      await stage.close();
    }
  }
}

async function recordOf(stage, id) {
  const { guildId, channelId, hostIds, players } = (await tableOf(stage, id)).game;
  const people = [...hostIds, ...players.map(({ userId }) => userId)].map((userId) => ({
    userId,
    username: stage.discord.username(userId),
    dmChannelId: stage.discord.dmChannelId(userId),
  }));
  return { id, guildId, channelId, people, facts: await factsOf(stage, id) };
}
