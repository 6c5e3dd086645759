import { once } from "node:events";
import { Client, Events, GatewayIntentBits, Options, REST, type RESTOptions, Routes } from "discord.js";
import cron from "node-cron";
import type { Hosting } from "../hosting/basics/index.js";
import { type Shards, UNSHARDED } from "../hosting/basics/index.js";
import { sweep } from "../hosting/jobs/index.js";
import { beat } from "../hosting/liveness/index.js";
import { SimulationQueue } from "../simulator/index.js";
import { commandDefinitions } from "./commands/index.js";
import { watchDamage } from "./damage-watch.js";
import { Deliverer } from "./delivery/deliverer.js";
import { InFlight } from "./in-flight.js";
import { inviteLink } from "./permissions.js";
import { watchPosts } from "./post-watch.js";
import { Presence, requestBudget } from "./presence.js";
import { route } from "./router.js";

const EVERY_TWO_SECONDS = "*/2 * * * * *";
/** A lane that Discord tells to wait longer than this gives up its turn meanwhile. */
const LONGEST_RATE_LIMIT_WAIT_MS = 5000;

export interface BotOptions {
  token: string;
  rest: Partial<RESTOptions>;
  hosting: Omit<Hosting, "onOutbox">;
  /** Those that this process listens to. Other processes on the same database take the rest. */
  shards?: Shards;
  /** How long a lane of the outbox stays with a process that has gone silent. */
  leaseMs?: number;
  /** Asks for the privileged intent with which the original of an edited post can be shown. */
  messageContent?: boolean;
  /** Set by a caller that runs `tick` itself, on a clock of its own. */
  manualTicks?: boolean;
  /** Called when Discord closes the connection for good, as after a token reset. */
  onLost?(closeCode: number): void;
  /** Called with the time from a command's sending, by Discord's clock, to its acknowledgement. */
  onAcknowledged?(milliseconds: number): void;
}

export interface Bot {
  name: string;
  inviteLink: string;
  isConnected(): boolean;
  /** One round of the sweep. */
  tick(): Promise<void>;
  /** Resolves once every command has been answered and everything due has been delivered. */
  settle(): Promise<void>;
  stop(): Promise<void>;
}

/** Logs in, registers the commands, and serves games until stopped. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { log } = options.hosting;
  const { shards = UNSHARDED } = options;
  const rest = new REST({
    globalRequestsPerSecond: requestBudget(shards),
    ...options.rest,
    // The outbox does its own retrying: a blind repeat of a POST could double a role or a thread.
    retries: 0,
    rejectOnRateLimit: ({ retryAfter }): boolean => retryAfter > LONGEST_RATE_LIMIT_WAIT_MS,
  }).setToken(options.token);
  const setupRest = new REST(options.rest).setToken(options.token);
  const application = (await setupRest.get(Routes.currentApplication())) as { id: string };
  const user = (await setupRest.get(Routes.user())) as { id: string; username: string };
  await setupRest.put(Routes.applicationCommands(application.id), { body: commandDefinitions() });

  const hosting: Hosting = { ...options.hosting, onOutbox: (): void => deliverer.wake() };
  const deliverer = new Deliverer(hosting, rest, user.id, options.leaseMs);
  const inFlight = new InFlight();
  const simulations = new SimulationQueue();
  const working = new Set<Promise<unknown>>();
  const run = (what: string, work: Promise<unknown>): Promise<unknown> => {
    const tracked = work
      .catch((error: unknown) => log.error({ err: error }, `${what} failed`))
      .finally(() => working.delete(tracked));
    working.add(tracked);
    return tracked;
  };

  // discord.js would otherwise remember everyone who posts anywhere.
  const fewPeople = { maxSize: 200, keepOverLimit: ({ id }: { id: string }): boolean => id === user.id };
  const client = new Client({
    intents: [
      GatewayIntentBits.Guilds,
      GatewayIntentBits.GuildModeration,
      GatewayIntentBits.GuildMessages,
      ...(options.messageContent ? [GatewayIntentBits.MessageContent] : []),
    ],
    // It only answers interactions, which are outside Discord's limit.
    rest: { ...options.rest, globalRequestsPerSecond: Number.POSITIVE_INFINITY },
    shards: shards.ids,
    // Given a count of 1, discord.js reads SHARD_COUNT itself, and fails on a blank one.
    shardCount: Number.MAX_SAFE_INTEGER,
    allowedMentions: { parse: [] },
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: fewPeople, GuildMemberManager: fewPeople }),
  });
  client.options.shardCount = shards.count;
  const presence = new Presence(client, rest, shards);
  client.on(Events.ShardDisconnect, ({ code }) => options.onLost?.(code));
  client.on(Events.Error, (error) => log.error({ err: error }, "The connection to Discord reported an error"));
  client.on(Events.InteractionCreate, (it) =>
    run("Answering", route({ hosting, deliverer, rest, presence, simulations }, inFlight, it, options.onAcknowledged)),
  );
  const watchers = [
    watchPosts(client, hosting, { botId: user.id, readsText: options.messageContent === true, run }),
    watchDamage(client, hosting, user.id, run),
  ];

  const heartbeat = async (): Promise<void> => {
    deliverer.wake();
    const reachable = await presence.reachableShards();
    await beat(hosting, reachable, inFlight.oldestSentAt());
  };
  const tick = (): Promise<void> => heartbeat().then(() => sweep(hosting, shards));
  // The heartbeat goes on during a long sweep, which would otherwise count as an outage.
  let sweeping: Promise<unknown> | undefined;
  const tickOnTimer = async (): Promise<void> => {
    await heartbeat();
    sweeping ??= run("The sweep", sweep(hosting, shards)).finally(() => (sweeping = undefined));
  };
  try {
    await Promise.all([once(client, Events.ClientReady), client.login(options.token)]);
  } catch (error) {
    await client.destroy();
    throw error;
  }
  await run("The sweep", tick());
  const quiet = { info(): void {}, warn(): void {}, error(): void {}, debug(): void {} };
  const timer = options.manualTicks
    ? undefined
    : cron.schedule(EVERY_TWO_SECONDS, () => run("The heartbeat", tickOnTimer()), { noOverlap: true, logger: quiet });

  return {
    name: user.username,
    inviteLink: inviteLink(application.id),
    isConnected: (): boolean => presence.isWhole,
    tick,
    async settle(): Promise<void> {
      do {
        await Promise.all(working);
        await deliverer.drain();
      } while (working.size > 0);
    },
    async stop(): Promise<void> {
      simulations.stop();
      await timer?.destroy();
      client.removeAllListeners(Events.InteractionCreate).removeAllListeners(Events.ShardDisconnect);
      for (const stopWatching of watchers) stopWatching();
      await Promise.all([deliverer.stop(), ...working]);
      await client.destroy();
      await Promise.all(working);
      for (const it of [rest, setupRest]) {
        it.clearHashSweeper();
        it.clearHandlerSweeper();
      }
    },
  };
}
