import { RESTJSONErrorCodes as Code, type DiscordAPIError } from "discord.js";
import type { Task } from "../../hosting/game/index.js";
import { isOfOnboarding } from "./errors.js";

export const OUR_FAULT = "I ran into an error of my own, which whoever runs this bot will find in its log";

/** What a host can do about a refusal that has the same cure whatever was refused. */
export function knownCure(error: DiscordAPIError): string | undefined {
  if (isOfOnboarding(error))
    return "The game's channel is one of the default channels in this server's Onboarding, so Discord will not let me lock it. Take it off that list under Server Settings → Onboarding, or play in another channel.";
  if (error.code === Code.TwoFactorAuthenticationIsRequired)
    return "This server asks its moderators for two-factor authentication, so whoever runs this bot has to switch that on for their own Discord account.";
  return undefined;
}

/** What a host can do when a task lacks a permission. */
export function permissionCure({ kind }: Task): string {
  switch (kind) {
    case "close-chats":
      return "I could not delete the channel that holds its private threads. Please delete it.";
    case "off-topic":
      return "I could not make or delete its off-topic channel, or close it to those who have had spoilers. That takes Manage Channels and Manage Roles.";
    case "repair":
      return "I could not repair it. Give me View Channel there or, if the channel is gone, Manage Channels; then use `/host repair` again.";
    case "access":
      return "I cannot lock or unlock the channel. Give me back the permissions that I was invited with, above all Manage Roles, and keep my role above the game's.";
    case "board":
      return "I cannot keep my pinned posts there up to date. Give me View Channel, Send Messages, Read Message History and Pin Messages.";
    default:
      return "I cannot post there. Give me View Channel, Send Messages, Attach Files and Pin Messages, and I will catch up.";
  }
}
