import { counted, fold } from "../../themes/index.js";
import { phaseName } from "../../wording/index.js";
import type { Caller } from "../basics/index.js";
import {
  addCounted,
  countedBetween,
  DAY,
  describeMinutes,
  MINUTE,
  parsePhaseMinutes,
  parseReturn,
  Refused,
  resumedDeadline,
  timestamp,
} from "../basics/index.js";
import type { Change } from "../game/index.js";
import {
  currentPhaseLength,
  intervene,
  moveDeadline,
  phaseClock,
  publicView,
  requireNothingHeld,
  requireRunning,
  timingOf,
} from "../game/index.js";
import { makeUpForOutages } from "../liveness/index.js";
import { deadlineLine } from "../play/index.js";

const FURTHEST_DEADLINE_DAYS = 28;
const OPEN_ENDED = ["none", "off", "manual"];
const WHILE_PAUSED = "The clock is stopped, the channel is closed, and no vote or order is taken. Those given stand.";

/** With `typedUntil`, the game resumes by itself then. That can also be set, or taken off, during a pause. */
export async function pauseGame(change: Change, host: Caller, typedUntil?: string): Promise<string> {
  const { game, now } = change;
  requireRunning(game);
  const isOpenEnded = typedUntil === undefined || OPEN_ENDED.includes(fold(typedUntil));
  const until = isOpenEnded ? undefined : parseReturn(typedUntil, game.setup.schedule.zone, now);
  if (!game.pause) {
    if (!game.held) await makeUpForOutages(change);
    const deed = `paused the game${until === undefined ? "" : ` until ${timestamp(until)}`}`;
    pause(change, deed, `<@${host.userId}> has ${deed}.`, until);
  } else if (typedUntil === undefined || until === game.pause.until) {
    throw new Refused(
      "The game is paused already. `/host resume` starts the clock again, and `/host pause until:` sets when I do.",
    );
  } else {
    game.pause.until = until;
    const deed = `made the pause last until ${until === undefined ? "a host ends it" : timestamp(until)}`;
    intervene(change, { what: "pause" }, deed);
    change.announce({ text: `<@${host.userId}> has ${deed}.` });
    change.queue({ kind: "board", board: "tally" });
  }
  return until === undefined
    ? "The game is paused. `/host resume`, in any channel where you can post, starts the clock again."
    : `The game is paused, and I resume it on ${timestamp(until)}. \`/host resume\` does so sooner.`;
}

export function pause(change: Change, deed: string, announcement: string, until?: number): void {
  change.game.pause = { at: change.now, until };
  intervene(change, { what: "pause" }, deed);
  change.queue({ kind: "access" });
  change.announce({ text: `${announcement} ${WHILE_PAUSED}` });
  change.queue({ kind: "board", board: "tally" });
}

/** Without a host, the time set for the pause has run out. */
export function resumeGame(change: Change, host?: Caller): string {
  const { game, now } = change;
  requireRunning(game);
  if (!game.pause) throw new Refused("The game is not paused.");
  const timing = timingOf(game);
  if (game.held) game.held.publishAt += now - Math.max(game.pause.at, game.held.at);
  else {
    const left = countedBetween(game.setup.schedule, Math.max(game.pause.at, timing.phaseStartedAt), timing.deadline);
    const enough = Math.max(left, currentPhaseLength(change) / 10);
    moveDeadline(change, resumedDeadline(phaseClock(change), now, enough, timing.deadline));
  }
  // An outage during the pause cost the players nothing.
  timing.madeUpTo = now;
  game.pause = undefined;
  intervene(change, { what: "resume" }, "resumed the game");
  const deadline = deadlineLine(game, publicView(change));
  change.queue({ kind: "access" });
  const news = host ? `<@${host.userId}> has resumed the game.` : "The pause is over.";
  change.announce({ text: `${news} ${deadline}`, ping: { players: true } });
  change.queue({ kind: "board", board: "tally" });
  return `The game is running again. ${deadline}`;
}

export function extendPhase(change: Change, host: Caller, typedLength: string): string {
  const { game, now } = change;
  requireRunning(game);
  requireNothingHeld(game, host);
  const phase = phaseName(publicView(change).phase);
  const timing = timingOf(game);
  if (host.sentAt <= timing.phaseStartedAt) {
    throw new Refused(`Too late: the phase ended just as you sent that. It is now ${phase}.`);
  }
  const minutes = parsePhaseMinutes(typedLength);
  const deadline = addCounted(game.setup.schedule, timing.deadline, minutes * MINUTE);
  if (deadline > now + FURTHEST_DEADLINE_DAYS * DAY) {
    throw new Refused(
      `A deadline can be at most ${FURTHEST_DEADLINE_DAYS} days away. For longer, use \`/host pause\`.`,
    );
  }
  moveDeadline(change, deadline);
  const deed = `extended ${phase} by ${describeMinutes(minutes)}`;
  intervene(change, { what: "extend", amount: minutes }, deed);
  const ends = game.pause ? "The game is still paused." : `It now ends on ${timestamp(deadline)}.`;
  change.announce({ text: `<@${host.userId}> has ${deed}. ${ends}` });
  change.queue({ kind: "board", board: "tally" });
  return `You have ${deed}. ${ends}`;
}

/** At a deadline: pauses an abandoned game in place of ending its phase, and says whether it did. */
export function pauseIfAbandoned(change: Change): boolean {
  const { game, now } = change;
  const { idleCycles } = game.setup.houseRules;
  const { since, phases } = game.idle ?? { since: timingOf(game).startedAt, phases: 0 };
  game.idle = { since: now, phases: game.lastActivityAt > since ? 0 : phases + 1 };
  const nightless = publicView(change).settings.nights === false;
  if (idleCycles === 0 || game.idle.phases < (nightless ? 1 : 2) * idleCycles) return false;
  const span = nightless ? counted(idleCycles, "day") : counted(idleCycles, "day and night", "days and nights");
  moveDeadline(change, addCounted(game.setup.schedule, now, currentPhaseLength(change)));
  pause(change, "paused the game for lack of input", `Nothing has happened for ${span}, so I have paused the game.`);
  change.tellHosts(`I paused it after ${span} with no input. Use \`/host resume\`, or \`/game cancel\`.`);
  return true;
}
