import {
  RESTJSONErrorCodes as Code,
  InteractionType,
  MessageFlags,
  InteractionResponseType as Response,
} from "discord.js";
import { z } from "zod";
import { invalidForm, notFound } from "../errors.js";
import type { Interaction } from "../interactions.js";
import { choiceList } from "../limits/commands.js";
import { parseModal } from "../limits/components.js";
import { parseForm } from "../limits/form.js";
import { type Draft, parseDraft } from "../limits/message.js";
import { createMessage, createPlaceholder, deleteMessage, type Envelope, editMessage } from "../messages.js";
import { messagePayload } from "../payloads.js";
import type { MessageState, Payload } from "../state.js";
import type { Outcome } from "../types.js";
import { isLoading, messageView } from "../views.js";
import type { World } from "../world.js";
import { type Context, type Route, route } from "./route.js";

const callbackSchema = z.object({ type: z.enum(Response), data: z.unknown().optional() });
const suggestionSchema = z.object({ choices: choiceList });

function allowedResponses({ type, source }: Interaction): Response[] {
  if (type === InteractionType.ApplicationCommandAutocomplete) return [Response.ApplicationCommandAutocompleteResult];
  return [
    Response.ChannelMessageWithSource,
    Response.DeferredChannelMessageWithSource,
    ...(source ? [Response.UpdateMessage, Response.DeferredMessageUpdate] : []),
    ...(type === InteractionType.ModalSubmit ? [] : [Response.Modal]),
  ];
}

function envelopeFor(world: World, { id, type, userId, command, channel }: Interaction, draft: Draft): Envelope {
  return {
    channel: world.channel(channel.id),
    authorId: world.bot.id,
    ephemeralFor: (draft.flags ?? 0) & MessageFlags.Ephemeral ? userId : undefined,
    origin: { id, type, userId, command },
  };
}

function stillThere(world: World, message: MessageState | undefined): MessageState {
  return message ? world.message(message.id) : notFound(Code.UnknownMessage, "Message: the interaction has no reply");
}

/** Carries out a first response. A defer has no outcome yet. */
function respond(
  { world, files }: Context,
  interaction: Interaction,
  type: Response,
  data: unknown,
): Outcome | undefined {
  const { userId, channel, source } = interaction;
  if (type === Response.ApplicationCommandAutocompleteResult) return parseForm(suggestionSchema, data);
  if (type === Response.Modal)
    return { modal: { ...parseModal(data), userId, channelId: channel.id, messageId: source?.id } };
  if (type === Response.DeferredMessageUpdate) {
    interaction.original = source;
    return undefined;
  }
  const draft = parseDraft(data, files);
  if (type === Response.DeferredChannelMessageWithSource) {
    interaction.original = createPlaceholder(world, envelopeFor(world, interaction, draft));
    return undefined;
  }
  const message =
    type === Response.UpdateMessage
      ? stillThere(world, source)
      : createMessage(world, envelopeFor(world, interaction, draft), draft);
  if (type === Response.UpdateMessage) editMessage(world, message, draft);
  interaction.original = message;
  return { reply: messageView(message) };
}

function callbackPayload(world: World, { id, type, original }: Interaction, response: Response): Payload {
  return {
    interaction: {
      id,
      type,
      response_message_id: original?.id,
      response_message_loading: original && isLoading(original),
      response_message_ephemeral: original && original.ephemeralFor !== undefined,
    },
    resource: { type: response, message: original && messagePayload(world, original) },
  };
}

function callback(context: Context): Payload | undefined {
  const { world, interactions, param, query, body } = context;
  const interaction = interactions.awaitingResponse(param("interaction_id"), param("interaction_token"));
  const { type, data } = parseForm(callbackSchema, body);
  if (!allowedResponses(interaction).includes(type))
    invalidForm(`${Response[type]} cannot answer this ${InteractionType[interaction.type]}`);
  interactions.acknowledge(interaction, respond(context, interaction, type, data));
  return query.with_response === "true" ? callbackPayload(world, interaction, type) : undefined;
}

function pathInteraction({ world, interactions, param }: Context): Interaction {
  if (param("webhook_id") !== world.bot.id) notFound(Code.UnknownWebhook, "Webhook");
  return interactions.acknowledged(param("webhook_token"));
}

function pathMessage({ world, param }: Context, interaction: Interaction): MessageState {
  const id = param("message_id");
  if (!id || id === interaction.original?.id) return stillThere(world, interaction.original);
  const message = world.message(id);
  return message.origin?.id === interaction.id ? message : notFound(Code.UnknownMessage, `Message ${id}`);
}

function answerWith({ world, interactions }: Context, interaction: Interaction, message: MessageState): Payload {
  interactions.settle(interaction, { reply: messageView(message) });
  return messagePayload(world, message);
}

function followUp(context: Context): Payload {
  const { world, body, files } = context;
  const interaction = pathInteraction(context);
  const draft = parseDraft(body, files);
  const original = world.messages.get(interaction.original?.id ?? "");
  if (!original || !isLoading(original)) {
    return answerWith(context, interaction, createMessage(world, envelopeFor(world, interaction, draft), draft));
  }
  // Straight after a defer, a follow-up fills the placeholder and cannot change who sees it.
  editMessage(world, original, draft);
  return answerWith(context, interaction, original);
}

function read(context: Context): Payload {
  return messagePayload(context.world, pathMessage(context, pathInteraction(context)));
}

function edit(context: Context): Payload {
  const interaction = pathInteraction(context);
  const message = pathMessage(context, interaction);
  editMessage(context.world, message, parseDraft(context.body, context.files));
  return answerWith(context, interaction, message);
}

function remove(context: Context): void {
  const interaction = pathInteraction(context);
  deleteMessage(context.world, pathMessage(context, interaction));
  context.interactions.settle(interaction, {});
}

const WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}";

export const interactionRoutes: Route[] = [
  route("POST", "/interactions/{interaction_id}/{interaction_token}/callback", callback),
  route("POST", WEBHOOK, followUp),
  ...[`${WEBHOOK}/messages/@original`, `${WEBHOOK}/messages/{message_id}`].flatMap((template) => [
    route("GET", template, read),
    route("PATCH", template, edit),
    route("DELETE", template, remove),
  ]),
];
