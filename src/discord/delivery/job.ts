import {
  type APIGuild,
  type APIGuildMember,
  type APITextChannel,
  RESTJSONErrorCodes as Code,
  Routes,
  SnowflakeUtil,
} from "discord.js";
import type { Hosting } from "../../hosting/basics/index.js";
import { type Change, changeGame, type Table } from "../../hosting/game/index.js";
import type { Fixtures, OutboxQueue } from "../../hosting/upkeep/index.js";
import { isRefusal } from "./errors.js";
import type { Requests } from "./lease.js";

/** How far this machine's clock may be from Discord's. */
export const CLOCK_SKEW = 30_000;

/** What delivering one game's tasks works with. It uses REST and stored ids only, so any process can do it. */
export interface Job extends Table {
  hosting: Hosting;
  queue: OutboxQueue;
  fixtures: Fixtures;
  rest: Requests;
  botId: string;
}

export function inGame({ hosting, game }: Job, work: (change: Change) => void | Promise<void>): Promise<void> {
  return changeGame(hosting, game.id, undefined, work);
}

/** The answer, or undefined if Discord refuses with one of these codes. */
export async function unless<T>(codes: Code[], request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (isRefusal(error, ...codes)) return undefined;
    throw error;
  }
}

export function fetchGuild({ rest, game }: Pick<Job, "rest" | "game">): Promise<APIGuild> {
  return rest.get(Routes.guild(game.guildId)) as Promise<APIGuild>;
}

/** Whether a refusal came because the bot has been removed from the game's server. */
export async function isOutOfServer(job: Job, refusal: unknown): Promise<boolean> {
  if (isRefusal(refusal, Code.UnknownGuild)) return true;
  const gone = [Code.UnknownGuild, Code.MissingAccess];
  if (!isRefusal(refusal, ...gone, Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds)) return false;
  return (await unless(gone, fetchGuild(job))) === undefined;
}

export function fetchChannel({ rest, game }: Job): Promise<APITextChannel> {
  return rest.get(Routes.channel(game.channelId)) as Promise<APITextChannel>;
}

export function fetchMember(
  { rest, game }: Pick<Job, "rest" | "game">,
  userId: string,
): Promise<APIGuildMember | undefined> {
  const request = rest.get(Routes.guildMember(game.guildId, userId)) as Promise<APIGuildMember>;
  return unless([Code.UnknownMember, Code.UnknownUser], request);
}

/** Finds a role or channel that an earlier try created before its answer was lost. */
export function leftByEarlierTry<T extends { id: string; name?: string | null }>(
  job: Job,
  things: T[],
  name: string,
): T | undefined {
  return things.find((it) => it.name === name && SnowflakeUtil.timestampFrom(it.id) >= job.game.openedAt - CLOCK_SKEW);
}
