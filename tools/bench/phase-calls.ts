import { builtInTheme } from "../../src/cli/theme-argument.js";
import { changeGame, GRACE, isOver, publicView, seatView, type Table, timingOf } from "../../src/hosting/game/index.js";
import { allChats, applyInput } from "../../src/hosting/play/index.js";
import { fillLobby } from "../../src/rehearsal/scripted-game.js";
import { Stage } from "../../src/rehearsal/stage.js";
import { scriptedMoves } from "../../src/simulator/index.js";
import { USUAL_PLAYERS } from "./deadlines.js";

export interface PhaseCalls {
  phases: number;
  /** The most that any change of phase used, past one per DM and three per death or change of chat. */
  beyondAllowances: number;
  mostCalls: number;
}

/** Counts the requests of each change of phase in a game, up to so many, its ending aside. */
export async function measurePhaseCalls(databaseUrl: string, mostPhases: number): Promise<PhaseCalls> {
  const stage = await Stage.open({ databaseUrl });
  try {
    const { discord } = stage;
    const names = Array.from({ length: USUAL_PLAYERS }, (_, seat) => `player${seat}`);
    const { server, hostId, gameId } = await fillLobby(stage, builtInTheme("classic"), names);
    // These moves come from no command, so the game would take itself for abandoned.
    await server.require(hostId, server.townId, "setup rule", { name: "idleCycles", value: "off" });
    await server.require(hostId, server.townId, "setup rule", { name: "prods", value: "off" });
    await server.require(hostId, server.townId, "game start");
    const inboxes = [...server.people.values()].map((userId) => `/channels/${discord.dmChannelId(userId)}/messages`);
    const found: PhaseCalls = { phases: 0, beyondAllowances: 0, mostCalls: 0 };
    while (found.phases < mostPhases) {
      const before = await stage.act(() => playPhase(stage, gameId));
      const sentBefore = discord.requests.length;
      await stage.setClock(timingOf(before.game).deadline + GRACE);
      await stage.wait(0);
      const after = await server.table();
      if (isOver(after.game)) break;
      if (timingOf(after.game).deadline === timingOf(before.game).deadline) throw new Error("The phase did not turn.");
      const calls = discord.requests.slice(sentBefore);
      const dms = calls.filter(({ path }) => inboxes.includes(path)).length;
      found.phases += 1;
      found.mostCalls = Math.max(found.mostCalls, calls.length);
      found.beyondAllowances = Math.max(found.beyondAllowances, calls.length - dms - 3 * changesBetween(before, after));
    }
    return found;
  } finally {
    await stage.close();
  }
}

function playPhase(stage: Stage, gameId: number): Promise<Table> {
  return changeGame(stage.hosting(), gameId, undefined, (change) => {
    for (const seat of change.game.players.keys()) {
      for (const input of scriptedMoves(change.theme, seatView(change, seat), () => 0.6)) applyInput(change, input);
    }
    // The hourly look at the players runs on its own clock, and is no part of a change of phase.
    const timing = timingOf(change.game);
    timing.auditAt = timing.deadline + 2 * GRACE;
    return change;
  });
}

function changesBetween(before: Table, after: Table): number {
  const living = (table: Table): number => publicView(table).seats.filter(({ status }) => status === "alive").length;
  const earlier = allChats(before).map((chat) => JSON.stringify(chat));
  return (
    living(before) - living(after) + allChats(after).filter((chat) => !earlier.includes(JSON.stringify(chat))).length
  );
}
