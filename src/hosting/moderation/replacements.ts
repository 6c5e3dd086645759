import type { Seat } from "../../engine/index.js";
import { counted } from "../../themes/index.js";
import { escapeText, pastResults, standing } from "../../wording/index.js";
import type { Caller, Named, Person } from "../basics/index.js";
import { paragraphs, Refused } from "../basics/index.js";
import type { Change, Game } from "../game/index.js";
import {
  couldReadThreads,
  giveGrace,
  hasHadSeat,
  intervene,
  isQueued,
  markInformed,
  newPlayer,
  ownView,
  playerAt,
  publicView,
  requireRunning,
  requireSeat,
  requireSpareHost,
  seatOf,
  seatsThatSawPicks,
  talkingSeats,
  voiceOf,
} from "../game/index.js";
import { LONGEST_QUEUE } from "../lobby/index.js";
import {
  allChats,
  chatOptions,
  deadlineLine,
  dismissSpectator,
  hasThread,
  orderControls,
  postToChat,
  sendCard,
} from "../play/index.js";
import { hostNoteLines } from "./host-notes.js";

export function queueOptions(game: Game): Named<Person>[] {
  return game.queue.map((person) => ({
    value: person,
    label: person.name === person.username ? person.name : `${person.name} (${person.username})`,
    token: `<@${person.userId}>`,
    aliases: [person.name, person.username],
  }));
}

export function replacementAdvice({ queue }: Game): string {
  return queue.length > 0
    ? `\`/host replace\` hands a seat over; the queue has ${counted(queue.length, "person", "people")}.`
    : "Nobody is in the queue yet: a newcomer types `/join`, and then `/host replace` hands a seat over.";
}

/** Returns a refusal rather than throwing it when what was learned has to be committed. */
export function joinQueue(change: Change, caller: Caller): Refused | undefined {
  const { game } = change;
  const { userId, username, name } = caller;
  requireRunning(game);
  if (seatOf(game, userId) !== undefined) throw new Refused("You have a seat in this game already.");
  if (game.practice)
    throw new Refused(
      "That is a practice game among bots, so nobody can join it. `/game practice` starts one of your own.",
    );
  if (hasHadSeat(game, userId)) throw new Refused("You have had a seat in this game, so you cannot take another.");
  if (game.informedIds.includes(userId)) {
    throw new Refused("You have had access to this game's secrets, so you cannot take a seat in it.");
  }
  if (couldReadThreads(game, caller.member?.seesPrivateThreads)) {
    markInformed(game, userId);
    return new Refused("You can read private threads in this server, so you cannot take a seat in this game.");
  }
  if (isQueued(game, userId)) throw new Refused("You are in the queue already. `/leave` takes you out of it.");
  if (game.queue.length >= LONGEST_QUEUE) throw new Refused(`The queue is full: ${LONGEST_QUEUE} is the limit.`);
  game.queue.push({ userId, username, name });
  change.tellHosts(`**${escapeText(name)}** is ready to replace a player.`, `queued ${userId}`);
  return undefined;
}

export function leaveQueue(change: Change, userId: string): string {
  const { game } = change;
  if (!isQueued(game, userId)) throw new Refused("You are not in the queue.");
  game.queue = game.queue.filter((person) => person.userId !== userId);
  if (game.status !== "lobby") return "You have left the queue.";
  change.queue({ kind: "board", board: "lobby" });
  return "You have left the waiting list.";
}

export function askForReplacement(change: Change, userId: string): string {
  const { game } = change;
  requireRunning(game);
  const seat = requireSeat(game, userId);
  if (!talkingSeats(change).includes(seat)) throw new Refused("You are out of this game.");
  const { activity } = playerAt(game, seat);
  if (activity.wantsReplacement) throw new Refused("The hosts have your request already.");
  activity.wantsReplacement = true;
  change.tellHosts(`**${voiceOf(change).name(seat)}** asks to be replaced. ${replacementAdvice(game)}`);
  return "I have asked the hosts to replace you. The seat is yours until they do.";
}

/** What Discord says of a newcomer now; absent if they have left the server. */
export type Standing = { seesPrivateThreads: boolean } | undefined;

/** The engine knows only seats, so the role, results, items and votes pass on by themselves. */
export function replacePlayer(change: Change, seat: Seat, newcomerId: string, found: Standing): string | Refused {
  const { game, now } = change;
  requireRunning(game);
  const leaver = playerAt(game, seat);
  const oldName = voiceOf(change).name(seat);
  if (!talkingSeats(change).includes(seat)) throw new Refused(`**${oldName}** is out of the game.`);
  const person = game.queue.find(({ userId }) => userId === newcomerId);
  if (!person) throw new Refused("They are no longer in the queue.");
  requireSpareHost(game, newcomerId);
  leaveQueue(change, newcomerId);
  if (!found) return new Refused(`**${escapeText(person.name)}** has left the server, and is now off the queue.`);
  if (couldReadThreads(game, found.seesPrivateThreads)) {
    markInformed(game, newcomerId);
    return new Refused(`**${escapeText(person.name)}** can now read private threads, so they are off the queue.`);
  }
  const player = newPlayer(person);
  game.players[seat] = player;
  game.seatedIds.push(newcomerId);
  dismissSpectator(change, newcomerId);
  const earlierNames = [leaver.username, ...(leaver.earlierNames ?? [])];
  game.formerPlayers.push({ userId: leaver.userId, name: leaver.name, earlierNames, seat, until: game.logLength });
  giveGrace(game, player, now);
  const newName = voiceOf(change).name(seat);
  intervene(change, { what: "replace", seat }, `replaced ${oldName} with ${newName}`);
  change.queue({ kind: "access" });
  const sawPicks = seatsThatSawPicks(game).includes(seat) ? " They have seen the setup of this closed cast." : "";
  change.announce({ text: `**${newName}** replaces **${oldName}**. The votes by and on that seat stand.${sawPicks}` });
  change.queue({ kind: "board", board: "tally" });
  // To greet an unnamed member's successor would name them.
  for (const { id } of allChats(change).filter(({ named }) => named.includes(seat))) {
    if (hasThread(change, id)) change.queue({ kind: "chat", chat: id });
    postToChat(change, id, `${newName} takes over from ${oldName}.`);
  }
  const text = `Your seat in <#${game.channelId}> has gone to **${newName}**. Please keep what you know to yourself until the game is over.`;
  if (!leaver.leftServer) change.tell(leaver.userId, { text });
  briefNewcomer(change, seat, oldName);
  return `**${newName}** has **${oldName}**'s seat, and the role card is on its way.`;
}

function briefNewcomer(change: Change, seat: Seat, oldName: string): void {
  const { game } = change;
  const { userId } = playerAt(game, seat);
  const voice = voiceOf(change);
  const view = ownView(change, userId);
  sendCard(change, seat);
  const results = pastResults(voice, view);
  change.tell(userId, {
    title: "Where your seat stands",
    text: paragraphs(
      `You take over from **${oldName}**. ${deadlineLine(game, publicView(change))}`,
      standing(voice, view),
      results.length > 0 && ["**Past results**", ...results],
      hostNoteLines(game, seat).length > 0 && "The hosts have written to this seat, and `/role` shows what they said.",
      chatOptions(change, userId).length > 0 && "You have a private chat: `/say` writes to it.",
    ),
    controls: orderControls(change, view),
  });
}
