import { GatewayDispatchEvents as Event, GatewayIntentBits as Intent, MessageFlags } from "discord.js";
import { addThreadMember, updateChannel } from "./channels.js";
import { checkWholeMessage, type Draft } from "./limits/message.js";
import { admitMentioned, findMentions, noMentions, whoIsPinged } from "./mentions.js";
import { messagePayload, partialMemberPayload, redact } from "./payloads.js";
import { canView } from "./permissions.js";
import { positionOf } from "./snowflakes.js";
import { type ChannelState, isThread, type MessageState, type Payload } from "./state.js";
import { isLoading, messageView } from "./views.js";
import type { World } from "./world.js";

export type Envelope = Pick<MessageState, "channel" | "authorId" | "ephemeralFor" | "origin" | "replyToId">;

/** Flags that an edit can neither set nor clear, and those that it can set but not clear. */
const FIXED_FLAGS = MessageFlags.Ephemeral | MessageFlags.Loading;
const STICKY_FLAGS = MessageFlags.Ephemeral | MessageFlags.IsComponentsV2;

function dispatchMessage(world: World, message: MessageState, event: Event, extra: Payload = {}): void {
  const { channel } = message;
  if (message.ephemeralFor || !canView(channel, world.bot.id)) return;
  const guildId = channel.guild?.id;
  const intent = guildId ? Intent.GuildMessages : Intent.DirectMessages;
  if (event === Event.MessageDelete) {
    world.dispatch({ event, guildId, intent, data: { id: message.id, channel_id: channel.id, guild_id: guildId } });
    return;
  }
  const author = channel.guild?.members.get(message.authorId);
  const data = {
    ...messagePayload(world, message),
    ...extra,
    guild_id: guildId,
    channel_type: channel.type,
    member: author && partialMemberPayload(author),
  };
  world.dispatch({ event, guildId, intent, data, redacted: redact(world, message, data) });
}

function blankMessage(world: World, envelope: Envelope): MessageState {
  const flags = envelope.ephemeralFor ? MessageFlags.Ephemeral : 0;
  const body = { content: "", embeds: [], components: [], files: [], mentioned: noMentions(), pinged: noMentions() };
  return { ...envelope, ...body, id: world.nextId(), flags };
}

/** Leaves the message untouched when the result would break a limit. */
function applyDraft(world: World, message: MessageState, draft: Draft): void {
  const keptIds = draft.attachments?.map(({ id }) => String(id));
  const kept = message.files.filter((file) => !keptIds || keptIds.includes(file.id));
  const next = {
    content: draft.content === undefined ? message.content : (draft.content ?? "").trim(),
    embeds: draft.embeds === undefined ? message.embeds : (draft.embeds ?? []),
    components: draft.components === undefined ? message.components : (draft.components ?? []),
    flags: (message.flags & STICKY_FLAGS) | ((draft.flags ?? message.flags) & ~FIXED_FLAGS),
  };
  checkWholeMessage(next, kept.length + draft.files.length);
  Object.assign(message, next, { files: [...kept, ...draft.files.map((file) => world.addFile(file))] });
  if (draft.content !== undefined) message.mentioned = findMentions(world, message, draft.allowed_mentions);
}

function store(world: World, message: MessageState): void {
  world.messages.set(message.id, message);
  message.channel.messages.push(message);
}

function publish(world: World, message: MessageState): void {
  admitMentioned(world, message);
  message.pinged = whoIsPinged(message);
  world.announce({ kind: "message", message: messageView(message) });
}

export function createMessage(world: World, envelope: Envelope, draft: Draft): MessageState {
  const message = blankMessage(world, envelope);
  const { channel } = message;
  applyDraft(world, message, draft);
  if (isThread(channel) && !message.ephemeralFor) {
    if (channel.archived) updateChannel(world, channel, { archived: false });
    if (!message.origin) addThreadMember(world, channel, message.authorId);
  }
  store(world, message);
  publish(world, message);
  dispatchMessage(world, message, Event.MessageCreate, { nonce: draft.nonce ?? undefined });
  return message;
}

export function repeatCreation(world: World, message: MessageState): void {
  dispatchMessage(world, message, Event.MessageCreate);
}

/** The "thinking" message of a deferred reply. Observers hear of it once it has been filled in. */
export function createPlaceholder(world: World, envelope: Envelope): MessageState {
  const message = blankMessage(world, envelope);
  message.flags |= MessageFlags.Loading;
  store(world, message);
  dispatchMessage(world, message, Event.MessageCreate);
  return message;
}

export function editMessage(world: World, message: MessageState, draft: Draft): void {
  const wasPlaceholder = isLoading(message);
  applyDraft(world, message, draft);
  message.picks = undefined;
  if (wasPlaceholder) publish(world, message);
  else {
    message.editedAt = world.now();
    if (draft.content) admitMentioned(world, message);
    world.announce({ kind: "edit", message: messageView(message) });
  }
  dispatchMessage(world, message, Event.MessageUpdate);
}

export function addPreview(world: World, message: MessageState): void {
  message.embeds = [...message.embeds, { title: "A link's preview" }];
  dispatchMessage(world, message, Event.MessageUpdate);
}

function discard(world: World, message: MessageState): void {
  const { channel } = message;
  world.messages.delete(message.id);
  channel.messages.splice(positionOf(channel.messages, BigInt(message.id)), 1);
  channel.pinnedIds.delete(message.id);
  world.announce({ kind: "delete", message: messageView(message) });
}

export function deleteMessage(world: World, message: MessageState): void {
  discard(world, message);
  dispatchMessage(world, message, Event.MessageDelete);
}

export function deleteInBulk(world: World, channel: ChannelState, ids: string[]): void {
  for (const id of ids) discard(world, world.message(id));
  if (!canView(channel, world.bot.id)) return;
  const guildId = channel.guild?.id;
  const data = { ids, channel_id: channel.id, guild_id: guildId };
  world.dispatch({ event: Event.MessageDeleteBulk, guildId, intent: Intent.GuildMessages, data });
}

export function setPinned(world: World, message: MessageState, pinned: boolean): void {
  if (pinned) message.channel.pinnedIds.add(message.id);
  else message.channel.pinnedIds.delete(message.id);
  dispatchMessage(world, message, Event.MessageUpdate);
}

/** One page of history, newest first. With `after`, it is the page that follows that id most closely. */
export function history({ messages }: ChannelState, limit: number, before?: bigint, after?: bigint): MessageState[] {
  const forwards = before === undefined && after !== undefined;
  const end = before === undefined ? messages.length : positionOf(messages, before);
  const page: MessageState[] = [];
  for (let at = forwards ? positionOf(messages, after + 1n) : end - 1; page.length < limit; at += forwards ? 1 : -1) {
    const message = messages[at];
    if (!message) break;
    if (!message.ephemeralFor) page.push(message);
  }
  return forwards ? page.reverse() : page;
}
