import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type { Shards } from "../../src/hosting/basics/index.js";

export const SHARD_COUNT = 2;
export const TIMEOUT_MS = 2500;
export const LEASE_MS = 3000;
/** A start fails while the database is restarting. */
const MOST_FAILED_STARTS = 20;
// Two folders down, like the source that finds prisma/ from its own place.
const BUNDLE = fileURLToPath(new URL("../../.cache/chaos/bot.js", import.meta.url));

export interface ProcessSettings {
  name: string;
  seed: string;
  databaseUrl: string;
  api: string;
  token: string;
  shards: Shards;
  clockFile: string;
  timeoutMs: number;
  leaseMs: number;
}

type Common = Pick<ProcessSettings, "seed" | "databaseUrl" | "api" | "token" | "clockFile">;

/** One file loads in a fraction of the time, and a long run starts the bot hundreds of times. */
export async function bundleBot(): Promise<void> {
  await build({
    entryPoints: [fileURLToPath(new URL("bot-process.ts", import.meta.url))],
    outfile: BUNDLE,
    bundle: true,
    platform: "node",
    format: "esm",
    external: ["@resvg/resvg-js", "fs-native-extensions"],
    banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
    logLevel: "error",
  });
}

/** The process for one shard, started again after each kill. Its name is in its User-Agent and its connections. */
export class BotProcess {
  name = "";
  /** Logged in, and neither killed nor frozen. */
  isUp = false;
  private child?: ChildProcess;
  private starts = 0;
  private readonly killed = new WeakSet<ChildProcess>();

  constructor(
    readonly shard: number,
    private readonly common: Common,
    private readonly logFile: number,
    private readonly onCrash: (what: string) => void,
  ) {}

  async start(): Promise<void> {
    for (let failures = 0; failures < MOST_FAILED_STARTS; failures++) {
      this.name = `shard${this.shard}-run${++this.starts}`;
      const shards = { ids: [this.shard], count: SHARD_COUNT };
      const settings = { ...this.common, name: this.name, shards, timeoutMs: TIMEOUT_MS, leaseMs: LEASE_MS };
      const child = fork(BUNDLE, {
        execArgv: [],
        env: { CHAOS_SETTINGS: JSON.stringify(settings satisfies ProcessSettings) },
        stdio: ["ignore", this.logFile, this.logFile, "ipc"],
      });
      this.child = child;
      this.isUp = await this.watch(child);
      if (this.isUp || this.killed.has(child)) return;
      await sleep(300);
    }
    throw new Error(`The bot for shard ${this.shard} does not start.`);
  }

  async kill(): Promise<void> {
    const { child } = this;
    this.isUp = false;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    this.killed.add(child);
    child.kill("SIGKILL");
    await once(child, "exit");
  }

  /** Stops it dead for a while, as a paused machine would be. */
  async freeze(milliseconds: number): Promise<void> {
    this.isUp = false;
    const thaw = (): void => void this.child?.kill("SIGCONT");
    // Left frozen by an interrupted run, it could never exit.
    process.once("exit", thaw);
    this.child?.kill("SIGSTOP");
    await sleep(milliseconds);
    process.off("exit", thaw);
    thaw();
    this.isUp = true;
  }

  /** Returns whether it logs in. A start may fail with a status; any other end that was not ordered is a crash. */
  private watch(child: ChildProcess): Promise<boolean> {
    const { name } = this;
    let loggedIn = false;
    return new Promise((resolve) => {
      child.once("message", () => {
        loggedIn = true;
        resolve(true);
      });
      child.once("exit", (status, signal) => {
        if (!this.killed.has(child) && (loggedIn || signal))
          this.onCrash(`${name} ended by itself with ${signal ?? `status ${status}`}`);
        resolve(false);
      });
    });
  }
}
