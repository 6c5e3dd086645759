import { ChannelType, RESTJSONErrorCodes as Code, PermissionFlagsBits as Flag } from "discord.js";
import { z } from "zod";
import { requireNotArchived } from "../channels.js";
import { badRequest, forbidden, invalidForm, notFound, RateLimited } from "../errors.js";
import { parseForm, snowflake } from "../limits/form.js";
import { type Draft, parseDraft } from "../limits/message.js";
import { createMessage, deleteMessage, editMessage, history, setPinned } from "../messages.js";
import { messagePayload, redact } from "../payloads.js";
import { can, requireCanPost, requireInChannel } from "../permissions.js";
import { timeOf } from "../snowflakes.js";
import type { ChannelState, MessageState, Payload } from "../state.js";
import type { World } from "../world.js";
import { type Context, pathChannel, type Route, route } from "./route.js";

const NONCE_WINDOW_MS = 5 * 60_000;
const MAX_PINS = 250;
const BOT_QUARANTINED = 20026;
const OLD_EDITS = { ageMs: 60 * 60_000, most: 3, windowMs: 6000 };

const cursor = snowflake.transform((id) => BigInt(id)).optional();
const pageSchema = z.strictObject({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  before: cursor,
  after: cursor,
});

/** Over REST, the application's setting decides what is readable, whatever intents the bot asked for. */
function readable(world: World, message: MessageState): Payload {
  const payload = messagePayload(world, message);
  return world.options.messageContentIntent ? payload : redact(world, message, payload);
}

function findMessage(world: World, channel: ChannelState, id: string): MessageState | undefined {
  const message = world.messages.get(id);
  return message?.channel === channel && !message.ephemeralFor ? message : undefined;
}

function pathMessage(context: Context, wanted?: bigint): MessageState {
  const id = context.param("message_id");
  return findMessage(context.world, pathChannel(context, wanted), id) ?? notFound(Code.UnknownMessage, `Message ${id}`);
}

function requireReachable(world: World, { recipient }: ChannelState): void {
  if (!recipient) return;
  if (world.botQuarantined) forbidden(BOT_QUARANTINED, "The bot has been flagged by the anti-spam system");
  if (!world.sharesGuildWithBot(recipient.id)) {
    forbidden(
      Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
      `${recipient.username} shares no guild with the bot`,
    );
  }
  if (!recipient.dmsOpen) forbidden(Code.CannotSendMessagesToThisUser, `Cannot send messages to ${recipient.username}`);
}

function requireMediaAllowed(world: World, channel: ChannelState, { embeds, files }: Draft): void {
  requireInChannel(
    channel,
    world.bot.id,
    (embeds?.length ? Flag.EmbedLinks : 0n) | (files.length ? Flag.AttachFiles : 0n),
  );
}

function replyTarget(world: World, channel: ChannelState, { message_reference: reference }: Draft): string | undefined {
  if (!reference) return undefined;
  if (!can(channel, world.bot.id, Flag.ReadMessageHistory)) {
    forbidden(Code.CannotReplyWithoutPermissionToReadMessageHistory, "Replying needs Read Message History");
  }
  const target = findMessage(world, channel, reference.message_id);
  if (!target && reference.fail_if_not_exists !== false) invalidForm("message_reference: unknown message");
  return target?.id;
}

function send(context: Context): Payload {
  const { world, body, files } = context;
  const channel = pathChannel(context);
  if (channel.type === ChannelType.GuildCategory)
    badRequest(Code.CannotSendMessagesInNonTextChannel, "A category takes no messages");
  requireCanPost(channel, world.bot.id);
  requireReachable(world, channel);
  const draft = parseDraft(body, files);
  requireMediaAllowed(world, channel, draft);
  const nonce = draft.nonce?.toString();
  const earlier = nonce && draft.enforce_nonce ? world.nonces.get(nonce) : undefined;
  if (earlier && world.now() - earlier.sentAt < NONCE_WINDOW_MS)
    return { ...messagePayload(world, earlier.message), nonce };
  const message = createMessage(
    world,
    { channel, authorId: world.bot.id, replyToId: replyTarget(world, channel, draft) },
    draft,
  );
  if (nonce) world.nonces.set(nonce, { message, sentAt: world.now() });
  return { ...messagePayload(world, message), nonce };
}

function list(context: Context): Payload[] {
  const { world, query } = context;
  const channel = pathChannel(context);
  const { limit, before, after } = parseForm(pageSchema, query);
  if (!can(channel, world.bot.id, Flag.ReadMessageHistory)) return [];
  return history(channel, limit, before, after).map((message) => readable(world, message));
}

function countOldEdit(world: World, { id, channel }: MessageState): void {
  const now = world.now();
  if (!world.capsOldEdits || now - timeOf(id) <= OLD_EDITS.ageMs) return;
  const recent = (channel.oldEditTimes ?? []).filter((at) => now - at < OLD_EDITS.windowMs);
  if (recent.length >= OLD_EDITS.most) {
    const seconds = (Math.min(...recent) + OLD_EDITS.windowMs - now) / 1000;
    const code = Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached;
    throw new RateLimited(code, "Too many edits to messages over an hour old", seconds);
  }
  channel.oldEditTimes = [...recent, now];
}

function edit(context: Context): Payload {
  const { world, body, files } = context;
  const message = pathMessage(context);
  if (message.authorId !== world.bot.id)
    forbidden(Code.CannotEditMessageAuthoredByAnotherUser, "Cannot edit another user's message");
  requireNotArchived(message.channel);
  const draft = parseDraft(body, files);
  requireMediaAllowed(world, message.channel, draft);
  countOldEdit(world, message);
  editMessage(world, message, draft);
  return messagePayload(world, message);
}

function remove(context: Context): void {
  const { world } = context;
  const message = pathMessage(context);
  if (message.authorId !== world.bot.id) requireInChannel(message.channel, world.bot.id, Flag.ManageMessages);
  deleteMessage(world, message);
}

function pin(context: Context, pinned: boolean): void {
  const message = pathMessage(context, Flag.PinMessages);
  const { pinnedIds } = message.channel;
  requireNotArchived(message.channel);
  if (pinnedIds.has(message.id) === pinned) return;
  if (pinned && pinnedIds.size >= MAX_PINS)
    badRequest(Code.MaximumNumberOfPinsReachedForTheChannel, `The channel has ${MAX_PINS} pins`);
  setPinned(context.world, message, pinned);
}

export const messageRoutes: Route[] = [
  route("POST", "/channels/{channel_id}/messages", send),
  route("GET", "/channels/{channel_id}/messages", list),
  route("GET", "/channels/{channel_id}/messages/{message_id}", (context) =>
    readable(context.world, pathMessage(context, Flag.ReadMessageHistory)),
  ),
  route("PATCH", "/channels/{channel_id}/messages/{message_id}", edit),
  route("DELETE", "/channels/{channel_id}/messages/{message_id}", remove),
  route("PUT", "/channels/{channel_id}/messages/pins/{message_id}", (context) => pin(context, true)),
  route("DELETE", "/channels/{channel_id}/messages/pins/{message_id}", (context) => pin(context, false)),
];
