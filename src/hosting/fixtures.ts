import { json } from "../store/index.js";
import type { Hosting } from "./context.js";

/** Something that the bot keeps on Discord for a game, and what it last made of it. */
export interface Fixture<Data> {
  discordId: string;
  data: Data;
}

/** One game's fixtures. Each key is written from a single lane, so they need no lock. */
export class Fixtures {
  constructor(
    private readonly hosting: Hosting,
    private readonly gameId: number,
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
    const id = { gameId: this.gameId, key };
    const value = { discordId, data: json(data) };
    await this.hosting.db.fixture.upsert({ where: { gameId_key: id }, create: { ...id, ...value }, update: value });
  }

  async forget(key: string): Promise<void> {
    await this.hosting.db.fixture.deleteMany({ where: { gameId: this.gameId, key } });
  }

  async forgetUnder(prefix: string): Promise<void> {
    await this.hosting.db.fixture.deleteMany({ where: { gameId: this.gameId, key: { startsWith: prefix } } });
  }
}
