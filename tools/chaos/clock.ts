/** Time runs this much faster for the bots and for Discord, so that the product's own limits are reached in seconds. */
export const SPEED = 4;

/** The same in every process of this machine. */
function elapsedMs(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}

/** All that a process needs to know the true time. */
export interface Timeline {
  zero: number;
}

export function timeOn({ zero }: Timeline): number {
  return zero + elapsedMs() * SPEED;
}

export function timelineFrom(time: number): Timeline {
  return { zero: time - elapsedMs() * SPEED };
}

/** How long a span of the bots' time really takes. */
export function real(milliseconds: number): number {
  return milliseconds / SPEED;
}
