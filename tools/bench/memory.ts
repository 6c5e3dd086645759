import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startStandIn } from "../../src/stand-in/index.js";
import { rounded } from "./figures.js";
import { MAIN, startLiveBot } from "./live-bot.js";

const DEMOS = { party: 7, classic: 13, simpsons: 31, "star-wars": 24, standard: 17 };

export interface Memory {
  firstStartPeakMb: number;
  idleMb: number;
  /** By theme. */
  demoPeakMb: Record<string, number>;
}

/** The default install, as built: embedded Postgres, and no setting but the token. */
export async function measureMemory(idleSeconds: number, demos: number): Promise<Memory> {
  const folder = mkdtempSync(join(tmpdir(), "nightfall-bench-"));
  const peakFile = join(folder, "peak");
  // The system's own high-water mark, which no sampling could be sure to catch.
  const recordPeak = `import { writeFileSync } from "node:fs";
    process.on("exit", () => writeFileSync(${JSON.stringify(peakFile)}, String(process.resourceUsage().maxRSS)));`;
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(recordPeak)}` };
  const peakMb = (): number => {
    const kilobytes = Number(readFileSync(peakFile, "utf8"));
    rmSync(peakFile);
    return rounded(kilobytes / 1024);
  };
  const discord = await startStandIn();
  try {
    const bot = await startLiveBot(discord, { ...env, DATA_DIR: join(folder, "data") });
    await sleep(idleSeconds * 1000);
    const idleMb = rounded(bot.residentMegabytes());
    await bot.stop("SIGTERM");
    const firstStartPeakMb = peakMb();

    const demoPeakMb: Record<string, number> = {};
    for (const [theme, players] of Object.entries(DEMOS).slice(0, demos)) {
      const command = [MAIN, "demo", "--theme", theme, "--players", String(players)];
      const [status] = await once(
        spawn(process.execPath, command, { env, stdio: ["ignore", "ignore", "inherit"] }),
        "exit",
      );
      if (status !== 0) throw new Error(`The ${theme} demo failed.`);
      demoPeakMb[theme] = peakMb();
    }
    return { firstStartPeakMb, idleMb, demoPeakMb };
  } finally {
    await discord.close();
    rmSync(folder, { recursive: true });
  }
}
