import type { Logger } from "pino";
import type { Db, ThemeShelf } from "../../store/index.js";

/** What every part of hosting works with. */
export interface Hosting {
  db: Db;
  themes: ThemeShelf;
  log: Logger;
  now(): number;
  /** Whether the bot has the Message Content intent. */
  readsPosts?: boolean;
  /** A new game's secret: 256 random bits in hex. */
  newSecret(): string;
  /** Called after a commit that wrote to the outbox. */
  onOutbox(): void;
}

export interface Person {
  userId: string;
  username: string;
  /** As the server shows it. */
  name: string;
}

/** Who is asking, from where and when. */
export interface Caller extends Person {
  interactionId: string;
  /** By Discord's clock, so that slow handling cannot make an order late. */
  sentAt: number;
  channelId: string;
  /** Absent in a DM. */
  member?: {
    guildId: string;
    guildName: string;
    roleIds: string[];
    managesServer: boolean;
    managesChannels: boolean;
    seesPrivateThreads: boolean;
    seesChannel(channelId: string): boolean;
  };
}
