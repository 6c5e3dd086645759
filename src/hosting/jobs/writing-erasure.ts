import { json } from "../../store/index.js";
import { escapeText } from "../../wording/index.js";
import type { Change, PostTask } from "../game/index.js";
import { asPattern } from "./redaction.js";

const ERASED_TEXT = "(erased)";

/** Erases what a host wrote on cards, as chats' names and as results. A special order and a chat go on working. */
export async function eraseWritings({ tx, game }: Change, userId: string): Promise<void> {
  const own = game.writings.filter(({ authorId, wording }) => authorId === userId && wording !== "");
  if (own.length === 0) return;
  const texts = own.map(({ wording }) => escapeText(wording)).sort((a, b) => b.length - a.length);
  const anyText = new RegExp(texts.map(asPattern).join("|"), "gu");
  for (const writing of own) writing.wording = writing.kind === "power" || writing.kind === "chat" ? ERASED_TEXT : "";
  game.writings = game.writings.filter(({ kind, wording }) => kind !== "result" || wording !== "");
  const where = { gameId: game.id, status: { not: "sent" as const }, task: { path: ["kind"], equals: "post" } };
  for (const row of await tx.outbox.findMany({ where })) {
    const task = row.task as unknown as PostTask;
    const [title, text] = [task.post.title, task.post.text].map((it) => it?.replace(anyText, ERASED_TEXT));
    if (title !== task.post.title || text !== task.post.text)
      await tx.outbox.updateMany({
        where: { id: row.id },
        data: { task: json({ ...task, post: { ...task.post, title, text } }) },
      });
  }
}
