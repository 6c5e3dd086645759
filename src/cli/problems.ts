import { DiscordAPIError } from "discord.js";
import type { DatabaseLocation } from "../store/index.js";
import { type Settings, type StoreSettings, UsageError } from "./environment.js";

export const INTENT_IS_OFF =
  "MESSAGE_CONTENT_INTENT is true, but that intent is off in the Developer Portal, under Bot. Switch it on there, or set this to false.";

export function databaseName({ DATABASE_URL: url, DATA_DIR: folder }: StoreSettings): string {
  return url ? "The database at DATABASE_URL" : `The data folder "${folder}" (DATA_DIR)`;
}

/** Opens the operator's database, or says in one line why it cannot be. */
export async function reach<T>(settings: StoreSettings, open: (location: DatabaseLocation) => Promise<T>): Promise<T> {
  try {
    return await open({ url: settings.DATABASE_URL, folder: settings.DATA_DIR });
  } catch (error) {
    throw new UsageError(`${databaseName(settings)} cannot be opened: ${reasonOf(error)}.`, { cause: error });
  }
}

export function loginProblem(error: unknown, { DISCORD_API_URL: url }: Settings): string {
  if (error instanceof DiscordAPIError && error.status === 401) {
    return "Discord does not accept DISCORD_TOKEN. Reset the token in the Developer Portal, under Bot, and copy it again.";
  }
  if (/disallowed intents/i.test(reasonOf(error))) return INTENT_IS_OFF;
  return `Could not log in to ${url ? `DISCORD_API_URL (${url})` : "Discord"}: ${reasonOf(error)}.`;
}

export function reasonOf(error: unknown): string {
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  return (cause instanceof Error ? cause.message : String(cause)).replace(/\s+/g, " ");
}
