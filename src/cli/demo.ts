import { playDemo } from "../rehearsal/demo.js";
import { Stage } from "../rehearsal/stage.js";
import { MAX_PLAYERS } from "../themes/index.js";
import { rehearsalSettings, terminalOutput, UsageError } from "./environment.js";
import { builtInTheme } from "./theme-argument.js";

const USUAL_PLAYERS = 7;

export async function demo(options: { theme: string; players?: string; seed: string; json?: boolean }): Promise<void> {
  const theme = builtInTheme(options.theme);
  const players = Number(options.players ?? Math.max(USUAL_PLAYERS, theme.minPlayers));
  if (!Number.isInteger(players) || players < theme.minPlayers || players > MAX_PLAYERS) {
    throw new UsageError(`--players takes a whole number from ${theme.minPlayers} to ${MAX_PLAYERS} for ${theme.id}.`);
  }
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
  } finally {
    await stage.close();
  }
}
