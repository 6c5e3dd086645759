import type { Game } from "./game.js";

export function postLink({ guildId, channelId }: Game, messageId: string): string {
  return `https://discord.com/channels/${guildId}/${channelId}/${messageId}`;
}
