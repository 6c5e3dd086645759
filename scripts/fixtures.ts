// Writes this version's stored games, one of each built-in theme by day and one by night, for every later version
// to open. The folders of earlier versions stay as they are.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Stage } from "../src/rehearsal/stage.js";
import { writeBackup } from "../src/store/index.js";
import { builtInThemes } from "../src/themes/index.js";
import { factsOf, gameInTheMiddle, resolveAsTheyStand, tableOf } from "../test/support/mid-game.js";

const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const folder = fileURLToPath(new URL(`../test/fixtures/stored-games/${version}/`, import.meta.url));

async function recordOf(stage: Stage, id: number): Promise<object> {
  const { guildId, channelId, hostIds, players } = (await tableOf(stage, id)).game;
  const people = [...hostIds, ...players.map(({ userId }) => userId)].map((userId) => ({
    userId,
    username: stage.discord.username(userId),
    dmChannelId: stage.discord.dmChannelId(userId),
  }));
  return { id, guildId, channelId, people, facts: await factsOf(stage, id) };
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const theme of builtInThemes()) {
  const stage = await Stage.open({ seed: theme.id });
  try {
    const ids = [await gameInTheMiddle(stage, theme, "day"), await gameInTheMiddle(stage, theme, "night")];
    const games = await Promise.all(ids.map((id) => recordOf(stage, id)));
    const { madeAt } = await writeBackup(stage.database.pool, `${folder}${theme.id}.backup.gz`, new Date(stage.now));
    const record = { madeAt, games, afterTheDeadline: await resolveAsTheyStand(stage, ids) };
    writeFileSync(`${folder}${theme.id}.json`, `${JSON.stringify(record, undefined, 2)}\n`);
    console.log(`Wrote ${theme.id} to ${folder}`);
  } finally {
    await stage.close();
  }
}
