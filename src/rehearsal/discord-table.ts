import { isDeepStrictEqual } from "node:util";
import { type Logger, pino } from "pino";
import { type GameState, type Input, viewFor } from "../engine/index.js";
import { changeGame, GRACE, isOver, majorityTime, voiceOf } from "../hosting/game/index.js";
import { publishHeld } from "../hosting/moderation/index.js";
import { cancelGame, storyDraw } from "../hosting/play/index.js";
import { engineVenue, runScenario, type Scenario, type ScenarioReport, type Venue } from "../scenarios/index.js";
import type { Message } from "../stand-in/index.js";
import { needsBallot, voteByBallot } from "./ballot.js";
import { accessFaults } from "./judge/access.js";
import { answerFaults } from "./judge/answer.js";
import { deliveryFaults, unnamedFaults } from "./judge/delivery.js";
import { hostFaults } from "./judge/hosts.js";
import { type Letter, lettersOf, lettersOfStart, type Telling } from "./judge/letters.js";
import { commandFor } from "./moves.js";
import { fillLobby, type SeatedServer } from "./scripted-game.js";
import type { Stage } from "./stage.js";

/** A log for a stage, and the errors that have been written to it. */
export function errorLog(): { log: Logger; errors: string[] } {
  const errors: string[] = [];
  return { log: pino({ level: "error" }, { write: (line) => errors.push(line) }), errors };
}

/**
 * Plays a scenario through the whole product, in a server of its own. The engine plays it alongside, and says what
 * each member must have received after each step. `errors` are the lines of the stage's log, as from `errorLog`.
 */
export async function playThroughDiscord(
  stage: Stage,
  scenario: Scenario,
  restart: boolean,
  errors: string[],
): Promise<ScenarioReport> {
  const venue = new DiscordVenue(stage, scenario, restart, errors);
  try {
    const atStart = (await venue.start()).map((fault) => `at the start: ${fault}`);
    const report = await runScenario(scenario, venue);
    const failures = [...atStart, ...report.failures];
    return { ...report, ok: failures.length === 0, failures };
  } finally {
    await venue.close();
  }
}

class DiscordVenue implements Venue {
  private readonly rules: Venue;
  private readonly messages = new Map<string, Message>();
  private readonly stopListening: () => void;
  private readonly seen: { errors: number; requests: number };
  private seated?: SeatedServer;
  /** Once the bot's game has parted from the engine's, every later step would only repeat that. */
  private inStep = false;

  constructor(
    private readonly stage: Stage,
    private readonly scenario: Scenario,
    private readonly restart: boolean,
    private readonly errors: string[],
  ) {
    this.rules = engineVenue(scenario);
    this.seen = { errors: errors.length, requests: stage.discord.rejected().length };
    this.stopListening = stage.discord.onEvent((event) => {
      if (event.kind === "delete") this.messages.delete(event.message.id);
      else if (event.kind !== "channel") this.messages.set(event.message.id, event.message);
    });
  }

  async start(): Promise<string[]> {
    const { stage, scenario } = this;
    try {
      this.seated = await fillLobby(stage, scenario.baseTheme, scenario.players);
      const { server, hostId, gameId } = this.seated;
      // A scenario may let any number of phases pass in silence.
      await server.require(hostId, server.townId, "setup rule", { name: "idleCycles", value: "off" });
      // No command sets a seed, an opening position, or a cast that no lobby would accept.
      await changeGame(stage.hosting(), gameId, undefined, ({ game }) => {
        game.setup = { ...game.setup, settings: scenario.setup.settings, scripted: scenario.setup };
      });
      this.messages.clear();
      await server.require(hostId, server.townId, "game start");
    } catch (error) {
      return [(error as Error).message, ...this.failuresWithin()];
    }
    const opening = await this.look();
    return this.judge(this.seated, (telling) => lettersOfStart(telling, opening));
  }

  async send(input: Input): ReturnType<Venue["send"]> {
    const ruling = await this.rules.send(input);
    if (!this.seated || !this.inStep) return ruling;
    if (this.restart) await this.stage.restart();
    const answer = await this.perform(this.seated, input, ruling.refused);
    const stepped = { state: (await this.look()).state, events: ruling.events };
    const mover = "by" in input ? input.by : undefined;
    const effects = await this.judge(this.seated, (telling) => lettersOf(telling, stepped, mover));
    return { ...ruling, faults: [...answer, ...effects] };
  }

  look(): ReturnType<Venue["look"]> {
    return this.rules.look();
  }

  /** Leaves no game running into the next scenario. */
  async close(): Promise<void> {
    this.stopListening();
    const { stage, seated } = this;
    if (!seated) return;
    await stage.act(() =>
      changeGame(stage.hosting(), seated.gameId, undefined, (change) => {
        if (!isOver(change.game)) cancelGame(change, "The scenario is over.");
      }),
    );
  }

  private async perform({ server, gameId }: SeatedServer, input: Input, refusal?: string): Promise<string[]> {
    if (input.type === "deadline") {
      if (refusal === undefined) await this.stage.passDeadline(gameId);
      // A night with a manual ability waits for its host, who here has nothing to add.
      if ((await server.table()).game.held)
        await this.stage.act(() =>
          changeGame(this.stage.hosting(), gameId, undefined, (change) => publishHeld(change)),
        );
      return [];
    }
    const table = await server.table();
    if (input.type === "majority-hour") {
      const hour = majorityTime(table.game);
      if (hour === undefined) return ["the day ends before the hour that majorityAfterHours names"];
      await this.stage.wait(Math.max(0, hour + GRACE - this.stage.now));
      return [];
    }
    const { userId, place, command, options } = commandFor(table.game, input);
    if (needsBallot(table, input)) return answerFaults(command, await voteByBallot(server, table, input), refusal);
    return answerFaults(command, await server.command(userId, place, command, options), refusal);
  }

  /** All that is wrong with what has happened since the last time. */
  private async judge({ server, hostId }: SeatedServer, letters: (telling: Telling) => Letter[]): Promise<string[]> {
    const [table, { state }] = [await server.table(), await this.look()];
    const { game, theme } = table;
    const messages = [...this.messages.values()];
    this.messages.clear();
    this.inStep = isSameState(game.state, state);
    if (!this.inStep)
      return [...this.failuresWithin(), "the bot's game is not what the rules make it, so no later step was sent"];
    const due = letters({ voice: voiceOf(table), draw: storyDraw(game) });
    const view = viewFor(theme, state, { is: "host" });
    return [
      ...this.failuresWithin(),
      ...unnamedFaults(server, game.players, view, messages),
      ...deliveryFaults(server, game.players, due, messages),
      ...accessFaults(server, game.players, view),
      ...hostFaults(server, game.players, hostId, due, messages),
    ];
  }

  /** The errors that the bot has logged, and its requests that Discord has rejected, since the last time. */
  private failuresWithin(): string[] {
    const logged = this.errors.slice(this.seen.errors).map((line) => JSON.parse(line));
    const rejected = this.stage.discord.rejected().slice(this.seen.requests);
    this.seen.errors += logged.length;
    this.seen.requests += rejected.length;
    return [
      ...logged.map(({ msg, err }) => `the bot logged an error: ${msg}${err ? ` (${err.message})` : ""}`),
      ...rejected.map(({ method, path, reason }) => `Discord rejected ${method} ${path}: ${reason}`),
    ];
  }
}

/** As it is stored, which drops the keys that have no value. */
function isSameState(stored: GameState | undefined, state: GameState): boolean {
  return isDeepStrictEqual(stored, JSON.parse(JSON.stringify(state)));
}
