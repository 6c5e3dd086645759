import { ChannelType } from "discord.js";
import type { View } from "../../engine/index.js";
import type { Server } from "../server.js";
import type { Seating } from "./delivery.js";

/** Where who can post in the channel, or read a private thread, is not as the hosts' view of the game says. */
export function accessFaults(server: Server, seating: Seating, view: View): string[] {
  // The chats are left as they were at the end, to be talked over.
  return [...lockFaults(server, seating, view), ...(view.outcome ? [] : threadFaults(server, seating, view))];
}

function lockFaults({ stage, townId }: Server, seating: Seating, { phase, seats, outcome }: View): string[] {
  return seating.flatMap(({ name, userId }, seat) => {
    const should = outcome !== undefined || (seats[seat]?.maySpeak === true && phase.kind === "day");
    if (stage.discord.canPost(userId, townId) === should) return [];
    return `${name} ${should ? "cannot" : "can"} post in the channel in ${phase.kind} ${phase.number}`;
  });
}

/** Threads have neutral names, so each is known by its readers. */
function threadFaults({ stage: { discord }, guildId }: Server, seating: Seating, { chats, seats }: View): string[] {
  const namesWhere = (isIn: (userId: string, seat: number) => boolean): string =>
    seating.flatMap(({ name, userId }, seat) => (isIn(userId, seat) ? name : [])).join(", ");
  const dead = seats.filter(({ maySpeak }) => !maySpeak).map(({ seat }) => seat);
  const wanted = [...chats.map(({ members }) => members), dead].map((it) => namesWhere((_, seat) => it.includes(seat)));
  const found = discord
    .channels(guildId)
    .filter(({ type }) => type === ChannelType.PrivateThread)
    .map(({ id }) => namesWhere((userId) => discord.canView(userId, id)));
  const [should, does] = [wanted, found].map((groups) => JSON.stringify(groups.filter(Boolean).sort()));
  return should === does ? [] : [`the private chats should be read by ${should}, but are read by ${does}`];
}
