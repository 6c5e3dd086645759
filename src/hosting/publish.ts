import { createHash } from "node:crypto";
import { eventsFor, type GameEvent, type Phase, type View } from "../engine/index.js";
import { announce, phaseName, tell, type Voice } from "../wording/index.js";
import { briefPlayers } from "./briefing.js";
import type { Change } from "./change.js";
import { postToChat, updateChats } from "./chats.js";
import { timingOf } from "./clock.js";
import { closeDown } from "./closing.js";
import type { Game } from "./game.js";
import { playerAt, publicView, seatOf, voiceOf } from "./people.js";
import { type Illustration, paragraphs } from "./post.js";
import { timestamp } from "./schedule.js";

/** Picks among a story's variants. It is made of public facts, so the choice gives nothing away. */
export function storyDraw(game: Game): string {
  return createHash("sha256").update(`${game.id} ${game.startId}`).digest("hex");
}

/** Tells people of a move that leaves the phase open. The mover has the command's own reply. */
export function publishMove(change: Change, events: GameEvent[]): void {
  const voice = voiceOf(change);
  const mover = change.caller && seatOf(change.game, change.caller.userId);
  if (announceVotes(change, voice, events)) change.queue({ kind: "board", board: "tally" });
  tellChats(change, voice, events, change.caller?.userId);
  for (const event of events) {
    if (event.audience.to !== "seat" || event.audience.seat === mover) continue;
    const text = tell(voice, event);
    if (text) change.tell(playerAt(change.game, event.audience.seat).userId, { text });
  }
}

/** Tells people of the start, the end of a phase or a removal. `before` is the hosts' view until then. */
export function publishTurn(change: Change, before: View | undefined, events: GameEvent[], wording?: string): void {
  const { game, theme } = change;
  const voice = voiceOf(change);
  const view = publicView(change);
  const opened = !view.outcome && (!before || phaseName(before.phase) !== phaseName(view.phase));
  announceVotes(change, voice, events);
  // The lock turns before the story is told, so that a ping never leads to a closed door.
  if (!view.outcome) change.queue({ kind: "access" });
  const publicEvents = game.state ? eventsFor(theme, game.state, { is: "public" }, events) : [];
  const passages = announce(voice, view, publicEvents, storyDraw(game), wording);
  if (opened && passages.length === 0) passages.push({ title: phaseName(view.phase), text: "" });
  for (const [at, { title, text, closes }] of passages.entries()) {
    const illustration = closes && pictureOf(closes, publicEvents);
    if (!opened || at < passages.length - 1) change.announce({ title, text, illustration });
    else {
      const ping = view.phase.kind === "day" || !before ? { players: true } : undefined;
      change.announce({ title, text: paragraphs(text, deadlineLine(game, view)), ping });
    }
  }
  change.queue({ kind: "board", board: "tally" });
  if (!view.outcome) updateChats(change, before);
  tellChats(change, voice, events);
  briefPlayers(change, before, events, opened);
  if (view.outcome) closeDown(change);
}

export function deadlineLine(game: Game, view: View): string {
  if (game.pause) return `The game is paused in ${phaseName(view.phase)}.`;
  if (game.held) return `${phaseName(view.phase)} is over. Its result is due by ${timestamp(game.held.publishAt)}.`;
  return `${phaseName(view.phase)} ends on ${timestamp(timingOf(game).deadline)}.`;
}

function pictureOf(ended: Phase, publicEvents: GameEvent[]): Illustration | undefined {
  if (ended.kind === "day") return { chart: ended.number };
  const mapChanged = publicEvents.some(({ type }) => type === "place-destroyed" || type === "weapon-destroyed");
  return mapChanged ? { map: { is: "public" } } : undefined;
}

function announceVotes(change: Change, voice: Voice, events: GameEvent[]): boolean {
  const lines = events.flatMap((event) => {
    if (event.type === "unvoted") return `**${voice.name(event.by)}** takes back their vote.`;
    if (event.type !== "voted") return [];
    const target = event.target === "nobody" ? "to lynch nobody" : `for **${voice.name(event.target)}**`;
    return `**${voice.name(event.by)}** votes ${target}.`;
  });
  for (const text of lines) change.announce({ text });
  return lines.length > 0;
}

function tellChats(change: Change, voice: Voice, events: GameEvent[], moverId?: string): void {
  for (const event of events) {
    if (event.audience.to !== "chat") continue;
    const text = tell(voice, event);
    if (text) postToChat(change, event.audience.chat, text, moverId);
  }
}
