const SMALLEST_JUMP_MS = 1000;

/** When `performance.now()` was 0, by the machine's clock. It moves only if that clock is set, or the machine sleeps. */
export function machineOrigin(): number {
  return Date.now() - performance.now();
}

export function hasJumpedSince(origin: number): boolean {
  return Math.abs(machineOrigin() - origin) > SMALLEST_JUMP_MS;
}
