import type { Post } from "../../src/hosting/basics/index.js";
import type { Destination } from "../../src/hosting/game/index.js";
import type { Message, StandIn } from "../../src/stand-in/index.js";
import type { Db } from "../../src/store/index.js";

/** Triggers copy every post as it is committed, so that the checks do not depend on what becomes of the outbox. */
export const EVIDENCE_SQL = `
CREATE SCHEMA chaos;
CREATE TABLE chaos.queued (id bigint, game int, task jsonb);
CREATE INDEX ON chaos.queued (game, id);
CREATE TABLE chaos.threads (id text PRIMARY KEY, game int, chat text);

CREATE FUNCTION chaos.copy_post() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  INSERT INTO chaos.queued VALUES (NEW.id, NEW."gameId", NEW.task);
  RETURN NEW;
END $$;
CREATE TRIGGER a_evidence BEFORE INSERT ON "Outbox" FOR EACH ROW
  WHEN (NEW.task->>'kind' = 'post' AND pg_trigger_depth() = 0) EXECUTE FUNCTION chaos.copy_post();

CREATE FUNCTION chaos.copy_thread() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  INSERT INTO chaos.threads VALUES (NEW."discordId", NEW."gameId", substr(NEW.key, 8)) ON CONFLICT DO NOTHING;
  RETURN NEW;
END $$;
CREATE TRIGGER a_evidence AFTER INSERT OR UPDATE ON "Fixture" FOR EACH ROW
  WHEN (NEW.key LIKE 'thread %') EXECUTE FUNCTION chaos.copy_thread();
`;

export interface QueuedPost {
  destination: Destination;
  post: Post;
}

export async function queuedPosts(db: Db, gameId: number): Promise<QueuedPost[]> {
  const rows = await db.$queryRaw<{ task: QueuedPost }[]>`
    SELECT task FROM chaos.queued WHERE game = ${gameId} ORDER BY id`;
  return rows.map(({ task }) => task);
}

/** Every thread that a game has had, oldest first. */
export function threadsOf(db: Db, gameId: number): Promise<{ id: string; chat: string }[]> {
  return db.$queryRaw`SELECT id, chat FROM chaos.threads WHERE game = ${gameId} ORDER BY id::bigint`;
}

export interface Sighting {
  message: Message;
  isEdit: boolean;
  /** Who could read it at that moment. */
  viewers: string[];
}

/** Everything that the bot has written, by the server or the DM channel that it went to. Deleting erases none of it. */
export function watchMessages(discord: StandIn): (placeId: string) => Sighting[] {
  const seen = new Map<string, Sighting[]>();
  discord.onEvent((event) => {
    if ((event.kind !== "message" && event.kind !== "edit") || event.message.authorId !== discord.botId) return;
    const { channelId } = event.message;
    const placeId = discord.channel(channelId)?.guildId ?? channelId;
    const sightings = seen.get(placeId) ?? [];
    sightings.push({ message: event.message, isEdit: event.kind === "edit", viewers: discord.viewers(event.message) });
    seen.set(placeId, sightings);
  });
  return (placeId) => seen.get(placeId) ?? [];
}
