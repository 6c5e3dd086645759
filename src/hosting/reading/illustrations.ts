import { mapPicture, voteDays, wagonPicture } from "../../report/index.js";
import { inLine, inSlices, slicedMap } from "../../workers/index.js";
import type { Attachment, Hosting, Illustration, Post } from "../basics/index.js";
import type { Table } from "../game/index.js";
import { effectiveEntries, readLog, viewOf } from "../game/index.js";
import { recordOf, withoutOrderTexts } from "../play/index.js";
import { pageOf } from "./game-page.js";

/** Draws what a post asks for, outside any transaction. If that fails, the post goes without it. */
export async function illustrated(hosting: Hosting, table: Table, { illustration, ...post }: Post): Promise<Post> {
  if (!illustration) return post;
  try {
    const file = await inLine(`files ${table.game.guildId}`, () => draw(hosting, table, illustration));
    return file ? { ...post, files: [...(post.files ?? []), file] } : post;
  } catch (error) {
    hosting.log.error({ err: error, game: table.game.id }, "Could not draw an attachment");
    return post;
  }
}

async function draw(hosting: Hosting, table: Table, illustration: Illustration): Promise<Attachment | undefined> {
  if ("map" in illustration) {
    return attachment("map.png", await mapPicture(table.theme, viewOf(table, illustration.map)));
  }
  const { id } = table.game;
  if ("record" in illustration) {
    const { log, ...record } = recordOf(table, await readLog(hosting.db, id));
    const entries = await inSlices(slicedMap(log, (entry) => JSON.stringify(entry)));
    const json = `${JSON.stringify(record).slice(0, -1)},"log":[${entries.join(",")}]}`;
    return attachment(`nightfall-game-${id}.json`, Buffer.from(json));
  }
  if ("page" in illustration) {
    const log = await inSlices(slicedMap(await readLog(hosting.db, id), (entry) => withoutOrderTexts(entry)));
    const game = { ...table.game, state: withoutOrderTexts(table.game.state) };
    return attachment(
      `nightfall-game-${id}.html`,
      Buffer.from(await pageOf(hosting, { game, theme: table.theme }, log)),
    );
  }
  const log = await readLog(hosting.db, id, { states: false });
  const { state } = table.game;
  const day =
    state && voteDays(table.theme, state, effectiveEntries(log)).find(({ number }) => number === illustration.chart);
  if (!day?.moves.length) return undefined;
  return attachment(`day-${day.number}-votes.png`, await wagonPicture(day, table.game.players));
}

function attachment(name: string, data: Buffer): Attachment {
  return { name, base64: data.toString("base64") };
}
