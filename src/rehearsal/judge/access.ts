import { ChannelType } from "discord.js";
import { mayPost, type View } from "../../engine/index.js";
import type { Server } from "../server.js";
import type { Seating } from "./delivery.js";

/** Where who can post in the channel, or read or write in a private thread, is not as the hosts' view of the game says. */
export function accessFaults(server: Server, seating: Seating, view: View): string[] {
  // The chats are left as they were at the end, to be talked over.
  return [...lockFaults(server, seating, view), ...(view.outcome ? [] : threadFaults(server, seating, view))];
}

function lockFaults({ stage, townId }: Server, seating: Seating, { phase, seats, outcome }: View): string[] {
  return seating.flatMap(({ name, userId }, seat) => {
    const own = seats[seat];
    const should = outcome !== undefined || (own !== undefined && mayPost(own) && phase.kind === "day");
    if (stage.discord.canPost(userId, townId) === should) return [];
    return `${name} ${should ? "cannot" : "can"} post in the channel in ${phase.kind} ${phase.number}`;
  });
}

/** Threads have neutral names, so each is known by its readers. */
function threadFaults({ stage: { discord }, guildId }: Server, seating: Seating, { chats, seats }: View): string[] {
  const namesWhere = (isIn: (userId: string, seat: number) => boolean): string =>
    seating.flatMap(({ name, userId }, seat) => (isIn(userId, seat) ? name : [])).join(", ");
  const dead = seats.filter((it) => !it.maySpeak && !mayPost(it)).map(({ seat }) => seat);
  // A thread would show a member who must stay unnamed.
  const inThreads = [...chats.filter(({ unnamed }) => !unnamed), { members: dead, closed: false }];
  const threads = discord.channels(guildId).filter(({ type }) => type === ChannelType.PrivateThread);
  const compare = (what: string, wanted: number[][], can: (userId: string, threadId: string) => boolean): string[] => {
    const [should, does] = [
      wanted.map((members) => namesWhere((_, seat) => members.includes(seat))),
      threads.map(({ id }) => namesWhere((userId) => can(userId, id))),
    ].map((groups) => JSON.stringify(groups.filter(Boolean).sort()));
    return should === does ? [] : [`the private chats should be ${what} by ${should}, but are ${what} by ${does}`];
  };
  const reading = compare(
    "read",
    inThreads.map(({ members }) => members),
    (userId, id) => discord.canView(userId, id),
  );
  if (reading.length > 0) return reading;
  const open = inThreads.flatMap(({ members, closed }) => (closed ? [] : [members]));
  return compare("written in", open, (userId, id) => discord.canPost(userId, id));
}
