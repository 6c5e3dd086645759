/** A time in which players could not act. */
export interface Gap {
  from: number;
  to: number;
}

/** A longer silence than this counts as an outage. */
export const LONGEST_SILENCE = 20_000;
