import { AuditLogEvent, type Client, GatewayDispatchEvents as Dispatch } from "discord.js";
import type { Hosting } from "../hosting/basics/index.js";
import { requestAudits } from "../hosting/moderation/index.js";
import { noteChannelDeleted, noteDeleted, noteRemoval, retryInServer } from "../hosting/upkeep/index.js";

const DONE_TO_A_MEMBER = [AuditLogEvent.MemberRoleUpdate, AuditLogEvent.MemberKick, AuditLogEvent.MemberBanAdd];

/**
 * Notices at once what people do to a game's channel, threads, boards and players, and to the bot's rights. The hourly
 * audit finds the same things, for events that were missed. Returns a function that stops it.
 */
export function watchDamage(
  client: Client,
  hosting: Hosting,
  botId: string,
  run: (what: string, work: Promise<unknown>) => unknown,
): () => void {
  const rightsChanged = (guildId: string): Promise<unknown> =>
    retryInServer(hosting, guildId).then(() => requestAudits(hosting, guildId));
  const handlers: Partial<Record<Dispatch, (data: EventData) => Promise<unknown>>> = {
    [Dispatch.MessageDelete]: ({ id }) => noteDeleted(hosting, [id]),
    [Dispatch.MessageDeleteBulk]: ({ ids }) => noteDeleted(hosting, ids),
    [Dispatch.ThreadDelete]: ({ id }) => noteDeleted(hosting, [id]),
    [Dispatch.ChannelDelete]: ({ id }) => noteChannelDeleted(hosting, id),
    [Dispatch.GuildRoleUpdate]: ({ guild_id }) => rightsChanged(guild_id),
    [Dispatch.GuildRoleDelete]: ({ guild_id }) => rightsChanged(guild_id),
    [Dispatch.GuildUpdate]: ({ id }) => rightsChanged(id),
    // Without the privileged intent, this comes only for the bot itself.
    [Dispatch.GuildMemberUpdate]: ({ guild_id }) => rightsChanged(guild_id),
    [Dispatch.GuildAuditLogEntryCreate]: async ({ guild_id, action_type, user_id, target_id }) =>
      DONE_TO_A_MEMBER.includes(action_type) && user_id !== botId && requestAudits(hosting, guild_id, target_id),
    // `unavailable` is left out only when the bot joins or is removed.
    [Dispatch.GuildCreate]: async ({ id, unavailable }) => unavailable === undefined && rightsChanged(id),
    [Dispatch.GuildDelete]: async ({ id, unavailable }) => !unavailable && noteRemoval(hosting, id),
  };
  const listeners = Object.entries(handlers).map(
    ([event, handle]) => [event as Dispatch, (data: EventData): unknown => run("A recheck", handle(data))] as const,
  );
  for (const [event, listener] of listeners) client.ws.on(event, listener);
  return () => {
    for (const [event, listener] of listeners) client.ws.off(event, listener);
  };
}

/** The fields that are read, each from an event that has it. */
interface EventData {
  id: string;
  ids: string[];
  guild_id: string;
  unavailable?: boolean;
  action_type: AuditLogEvent;
  user_id: string | null;
  target_id: string;
}
