import type { DatabaseKind } from "./arena.js";
import { CLOCK_FAULTS } from "./clock-faults.js";
import { DISCORD_FAULTS } from "./discord-faults.js";
import { OUTAGES } from "./outages.js";
import { PROCESS_FAULTS } from "./process-faults.js";

export const FAULTS = { ...PROCESS_FAULTS, ...DISCORD_FAULTS };
export type Kind = keyof typeof FAULTS | keyof typeof CLOCK_FAULTS | keyof typeof OUTAGES;
export const KINDS = [FAULTS, CLOCK_FAULTS, OUTAGES].flatMap(Object.keys) as Kind[];

const ONLY_ON: Partial<Record<Kind, DatabaseKind>> = {
  "a database restart": "server",
  "database connections dropped in silence": "server",
  "a silent database": "server",
};
/** Each database's part of what can happen on both. A round on embedded Postgres takes more of the processor. */
const THIRDS = { server: 2, embedded: 1 };
const QUICK: Kind[] = [
  "a 429",
  "a 5xx",
  "a passing 4xx",
  "an answer lost after the request took effect",
  "a repeated interaction",
];
/** A round without an outage has its other faults strike at the first deadline. */
const CALM_ROUNDS = 0.15;

export interface Goal {
  faults: number;
  ofEachKind: number;
}

/** The faults for one round. */
export interface Hand {
  faults: (keyof typeof FAULTS)[];
  clock?: keyof typeof CLOCK_FAULTS;
  outage?: keyof typeof OUTAGES;
}

/** What has struck on one kind of database, and what still has to. */
export class Tally {
  readonly struck: Map<Kind, number>;

  /** `arenas` is how many add to it. */
  constructor(
    readonly database: DatabaseKind,
    private readonly goal: Goal,
    private readonly arenas: number,
  ) {
    this.struck = new Map(KINDS.filter((kind) => (ONLY_ON[kind] ?? database) === database).map((kind) => [kind, 0]));
  }

  get total(): number {
    return [...this.struck.values()].reduce((sum, count) => sum + count);
  }

  get isDone(): boolean {
    return this.total >= this.shareOf(this.goal.faults) && KINDS.every((kind) => this.wanting(kind) === 0);
  }

  count(kind: Kind): void {
    this.struck.set(kind, (this.struck.get(kind) ?? 0) + 1);
  }

  /**
   * A round has room for one outage, so the outages set the run's length, and the other kinds are spread over it.
   * Leaving kinds out keeps one fault from always hiding the harm of another.
   */
  deal(random: () => number): Hand {
    const outages = keysOf(OUTAGES).flatMap((kind) => Array<typeof kind>(this.wanting(kind)).fill(kind));
    const isDue = (kind: Kind): boolean => random() * outages.length < 2 * this.wanting(kind);
    const wantsMore = this.total < this.shareOf(this.goal.faults);
    const isCalm = outages.length > 4 * this.arenas && random() < CALM_ROUNDS;
    const [clock] = keysOf(CLOCK_FAULTS)
      .sort((a, b) => this.wanting(b) - this.wanting(a))
      .filter(isDue);
    return {
      faults: keysOf(FAULTS).filter((kind) => isDue(kind) || (wantsMore && QUICK.includes(kind) && random() < 0.6)),
      clock,
      outage: isCalm ? undefined : outages[Math.floor(random() * outages.length)],
    };
  }

  private shareOf(whole: number): number {
    return Math.ceil((whole * THIRDS[this.database]) / 3);
  }

  private wanting(kind: Kind): number {
    const struck = this.struck.get(kind);
    const share = ONLY_ON[kind] ? this.goal.ofEachKind : this.shareOf(this.goal.ofEachKind);
    return struck === undefined ? 0 : Math.max(0, share - struck);
  }
}

function keysOf<T extends object>(table: T): (keyof T)[] {
  return Object.keys(table) as (keyof T)[];
}
