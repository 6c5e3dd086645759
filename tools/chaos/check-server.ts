import { ChannelType } from "discord.js";
import { gistOf } from "../../src/discord/delivery/send-once.js";
import { payloadOf } from "../../src/discord/payload.js";
import { isOver, playerAt, publicView, type Table } from "../../src/hosting/game/index.js";
import { allChats, boardState } from "../../src/hosting/play/index.js";
import { titleOf } from "../../src/rehearsal/server.js";
import type { StandIn } from "../../src/stand-in/index.js";
import type { Report } from "./findings.js";
import type { Match } from "./match.js";

/** Holds what people can do and see on Discord against the game's state. */
export function checkServer(discord: StandIn, match: Match, table: Table, report: Report): void {
  const { game } = table;
  const hasChannel = discord.channel(game.channelId) !== undefined;
  if (!isOver(game) && (!hasChannel || game.pause))
    report("told", "it is stopped, and no host has been told how to mend it");
  if (!game.state || !hasChannel) return;
  const { phase, seats } = publicView(table);
  for (const { seat, maySpeak } of seats) {
    const { userId, name } = playerAt(game, seat);
    const should = isOver(game) || (maySpeak && phase.kind === "day" && !game.pause && !game.held);
    if (discord.canPost(userId, game.channelId) !== should)
      report("locks", `${name} ${should ? "cannot" : "can"} post in ${phase.kind} ${phase.number} (${game.status})`);
  }
  for (const { userId, name } of isOver(game) ? [] : game.formerPlayers)
    if (discord.canPost(userId, game.channelId)) report("locks", `${name} was replaced, and can still post`);
  checkBoards(discord, table, report);
  if (!isOver(game)) checkThreads(discord, match, table, report);
}

function checkBoards(discord: StandIn, table: Table, report: Report): void {
  const messages = discord.messages(table.game.channelId).filter(({ answers }) => !answers);
  for (const [board, title] of [
    ["tally", "Votes"],
    ["controls", "Your private buttons"],
  ] as const) {
    const { post, pinned, wanted } = boardState(table, board);
    const [shown, ...extra] = messages.filter((it) => titleOf(it)?.startsWith(title));
    if (extra.length > 0) report("locks", `the ${board} board is there ${extra.length + 1} times`);
    else if (!shown && wanted) report("locks", `the ${board} board is missing`);
    else if (shown && (shown.pinned !== pinned || gistOf(shown) !== gistOf(payloadOf(post))))
      report("locks", `the ${board} board is stale`);
  }
}

function checkThreads(discord: StandIn, match: Match, table: Table, report: Report): void {
  const { game } = table;
  const names = (userIds: string[]): string => userIds.map(discord.username).sort().join("+");
  const chats = game.chatMode === "threads" ? allChats(table) : [];
  const wanted = chats.map(({ members }) =>
    names([match.hostId, ...members.map((seat) => playerAt(game, seat).userId)]),
  );
  const threads = discord.channels(match.guildId).filter(({ type }) => type === ChannelType.PrivateThread);
  const actual = threads.map(({ id }) => names(match.memberIds.filter((it) => discord.canView(it, id))));
  const [should, is] = [wanted, actual].map((groups) => groups.filter(Boolean).sort().join(", "));
  if (should !== is) report("threads", `the threads hold [${is}] and should hold [${should}]`);
}
