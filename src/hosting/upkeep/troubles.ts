import type { Change } from "../game/index.js";
import { type Game, isOver } from "../game/index.js";
import { makeUpForOutages } from "../liveness/index.js";

const WAITS = "Every vote and order that I confirmed still stands.";

/** Troubles with which a game cannot go on: what players are told, and how a host mends it. */
const STOPPAGES = {
  channel: {
    cause: "The game's channel was deleted",
    fix: "`/host repair`, in any channel of the server, makes a new one and posts there what is waiting. `/game cancel` ends the game.",
  },
  server: {
    cause: "I was removed from the server",
    fix: "Invite me back, and drag my role above the game's in the server's settings. `/host repair` then puts the role, the lock and the threads in order.",
  },
  fault: {
    cause: "I ran into an error of my own in this game",
    fix: "Whoever runs this bot will find the error in its log. If it comes back, `/host undo` may get round it, and `/game cancel` ends the game.",
  },
};

export type Stoppage = keyof typeof STOPPAGES;

/** Without a name, whether it has any. */
export function hasTrouble({ troubles }: Game, trouble?: string): boolean {
  return trouble === undefined ? troubles.length > 0 : troubles.includes(trouble);
}

/** Tells the hosts of something that only a person can mend, once for as long as it lasts. */
export function reportTrouble(change: Change, trouble: string, advice: string): void {
  if (hasTrouble(change.game, trouble)) return;
  change.game.troubles.push(trouble);
  change.tellHosts(advice);
}

export function endTrouble({ game }: Change, trouble: string): void {
  game.troubles = game.troubles.filter((it) => it !== trouble);
}

/** Pauses a game that cannot go on, and tells its hosts. For a fault, it reads nothing of the engine's state. */
export async function stopFor(change: Change, stoppage: Stoppage): Promise<void> {
  const { game, now } = change;
  const { cause, fix } = STOPPAGES[stoppage];
  if (isOver(game)) return;
  if (game.status === "running" && !game.pause) {
    if (stoppage !== "fault" && !game.held) await makeUpForOutages(change);
    game.pause = { at: now };
    change.record({ input: { type: "intervention", what: "pause", phase: game.state?.phase }, events: [] });
    game.interventions.push(`${cause}, so I paused the game.`);
    change.queue({ kind: "access" });
    change.announce({ text: `${cause}, so I paused the game until a host resumes it. ${WAITS}` });
    change.queue({ kind: "board", board: "tally" });
    endTrouble(change, stoppage);
  }
  // Only a host can tell when this is mended.
  if (game.pause?.until !== undefined) {
    game.pause.until = undefined;
    change.queue({ kind: "board", board: "tally" });
  }
  const paused = game.pause ? " The game is paused until `/host resume`." : "";
  reportTrouble(change, stoppage, `**${cause}** (game ${game.id}). ${fix}${paused}`);
}
