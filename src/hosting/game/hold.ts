import type { GameEvent, Input } from "../../engine/index.js";
import { phaseName } from "../../wording/index.js";
import type { Caller } from "../basics/index.js";
import { button, MINUTE, Refused, timestamp } from "../basics/index.js";
import type { Change } from "./change.js";
import type { Game } from "./game.js";
import { NEEDS_A_HOST } from "./needed-host.js";
import { publicView, voiceOf } from "./people.js";
import { hostsWithoutSeat } from "./secrets.js";

/** How long a night waits for a host in a game with a manual ability, unless the `review` rule says. */
const MANUAL_MINUTES = 12 * 60;

export function isNightHeld({ held, state }: Game): boolean {
  return held !== undefined && state?.phase.kind === "night";
}

/** Whether only a host can publish this phase's result. */
export function waitsForHost({ state }: Game): boolean {
  return state?.byHand === true && state.phase.kind === "night";
}

export function reviewMinutes(game: Game): number {
  return game.setup.houseRules.review || (waitsForHost(game) ? MANUAL_MINUTES : 0);
}

export function requireNothingHeld(game: Game, caller: Caller | undefined): void {
  if (!game.held || !game.state) return;
  const reviews = caller && hostsWithoutSeat(game).includes(caller.userId);
  const way = reviews ? "`/host review` shows it, and can publish it." : "Wait until it is published.";
  throw new Refused(`${phaseName(game.state.phase)} is over, and its result is with the hosts. ${way}`);
}

/** Holds the input if it ends a phase of a game under review, and says whether it did. */
export function holdForReview(change: Change, input: Input, events: GameEvent[]): boolean {
  const { game, caller, now } = change;
  const review = reviewMinutes(game);
  if (review === 0 || !events.some(({ type }) => type === "day-ended" || type === "night-ended")) return false;
  const reviewers = hostsWithoutSeat(game);
  if (reviewers.length === 0 && !waitsForHost(game)) return false;
  const publishAt = now + review * MINUTE;
  game.held = { input, at: caller?.sentAt ?? now, actorId: caller?.userId, publishAt };
  const phase = phaseName(publicView(change).phase);
  const by = timestamp(publishAt);
  change.queue({ kind: "access" });
  change.announce({ text: `${phase} is over${causeOf(change, input)}. A host is checking the result, due by ${by}.` });
  change.queue({ kind: "board", board: "tally" });
  if (reviewers.length === 0) change.tellHosts(`${phase} is waiting. ${NEEDS_A_HOST}`);
  const otherwise = waitsForHost(game)
    ? `. Only a host can publish it, and I pause the game if none has by ${by}`
    : `, and I publish it by myself on ${by}`;
  for (const userId of reviewers) {
    change.tell(userId, {
      text: `Your game in <#${game.channelId}>: the result of ${phase} is waiting for you${otherwise}. Reading it bars you from taking a seat.`,
      controls: [button("Review", ["review", game.id], "primary")],
    });
  }
  return true;
}

// Majorities count heads, so this tells nobody anything that the tally would not.
function causeOf(change: Change, input: Input): string {
  const voice = voiceOf(change);
  if (input.type === "remove") return `: **${voice.name(input.seat)}** is leaving the game, which makes a majority`;
  if (input.type === "kill" || input.type === "recast") return ": a sudden death has made a majority";
  if (input.type === "act") return ": an order given by day has ended it";
  if (input.type !== "vote") return "";
  const target = input.target === "nobody" ? "nobody" : `**${voice.name(input.target)}**`;
  return `: **${voice.name(input.by)}**'s vote for ${target} decided it`;
}
