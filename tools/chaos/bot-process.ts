import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { freePort } from "../postgres-server.js";
import { BUNDLE } from "./bundle.js";
import { real } from "./clock.js";
import type { Report } from "./findings.js";
import type { Machine, Order, Query, RawResult, Word } from "./inside/orders.js";
import { eventually } from "./waiting.js";

const RESTART_DELAY_MS = 500;
const START_PATIENCE_MS = 90_000;
/** Docker allows a container 10 seconds to stop. The rest is for a busy machine. */
const STOP_PATIENCE_MS = real(10_000) + 2000;
const HEALTH_PATIENCE_MS = 5000;
/** A process lives for a minute or so, and optimising its code would double what it costs. */
const SHORT_LIVED = [
  "--no-opt",
  "--no-wasm-tier-up",
  "--no-wasm-dynamic-tiering",
  "--single-threaded-gc",
  "--min-semi-space-size=32",
];

export interface Installation {
  /** The operator's settings. */
  settings: Record<string, string>;
  folder: string;
  machine: Machine;
  onLine(line: string): void;
  report: Report;
}

/** One `nightfall start` under a supervisor, which starts it again whenever it ends. Its name is in its User-Agent. */
export class BotProcess {
  name = "";
  /** Logged in, and neither ending nor frozen. */
  isUp = false;
  /** While a fault gives it cause to exit, this is what it has to say when it does. */
  mayExitSaying?: RegExp;
  /** How often it has ended, for any reason. */
  exits = 0;
  killsInResolutions = 0;
  readonly machine: Machine;
  private child?: ChildProcess;
  private healthUrl = "";
  private isRetired = false;
  private queries = 0;
  private readonly doomed = new WeakSet<ChildProcess>();
  private readonly unanswered = new Map<number, (word: { result?: RawResult; error?: string }) => void>();

  constructor(
    readonly shard: number,
    private readonly installation: Installation,
  ) {
    this.machine = { ...installation.machine };
    void this.start();
  }

  /** Returns whether it is logged in, or was in time. */
  async comesUp(): Promise<boolean> {
    if (await eventually(() => this.isUp, START_PATIENCE_MS)) return true;
    this.installation.report("running", `${this.name} did not log in within ${START_PATIENCE_MS / 1000} s`);
    return false;
  }

  alter(change: Partial<Machine>): void {
    this.send({ machine: Object.assign(this.machine, change) });
  }

  kill(): Promise<void> {
    return this.end("SIGKILL");
  }

  /** Ends it in a way that the supervisor does not expect. */
  async crash(): Promise<void> {
    if (this.child?.kill("SIGKILL")) await once(this.child, "close");
  }

  async terminate(): Promise<void> {
    const { name, child } = this;
    const ending = this.end("SIGTERM");
    if (child && !(await eventually(() => this.child !== child, STOP_PATIENCE_MS))) {
      this.installation.report("stops", `${name} was still there ${STOP_PATIENCE_MS / 1000} s after SIGTERM`);
      child.kill("SIGKILL");
    }
    await ending;
  }

  /** Stops it dead, as a paused machine would be, until the function returned is called. */
  freeze(): () => void {
    const { child } = this;
    const thaw = (): void => {
      process.off("exit", thaw);
      if (child?.kill("SIGCONT") && !this.doomed.has(child)) this.isUp = true;
    };
    // Left frozen by an interrupted run, it could never exit.
    process.once("exit", thaw);
    this.isUp = false;
    child?.kill("SIGSTOP");
    return thaw;
  }

  /** Undefined if nothing answers. */
  async health(): Promise<{ isWell: boolean; says: string } | undefined> {
    if (!this.child) return undefined;
    try {
      const response = await fetch(this.healthUrl, { signal: AbortSignal.timeout(HEALTH_PATIENCE_MS) });
      return { isWell: response.ok, says: (await response.text()).trim() };
    } catch {
      return undefined;
    }
  }

  /** Runs SQL on the process's own connection. */
  query(query: Omit<Query, "id">): Promise<RawResult> {
    return new Promise((resolve, reject) => {
      if (!this.child) throw new Error(`${this.name} is not running.`);
      const id = this.queries++;
      this.unanswered.set(id, ({ result, error }) => {
        this.unanswered.delete(id);
        return result ? resolve(result) : reject(new Error(error));
      });
      this.send({ query: { ...query, id } });
    });
  }

  async retire(): Promise<void> {
    this.isRetired = true;
    await this.kill();
  }

  private send(order: Order): void {
    // One that is ending takes no orders, and the next is told the state of its machine at birth.
    this.child?.send(order, () => {});
  }

  private async end(signal: NodeJS.Signals): Promise<void> {
    const { child } = this;
    if (!child) return;
    this.isUp = false;
    this.doomed.add(child);
    child.kill(signal);
    await once(child, "close");
  }

  private async start(): Promise<void> {
    const { settings, folder, onLine } = this.installation;
    const port = await freePort();
    if (this.isRetired) return;
    const name = `shard${this.shard}-run${this.exits + 1}`;
    const child = fork(BUNDLE, ["start"], {
      cwd: folder,
      execArgv: SHORT_LIVED,
      env: { ...settings, METRICS_PORT: String(port), CHAOS_NAME: name, CHAOS_MACHINE: JSON.stringify(this.machine) },
      stdio: ["ignore", "pipe", "pipe", "ipc"],
    });
    this.name = name;
    this.child = child;
    this.healthUrl = `http://127.0.0.1:${port}/health`;
    let loggedIn = false;
    let lastWords = "";
    const hear = (line: string): void => {
      onLine(`${name} ${line}`);
      if (!line.startsWith("{")) lastWords += `${line} `;
      if (!line.startsWith("Nightfall is running")) return;
      [loggedIn, lastWords] = [true, ""];
      this.isUp = !this.doomed.has(child);
    };
    for (const input of [child.stdout, child.stderr]) if (input) createInterface({ input }).on("line", hear);
    child.on("message", (word: Word) => this.heed(word));
    child.once("close", (status, signal) => {
      const how = `${name} ended with ${signal ?? `status ${status}`}`;
      onLine(how);
      // A start may fail, as it does while the database is restarting, if it says why.
      const wanted = loggedIn ? this.mayExitSaying : /\w/;
      if (!this.doomed.has(child) && !(status && wanted?.test(lastWords)))
        this.installation.report("running", `${how}, by itself, saying ${JSON.stringify(lastWords.slice(0, 200))}`);
      this.child = undefined;
      this.isUp = false;
      this.exits += 1;
      for (const answer of this.unanswered.values()) answer({ error: how });
      setTimeout(() => void this.start(), this.doomed.has(child) ? 0 : RESTART_DELAY_MS);
    });
  }

  private heed(word: Word): void {
    if ("id" in word) this.unanswered.get(word.id)?.(word);
    else {
      this.killsInResolutions += 1;
      this.machine.stopsInResolution = false;
      void this.kill();
    }
  }
}
