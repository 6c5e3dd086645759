import { isOver, readLog, type Table } from "../../src/hosting/game/index.js";
import { seededRandom } from "../../src/simulator/index.js";
import type { Theme } from "../../src/themes/index.js";
import type { Arena } from "./arena.js";
import { checkChats } from "./check-chats.js";
import { checkInterventions, checkMoves, checkPhases, replay } from "./check-log.js";
import { checkMessages } from "./check-messages.js";
import { checkSecrets } from "./check-secrets.js";
import type { Report } from "./findings.js";
import { Match } from "./match.js";
import { Round } from "./round.js";
import { checkWellAgain, drain, settle } from "./settle.js";
import type { Hand, Kind } from "./tally.js";

/** One game in so many has its results held for review. */
const REVIEWED_EVERY = 5;

/** Games side by side, a phase to a round. One that ends makes way for a game of the next theme. */
export class Run {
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
  /** The theme of each game that was played to its end. */
  readonly finished: string[] = [];
  readonly random: () => number;
  matches: Match[];
  private opened = 0;

  constructor(
    readonly arena: Arena,
    private readonly themes: Theme[],
    private readonly seed: string,
    games = 2,
  ) {
    this.random = seededRandom(`${seed} faults`);
    this.matches = Array.from({ length: games }, (_, at) => this.newMatch(at % arena.bots.length));
  }

  /** Plays a phase of every game while these faults strike. Returns false if the bots are stuck. */
  async round(hand: Hand, onStrike: (kind: Kind) => void = () => {}): Promise<boolean> {
    const { arena, matches } = this;
    arena.note(`Round ${++this.figures.rounds}`);
    await new Round(arena, matches, this.random, onStrike).play(hand);
    arena.note("Settling");
    if (!(await settle(arena, matches))) return false;
    await checkWellAgain(arena, matches);
    this.matches = await Promise.all(matches.map((match) => this.review(match)));
    return true;
  }

  /** Checks the games that are still going. */
  async finish(): Promise<void> {
    for (const match of this.matches) await this.audit(match);
  }

  private newMatch(shard: number): Match {
    const number = this.opened++;
    const theme = this.themes[number % this.themes.length];
    if (!theme) throw new Error("A run needs a theme.");
    const random = seededRandom(`${this.seed} game ${number}`);
    return new Match(this.arena, theme, shard, random, number % REVIEWED_EVERY === 1);
  }

  private async review(match: Match): Promise<Match> {
    const table = await match.table();
    if (!table) return match;
    if (!isOver(table.game)) {
      await this.checkDelivery(match, table);
      return match;
    }
    await this.audit(match);
    if (table.game.status === "ended") this.finished.push(match.theme.id);
    return this.newMatch(match.shard);
  }

  /** Returns how many posts were committed. */
  private async checkDelivery(match: Match, table: Table): Promise<number> {
    const report = this.reporter(table.game.id);
    await checkChats(this.arena, match, table, report);
    let isAmiss = false;
    const posts = await checkMessages(this.arena, match, table, () => (isAmiss = true));
    if (!isAmiss) return posts;
    // The clock may have queued a reminder just now.
    await drain(this.arena, this.matches);
    return checkMessages(this.arena, match, table, report);
  }

  private async audit(match: Match): Promise<void> {
    const { arena, figures } = this;
    const table = await match.table();
    if (!table) return;
    const report = this.reporter(table.game.id);
    const log = await arena.read((db) => readLog(db, table.game.id));
    if (log.some(({ sequence }) => sequence === table.game.logLength)) return this.audit(match);
    const { held } = table.game;
    checkMoves(match.moves, held ? [...log, { ...held, sequence: log.length }] : log, report);
    const { replacements, undos } = checkInterventions(match.confirmedByHost, log, report);
    checkPhases(log, report);
    const secrets = checkSecrets(arena, match, table, replay(table, log, report), report);
    const messages = await this.checkDelivery(match, table);
    const confirmed = match.moves.filter(({ answer }) => answer === "confirmed");
    const phases = log.filter(({ stateBefore }) => stateBefore).length;
    figures.secrets += secrets;
    figures.messages += messages;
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
