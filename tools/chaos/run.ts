import { setTimeout as sleep } from "node:timers/promises";
import { GRACE, isOver, readLog } from "../../src/hosting/game/index.js";
import { seededRandom } from "../../src/simulator/index.js";
import type { Theme } from "../../src/themes/index.js";
import { type Arena, eventually } from "./arena.js";
import { checkInterventions, checkMoves, checkPhases, replay } from "./check-log.js";
import { checkMessages } from "./check-messages.js";
import { checkSecrets } from "./check-secrets.js";
import { DISCORD_FAULTS } from "./discord-faults.js";
import type { Report } from "./findings.js";
import { SHARD_COUNT } from "./fleet.js";
import { intervene, publishResult } from "./interventions.js";
import { Match } from "./match.js";
import { PROCESS_FAULTS } from "./process-faults.js";
import type { Fault, Scene } from "./scene.js";
import { settle } from "./settle.js";

export const FAULTS: Record<string, Fault> = { ...PROCESS_FAULTS, ...DISCORD_FAULTS };
const QUICK_FAULTS = ["a 429", "a 5xx", "an answer lost after the request took effect", "a repeated interaction"];
/** Late players type in this last stretch of a phase. */
const LAST_MOMENT_MS = 700;
/** One game in so many has its results held for review. With four themes and two shards, five reaches them all. */
const REVIEWED_EVERY = 5;
const RESOLUTION_PATIENCE_MS = 15_000;

/** Games of several themes side by side, a phase to a round. A game that ends makes way for another of its theme. */
export class Run {
  readonly struck: Record<string, number> = Object.fromEntries(Object.keys(FAULTS).map((kind) => [kind, 0]));
  readonly figures = {
    rounds: 0,
    phases: 0,
    confirmed: 0,
    purchases: 0,
    unanswered: 0,
    messages: 0,
    secrets: 0,
    replacements: 0,
    undos: 0,
    reviewed: 0,
  };
  readonly finished: Record<string, number>;
  readonly random: () => number;
  matches: Match[];
  private opened = 0;

  constructor(
    readonly arena: Arena,
    themes: Theme[],
    private readonly seed: string,
  ) {
    this.random = seededRandom(`${seed} faults`);
    this.finished = Object.fromEntries(themes.map(({ id }) => [id, 0]));
    this.matches = themes.map((theme) => this.newMatch(theme));
  }

  /**
   * The faults for a round: most of the kinds that have yet to strike often enough, twice those that lag and, with
   * `more`, the quick ones again. Leaving kinds out keeps one fault from always hiding the harm of another.
   */
  deal(ofEachKind: number, more: boolean): string[] {
    const wanting = Object.keys(FAULTS).filter((kind) => (this.struck[kind] ?? 0) < ofEachKind);
    const fewest = Math.min(...Object.values(this.struck));
    const isBehind = (kind: string): boolean => (this.struck[kind] ?? 0) <= fewest + 2;
    const drawn = wanting.filter((kind) => isBehind(kind) || this.random() < 0.7);
    const twice = drawn.filter((kind) => isBehind(kind) && (this.struck[kind] ?? 0) + 1 < ofEachKind);
    return [...drawn, ...twice, ...(more ? QUICK_FAULTS : [])];
  }

  /** Plays a phase of every game while these faults strike. Returns false if the bots are stuck. */
  async round(kinds: string[]): Promise<boolean> {
    const { arena, matches, random } = this;
    let end = (): void => {};
    const ending = new Promise<undefined>((resolve) => (end = (): void => resolve(undefined)));
    const scene: Scene = { arena, matches, random, ending };
    const inject = async (kind: string): Promise<void> => {
      await sleep(random() * 1000);
      if (await FAULTS[kind]?.(scene)) this.struck[kind] = (this.struck[kind] ?? 0) + 1;
    };
    const isEarly = kinds.map(
      (kind, at) => kinds.lastIndexOf(kind) > at || (kinds.indexOf(kind) === at && random() < 0.5),
    );
    const faults = kinds.filter((_, at) => isEarly[at]).map(inject);
    await Promise.all(
      matches.map(async (match) => {
        await match.open();
        await publishResult(arena, match, random);
        await match.fund();
        await Promise.all([match.play(0.8), kinds.length > 0 && intervene(arena, match, random)]);
      }),
    );
    faults.push(...kinds.filter((_, at) => !isEarly[at]).map(inject));
    await this.passDeadline();
    await sleep(kinds.length > 0 ? 500 : 0);
    end();
    await Promise.all(faults);
    this.figures.rounds += 1;
    if (!(await settle(arena, matches))) return false;
    this.matches = await Promise.all(matches.map((match) => this.review(match)));
    return true;
  }

  /** Checks the games that are still going. */
  async finish(): Promise<void> {
    for (const match of this.matches) await this.audit(match);
  }

  private newMatch(theme: Theme): Match {
    const number = this.opened++;
    const random = seededRandom(`${this.seed} game ${number}`);
    return new Match(this.arena, theme, number % SHARD_COUNT, random, number % REVIEWED_EVERY === 1);
  }

  private async passDeadline(): Promise<void> {
    const deadlines = async (): Promise<number[]> => {
      const rows = await this.arena.read(
        (db) => db.$queryRaw<{ deadline: number }[]>`
          SELECT (details#>>'{timing,deadline}')::float8 AS deadline FROM "Game"
          WHERE status = 'running' AND details->'pause' IS NULL AND details->'held' IS NULL ORDER BY deadline`,
      );
      return rows.map((row) => row.deadline);
    };
    const standing = await deadlines();
    const deadline = standing[Math.floor(standing.length / 2)];
    if (deadline === undefined) return;
    await this.arena.jumpTo(deadline - LAST_MOMENT_MS);
    const late = Promise.all(this.matches.map((match) => match.play(0.3)));
    await sleep(LAST_MOMENT_MS);
    await this.arena.jumpTo(deadline + GRACE);
    await late;
    await eventually(async () => (await deadlines()).every((it) => it > deadline), RESOLUTION_PATIENCE_MS);
  }

  private async review(match: Match): Promise<Match> {
    const table = await match.table();
    if (!table) return match;
    if (!isOver(table.game)) {
      await checkMessages(this.arena, match, table, this.reporter(table.game.id));
      return match;
    }
    await this.audit(match);
    this.finished[match.theme.id] = (this.finished[match.theme.id] ?? 0) + 1;
    return this.newMatch(match.theme);
  }

  private async audit(match: Match): Promise<void> {
    const { arena, figures } = this;
    const table = await match.table();
    if (!table) return;
    const report = this.reporter(table.game.id);
    const log = await arena.read((db) => readLog(db, table.game.id));
    const { held } = table.game;
    checkMoves(match.moves, held ? [...log, { ...held, sequence: log.length }] : log, report);
    const { replacements, undos } = checkInterventions(match.confirmedByHost, log, report);
    checkPhases(log, report);
    figures.messages += await checkMessages(arena, match, table, report);
    figures.secrets += checkSecrets(arena, match, table, replay(table, log, report), report);
    const confirmed = match.moves.filter(({ answer }) => answer === "confirmed");
    const phases = log.filter(({ stateBefore }) => stateBefore).length;
    figures.phases += phases;
    figures.reviewed += table.game.setup.houseRules.review > 0 ? phases : 0;
    figures.replacements += replacements;
    figures.undos += undos;
    figures.confirmed += confirmed.length;
    figures.purchases += confirmed.filter(({ input }) => input.type === "buy").length;
    figures.unanswered += match.moves.filter(({ answer }) => answer === "unknown").length;
  }

  private reporter(gameId: number): Report {
    return (check, what) => this.arena.findings.add(check, `game ${gameId}: ${what}`);
  }
}
