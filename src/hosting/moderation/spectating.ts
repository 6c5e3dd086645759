import { hasPassive } from "../../engine/index.js";
import { escapeText } from "../../wording/index.js";
import { button, type Caller, type Control, type Post, paragraphs, Refused } from "../basics/index.js";
import type { Change, Game, Table } from "../game/index.js";
import {
  BLIND_CHAT,
  chatOfSpectator,
  couldReadThreads,
  hasHadSeat,
  hasHadSpoilers,
  hasVoice,
  isQueued,
  markInformed,
  mayHost,
  mayWatch,
  promisesChats,
  requireRunning,
  SPOILERS_CHAT,
  seatOf,
  spectatorOf,
} from "../game/index.js";
import { DEAD_CHAT, dismissSpectator, guardOffTopic, hasThread, postToChat, settleSpectators } from "../play/index.js";
import { rolesList } from "./spoilers.js";

/** Of one game, blind and spoiled together. The dead do not count. */
export const MOST_SPECTATORS = 50;

/** `/spectate`. With `spoilers` left out, it does the most that needs no confirmation. */
export function spectate(change: Change, caller: Caller, spoilers: boolean | undefined): Post {
  const { game } = change;
  requireOnlooker(change, caller);
  const own = spectatorOf(game, caller.userId);
  if (own?.spoiled && spoilers !== false) return spoiledPost(change, "You are watching with spoilers.");
  const notBlind = whyNotBlind(game, caller);
  if (spoilers ?? (notBlind !== undefined && (hasHadSeat(game, caller.userId) || !whyNoSpoilers(change, caller))))
    return spoilersWarning(change, caller);
  if (notBlind) throw new Refused(notBlind);
  if (!own) enter(change, caller, false);
  const mayHaveSpoilers = !whyNoSpoilers(change, caller);
  return {
    text: paragraphs(
      `You are watching the game in <#${game.channelId}> blind: you know only what is public, and can still replace a player.`,
      howToTalk(change, BLIND_CHAT),
      "Please keep your guesses away from the players.",
    ),
    controls: [...(mayHaveSpoilers ? [button("Watch with spoilers", ["spoilers", game.id])] : []), stopButton(game)],
  };
}

/** It asks for a confirmation, and shows no secret. */
export function spoilersWarning(table: Table, caller: Caller): Post {
  const { game } = table;
  requireSpoilersAllowed(table, caller);
  const { userId } = caller;
  const places = game.setup.houseRules.offTopic ? "its channel or its off-topic channel" : "its channel";
  return {
    title: "Watch with spoilers?",
    text: paragraphs(
      `You will see every role in <#${game.channelId}>, what I can read of the private chats, and the log of each night. **This cannot be taken back.** Until the game is over:`,
      [
        `- You cannot post in ${places}. If your permissions let you, please stay silent there.`,
        hasHadSeat(game, userId)
          ? "- You leave the chat of the dead for that of the spoiled onlookers. A host is unlikely to bring you back into the game."
          : `- You cannot take a seat${isQueued(game, userId) ? ", and you lose your place in the queue" : " or queue for one"}, and you cannot be with the blind onlookers.`,
        "- You must not tell a player anything about the game, anywhere.",
      ],
    ),
    controls: [button("Show me the spoilers", ["spoil", game.id], "danger")],
  };
}

export function giveSpoilers(change: Change, caller: Caller): Post {
  const { game } = change;
  const { userId } = caller;
  requireSpoilersAllowed(change, caller);
  if (!spectatorOf(game, userId)?.spoiled) {
    if (!game.spectators.some(({ spoiled }) => spoiled)) game.spoiledUpTo = game.logLength;
    if (!hasHadSpoilers(game, userId)) game.spoiledIds.push(userId);
    markInformed(game, userId);
    // Out of the chat that must not hear them, before they are let into the other.
    dismissSpectator(change, userId);
    if (hasHadSeat(game, userId) && hasThread(change, DEAD_CHAT)) change.queue({ kind: "chat", chat: DEAD_CHAT });
    guardOffTopic(change);
    enter(change, caller, true);
  }
  return spoiledPost(change, "You are now watching with spoilers.");
}

export function stopSpectating(change: Change, userId: string): string {
  const { game } = change;
  requireRunning(game);
  if (!dismissSpectator(change, userId)) throw new Refused(`You are not spectating the game in <#${game.channelId}>.`);
  const rest = hasHadSpoilers(game, userId)
    ? " You have had its spoilers, so you still cannot play or post in it until it is over."
    : "";
  return `You have stopped spectating the game in <#${game.channelId}>.${rest} \`/spectate\` brings you back.`;
}

/** The gate for what only a spoiled spectator may ask for. */
export function requireSpoiled(game: Game, userId: string): void {
  requireRunning(game);
  if (!spectatorOf(game, userId)?.spoiled)
    throw new Refused("The logs are for those who watch with spoilers. `/spectate spoilers:True` asks for them.");
}

/** What Discord says of one spectator. `member` is absent if they have left the server. */
export interface SpectatorSighting {
  userId: string;
  member?: { seesChannel: boolean; seesPrivateThreads: boolean };
}

/** Whoever has been shut out of the game's channel or its server hears no more of the game. */
export function recordSpectators(change: Change, sightings: SpectatorSighting[]): void {
  const { game } = change;
  if (game.status !== "running") return;
  for (const { userId, member } of sightings) {
    // The dead lose the game's role, which may be what let them see its channel.
    if (!member || !(member.seesChannel || hasHadSeat(game, userId))) dismissSpectator(change, userId);
    else if (couldReadThreads(game, member.seesPrivateThreads)) markInformed(game, userId);
  }
  settleSpectators(change);
}

function requireOnlooker(table: Table, caller: Caller): void {
  const { game } = table;
  const { userId } = caller;
  requireRunning(game);
  if (!mayWatch(game, caller)) throw new Refused("You cannot see that game's channel, so you cannot spectate it.");
  if (game.practice) throw new Refused("That is a practice game among bots, so nobody can spectate it.");
  if (hasVoice(table, userId)) throw new Refused("You can still speak or act in this game, so you cannot spectate it.");
  if (hasHadSeat(game, userId)) return;
  if (game.hostIds.includes(userId))
    throw new Refused("You host this game, so you are in every chat already. `/host status` shows the roles.");
  if (game.setup.houseRules.spectators === "off")
    throw new Refused("The host has switched the onlookers' chat off for this game. You can still read its channel.");
  const others = game.spectators.filter((it) => it.userId !== userId && !hasHadSeat(game, it.userId));
  if (others.length >= MOST_SPECTATORS)
    throw new Refused(
      `This game has ${MOST_SPECTATORS} spectators, which is the limit. You can still read its channel.`,
    );
}

function requireSpoilersAllowed(table: Table, caller: Caller): void {
  requireOnlooker(table, caller);
  const why = whyNoSpoilers(table, caller);
  if (why) throw new Refused(why);
}

function whyNotBlind(game: Game, { userId, member }: Caller): string | undefined {
  const rest = "so you cannot join its blind onlookers.";
  if (hasHadSeat(game, userId)) return `You have had a seat in this game, ${rest}`;
  if (game.informedIds.includes(userId)) return `You have had access to this game's secrets, ${rest}`;
  if (couldReadThreads(game, member?.seesPrivateThreads)) return `You can read this game's private threads, ${rest}`;
  return undefined;
}

function whyNoSpoilers({ game, theme }: Table, caller: Caller): string | undefined {
  const { spectators, deadSpoilers } = game.setup.houseRules;
  if (!hasHadSeat(game, caller.userId))
    return spectators === "spoilers" ? undefined : "The host has not allowed spoilers for this game's onlookers.";
  const player = game.state?.players[seatOf(game, caller.userId) ?? -1];
  if (player?.status !== "dead")
    return "You have had a seat in this game and did not die in it, so its spoilers are closed to you.";
  if (!deadSpoilers) return "The dead get no spoilers in this game.";
  if (hasPassive(theme, player, "posts-when-dead"))
    return "Your role may still speak to the living, so the spoilers are closed to you.";
  if (mayHost(game, caller))
    return "You have had a seat in this game and can use its host's tools, so its spoilers are closed to you.";
  return undefined;
}

function enter(change: Change, { userId, username, name }: Caller, spoiled: boolean): void {
  const { game } = change;
  const spectator = { userId, username, name, spoiled };
  const chat = chatOfSpectator(spectator);
  const isFirst = !game.spectators.some((other) => other.spoiled === spoiled);
  game.spectators.push(spectator);
  if (hasThread(change, chat)) change.queue({ kind: "chat", chat });
  const about = spoiled
    ? "This is the chat of those who watch with spoilers. I copy here what I can read of the players' chats, and the log of each day and night."
    : "This is the chat of the blind onlookers, who know only what is public. The hosts can read it too.";
  const text = `${isFirst ? `${about} ` : ""}**${escapeText(name)}** is now watching.`;
  // Once they stop watching, nothing else leads an erasure to their name.
  postToChat(change, chat, { text, writtenBy: userId });
}

function spoiledPost(table: Table, opening: string): Post {
  return {
    title: `Spoilers of game ${table.game.id}`,
    text: paragraphs(
      opening,
      rolesList(table),
      howToTalk(table, SPOILERS_CHAT),
      "`/spectate` shows the roles again, and `/spectate log:` shows an earlier day or night.",
    ),
    controls: [stopButton(table.game)],
  };
}

function howToTalk(table: Table, chat: string): string {
  if (!hasThread(table, chat)) return "Your chat with the other onlookers goes by DM: write to it with `/say`.";
  const opening = promisesChats(table.game)
    ? " When the game is over, anyone who can see it may read that thread."
    : "";
  return `You share a private thread with the other onlookers, and \`/say\` writes to it from anywhere.${opening}`;
}

function stopButton(game: Game): Control {
  return button("Stop spectating", ["unspectate", game.id]);
}
