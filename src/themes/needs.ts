import { parseRoleRef, positionIn, roleOf, type Slot } from "../engine/index.js";
import { Effort, STEPS } from "./effort.js";
import type { Role, Theme } from "./schema/theme.js";

/** A role wants one of `anyOf` beside it in the cast. Both are given as positions in the theme's roles. */
export interface Need {
  owner: number;
  anyOf: number[];
}

const needsByTheme = new WeakMap<Theme, Need[][]>();

/** The needs of each role. A member of a chat needs someone to talk to. */
function needsIn(theme: Theme): Need[][] {
  let needs = needsByTheme.get(theme);
  if (!needs) {
    const positions = (ids: string[]): number[] => ids.map((id) => positionIn(theme.roles, id));
    needs = theme.roles.map((role, owner) => role.needs.map((ids) => ({ owner, anyOf: positions(ids) })));
    for (const chat of theme.chats.filter(({ opensLater }) => !opensLater)) {
      const anyOf = positions(chat.roles);
      for (const owner of new Set(anyOf)) needs[owner]?.push({ owner, anyOf });
    }
    needsByTheme.set(theme, needs);
  }
  return needs;
}

/** How often each role is in a cast, and so who lacks a partner. Every role of a random slot counts as present. */
export class Company {
  private readonly counts: number[];
  private readonly needs: Need[][];

  constructor(
    private readonly theme: Theme,
    cast: readonly Slot[],
    private readonly effort: Effort = new Effort(),
  ) {
    this.needs = needsIn(theme);
    this.counts = theme.roles.map(() => 0);
    for (const slot of cast) {
      for (const ref of slot)
        for (const { role } of roleOf(theme, parseRoleRef(theme, ref)).parts) this.change(role, 1);
    }
  }

  has(role: Role): boolean {
    return this.counts[this.positionOf(role)] !== 0;
  }

  change(role: Role, by: number): void {
    const position = this.positionOf(role);
    this.counts[position] = (this.counts[position] ?? 0) + by;
  }

  /** The needs of those present that none of the others meets, in the theme's order. */
  unmet(): Need[] {
    this.effort.steps += this.counts.length;
    const unmet: Need[] = [];
    for (let owner = 0; owner < this.counts.length; owner++) {
      if (this.counts[owner] !== 0) for (const need of this.needs[owner] ?? []) if (!this.meets(need)) unmet.push(need);
    }
    return unmet;
  }

  needsOf(role: Role): Need[] {
    return this.needs[this.positionOf(role)] ?? [];
  }

  /** The need's owner must be present. */
  meets({ owner, anyOf }: Need): boolean {
    const at = anyOf.findIndex((position) => (this.counts[position] ?? 0) > (position === owner ? 1 : 0));
    this.effort.steps += STEPS.lookup + (at < 0 ? anyOf.length : at);
    return at >= 0;
  }

  private positionOf({ id }: Role): number {
    return positionIn(this.theme.roles, id);
  }
}
