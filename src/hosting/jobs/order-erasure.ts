import { MAX_ORDER_TEXT } from "../../engine/index.js";
import { json } from "../../store/index.js";
import { escapeText } from "../../wording/index.js";
import { shorten } from "../basics/index.js";
import { type Change, type Game, type PostTask, readInputs } from "../game/index.js";
import { mapOrderTexts } from "../play/index.js";
import type { Redaction } from "./redaction.js";

const ERASED_TEXT = "(erased)";

/**
 * Erases the texts of a user's orders, and their name from those of other people's. A text has become part of results
 * and states, and changes alike in all of them, so that the game still replays.
 */
export async function eraseOrderTexts(change: Change, userId: string, redaction: Redaction): Promise<void> {
  const { tx, game } = change;
  const gameId = game.id;
  const held = game.held ? [{ sequence: game.logLength, input: game.held.input }] : [];
  const written = [...(await readInputs(tx, gameId)), ...held].flatMap(({ sequence, input }) =>
    input.type === "act" && input.text
      ? [{ sequence, text: input.text, author: userAt(game, input.by, sequence) }]
      : [],
  );
  const own = new Set(written.filter(({ author }) => author === userId).map(({ text }) => text));
  const rewrite = (text: string): string =>
    own.has(text) ? ERASED_TEXT : shorten(redaction.of({ text }).text, MAX_ORDER_TEXT);
  const first = written.find(({ text }) => rewrite(text) !== text);
  if (!first) return;
  game.state = mapOrderTexts(game.state, rewrite);
  game.held = mapOrderTexts(game.held, rewrite);
  for (let sequence = first.sequence; sequence < game.logLength; sequence++) {
    const where = { gameId, sequence };
    const select = { input: true, events: true, stateBefore: true, checkpoint: true };
    const columns = Object.entries((await tx.logEntry.findFirst({ where, select })) ?? {}).flatMap(([name, value]) => {
      const rewritten = mapOrderTexts(value, rewrite);
      return JSON.stringify(rewritten) === JSON.stringify(value) ? [] : [[name, json(rewritten as object)]];
    });
    if (columns.length > 0) await tx.logEntry.updateMany({ where, data: Object.fromEntries(columns) });
  }
  await eraseFromWaitingPosts(change, [...own]);
}

/** Who sat in a seat when this log entry was made. */
function userAt(game: Game, seat: number, sequence: number): string | undefined {
  const former = game.formerPlayers.find((it) => it.seat === seat && sequence < it.until);
  return (former ?? game.players[seat])?.userId;
}

async function eraseFromWaitingPosts({ tx, game }: Change, texts: string[]): Promise<void> {
  const quoted = (text: string): string => `“${escapeText(text)}”`;
  const where = { gameId: game.id, status: { not: "sent" as const }, task: { path: ["kind"], equals: "post" } };
  for (const row of await tx.outbox.findMany({ where })) {
    const task = row.task as unknown as PostTask;
    const text = texts.reduce((rest, it) => rest.replaceAll(quoted(it), quoted(ERASED_TEXT)), task.post.text);
    if (text !== task.post.text)
      await tx.outbox.updateMany({
        where: { id: row.id },
        data: { task: json({ ...task, post: { ...task.post, text } }) },
      });
  }
}
