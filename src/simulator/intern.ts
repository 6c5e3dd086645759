const done = new WeakSet<object>();

/**
 * Swaps each string in plain data for the equal one that V8 keeps for property names. Those are compared by address,
 * while strings from a parser or another thread are compared letter by letter, and games compare ids all the time.
 */
export function internStrings(data: object): void {
  if (done.has(data)) return;
  done.add(data);
  for (const [key, value] of Object.entries(data)) {
    if (typeof value === "string") Reflect.set(data, key, Object.keys({ __proto__: null, [value]: true })[0]);
    else if (typeof value === "object" && value !== null) internStrings(value);
  }
}
