import { hash } from "node:crypto";

/** A number in [0, 1). */
export type Random = () => number;

/** The generator sfc32. It makes the bots' choices only: the game's own rolls come from the engine. */
export function seededRandom(seed: string): Random {
  const bytes = hash("sha256", `players ${seed}`, "buffer");
  const words = Int32Array.of(bytes.readInt32BE(0), bytes.readInt32BE(4), bytes.readInt32BE(8), bytes.readInt32BE(12));
  return () => {
    const b = words[1] ?? 0;
    const c = words[2] ?? 0;
    const count = words[3] ?? 0;
    const next = ((words[0] ?? 0) + b + count) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + next;
    words[3] = count + 1;
    return (next >>> 0) / 2 ** 32;
  };
}

export function anyOf<T>(options: readonly T[], random: Random): T | undefined {
  return options[Math.floor(random() * options.length)];
}

export function inAnyOrder<T>(items: readonly T[], random: Random): T[] {
  const mixed: T[] = [];
  for (const item of items) {
    const at = Math.floor(random() * (mixed.length + 1));
    mixed.push(mixed[at] ?? item);
    mixed[at] = item;
  }
  return mixed;
}

/** The option with the highest score. One that scores minus infinity is never chosen. */
export function best<T>(options: readonly T[], score: (option: T) => number): T | undefined {
  let chosen: T | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const option of options) {
    const points = score(option);
    if (points <= highest) continue;
    chosen = option;
    highest = points;
  }
  return chosen;
}
