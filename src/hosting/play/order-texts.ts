/**
 * Rewrites what players wrote in their orders, wherever it has got to in an input, an event or a state. A game still
 * replays if all of its log and states go through the same `rewrite`.
 */
export function mapOrderTexts<T>(value: T, rewrite: (text: string) => string): T {
  if (Array.isArray(value)) return value.map((item) => mapOrderTexts(item, rewrite)) as T;
  if (typeof value !== "object" || value === null) return value;
  const written = "kind" in value && value.kind === "notice-text" ? "result" : "ability" in value ? "text" : undefined;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      key,
      key === written && typeof item === "string" ? rewrite(item) : mapOrderTexts(item, rewrite),
    ]),
  ) as T;
}

/** What stands for private words in anything that is published. The rules never read them, so a game replays with it. */
export const WITHHELD = "(private)";

export function withoutOrderTexts<T>(value: T): T {
  return mapOrderTexts(value, () => WITHHELD);
}
