/** Up to this length, looking through a list is quicker than finding its index. */
const SHORT_LIST = 8;
const indexes = new WeakMap<readonly { id: string }[], Map<string, number>>();

/** Where an id stands in one of a theme's lists, or -1. */
export function positionIn(list: readonly { id: string }[], id: string): number {
  if (list.length <= SHORT_LIST) {
    for (let position = 0; position < list.length; position++) if (list[position]?.id === id) return position;
    return -1;
  }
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

/** Each once. It is for seats, which are few and mostly in order already. */
export function ascending(numbers: Iterable<number>): number[] {
  const sorted: number[] = [];
  for (const number of numbers) {
    if (sorted.includes(number)) continue;
    let at = sorted.length;
    for (; at > 0 && (sorted[at - 1] ?? 0) > number; at--) sorted[at] = sorted[at - 1] ?? 0;
    sorted[at] = number;
  }
  return sorted;
}

/** `flatMap`, which in Node 20 takes ten times as long as this loop. */
export function gathered<T, U>(items: readonly T[], each: (item: T) => readonly U[]): U[] {
  const all: U[] = [];
  for (const item of items) for (const found of each(item)) all.push(found);
  return all;
}

/** The options named most often, in the order first named. */
export function mostNamed<T>(named: readonly T[]): T[] {
  const counts = new Map<T, number>();
  for (const option of named) counts.set(option, (counts.get(option) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return [...counts].filter(([, count]) => count === most).map(([option]) => option);
}
