import type { GameEvent } from "../engine/index.js";
import { changeGame, isOver, playerAt, publicView, type Table, voiceOf } from "../hosting/game/index.js";
import { cancelGame } from "../hosting/play/index.js";
import { runScenario, type Scenario, type ScenarioReport, type Venue } from "../scenarios/index.js";
import { tell } from "../wording/index.js";
import { commandFor } from "./moves.js";
import { fillLobby, startScripted } from "./scripted-game.js";
import { refusalIn, type Server, textOf } from "./server.js";
import type { Stage } from "./stage.js";

/** Plays a scenario through the whole product, in a server of its own. */
export async function playThroughDiscord(stage: Stage, scenario: Scenario, restart: boolean): Promise<ScenarioReport> {
  const rejectedBefore = stage.discord.rejected().length;
  const seated = await fillLobby(stage, scenario.theme, scenario.players);
  const { server, gameId } = seated;
  // A scenario may let any number of phases pass in silence.
  await server.require(seated.hostId, server.townId, "setup rule", { name: "idleCycles", value: "off" });
  await startScripted(seated, scenario.setup);
  const venue: Venue = {
    async send(input) {
      if (restart) await stage.restart();
      const { game } = await server.table();
      if (input.type !== "deadline") {
        const { userId, place, command, options } = commandFor(game, input);
        return { refused: refusalIn(await server.command(userId, place, command, options)) };
      }
      if (isOver(game)) return { refused: "The game is over." };
      await stage.passDeadline(gameId);
      return {};
    },
    async look() {
      const current = await server.table();
      const { state } = current.game;
      if (!state) throw new Error(`The game did not start: ${current.game.startProblem}`);
      const events = await latestEvents(stage, gameId);
      const rejected = stage.discord.rejected().slice(rejectedBefore);
      const faults = [
        ...lockFaults(server, current),
        ...deliveryFaults(server, current, events),
        ...rejected.map(({ method, path, reason }) => `Discord rejected ${method} ${path}: ${reason}`),
      ];
      return { state, events, faults };
    },
  };
  // Discord itself turns some steps down, in words of its own.
  const steps = scenario.steps.map((step) => ("refused" in step ? { ...step, refused: Boolean(step.refused) } : step));
  const report = await runScenario({ ...scenario, steps }, venue);
  await stage.act(() =>
    changeGame(stage.hosting(), gameId, undefined, (change) => {
      if (!isOver(change.game)) cancelGame(change, "The scenario is over.");
    }),
  );
  return report;
}

/** Those of the latest resolution, and of any removals since. */
async function latestEvents(stage: Stage, gameId: number): Promise<GameEvent[]> {
  const log = await stage.db.logEntry.findMany({
    where: { gameId },
    orderBy: { sequence: "asc" },
    select: { events: true },
  });
  const steps = log.map((entry) => entry.events as unknown as GameEvent[]);
  const has = (events: GameEvent[], ...types: string[]): boolean => events.some(({ type }) => types.includes(type));
  const from = Math.max(
    0,
    steps.findLastIndex((events) => has(events, "day-ended", "night-ended")),
  );
  return steps
    .slice(from)
    .filter((events, at) => at === 0 || has(events, "removed"))
    .flat();
}

function lockFaults({ stage, townId }: Server, table: Table): string[] {
  const { phase, seats, outcome } = publicView(table);
  return seats.flatMap(({ seat, maySpeak }) => {
    const { userId, name } = playerAt(table.game, seat);
    const should = outcome !== undefined || (maySpeak && phase.kind === "day");
    if (stage.discord.canPost(userId, townId) === should) return [];
    return `${name} ${should ? "cannot" : "can"} post in the channel in ${phase.kind} ${phase.number}`;
  });
}

function deliveryFaults({ stage: { discord } }: Server, table: Table, events: GameEvent[]): string[] {
  return events.flatMap((event) => {
    if (event.type !== "result" || event.audience.to !== "seat") return [];
    const { userId, name } = playerAt(table.game, event.audience.seat);
    const words = tell(voiceOf(table), event) ?? "";
    const arrived = discord.messages(discord.dmChannelId(userId)).some((message) => textOf(message).includes(words));
    return words !== "" && arrived ? [] : `${name} got no DM with the result of ${event.ability}`;
  });
}
