import { writeFileSync } from "node:fs";
import { playDemo } from "../rehearsal/demo.js";
import { Stage } from "../rehearsal/stage.js";
import { rehearsalSettings, terminalOutput, UsageError } from "./environment.js";
import { builtInTheme, playerCount } from "./theme-argument.js";

const USUAL_PLAYERS = 7;

export async function demo(options: {
  theme: string;
  players?: string;
  seed: string;
  report?: string;
  record?: string;
  json?: boolean;
}): Promise<void> {
  const theme = builtInTheme(options.theme);
  const players = playerCount(theme, options.players ?? Math.max(USUAL_PLAYERS, theme.minPlayers));
  const stage = await Stage.open({ ...rehearsalSettings(), seed: options.seed });
  try {
    const result = await playDemo(stage, {
      theme,
      players,
      seed: options.seed,
      output: options.json ? undefined : terminalOutput(),
    });
    const { winners, phases, requests, rejected } = result;
    const ending = winners.length > 0 ? `Won by ${winners.join(", ")}` : "A draw";
    const summary = `\n${ending} after ${phases} phases. The stand-in for Discord saw ${requests} requests and rejected ${rejected}.`;
    console.log(options.json ? JSON.stringify(result) : summary);
    for (const { method, path, reason } of stage.discord.rejected())
      console.error(`Rejected: ${method} ${path}: ${reason}`);
    if (rejected > 0) process.exitCode = 1;
    if (options.report !== undefined) await savePosted(stage, ".html", "story", options.report);
    if (options.record !== undefined) await savePosted(stage, ".json", "record", options.record);
  } finally {
    await stage.close();
  }
}

/** Saves the very file that the bot posted. */
async function savePosted(stage: Stage, ending: string, what: string, file: string): Promise<void> {
  const { channelId } = await stage.db.game.findFirstOrThrow({ orderBy: { id: "desc" } });
  const files = stage.discord.messages(channelId).flatMap(({ attachments }) => attachments);
  const posted = files.find(({ name }) => name.endsWith(ending));
  if (!posted) throw new Error(`The bot posted no ${what}.`);
  try {
    writeFileSync(file, posted.data);
  } catch (error) {
    throw new UsageError(`The ${what} cannot be saved as ${file}: ${(error as Error).message}.`);
  }
  console.error(`The ${what} of the game is in ${file}.`);
}
