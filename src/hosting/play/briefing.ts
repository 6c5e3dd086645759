import type { Seat, View } from "../../engine/index.js";
import { escapeText, phaseName, standing, tell } from "../../wording/index.js";
import { paragraphs, timestamp } from "../basics/index.js";
import type { Change } from "../game/index.js";
import { type OwnView, seatView, timingOf, voiceOf } from "../game/index.js";
import type { News } from "./news.js";
import { orderControls } from "./order-controls.js";

/** One DM to each player who has news or something to do: what they learned, what they can do now, and menus for it. */
export function briefPlayers(change: Change, before: View | undefined, news: News, opened: boolean): void {
  const { game } = change;
  if (!game.state) return;
  const voice = voiceOf(change);
  for (const [seat, { userId, leftServer }] of game.players.entries()) {
    if (leftServer) continue;
    const view = seatView(change, seat);
    const told = news.forSeat(seat).flatMap((event) => tell(voice, event) ?? []);
    const controls = view.outcome ? [] : orderControls(change, view);
    const fate = fateOf(view, seat, before);
    if (told.length === 0 && fate === undefined && !(opened && controls.length > 0)) continue;
    const until = controls.length > 0 && !game.pause ? ` Ends on ${timestamp(timingOf(game).deadline)}.` : "";
    change.tell(userId, {
      title: view.outcome ? "Game over" : phaseName(view.phase),
      text: paragraphs(
        told,
        fate,
        controls.length > 0 && standing(voice, view).filter((line) => !told.includes(line)),
        `-# ${escapeText(game.title)}, <#${game.channelId}>.${until}`,
      ),
      controls,
    });
  }
}

function fateOf(view: OwnView, seat: Seat, before: View | undefined): string | undefined {
  if (view.outcome) {
    if (view.outcome.winners.length === 0) return "The game is a draw.";
    return view.outcome.winners.includes(seat) ? "**You won.**" : "You lost this one.";
  }
  const now = view.seats[seat];
  if (before?.seats[seat]?.status !== "alive" || !now || now.status === "alive" || now.maySpeak) return undefined;
  const what = now.status === "dead" ? "**You are dead.**" : "**You are out of the game.**";
  return `${what} You can watch the channel and talk in the chat of the dead. Please say nothing about the game to the living.`;
}
