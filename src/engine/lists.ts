const indexes = new WeakMap<readonly { id: string }[], Map<string, number>>();

/** Where an id stands in one of a theme's lists, or -1. */
export function positionIn(list: readonly { id: string }[], id: string): number {
  let index = indexes.get(list);
  if (!index) {
    index = new Map(list.map((entry, position) => [entry.id, position]));
    indexes.set(list, index);
  }
  return index.get(id) ?? -1;
}

export function byId<T extends { id: string }>(list: readonly T[], id: string): T {
  const entry = list[positionIn(list, id)];
  if (!entry) throw new Error(`The theme has nothing called "${id}".`);
  return entry;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Each once. */
export function ascending(numbers: Iterable<number>): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}

/** The options named most often, in the order first named. */
export function mostNamed<T>(named: readonly T[]): T[] {
  const counts = new Map<T, number>();
  for (const option of named) counts.set(option, (counts.get(option) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return [...counts].filter(([, count]) => count === most).map(([option]) => option);
}
