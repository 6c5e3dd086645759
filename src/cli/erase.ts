import { pino } from "pino";
import { type Hosting, Refused } from "../hosting/basics/index.js";
import { eraseUser } from "../hosting/jobs/index.js";
import { LONG_WAIT_MS, openDatabase, ThemeShelf } from "../store/index.js";
import { counted } from "../themes/index.js";
import { readStoreSettings, UsageError } from "./environment.js";
import { reachExisting } from "./problems.js";
import { newSecret } from "./secret.js";

export async function erase(typed: string): Promise<void> {
  const [, userId] = typed.trim().match(/^(?:<@!?)?(\d{17,20})>?$/) ?? [];
  if (!userId)
    throw new UsageError("A user's id is 17 to 20 digits. With Developer Mode on, right-click them and Copy User ID.");
  const settings = readStoreSettings();
  const { db, pool, close } = await reachExisting(settings, "erase", (location) =>
    openDatabase(location, { waitMs: LONG_WAIT_MS }),
  );
  try {
    const log = pino({ level: "silent" });
    // The bot finds what is queued here at its next sweep.
    const hosting: Hosting = { db, themes: new ThemeShelf(db), log, now: Date.now, newSecret, onOutbox(): void {} };
    const { games, records, lingering } = await eraseUser(hosting, pool, userId);
    if (games + records === 0) return console.log(`Nothing is stored about ${userId}.`);
    console.log(`Erased ${userId} from ${counted(games, "game")}, and from all other records.`);
    for (const id of lingering)
      console.log(
        `Game ${id} keeps the id until the bot has undone their access on Discord: at its end at the latest.`,
      );
    console.log("Backups, and what has been posted on Discord, are as they were.");
  } catch (error) {
    throw error instanceof Refused ? new UsageError(error.message) : error;
  } finally {
    await close();
  }
}
