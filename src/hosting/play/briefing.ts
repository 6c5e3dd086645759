import { mayPost, type Seat, type View } from "../../engine/index.js";
import { afterwords, escapeText, phaseName, roleCard, standing, tell } from "../../wording/index.js";
import { button, type Control, paragraphs, timestamp } from "../basics/index.js";
import type { Change, Game } from "../game/index.js";
import { type OwnView, playerAt, seatView, timingOf, voiceOf } from "../game/index.js";
import type { News } from "./news.js";
import { orderControls } from "./order-controls.js";
import { READY_NOTE, takesReady } from "./readiness.js";

/** One DM to each player who has news or something to do: what they learned, what they can do now, and menus for it. */
export function briefPlayers(change: Change, before: View | undefined, news: News, opened: boolean): void {
  const { game } = change;
  if (!game.state) return;
  const voice = voiceOf(change);
  for (const [seat, { userId, leftServer }] of game.players.entries()) {
    if (leftServer) continue;
    const view = seatView(change, seat);
    const events = news.forSeat(seat);
    const told = [
      ...events.flatMap((event) => tell(voice, event) ?? []),
      ...afterwords(voice, view, [...events, ...news.forEveryone()]),
    ];
    const controls = view.outcome ? [] : orderControls(change, view);
    const fate = fateOf(view, seat, before);
    if (told.length === 0 && fate === undefined && !(opened && hasSomethingToDo(change, view, controls))) continue;
    const until =
      controls.length > 0 && !game.pause
        ? ` ${phaseName(view.phase)} ends on ${timestamp(timingOf(game).deadline)}.`
        : "";
    change.tell(userId, {
      title: view.outcome ? "Game over" : phaseName(view.phase),
      text: paragraphs(
        told,
        fate,
        controls.length > 0 && standing(voice, view, events).filter((line) => !told.includes(line)),
        opened && controls.length > 0 && takesReady(game, view) && READY_NOTE,
        `${footer(game)}.${until}`,
      ),
      controls,
    });
    if (!view.outcome && events.some(({ type }) => type === "changed")) sendCard(change, seat);
  }
}

/** For a player whose role or team is no longer the one on their last card. */
export function sendCard(change: Change, seat: Seat): void {
  const { game } = change;
  const { userId, leftServer, confirmed } = playerAt(game, seat);
  if (leftServer) return;
  const { title, text } = roleCard(voiceOf(change), seatView(change, seat));
  const controls = confirmed ? [] : [button("I have read my role", ["confirm", game.id], "primary")];
  change.tell(userId, { title, text: paragraphs(text, footer(game)), controls });
}

/** Asks a player who is close to elimination for their lasting orders. */
export function makeLastCall(change: Change, seat: Seat, told: string[]): void {
  const { game } = change;
  const { userId, leftServer } = playerAt(game, seat);
  if (leftServer) return;
  const controls = orderControls(change, seatView(change, seat));
  change.tell(userId, { title: "The vote is close", text: paragraphs(told, footer(game)), controls });
}

function footer(game: Game): string {
  return `-# ${escapeText(game.title)}, <#${game.channelId}>`;
}

/** A lasting order that stands is no reason to write at every phase. */
function hasSomethingToDo(change: Change, view: OwnView, controls: Control[]): boolean {
  const abilities = view.self.abilities.filter(({ timing, order }) => timing !== "lasting" || !order);
  if (abilities.length === view.self.abilities.length) return controls.length > 0;
  return orderControls(change, { ...view, self: { ...view.self, abilities } }).length > 0;
}

function fateOf(view: OwnView, seat: Seat, before: View | undefined): string | undefined {
  if (view.outcome) {
    if (view.outcome.winners.length === 0) return "The game is a draw.";
    return view.outcome.winners.includes(seat) ? "**You won.**" : "You lost this one.";
  }
  const now = view.seats[seat];
  if (before?.seats[seat]?.status !== "alive" || !now || now.status === "alive" || now.maySpeak) return undefined;
  const what = now.status === "dead" ? "**You are dead.**" : "**You are out of the game.**";
  if (mayPost(now)) return `${what} You can still post in the channel by day, but you cannot vote or give orders.`;
  return `${what} You can watch the channel and talk in the chat of the dead. Please say nothing about the game to the living.`;
}
