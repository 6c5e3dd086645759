/** Case, accents, spaces and punctuation ignored; letters of every script kept. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[^\p{L}\p{N}\p{M}]/gu, "")
    .normalize("NFC");
}

/** "a", "a and b", "a, b and c". */
export function listOf(items: readonly string[], word: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${word} ${items.at(-1)}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A sentence that points from a mistyped word to the nearest option, or lists the options if none is near. */
export function suggestion(typed: string, options: readonly string[], mostListed = 12): string {
  const [nearest] = byNearness(typed, options, (option) => [option]);
  if (!nearest) return "There are none to choose from.";
  if (nearest.isClose) return `Did you mean "${nearest.option}"?`;
  return options.length <= mostListed ? `Expected ${listOf(options, "or")}.` : `The nearest is "${nearest.option}".`;
}

/** The options, with the one whose name is nearest to what was typed first. A close one is within a slip of it. */
export function byNearness<T>(
  typed: string,
  options: readonly T[],
  namesOf: (option: T) => string[],
): { option: T; isClose: boolean }[] {
  const word = fold(typed).slice(0, 60);
  return options
    .map((option) => ({ option, distance: Math.min(...namesOf(option).map((name) => editDistance(word, fold(name)))) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ option, distance }) => ({ option, isClose: distance <= Math.max(2, word.length / 3) }));
}

function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min((row[j] ?? 0) + 1, (above[j + 1] ?? 0) + 1, (above[j] ?? 0) + (a[i] === b[j] ? 0 : 1)));
    }
    above = row;
  }
  return above[b.length] ?? 0;
}
