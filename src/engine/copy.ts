/**
 * `{ ...original, ...changes }`, for what a state holds. In Node 20 that spread gives each copy a hidden class of its
 * own, which slows every function that later reads it.
 */
export function copyOf<T extends object>(original: T, changes?: Partial<T>): T {
  return Object.assign({}, original, changes);
}
