import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { INVITE_PERMISSIONS } from "../../src/discord/permissions.js";
import { MAX_GAMES_PER_SERVER } from "../../src/hosting/lobby/index.js";
import type { StandIn } from "../../src/stand-in/index.js";
import type { Venue } from "./games.js";

export const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

export interface LiveBot {
  residentMegabytes(): number;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** `nightfall start`, as built, in a process of its own and pointed at the stand-in. */
export async function startLiveBot(discord: StandIn, settings: Record<string, string>): Promise<LiveBot> {
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    LOG_LEVEL: "error",
    ...settings,
  };
  const child = spawn(process.execPath, [MAIN, "start"], { env, cwd: tmpdir(), stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(child, "exit");
  const lines = createInterface({ input: child.stdout });
  await new Promise<void>((resolve, reject) => {
    lines.on("line", (line) => (line.includes("is running") ? resolve() : line.startsWith("{") && console.error(line)));
    void ended.then(() => reject(new Error("The bot did not start.")));
  });
  return {
    residentMegabytes: () =>
      Number(execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)], { encoding: "utf8" })) / 1024,
    async stop(signal = "SIGKILL"): Promise<void> {
      child.kill(signal);
      await ended;
    },
  };
}

/** A channel and players for each game, in servers that are full of games. */
export function buildVenues(discord: StandIn, games: number, players: number): Venue[] {
  const ownerId = discord.createUser("owner");
  let guildId = "";
  return Array.from({ length: games }, (_, at) => {
    if (at % MAX_GAMES_PER_SERVER === 0)
      guildId = discord.createGuild({ name: "Benchmark", ownerId, botPermissions: INVITE_PERMISSIONS });
    const userIds = Array.from({ length: players }, (_, seat) => discord.createUser(`player${at}.${seat}`));
    for (const userId of userIds) discord.addMember(guildId, userId);
    return { guildId, channelId: discord.createChannel(guildId, `game-${at}`), userIds };
  });
}
