import { once } from "node:events";
import { Client, Events, GatewayIntentBits, Options, REST, type RESTOptions, Routes } from "discord.js";
import cron from "node-cron";
import type { Hosting } from "../hosting/context.js";
import { requestAudits } from "../hosting/roster-audit.js";
import { sweep } from "../hosting/sweep.js";
import { commandDefinitions } from "./commands/index.js";
import { Deliverer } from "./delivery/deliverer.js";
import { InFlight } from "./in-flight.js";
import { inviteLink } from "./permissions.js";
import { watchPosts } from "./post-watch.js";
import { route } from "./router.js";

const EVERY_TWO_SECONDS = "*/2 * * * * *";

export interface BotOptions {
  token: string;
  rest: Partial<Pick<RESTOptions, "api" | "globalRequestsPerSecond">>;
  hosting: Omit<Hosting, "onOutbox">;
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
  // The outbox does its own retrying: a blind repeat of a POST could double a role or a thread.
  const rest = new REST({ ...options.rest, retries: 0 }).setToken(options.token);
  const setupRest = new REST(options.rest).setToken(options.token);
  const application = (await setupRest.get(Routes.currentApplication())) as { id: string };
  const user = (await setupRest.get(Routes.user())) as { id: string; username: string };
  await setupRest.put(Routes.applicationCommands(application.id), { body: commandDefinitions() });

  const hosting: Hosting = { ...options.hosting, onOutbox: (): void => deliverer.wake() };
  const deliverer = new Deliverer(hosting, rest, user.id);
  const inFlight = new InFlight();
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
      GatewayIntentBits.GuildMessages,
      ...(options.messageContent ? [GatewayIntentBits.MessageContent] : []),
    ],
    rest: options.rest,
    allowedMentions: { parse: [] },
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: fewPeople, GuildMemberManager: fewPeople }),
  });
  let connected = false;
  client.on(Events.ShardReady, () => (connected = true));
  client.on(Events.ShardResume, () => (connected = true));
  client.on(Events.ShardReconnecting, () => (connected = false));
  client.on(Events.ShardDisconnect, ({ code }) => {
    connected = false;
    options.onLost?.(code);
  });
  client.on(Events.Error, (error) => log.error({ err: error }, "The connection to Discord reported an error"));
  client.on(Events.InteractionCreate, (it) =>
    run("Answering", route({ hosting, deliverer, rest }, inFlight, it, options.onAcknowledged)),
  );
  const stopWatching = watchPosts(client, hosting, { botId: user.id, readsText: options.messageContent === true, run });
  client.on(Events.GuildRoleUpdate, (_, role) => run("A recheck", requestAudits(hosting, role.guild.id)));
  client.on(Events.GuildRoleDelete, (role) => run("A recheck", requestAudits(hosting, role.guild.id)));
  client.on(Events.GuildUpdate, (_, guild) => run("A recheck", requestAudits(hosting, guild.id)));

  const tick = async (): Promise<void> => {
    deliverer.wake();
    // While nobody can reach the bot, there is no heartbeat and no deadline passes.
    if (connected) await sweep(hosting, () => inFlight.oldestSentAt());
  };
  try {
    await Promise.all([once(client, Events.ClientReady), client.login(options.token)]);
  } catch (error) {
    await client.destroy();
    throw error;
  }
  await run("The sweep", tick());
  const quiet = { info(): void {}, warn(): void {}, error(): void {}, debug(): void {} };
  const timers = options.manualTicks
    ? []
    : [
        cron.schedule(EVERY_TWO_SECONDS, () => run("The sweep", tick()), { noOverlap: true, logger: quiet }),
        cron.schedule(EVERY_TWO_SECONDS, () => run("Renewing leases", deliverer.renewLeases()), {
          noOverlap: true,
          logger: quiet,
        }),
      ];

  return {
    name: user.username,
    inviteLink: inviteLink(application.id),
    isConnected: (): boolean => connected,
    tick,
    async settle(): Promise<void> {
      do {
        await Promise.all(working);
        await deliverer.drain();
      } while (working.size > 0);
    },
    async stop(): Promise<void> {
      for (const timer of timers) await timer.destroy();
      client.removeAllListeners(Events.InteractionCreate).removeAllListeners(Events.ShardDisconnect);
      stopWatching();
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
