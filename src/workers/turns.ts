import { setImmediate } from "node:timers/promises";

/** Work that can be put down at each `yield`. */
export type Sliced<T> = Generator<void, T>;

const SLICE_MS = 10;

/** Does the work on this thread, and lets whatever else is waiting run between its slices. */
export async function inSlices<T>(work: Sliced<T>): Promise<T> {
  for (let began = performance.now(); ; ) {
    const next = work.next();
    if (next.done) return next.value;
    if (performance.now() - began < SLICE_MS) continue;
    await setImmediate();
    began = performance.now();
  }
}

export function atOnce<T>(work: Sliced<T>): T {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

export function* slicedMap<T, R>(items: readonly T[], make: (item: T, index: number) => R): Sliced<R[]> {
  const made: R[] = [];
  for (const [index, item] of items.entries()) {
    made.push(make(item, index));
    yield;
  }
  return made;
}

const lastInLine = new Map<string, Promise<unknown>>();

/** Long readings with one key run one after another, so that asking for many wins no larger share of time or memory. */
export function inLine<T>(key: string, work: () => Promise<T>): Promise<T> {
  const result = (lastInLine.get(key) ?? Promise.resolve()).then(work);
  const leave = (): void => {
    if (lastInLine.get(key) === done) lastInLine.delete(key);
  };
  const done = result.then(leave, leave);
  lastInLine.set(key, done);
  return result;
}
