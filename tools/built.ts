/**
 * Loads a module of src from dist, with the types of its source. Under tsx, which names every closure as it is made,
 * the engine runs much slower than it does for users.
 */
export function built<T>(path: string): Promise<T> {
  return import(new URL(`../dist/${path}`, import.meta.url).href);
}
