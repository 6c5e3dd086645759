import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Logger } from "pino";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Bot } from "../discord/bot.js";
import { within } from "../discord/within.js";
import type { Db } from "../store/index.js";
import { UsageError } from "./environment.js";
import { reasonOf } from "./problems.js";

const ACKNOWLEDGEMENT_BUCKETS = [0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3];
const PATIENCE_MS = 4000;

/** Serves /health and /metrics. Every figure is a total, so none tells anything of one game. */
export class Monitor {
  private readonly registry = new Registry();
  private readonly server = createServer((request, response) => void this.serve(request, response));
  private readonly acknowledgements = new Histogram({
    name: "nightfall_acknowledgement_seconds",
    help: "From the sending of a command to its acknowledgement. Discord allows 3 seconds.",
    buckets: ACKNOWLEDGEMENT_BUCKETS,
    registers: [this.registry],
  });
  private bot: Pick<Bot, "problem"> = { problem: async () => "Not connected to Discord." };

  constructor(
    db: Db,
    private readonly log: Logger,
    now: () => number,
  ) {
    const secondsSince = (time: Date | null): number => (time ? Math.max(0, now() - time.getTime()) / 1000 : 0);
    this.gauge("deadline_lag_seconds", "How long the most overdue deadline or reminder has waited.", async () =>
      secondsSince((await db.game.aggregate({ _min: { wakeAt: true } }))._min.wakeAt),
    );
    // Clearing a game's chats away is queued days ahead, and is no backlog until then.
    this.gauge("outbox_depth", "Deliveries that are due, or are waiting to be tried again.", () =>
      db.outbox.count({
        where: { status: "pending", OR: [{ dueAt: { lte: new Date(now()) } }, { attempts: { gt: 0 } }] },
      }),
    );
    this.gauge("live_games", "Lobbies and running games.", () =>
      db.game.count({ where: { liveChannelId: { not: null } } }),
    );
  }

  watch(bot: Pick<Bot, "problem">): void {
    this.bot = bot;
  }

  acknowledged(milliseconds: number): void {
    this.acknowledgements.observe(Math.max(0, milliseconds) / 1000);
  }

  async listen(port: number, host: string): Promise<AddressInfo> {
    await once(this.server.listen(port, host), "listening").catch((error: unknown) => {
      throw new UsageError(`METRICS_HOST and METRICS_PORT cannot be listened on: ${reasonOf(error)}.`);
    });
    collectDefaultMetrics({ register: this.registry });
    return this.server.address() as AddressInfo;
  }

  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
  }

  private gauge(name: string, help: string, read: () => Promise<number>): void {
    const collect = async (): Promise<void> => gauge.set(await read());
    const gauge: Gauge = new Gauge({ name: `nightfall_${name}`, help, collect, registers: [this.registry] });
  }

  private async serve({ url = "" }: IncomingMessage, response: ServerResponse): Promise<void> {
    const send = (status: number, body: string, type = "text/plain"): unknown =>
      response.writeHead(status, { "Content-Type": type }).end(body);
    const [path] = url.split("?");
    const soon = <T>(answer: Promise<T>): Promise<T> =>
      within(PATIENCE_MS, answer, () => {
        throw new Error("No answer in time");
      });
    try {
      if (path === "/metrics") send(200, await soon(this.registry.metrics()), this.registry.contentType);
      else if (path !== "/health") send(404, "There are only /health and /metrics.\n");
      else {
        const problem = await soon(this.bot.problem());
        send(problem ? 503 : 200, `${problem ?? "ok"}\n`);
      }
    } catch (error) {
      this.log.warn({ err: error }, "The database did not answer the monitor");
      send(503, "The database is not answering.\n");
    }
  }
}
