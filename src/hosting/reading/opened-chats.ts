import { type Attachment, type Caller, type Post, paragraphs, Refused } from "../basics/index.js";
import { type Change, isOver, mayWatch, PRIORITY, promisesChats, THREAD_KEY } from "../game/index.js";
import { CHAT_KEEPING_DAYS, type KeptChats, keptChats } from "../play/index.js";

/** Lets someone into the threads of a game that is over, and hands them the text that was kept. */
export async function openChatsTo(change: Change, caller: Caller): Promise<Post> {
  const { game, tx } = change;
  if (!mayWatch(game, caller)) throw new Refused("You cannot see that game's channel, so its chats are closed to you.");
  if (!isOver(game)) throw new Refused("The game is not over yet.");
  if (!promisesChats(game))
    throw new Refused(
      "That game is over. Its opening post did not promise to open the private chats, so they stay private.",
    );
  const where = { gameId: game.id, key: { startsWith: THREAD_KEY } };
  const threads = await tx.fixture.findMany({ where, orderBy: { discordId: "asc" } });
  const kept = await keptChats(tx, game);
  if (threads.length > 0) change.queue({ kind: "open-chats", userId: caller.userId }, PRIORITY.result);
  else if (kept.chats.length === 0)
    throw new Refused("That game has no threads left, and I have no text of its chats.");
  return {
    title: `The private chats of game ${game.id}`,
    text: paragraphs(
      threads.length > 0 && [
        `I am adding you to these threads. They are deleted ${CHAT_KEEPING_DAYS} days after the game.`,
        ...threads.map(({ discordId }) => `- <#${discordId}>`),
      ],
      kept.chats.length > 0 && "The file has what I could read of the players' chats, those that went by DM included.",
    ),
    files: kept.chats.length > 0 ? [transcriptOf(game.id, kept)] : undefined,
  };
}

function transcriptOf(gameId: number, { chats, cutShort }: KeptChats): Attachment {
  const sections = chats.map(({ name, lines }) => [
    `== ${name} ==`,
    // A message's further lines are indented, so that none can pass for somebody else's.
    ...lines.map(
      (it) =>
        `[${it.phase}${it.seat === undefined ? ", host" : ""}] ${it.name}: ${it.text.replace(/\r\n|[\n\r\u2028\u2029]/g, "\n    ")}`,
    ),
  ]);
  const text = paragraphs(...sections, cutShort && "The chats grew too long to keep, so their last lines are missing.");
  return { name: `game-${gameId}-chats.txt`, base64: Buffer.from(`${text}\n`).toString("base64") };
}
