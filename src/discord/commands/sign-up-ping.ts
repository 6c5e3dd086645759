import { PermissionFlagsBits } from "discord.js";
import { Refused } from "../../hosting/basics/index.js";
import { requireMember } from "../../hosting/game/index.js";
import type { CommandRequest } from "../request.js";

/** The role that `ping:` names. The bot lends nobody its own right to ping a role that is not mentionable. */
export function roleToPing({ options, caller, botPermissions }: CommandRequest): string | undefined {
  const role = options.getRole("ping");
  if (!role) return undefined;
  const { guildId, managesServer } = requireMember(caller);
  if (role.id === guildId)
    throw new Refused("I do not ping everyone. Choose a role that players can take for themselves.");
  if (role.mentionable || (managesServer && botPermissions & PermissionFlagsBits.MentionEveryone)) return role.id;
  throw new Refused(
    `I cannot ping <@&${role.id}>, so I opened no lobby. In the role's settings, let anyone mention it, or leave \`ping:\` out.`,
  );
}
