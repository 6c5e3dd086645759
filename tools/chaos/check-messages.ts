import { gistOf } from "../../src/discord/delivery/send-once.js";
import { payloadOf } from "../../src/discord/payload.js";
import type { Destination } from "../../src/hosting/game/index.js";
import { isOver, type Table } from "../../src/hosting/game/index.js";
import { allChats, boardState } from "../../src/hosting/play/index.js";
import { textOf, titleOf } from "../../src/rehearsal/server.js";
import type { Message } from "../../src/stand-in/index.js";
import type { Arena } from "./arena.js";
import { queuedPosts, threadsOf } from "./evidence.js";
import type { Report } from "./findings.js";
import type { Match } from "./match.js";

/** Compares, for each destination, the posts that were committed with those that Discord received. */
export async function checkMessages(arena: Arena, match: Match, table: Table, report: Report): Promise<number> {
  const { discord } = arena;
  const { game } = table;
  const queued = await arena.read((db) => queuedPosts(db, game.id));
  const threads = await arena.read((db) => threadsOf(db, game.id));
  const boardTitles = (["lobby", "controls"] as const).map((board) => boardState(table, board).post.title);
  const isBoard = (message: Message): boolean => {
    const title = titleOf(message);
    return title !== undefined && (boardTitles.includes(title) || title.startsWith("Votes"));
  };
  const received = (placeId: string, channelIds: string[]): Message[] =>
    arena
      .seen(placeId)
      .flatMap(({ message, isEdit }) => (isEdit || message.answers || isBoard(message) ? [] : message))
      .filter(({ channelId }) => channelIds.includes(channelId));
  const committed = (test: (destination: Destination) => boolean): string[] =>
    queued.filter(({ destination }) => test(destination)).map(({ post }) => gistOf(payloadOf(post)));

  // A game that ends just as its channel is deleted has nowhere left to say so.
  const cutShort = isOver(game) && !discord.channel(game.channelId);
  const announcements = committed(({ to }) => to === "channel");
  const unsent = compare("the channel", announcements, received(match.guildId, match.channelIds), report);
  if (!cutShort) reportMissing("the channel", unsent, report);

  const dms: string[] = [];
  for (const userId of match.memberIds) {
    const inbox = discord.dmChannelId(userId);
    const place = `the DMs of ${discord.username(userId)}`;
    const expected = committed((it) => it.to === "user" && it.userId === userId);
    reportMissing(place, compare(place, expected, received(inbox, [inbox]), report), report);
    dms.push(...expected);
  }

  for (const chat of new Set(
    queued.flatMap(({ destination }) => (destination.to === "chat" ? destination.chat : [])),
  )) {
    const place = `the chat "${chat}"`;
    const threadIds = threads.filter((it) => it.chat === chat).map(({ id }) => id);
    const expected = committed((it) => it.to === "chat" && it.chat === chat);
    const rest = compare(place, expected, received(match.guildId, threadIds), report);
    const relayed = (gist: string): boolean => dms.some((dm) => dm.endsWith(gist));
    const threadless =
      game.chatMode === "relay"
        ? !allChats(table).some(({ id, members }) => id === chat && members.length > 0)
        : isOver(game) && !discord.channel(threadIds.at(-1) ?? "");
    if (!threadless)
      reportMissing(
        place,
        rest.filter((gist) => !relayed(gist)),
        report,
      );
  }

  for (const [cause, times] of Object.entries(match.stoppages))
    if (match.notices(cause) > times) report("told", `"${cause}" happened ${times} times, and was told more often`);
  const everything = [
    ...dms,
    ...received(
      match.guildId,
      threads.map(({ id }) => id),
    ).map(textOf),
  ].join();
  for (const { words, confirmed, chat } of match.whispers) {
    const hasAudience = game.status === "running" && game.chatMode === "threads";
    if (confirmed && hasAudience && !everything.includes(words)) report("arrived", `${words} never reached "${chat}"`);
  }
  return queued.length;
}

/** Reports what came twice or out of turn, and returns what did not come. */
function compare(place: string, expected: string[], messages: Message[], report: Report): string[] {
  const waiting = [...expected.entries()];
  let furthest = -1;
  for (const [at, message] of messages.entries()) {
    const gist = gistOf(message);
    const previous = messages[at - 1];
    // A post whose answer was lost, in a channel that was then deleted, is rightly sent to the new one.
    const isResent = previous && previous.channelId !== message.channelId && gistOf(previous) === gist;
    if (isResent && waiting[0]?.[1] !== gist) continue;
    const ahead = waiting.findIndex(([position, it]) => position > furthest && it === gist);
    const found = ahead >= 0 ? ahead : waiting.findIndex(([, it]) => it === gist);
    const [[position] = []] = found < 0 ? [] : waiting.splice(found, 1);
    if (position === undefined) report("single", `${place} got an extra ${excerpt(gist)}`);
    else if (position < furthest) report("ordered", `${place} got ${excerpt(gist)} late`);
    furthest = Math.max(furthest, position ?? -1);
  }
  return waiting.map(([, gist]) => gist);
}

function reportMissing(place: string, gists: string[], report: Report): void {
  for (const gist of gists) report("arrived", `${place} never got ${excerpt(gist)}`);
}

function excerpt(gist: string): string {
  return JSON.stringify(gist.slice(0, 70));
}
