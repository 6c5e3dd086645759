import type { Slot } from "../engine/index.js";
import { type Effort, STEPS } from "./effort.js";
import { Company, type Need } from "./needs.js";
import type { Role, Team, Theme } from "./schema/theme.js";

/** A mafia team, or undefined for everybody else. */
export type Side = Team | undefined;

/** A cast that is being filled from a pool. A role is seated together with the partners that it needs, or not at all. */
export class Seating {
  readonly cast: Slot[];
  private readonly company: Company;
  /** Where each of the theme's roles stands in the pool, or -1. */
  private readonly ranks: number[];

  constructor(
    theme: Theme,
    picked: Slot[],
    private readonly pool: Role[],
    private readonly sides: Map<Role, Side>,
    /** The free seats of each side. */
    readonly room: Map<Side, number>,
    private readonly effort: Effort,
  ) {
    this.cast = [...picked];
    this.company = new Company(theme, picked, effort);
    const ranks = new Map(pool.map((role, rank) => [role, rank]));
    this.ranks = theme.roles.map((role) => ranks.get(role) ?? -1);
  }

  isSeated(role: Role): boolean {
    return this.company.has(role);
  }

  fits(role: Role): boolean {
    return !this.isSeated(role) && (this.room.get(this.sides.get(role)) ?? 0) > 0;
  }

  /** Takes seats out of the room or, with -1, puts them back. */
  setAside(seats: Map<Side, number>, sign: 1 | -1): void {
    for (const [side, count] of seats) this.room.set(side, (this.room.get(side) ?? 0) - sign * count);
  }

  /** Seats the roles that those already in the cast are waiting for. */
  addPartners(): void {
    let wanted = this.wantedRanks();
    for (const [rank, role] of this.pool.entries()) {
      if (wanted.has(rank) && this.add(role) && !this.effort.isSpent) wanted = this.wantedRanks();
    }
  }

  /** Once the effort is spent, no more partners are looked for, so only a role that lacks none is seated. */
  add(role: Role): boolean {
    const bundle: Role[] = [];
    let pending: Need[] = [];
    for (let next = this.fits(role) ? role : undefined; next; ) {
      bundle.push(next);
      this.move(next, 1);
      pending = [...pending, ...this.company.needsOf(next)].filter((need) => !this.company.meets(need));
      const [need] = pending.sort((a, b) => a.owner - b.owner);
      if (!need) {
        this.cast.push(...bundle.map(({ id }) => [id]));
        return true;
      }
      next = this.effort.isSpent ? undefined : this.partnerFor(need);
    }
    for (const member of bundle) this.move(member, -1);
    return false;
  }

  private wantedRanks(): Set<number | undefined> {
    const wanted = new Set<number | undefined>();
    for (const anyOf of new Set(this.company.unmet().map((need) => need.anyOf))) {
      for (const position of anyOf) wanted.add(this.ranks[position]);
      this.effort.steps += STEPS.lookup * anyOf.length;
    }
    return wanted;
  }

  /** The first in the pool that would do. */
  private partnerFor({ anyOf }: Need): Role | undefined {
    this.effort.steps += STEPS.lookup * anyOf.length;
    let first = this.pool.length;
    for (const position of anyOf) {
      const rank = this.ranks[position] ?? -1;
      const role = rank >= 0 && rank < first ? this.pool[rank] : undefined;
      if (role && this.fits(role)) first = rank;
    }
    return this.pool[first];
  }

  private move(role: Role, by: 1 | -1): void {
    const side = this.sides.get(role);
    this.effort.steps += STEPS.seat;
    this.company.change(role, by);
    this.room.set(side, (this.room.get(side) ?? 0) - by);
  }
}
