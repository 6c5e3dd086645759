import { createHash } from "node:crypto";
import type { GameEvent, Phase, View } from "../../engine/index.js";
import { announce, phaseName, tell, type Voice, voteAnnouncement } from "../../wording/index.js";
import { type Illustration, paragraphs, timestamp } from "../basics/index.js";
import type { Change, Game } from "../game/index.js";
import { publicView, seatOf, timingOf, voiceOf } from "../game/index.js";
import { briefPlayers, makeLastCall } from "./briefing.js";
import { postToChat, updateChats } from "./chats.js";
import { closeDown } from "./closing.js";
import { howToVote } from "./how-to-vote.js";
import type { News } from "./news.js";
import { askAgainWhoIsReady, READY_NOTE, readyButton, takesReady } from "./readiness.js";
import { readOutWills } from "./wills.js";

/** Picks among a story's variants. It is made of public facts, so the choice gives nothing away. */
export function storyDraw(game: Game): string {
  return createHash("sha256").update(`${game.id} ${game.startId}`).digest("hex");
}

/** Tells people of a move that leaves the phase open. The mover has the command's own reply. */
export function publishMove(change: Change, news: News): void {
  const voice = voiceOf(change);
  const mover = change.caller && seatOf(change.game, change.caller.userId);
  if (announceVotes(change, voice, news, publicView(change))) change.queue({ kind: "board", board: "tally" });
  tellChats(change, voice, news, change.caller?.userId);
  for (const [seat, { userId }] of change.game.players.entries()) {
    // The answer to an order says which one it replaces, also when a host gave it.
    const events = news.forSeat(seat).filter(({ type }) => type !== "order-replaced");
    if (events.some(({ type }) => type === "last-call")) makeLastCall(change, seat, told(voice, events));
    else if (seat !== mover) for (const text of told(voice, events)) change.tell(userId, { text });
  }
}

/** Tells people of an instant order of which the channel hears nothing. Not even the tally is touched. */
export function publishSecretOrder(change: Change, before: View, news: News): void {
  change.queue({ kind: "access" });
  updateChats(change, before);
  tellChats(change, voiceOf(change), news);
  briefPlayers(change, before, news, false);
}

/** Tells people of the start, the end of a phase, a removal or a kill by day. `before` is the hosts' view until then. */
export function publishTurn(change: Change, before: View | undefined, news: News, wording?: string): void {
  const { game } = change;
  const voice = voiceOf(change);
  const view = publicView(change);
  const opened = !view.outcome && (!before || phaseName(before.phase) !== phaseName(view.phase));
  announceVotes(change, voice, news, before ?? view);
  // The lock turns before the story is told, so that a ping never leads to a closed door.
  if (!view.outcome) change.queue({ kind: "access" });
  const publicEvents = news.forEveryone();
  const passages = announce(voice, view, publicEvents, storyDraw(game), wording);
  if (opened && passages.length === 0) passages.push({ title: phaseName(view.phase), text: "" });
  for (const [at, { title, text, closes }] of passages.entries()) {
    const illustration = closes && pictureOf(closes, publicEvents);
    if (!opened || at < passages.length - 1) change.announce({ title, text, illustration });
    else {
      const voting = view.phase.kind === "day" && howToVote(game, change.readsPosts);
      const ping = view.phase.kind === "day" || !before ? { players: true } : undefined;
      const controls = takesReady(game, view) ? [readyButton(game)] : undefined;
      change.announce({
        title,
        text: paragraphs(text, voting, deadlineLine(game, view), controls && READY_NOTE),
        ping,
        controls,
      });
    }
  }
  readOutWills(change, news);
  if (!opened && before?.seats.some(({ seat, maySpeak }) => maySpeak !== view.seats[seat]?.maySpeak))
    askAgainWhoIsReady(change);
  change.queue({ kind: "board", board: "tally" });
  if (!view.outcome) updateChats(change, before);
  tellChats(change, voice, news);
  briefPlayers(change, before, news, opened);
  if (view.outcome) closeDown(change);
}

export function deadlineLine(game: Game, view: View): string {
  if (game.pause?.until) return `The game is paused in ${phaseName(view.phase)}, until ${timestamp(game.pause.until)}.`;
  if (game.pause) return `The game is paused in ${phaseName(view.phase)}.`;
  if (game.held) return `${phaseName(view.phase)} is over. Its result is due by ${timestamp(game.held.publishAt)}.`;
  return `${phaseName(view.phase)} ends on ${timestamp(timingOf(game).deadline)}.`;
}

function pictureOf(ended: Phase, publicEvents: GameEvent[]): Illustration | undefined {
  if (ended.kind === "day") return { chart: ended.number };
  const mapChanged = publicEvents.some(({ type }) => type === "place-destroyed" || type === "weapon-destroyed");
  return mapChanged ? { map: { is: "public" } } : undefined;
}

function announceVotes(change: Change, voice: Voice, news: News, day: View): boolean {
  const lines = news.forEveryone().flatMap((event) => {
    if (event.type === "unvoted") return `**${voice.name(event.by)}** takes back their vote.`;
    return event.type === "voted" ? voteAnnouncement(voice, day, event) : [];
  });
  for (const text of lines) change.announceLine(text);
  return lines.length > 0;
}

function tellChats(change: Change, voice: Voice, news: News, moverId?: string): void {
  for (const { id } of change.game.state?.chats ?? []) {
    for (const text of told(voice, news.forChat(id))) postToChat(change, id, text, moverId);
  }
}

function told(voice: Voice, events: GameEvent[]): string[] {
  return events.flatMap((event) => tell(voice, event) || []);
}
