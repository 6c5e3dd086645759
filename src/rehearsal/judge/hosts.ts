import { ChannelType } from "discord.js";
import type { Message } from "../../stand-in/index.js";
import type { Server } from "../server.js";
import { absence, leaksAmong, linesIn, type Seating } from "./delivery.js";
import type { Letter } from "./letters.js";

/**
 * A host without a seat is in every chat, and is sent nothing else that is private: no card and no result. Nobody
 * else without a seat is in any, but for the server's owner, whom Discord lets in.
 */
export function hostFaults(
  server: Server,
  seating: Seating,
  hostId: string,
  letters: Letter[],
  messages: Message[],
): string[] {
  const { discord } = server.stage;
  const read = linesIn(messages.filter((it) => !it.ephemeralFor && discord.viewers(it).includes(hostId)));
  const isTheirs = ({ to, inChat }: Letter): boolean => to === "everyone" || inChat === true;
  const due = letters.filter(({ to, inChat }) => inChat && to.length > 0);
  return [
    ...due.flatMap((letter) => absence("the host", letter, read)),
    ...leaksAmong(letters, isTheirs, read).map(({ what }) => `the host can read ${what}, which is not theirs`),
    ...readerFaults(server, seating, hostId),
  ];
}

function readerFaults({ stage: { discord }, guildId, people }: Server, seating: Seating, hostId: string): string[] {
  const entitled = [hostId, people.get("owner"), ...seating.map(({ userId }) => userId)];
  const outsiders = [...people].filter(([, userId]) => !entitled.includes(userId));
  const threads = discord.channels(guildId).filter(({ type }) => type === ChannelType.PrivateThread);
  return threads.flatMap(({ id }) => {
    const members = seating.filter(({ userId }) => discord.canView(userId, id)).map(({ name }) => name);
    const chat = `the chat of ${members.join(", ") || "nobody"}`;
    return [
      ...(members.length > 0 && !discord.canView(hostId, id) ? [`the host cannot read ${chat}`] : []),
      ...outsiders.filter(([, userId]) => discord.canView(userId, id)).map(([name]) => `${name} can read ${chat}`),
    ];
  });
}
