import { type APIChannel, type APITextChannel, ChannelType, RESTJSONErrorCodes as Code, Routes } from "discord.js";
import { button, type Post, Refused } from "../../hosting/basics/index.js";
import { requireMember } from "../../hosting/game/index.js";
import { checkNewLobby, openLobby } from "../../hosting/lobby/index.js";
import { isRefusal, unless } from "../delivery/job.js";
import { POSTING, permissionNames } from "../permissions.js";
import type { CommandRequest } from "../request.js";

export async function createGame(request: CommandRequest): Promise<Post> {
  const { hosting, caller, options, rest } = request;
  const theme = await checkNewLobby(hosting, caller, options.getString("theme", true));
  const isNew = options.getString("where") === "new";
  const channelId = isNew ? await createChannel(request, `mafia-${theme.key}`) : await checkThisChannel(request);
  try {
    const game = await openLobby(hosting, caller, theme.id, channelId);
    return {
      text: `The lobby is open in <#${channelId}>. When everyone has joined, type \`/game start\` there. The defaults give a sound game; \`/setup show\` changes them.`,
      controls: [button("Setup", ["setup", game.id, "show"], "primary")],
    };
  } catch (error) {
    if (isNew) await rest.delete(Routes.channel(channelId));
    throw error;
  }
}

async function checkThisChannel({ rest, caller, botPermissions }: CommandRequest): Promise<string> {
  const channel = (await unless([Code.MissingAccess], rest.get(Routes.channel(caller.channelId)))) as
    | APIChannel
    | undefined;
  if (channel && channel.type !== ChannelType.GuildText) {
    throw new Refused("A game needs an ordinary text channel. Use one, or add `where:new` and I will make one.");
  }
  const lacking = POSTING & ~botPermissions;
  if (lacking) throw new Refused(`I lack these permissions in this channel: ${permissionNames(lacking)}.`);
  return caller.channelId;
}

// The lobby's row needs the channel's id, so this one request cannot wait for the outbox.
async function createChannel({ rest, caller }: CommandRequest, name: string): Promise<string> {
  try {
    const here = (await unless([Code.MissingAccess], rest.get(Routes.channel(caller.channelId)))) as
      | APITextChannel
      | undefined;
    const body = {
      name,
      type: ChannelType.GuildText,
      parent_id: here?.type === ChannelType.GuildText ? here.parent_id : null,
    };
    return ((await rest.post(Routes.guildChannels(requireMember(caller).guildId), { body })) as APIChannel).id;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    throw new Refused(
      `I could not make a channel (${error.message}). Give me Manage Channels, in this category too, or play in this one.`,
    );
  }
}
