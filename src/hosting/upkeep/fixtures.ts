import type { Hosting } from "../basics/index.js";
import { THREAD_KEY } from "../game/index.js";

/** Something that the bot keeps on Discord for a game, and what it last made of it. */
export interface Fixture<Data> {
  discordId: string;
  data: Data;
}

/** Named like the error of a request that was called off, because it has the same cause and the same cure. */
class LeaseLost extends Error {
  override readonly name = "AbortError";
  override readonly message = "The lease has passed to another process";
}

/**
 * One game's fixtures. Each key is written from a single lane, and only while `holder` has that lane's lease: a process
 * that wakes from a freeze must not put its old thread in place of the one that its successor has filled.
 */
export class Fixtures {
  constructor(
    private readonly hosting: Hosting,
    private readonly gameId: number,
    private readonly holder: { lane: string; owner: string },
  ) {}

  async get<Data>(key: string): Promise<Fixture<Data> | undefined> {
    const row = await this.hosting.db.fixture.findUnique({ where: { gameId_key: { gameId: this.gameId, key } } });
    return row ? { discordId: row.discordId, data: row.data as Data } : undefined;
  }

  async idsUnder(prefix: string): Promise<string[]> {
    const rows = await this.hosting.db.fixture.findMany({
      where: { gameId: this.gameId, key: { startsWith: prefix } },
    });
    return rows.map((row) => row.discordId);
  }

  async set(key: string, discordId: string, data: object): Promise<void> {
    const { lane, owner } = this.holder;
    const written = await this.hosting.db.$executeRaw`
      INSERT INTO "Fixture" ("gameId", key, "discordId", data)
      SELECT ${this.gameId}, ${key}, ${discordId}, ${JSON.stringify(data)}::jsonb
      FROM "LaneLease" WHERE lane = ${lane} AND owner = ${owner}
      ON CONFLICT ("gameId", key) DO UPDATE SET "discordId" = excluded."discordId", data = excluded.data`;
    if (written === 0) throw new LeaseLost();
  }

  forget(key: string): Promise<void> {
    return this.forgetLike(key.replace(/[\\%_]/g, "\\$&"));
  }

  forgetUnder(prefix: string): Promise<void> {
    return this.forgetLike(`${prefix}%`);
  }

  private async forgetLike(pattern: string): Promise<void> {
    const { lane, owner } = this.holder;
    const leases = await this.hosting.db.$queryRaw<unknown[]>`
      WITH lease AS (SELECT lane FROM "LaneLease" WHERE lane = ${lane} AND owner = ${owner}),
      gone AS (DELETE FROM "Fixture" WHERE "gameId" = ${this.gameId} AND key LIKE ${pattern} AND EXISTS (SELECT FROM lease))
      SELECT lane FROM lease`;
    if (leases.length === 0) throw new LeaseLost();
  }
}

/** Undefined for a channel that is no game's thread. */
export async function chatOfThread(
  { db }: Hosting,
  channelId: string,
): Promise<{ gameId: number; chat: string } | undefined> {
  const row = await db.fixture.findFirst({ where: { discordId: channelId, key: { startsWith: THREAD_KEY } } });
  return row ? { gameId: row.gameId, chat: row.key.slice(THREAD_KEY.length) } : undefined;
}
