import { createHmac } from "node:crypto";

/**
 * A number in [0, 1) that depends only on the key and the label. Labels are made of phases, seats and
 * positions, never ids, so that neither the order of inputs nor renaming a theme changes a draw.
 */
export function draw(key: string, label: string): number {
  return Number.parseInt(createHmac("sha256", key).update(label).digest("hex").slice(0, 12), 16) / 2 ** 48;
}

export function drawOne<T>(key: string, label: string, options: readonly T[]): T {
  const chosen = options[options.length > 1 ? Math.floor(draw(key, label) * options.length) : 0];
  if (chosen === undefined) throw new Error(`Nothing to draw from for "${label}".`);
  return chosen;
}

export function shuffled<T>(key: string, label: string, items: readonly T[]): T[] {
  if (items.length < 2) return [...items];
  return items
    .map((item, index) => ({ item, lot: draw(key, `${label} ${index}`) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);
}
