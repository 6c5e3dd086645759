/** A step is one look at a role or a swap. Built-in themes need a small part of this at any size. */
export const STEPS_PER_CAST = 6_000_000;

/** What the dearer moves count as: finding something by its key, and seating a role on trial or standing it up. */
export const STEPS = { lookup: 5, seat: 40 };

/** The work that drawing a cast has done. It is counted, never timed, so a draw is the same on every machine. */
export class Effort {
  steps = 0;

  get isSpent(): boolean {
    return this.steps >= STEPS_PER_CAST;
  }
}
