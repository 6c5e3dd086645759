import { type GameEvent, type Input, isHostInput, step, type View } from "../../engine/index.js";
import { phaseName } from "../../wording/index.js";
import type { Caller } from "../basics/index.js";
import { MINUTE, Refused, timestamp } from "../basics/index.js";
import type { Change, Game } from "../game/index.js";
import {
  cueBots,
  type Held,
  holdForReview,
  isNightHeld,
  mayHost,
  noteSignOfLife,
  openPhase,
  publicView,
  requireNothingHeld,
  requireRunning,
  seatView,
  timingOf,
  viewOf,
} from "../game/index.js";
import { News } from "./news.js";
import { publishMove, publishSecretOrder, publishTurn } from "./publish.js";
import { unreadyTheAffected } from "./readiness.js";
import { refusalText } from "./refusal-text.js";
import { tellOfSplits } from "./split-teams.js";

/** A player's move: it counts only if it was sent during the phase that is still open. */
export function playMove(change: Change, input: Input): News | undefined {
  requireOpenPhase(change);
  const { deadline } = timingOf(change.game);
  if ((change.caller?.sentAt ?? change.now) > deadline) {
    const overdue = change.now > deadline + MINUTE;
    const why = overdue ? " I have not been fully in reach since; if that began before then, I will reopen it." : "";
    throw new Refused(`Too late: ${phaseName(publicView(change).phase)} ended on ${timestamp(deadline)}.${why}`);
  }
  if (input.type === "vote" && change.caller?.userId === change.game.players[input.by]?.userId) {
    noteSignOfLife(change.game, input.by, "votes", change.now);
  }
  cueBots(change.game, input, change.now);
  return applyInput(change, input);
}

export function requireUnderWay(game: Game, caller: Caller | undefined): void {
  requireRunning(game);
  requireNothingHeld(game, caller);
  if (!game.pause) return;
  const way = caller && mayHost(game, caller) ? " `/host resume` ends the pause." : "";
  const until = game.pause.until ? timestamp(game.pause.until) : "a host resumes it";
  throw new Refused(`The game is paused, so nothing counts until ${until}.${way}`);
}

/** Keeps what was meant for one phase from landing in the next. */
export function requireOpenPhase(change: Change): void {
  requireUnderWay(change.game, change.caller);
  if (change.caller && change.caller.sentAt <= timingOf(change.game).phaseStartedAt) {
    const phase = phaseName(publicView(change).phase);
    throw new Refused(`Too late: the phase ended just as you sent that. It is now ${phase}.`);
  }
}

export function endPhase(change: Change): void {
  applyInput(change, { type: "deadline", phase: publicView(change).phase });
}

/**
 * Steps the engine, logs the input and queues everything that follows from it. `released` comes from a review. An
 * input that is held for one has no news yet.
 */
export function applyInput(change: Change, input: Input, released?: Held): News | undefined {
  const { game, theme } = change;
  requireRunning(game);
  if (!isPartOfReview(game, input)) requireNothingHeld(game, change.caller);
  const stateBefore = game.state;
  if (!stateBefore) throw new Error(`Game ${game.id} is running without a state.`);
  const stepped = step(theme, stateBefore, input);
  if ("refusal" in stepped)
    throw new Refused(refusalText(change, "by" in input ? input.by : undefined, stepped.refusal));
  if (!released && holdForReview(change, input, stepped.events)) return undefined;
  const instant = isInstantOrder(change, input);
  const before = (): View => viewOf({ theme, game: { ...game, state: stateBefore } }, { is: "host" });
  game.state = stepped.state;
  const { phase, outcome } = stepped.state;
  const turned = phase.kind !== stateBefore.phase.kind || phase.number !== stateBefore.phase.number;
  const byHost = input.type === "remove" || input.type === "revive" || isHostInput(input);
  const resolved = turned || outcome !== undefined || byHost || (instant && stepped.events.some(changesTheTable));
  change.record({ input, events: stepped.events, stateBefore: resolved ? stateBefore : undefined, origin: released });
  if (outcome) game.status = "ended";
  else if (turned) openPhase(change, Math.max(change.now, change.caller?.sentAt ?? 0));
  const news = new News(change, stepped.events);
  if (isHostInput(input) && news.forEveryone().length === 0) publishSecretOrder(change, before(), news);
  else if (resolved) publishTurn(change, before(), news, released?.wording);
  else if (instant) publishSecretOrder(change, before(), news);
  else publishMove(change, news);
  if (isHostInput(input)) unreadyTheAffected(change, stateBefore);
  if (!outcome) tellOfSplits(change, stateBefore);
  return news;
}

/** These leave the held input as sound as it was. */
function isPartOfReview(game: Game, { type }: Input): boolean {
  return isNightHeld(game) && (type === "rule" || type === "unrule" || type === "card");
}

function isInstantOrder(change: Change, input: Input): boolean {
  if (input.type !== "act") return false;
  return seatView(change, input.by).self.abilities.some(
    ({ id, timing }) => id === input.ability && timing === "instant",
  );
}

/** An instant order without such an event is no resolution: to undo it in public would show that it was given. */
function changesTheTable({ type, audience }: GameEvent): boolean {
  return audience.to === "everyone" || type === "changed";
}
