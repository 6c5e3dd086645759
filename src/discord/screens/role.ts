import { button, type Post, paragraphs } from "../../hosting/basics/index.js";
import type { Table } from "../../hosting/game/index.js";
import { ownView, playerAt, voiceOf } from "../../hosting/game/index.js";
import { hostNoteLines } from "../../hosting/moderation/index.js";
import { orderControls } from "../../hosting/play/index.js";
import { pastResults, roleCard, spentLines, standing } from "../../wording/index.js";

export function roleScreen(table: Table, userId: string): Post {
  const { game } = table;
  const view = ownView(table, userId);
  const voice = voiceOf(table);
  const { title, text } = roleCard(voice, view);
  const section = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? [`**${heading}**`, ...lines] : [];
  // In a game with a map, the card says where they are already.
  const onCard = text.split("\n");
  const now = [...standing(voice, view), ...spentLines(voice, view)].filter((line) => !onCard.includes(line));
  const running = game.status === "running";
  const canAct = running && orderControls(table, view).length > 0;
  const unconfirmed = running && !playerAt(game, view.self.seat).confirmed;
  return {
    title,
    text: paragraphs(
      text,
      running && section("Now", now),
      section("Past results", pastResults(voice, view)),
      section("From the hosts", hostNoteLines(game, view.self.seat)),
    ),
    controls: [
      ...(unconfirmed ? [button("I have read my role", ["confirm", game.id], "primary")] : []),
      ...(canAct ? [button("Act", ["act", game.id])] : []),
    ],
  };
}
