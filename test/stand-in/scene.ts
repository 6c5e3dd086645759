import { once } from "node:events";
import {
  Client,
  type ClientOptions,
  Events,
  PermissionFlagsBits as Flag,
  GatewayIntentBits as Intent,
  type Interaction,
  Partials,
  REST,
  Routes,
} from "discord.js";
import { onTestFinished } from "vitest";
import { type StandIn, type StandInOptions, startStandIn } from "../../src/stand-in/index.js";

export const BOT_PERMISSIONS: bigint = Flag.ManageRoles | Flag.ManageChannels | Flag.ManageThreads | Flag.PinMessages;

export interface Scene {
  discord: StandIn;
  rest: REST;
  guild: string;
  channel: string;
  owner: string;
  ann: string;
  bob: string;
  /** Posts as the bot, and returns the message's id. */
  send(body: object, channelId?: string): Promise<string>;
  register(...commands: object[]): Promise<unknown>;
  newClient(options?: Partial<ClientOptions>): Client;
  logIn(options?: Partial<ClientOptions>): Promise<Client>;
}

export async function idOf(answer: Promise<unknown>): Promise<string> {
  return ((await answer) as { id: string }).id;
}

/** A guild with an owner, two members and one channel, torn down when the test ends. */
export async function createScene(options: StandInOptions = {}): Promise<Scene> {
  const discord = await startStandIn({ openApiPath: process.env.DISCORD_OPENAPI, ...options });
  const clients: Client[] = [];
  onTestFinished(async () => {
    await Promise.all(clients.map((client) => client.destroy()));
    await discord.close();
  });
  const owner = discord.createUser("owner");
  const ann = discord.createUser("ann");
  const bob = discord.createUser("bob");
  const guild = discord.createGuild({ name: "Guild", ownerId: owner, botPermissions: BOT_PERMISSIONS });
  discord.addMember(guild, ann, { nick: "Annie" });
  discord.addMember(guild, bob);
  const channel = discord.createChannel(guild, "general");
  const restOptions = { api: discord.apiUrl, globalRequestsPerSecond: Infinity, offset: 0 };
  const rest = new REST(restOptions).setToken(discord.token);

  function newClient(overrides: Partial<ClientOptions> = {}): Client {
    const intents = [Intent.Guilds, Intent.GuildMessages];
    const client = new Client({ intents, partials: [Partials.Message], ...overrides, rest: restOptions });
    clients.push(client);
    return client;
  }

  return {
    discord,
    rest,
    guild,
    channel,
    owner,
    ann,
    bob,
    newClient,
    send: (body, channelId = channel) => idOf(rest.post(Routes.channelMessages(channelId), { body })),
    register: (...body) => rest.put(Routes.applicationCommands(discord.botId), { body }),
    async logIn(overrides): Promise<Client> {
      const client = newClient(overrides);
      await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
      return client;
    },
  };
}

/** The next interaction to arrive, which must be of the kind that `isKind` accepts. */
export async function nextInteraction<Kind extends Interaction>(
  client: Client,
  isKind: (interaction: Interaction) => interaction is Kind,
): Promise<Kind> {
  const [interaction] = await once(client, Events.InteractionCreate);
  if (!isKind(interaction)) throw new Error("Another kind of interaction arrived");
  return interaction;
}

/** Discord's error code for a request, or "accepted". */
export function codeOf(request: Promise<unknown>): Promise<unknown> {
  return request.then(
    () => "accepted",
    (error) => error.code ?? error.status,
  );
}
