import { randomUUID } from "node:crypto";
import {
  RESTJSONErrorCodes as Code,
  GatewayDispatchEvents as Event,
  InteractionContextType,
  type InteractionType,
  Locale,
} from "discord.js";
import { ApiError, badRequest, notFound } from "./errors.js";
import { MAX_FILE_BYTES } from "./limits/message.js";
import { channelPayload, integrationOwners, memberPayload, messagePayload, userPayload } from "./payloads.js";
import { channelPermissions } from "./permissions.js";
import type { ChannelState, MessageState, Payload } from "./state.js";
import type { Outcome } from "./types.js";
import { memberOf, type World } from "./world.js";

export interface InteractionRequest {
  type: InteractionType;
  userId: string;
  channel: ChannelState;
  data: Payload;
  command?: string;
  /** The message whose component was used. */
  source?: MessageState;
}

export interface Interaction extends InteractionRequest {
  id: string;
  token: string;
  payload: Payload;
  startedAt: number;
  acknowledgedAfterMs?: number;
  status: "waiting" | "acknowledged" | "missed";
  /** What `@original` refers to. */
  original?: MessageState;
  timer?: NodeJS.Timeout;
  resolve(outcome: Outcome): void;
}

function callerFields(world: World, { userId, channel }: InteractionRequest): Payload {
  const { guild } = channel;
  if (!guild) return { context: InteractionContextType.BotDM, user: userPayload(world, world.user(userId)) };
  return {
    context: InteractionContextType.Guild,
    guild_id: guild.id,
    guild: { id: guild.id, locale: Locale.EnglishUS, features: [] },
    guild_locale: Locale.EnglishUS,
    member: {
      ...memberPayload(world, memberOf(guild, userId)),
      permissions: String(channelPermissions(channel, userId)),
    },
  };
}

function interactionPayload(world: World, request: InteractionRequest): Payload {
  const { type, data, channel, source } = request;
  return {
    ...callerFields(world, request),
    type,
    data,
    version: 1,
    application_id: world.bot.id,
    channel_id: channel.id,
    channel: channelPayload(world, channel),
    message: source && messagePayload(world, source),
    app_permissions: String(channelPermissions(channel, world.bot.id)),
    attachment_size_limit: MAX_FILE_BYTES,
    authorizing_integration_owners: integrationOwners(channel),
    entitlements: [],
    locale: Locale.EnglishUS,
  };
}

/** Each interaction from delivery to final answer, with its deadlines. They all run on real time. */
export class Interactions {
  private readonly byId = new Map<string, Interaction>();
  private readonly byToken = new Map<string, Interaction>();
  private readonly firstResponseMs: number;
  private readonly tokenLifetimeMs: number;
  private readonly deferredAnswerMs: number;

  constructor(private readonly world: World) {
    this.firstResponseMs = world.options.firstResponseMs ?? 3000;
    this.tokenLifetimeMs = world.options.tokenLifetimeMs ?? 15 * 60_000;
    this.deferredAnswerMs = world.options.deferredAnswerMs ?? 30_000;
  }

  start(request: InteractionRequest): Promise<Outcome> {
    const id = this.world.nextId();
    const token = randomUUID();
    const payload = { ...interactionPayload(this.world, request), id, token };
    return new Promise((resolve) => {
      const interaction: Interaction = {
        ...request,
        id,
        token,
        payload,
        resolve,
        status: "waiting",
        startedAt: performance.now(),
      };
      interaction.timer = setTimeout(() => this.miss(interaction), this.firstResponseMs);
      this.byId.set(id, interaction);
      this.byToken.set(token, interaction);
      this.deliver(id);
    });
  }

  deliver(id: string): void {
    const { payload, channel } = this.byId.get(id) ?? notFound(Code.UnknownInteraction, `interaction ${id}`);
    this.world.dispatch({ event: Event.InteractionCreate, data: payload, guildId: channel.guild?.id });
  }

  awaitingResponse(id: string, token: string): Interaction {
    const interaction = this.byToken.get(token);
    if (interaction?.id !== id) notFound(Code.UnknownInteraction, "interaction");
    if (interaction.status === "acknowledged")
      badRequest(Code.InteractionHasAlreadyBeenAcknowledged, "Interaction has already been acknowledged");
    if (interaction.status === "missed" || performance.now() - interaction.startedAt > this.firstResponseMs) {
      this.miss(interaction);
      notFound(Code.UnknownInteraction, `interaction: the first response took over ${this.firstResponseMs} ms`);
    }
    return interaction;
  }

  acknowledged(token: string): Interaction {
    const interaction = this.byToken.get(token);
    if (interaction?.status !== "acknowledged")
      notFound(Code.UnknownWebhook, "Webhook: no acknowledged interaction has this token");
    if (performance.now() - interaction.startedAt > this.tokenLifetimeMs) {
      throw new ApiError(401, Code.InvalidWebhookToken, "Invalid Webhook Token: it has expired");
    }
    return interaction;
  }

  /** Records the first response. Without an outcome it is a defer, and the person keeps waiting. */
  acknowledge(interaction: Interaction, outcome?: Outcome): void {
    interaction.status = "acknowledged";
    interaction.acknowledgedAfterMs = performance.now() - interaction.startedAt;
    clearTimeout(interaction.timer);
    const refused = "The bot deferred its answer and never finished it";
    if (outcome) this.settle(interaction, outcome);
    else interaction.timer = setTimeout(() => this.settle(interaction, { refused }), this.deferredAnswerMs);
  }

  /** Only the first outcome counts. */
  settle(interaction: Interaction, outcome: Outcome): void {
    clearTimeout(interaction.timer);
    const { id: interactionId, acknowledgedAfterMs } = interaction;
    interaction.resolve({ interactionId, acknowledgedAfterMs, ...outcome });
  }

  close(): void {
    for (const interaction of this.byId.values()) this.settle(interaction, { refused: "The stand-in was closed" });
  }

  private miss(interaction: Interaction): void {
    interaction.status = "missed";
    this.settle(interaction, { refused: "The application did not respond in time" });
  }
}
