import { PermissionFlagsBits as Flag } from "discord.js";
import { requireNotArchived } from "./channels.js";
import { commandRequest } from "./command-use.js";
import { modalRequest, pressRequest, selectRequest } from "./component-use.js";
import { ApiError, refuse } from "./errors.js";
import type { Gateway } from "./gateway.js";
import type { InteractionRequest, Interactions } from "./interactions.js";
import { parseDraft } from "./limits/message.js";
import { createMessage, editMessage } from "./messages.js";
import { requireCanPost, requireInChannel } from "./permissions.js";
import type { People } from "./stand-in.js";
import type { Outcome } from "./types.js";
import { messageView } from "./views.js";
import type { World } from "./world.js";

function attempt<Result>(action: () => Result): Result | { refused: string } {
  try {
    return action();
  } catch (error) {
    if (error instanceof ApiError) return { refused: error.message };
    throw error;
  }
}

export function people(world: World, gateway: Gateway, interactions: Interactions): People {
  function requireBotReachable({ channel: { guild }, userId }: InteractionRequest): void {
    if (guild && !guild.members.has(world.bot.id)) refuse("The bot is not in this server");
    if (!guild && !world.sharesGuildWithBot(userId)) refuse("The user shares no server with the bot");
    if (!gateway.isOnline(guild?.id)) refuse("The application did not respond: the bot is offline");
  }

  // Nothing is awaited before `start`, so the id bears the time of the call.
  async function interact(prepare: () => InteractionRequest): Promise<Outcome> {
    return attempt(() => {
      const request = prepare();
      requireBotReachable(request);
      return interactions.start(request);
    });
  }

  const autocomplete: People["autocomplete"] = (userId, channelId, command, focused, values = {}) =>
    interact(() => commandRequest(world, { userId, channelId, command, values, focused }));

  return {
    command: (userId, channelId, command, values = {}) =>
      interact(() => commandRequest(world, { userId, channelId, command, values })),
    autocomplete,
    suggest: async (...use) => (await autocomplete(...use)).choices ?? [],
    press: (userId, messageId, customId) => interact(() => pressRequest(world.message(messageId), userId, customId)),
    select: (userId, messageId, customId, values) =>
      interact(() => selectRequest(world, world.message(messageId), userId, customId, values)),
    submitModal: (userId, modal, values) => interact(() => modalRequest(world, userId, modal, values)),
    post: (authorId, channelId, content) =>
      attempt(() => {
        const channel = world.channel(channelId);
        requireCanPost(channel, authorId);
        return { message: messageView(createMessage(world, { channel, authorId }, parseDraft({ content }))) };
      }),
    editPost: (userId, messageId, content) =>
      attempt(() => {
        const message = world.message(messageId);
        requireInChannel(message.channel, userId, Flag.ViewChannel);
        if (message.authorId !== userId) refuse("Only its author can edit a message");
        requireNotArchived(message.channel);
        editMessage(world, message, parseDraft({ content }));
        return {};
      }),
  };
}
