import { once } from "node:events";
import { Client, Events, GatewayIntentBits, Options, type REST, type RESTOptions, Routes } from "discord.js";
import type { Hosting } from "../hosting/basics/index.js";
import { type Shards, UNSHARDED } from "../hosting/basics/index.js";
import { forgetFutureBeats } from "../hosting/liveness/index.js";
import { SimulationQueue } from "../simulator/index.js";
import { watchChats } from "./chat-watch.js";
import { commandDefinitions } from "./commands/index.js";
import { watchDamage } from "./damage-watch.js";
import { Deliverer } from "./delivery/deliverer.js";
import { isTooLongAWait, LimitedRest } from "./delivery/limited-rest.js";
import { IdentifyPace } from "./identify-pace.js";
import { InFlight } from "./in-flight.js";
import { MoveFailures } from "./move-failures.js";
import { inviteLink } from "./permissions.js";
import { watchDms } from "./plain/dm-watch.js";
import { Intake } from "./plain/intake.js";
import { PostReader } from "./plain/post-reader.js";
import { watchPosts } from "./post-watch.js";
import { Presence, requestBudget } from "./presence.js";
import { Pulse } from "./pulse.js";
import { route } from "./router.js";
import { Sockets } from "./sockets.js";
import type { SteadyClock } from "./steady-clock.js";
import { unlessAborted, within } from "./within.js";

/** The time limit of a login. Discord lets shards identify five seconds apart. */
const LOGIN_SECONDS = 60;
const LOGIN_SECONDS_PER_SHARD = 7;

export interface BotOptions {
  token: string;
  rest: Partial<RESTOptions>;
  hosting: Omit<Hosting, "onOutbox">;
  /** The clock behind `hosting.now`, if it is to be kept to Discord's time. */
  clock?: SteadyClock;
  /** Calls the login off. */
  signal?: AbortSignal;
  /** How long the acknowledgement of a gateway heartbeat is waited for. */
  ackPatienceMs?: number;
  /** Those that this process listens to. Other processes on the same database take the rest. */
  shards?: Shards;
  /** How long a lane of the outbox stays with a process that has gone silent. */
  leaseMs?: number;
  /** Asks for the privileged intent with which posts can be read, for their votes and for the originals of edits. */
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
  /** Why the bot is not doing its job, if it is not. Rejects if the database cannot be asked. */
  problem(): Promise<string | undefined>;
  /** One heartbeat, and one round of the sweep. */
  tick(): Promise<void>;
  /** Resolves once every command has been answered and everything due has been delivered. */
  settle(): Promise<void>;
  stop(): Promise<void>;
}

interface Identity {
  application: { id: string };
  user: { id: string; username: string };
}

async function register(rest: REST): Promise<Identity> {
  const application = (await rest.get(Routes.currentApplication())) as Identity["application"];
  const user = (await rest.get(Routes.user())) as Identity["user"];
  await rest.put(Routes.applicationCommands(application.id), { body: commandDefinitions() });
  return { application, user };
}

/** Logs in, registers the commands, and serves games until stopped. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { log } = options.hosting;
  const { shards = UNSHARDED, clock, signal } = options;
  const rest = new LimitedRest({
    globalRequestsPerSecond: requestBudget(shards),
    ...options.rest,
    // The outbox does its own retrying: a blind repeat of a POST could double a role or a thread.
    retries: 0,
    rejectOnRateLimit: isTooLongAWait,
  }).setToken(options.token);
  const pace = new IdentifyPace(rest, log);
  const setupRest = new LimitedRest({
    ...options.rest,
    rejectOnRateLimit: ({ retryAfter }): boolean => retryAfter > LOGIN_SECONDS * 1000,
  }).setToken(options.token);
  const clearSweepers = (): void => {
    for (const it of [rest, setupRest]) {
      it.clearHashSweeper();
      it.clearHandlerSweeper();
    }
  };
  const prepare = async (): Promise<Identity> => {
    const identity = await register(setupRest);
    await clock?.set(setupRest);
    await pace.wait(signal);
    return identity;
  };
  const { application, user } = await unlessAborted(signal, prepare()).catch((error: unknown) => {
    clearSweepers();
    throw error;
  });

  const readsPosts = options.messageContent === true;
  const hosting: Hosting = { ...options.hosting, readsPosts, onOutbox: (): void => deliverer.wake() };
  const deliverer = new Deliverer(hosting, rest, user.id, options.leaseMs);
  const inFlight = new InFlight();
  const failures = new MoveFailures();
  const sockets = new Sockets(pace);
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
      GatewayIntentBits.DirectMessages,
      ...(options.messageContent ? [GatewayIntentBits.MessageContent] : []),
    ],
    // It only answers interactions, which are outside Discord's limit.
    rest: { ...options.rest, globalRequestsPerSecond: Number.POSITIVE_INFINITY },
    ws: sockets.options,
    shards: shards.ids,
    // Given a count of 1, discord.js reads SHARD_COUNT itself, and fails on a blank one.
    shardCount: Number.MAX_SAFE_INTEGER,
    allowedMentions: { parse: [] },
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: fewPeople, GuildMemberManager: fewPeople }),
  });
  client.options.shardCount = shards.count;
  const presence = new Presence(client, sockets, rest, shards, hosting.now, options.ackPatienceMs);
  const pulse = new Pulse({ hosting, shards, rest, clock, presence, inFlight, failures, deliverer });
  const services = { hosting, deliverer, rest, presence, failures, simulations };
  client.on(Events.Error, (error) => log.error({ err: error }, "The connection to Discord reported an error"));
  client.on(Events.InteractionCreate, (it) => run("Answering", route(services, inFlight, it, options.onAcknowledged)));
  const intake = new Intake({ services, inFlight, failures, botId: user.id, run });
  const reader = new PostReader(client, intake, shards);
  const { onPost, whileNoting, onMissed } = reader;
  const watchers = [
    watchDms(client, intake),
    reader.watch(),
    watchChats(client, hosting, { botId: user.id, readsText: options.messageContent === true, run }),
    watchPosts(client, hosting, {
      botId: user.id,
      rest,
      shards,
      readsText: readsPosts,
      onPost,
      whileNoting,
      onMissed,
      run,
    }),
    watchDamage(client, hosting, user.id, run),
  ];

  const stop = async (): Promise<void> => {
    simulations.stop();
    client.removeAllListeners(Events.InteractionCreate).removeAllListeners(Events.ShardDisconnect);
    for (const stopWatching of watchers) stopWatching();
    await Promise.all([pulse.stop(), deliverer.stop(), ...working]);
    await client.destroy();
    await Promise.all(working);
    clearSweepers();
  };
  const logIn = async (): Promise<void> => {
    const seconds = LOGIN_SECONDS + LOGIN_SECONDS_PER_SHARD * shards.ids.length;
    await within<unknown>(
      seconds * 1000,
      Promise.all([once(client, Events.ClientReady), client.login(options.token)]),
      () => {
        throw new Error(`its gateway did not answer in ${seconds} seconds`);
      },
    );
    client.on(Events.ShardDisconnect, ({ code }) => options.onLost?.(code));
    await run("Checking the stored heartbeats", forgetFutureBeats(hosting));
  };
  try {
    await unlessAborted(signal, logIn());
  } catch (error) {
    await stop();
    throw error;
  }
  if (options.manualTicks) await pulse.tick();
  else pulse.start();

  return {
    name: user.username,
    inviteLink: inviteLink(application.id),
    problem: () => pulse.problem(),
    tick: () => pulse.tick(),
    async settle(): Promise<void> {
      do {
        await Promise.all(working);
        await deliverer.drain();
      } while (working.size > 0);
    },
    stop,
  };
}
