import { counted } from "../../themes/index.js";
import { phaseName } from "../../wording/index.js";
import type { Caller } from "../basics/index.js";
import {
  DAY,
  describeMinutes,
  MINUTE,
  parsePhaseMinutes,
  Refused,
  resumedDeadline,
  timestamp,
} from "../basics/index.js";
import type { Change } from "../game/index.js";
import {
  currentPhaseLength,
  intervene,
  moveDeadline,
  publicView,
  requireNothingHeld,
  requireRunning,
  timingOf,
} from "../game/index.js";
import { makeUpForOutages } from "../liveness/index.js";
import { deadlineLine } from "../play/index.js";

const FURTHEST_DEADLINE_DAYS = 28;
const WHILE_PAUSED = "The clock is stopped, the channel is closed, and no vote or order is taken. Those given stand.";

export async function pauseGame(change: Change, host: Caller): Promise<string> {
  const { game } = change;
  requireRunning(game);
  if (game.pause) throw new Refused("The game is paused already. `/host resume` starts the clock again.");
  if (!game.held) await makeUpForOutages(change);
  pause(change, "paused the game", `<@${host.userId}> has paused the game.`);
  return "The game is paused. `/host resume`, in any channel where you can post, starts the clock again.";
}

function pause(change: Change, deed: string, announcement: string): void {
  change.game.pause = { at: change.now };
  intervene(change, { what: "pause" }, deed);
  change.queue({ kind: "access" });
  change.announce({ text: `${announcement} ${WHILE_PAUSED}` });
  change.queue({ kind: "board", board: "tally" });
}

export function resumeGame(change: Change, host: Caller): string {
  const { game, now } = change;
  requireRunning(game);
  if (!game.pause) throw new Refused("The game is not paused.");
  const timing = timingOf(game);
  if (game.held) game.held.publishAt += now - Math.max(game.pause.at, game.held.at);
  else {
    const left = timing.deadline - Math.max(game.pause.at, timing.phaseStartedAt);
    const enough = Math.max(left, currentPhaseLength(change) / 10);
    moveDeadline(change, resumedDeadline(game.setup.schedule, timing.startedAt, now, enough));
  }
  // An outage during the pause cost the players nothing.
  timing.madeUpTo = now;
  game.pause = undefined;
  intervene(change, { what: "resume" }, "resumed the game");
  const deadline = deadlineLine(game, publicView(change));
  change.queue({ kind: "access" });
  change.announce({ text: `<@${host.userId}> has resumed the game. ${deadline}`, ping: { players: true } });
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
  const deadline = timing.deadline + minutes * MINUTE;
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
  moveDeadline(change, now + currentPhaseLength(change));
  pause(change, "paused the game for lack of input", `Nothing has happened for ${span}, so I have paused the game.`);
  change.tellHosts(`I paused it after ${span} with no input. Use \`/host resume\`, or \`/game cancel\`.`);
  return true;
}
