import type { Server } from "./server.js";

/** A line of the sandbox as a Discord client would send it. */
export function asMessage({ people, stage }: Server, text: string): string {
  return text
    .replaceAll("\\n", "\n")
    .replace(/(?<![\p{L}\p{N}<])@([\p{L}\p{N}_]+(?:\.[\p{L}\p{N}_]+)*)/gu, (typed, name: string) => {
      const key = name.toLowerCase();
      const id = people.get(key) ?? (key === "nightfall" ? stage.discord.botId : undefined);
      return id ? `<@${id}>` : typed;
    });
}
