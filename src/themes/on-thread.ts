import type { ThreadQueue } from "../workers/index.js";
import type { ThemeOrProblems } from "./compile.js";
import type { Theme } from "./schema/theme.js";

// The YAML library cannot be put down halfway, and takes seconds over the largest files.

export type ThemeErrand = { kind: "read"; bytes: Uint8Array } | { kind: "export"; theme: Theme };

const WORKER = new URL("./worker.js", import.meta.url);

export function readThemeOnThread(queue: ThreadQueue, asker: string, bytes: Uint8Array): Promise<ThemeOrProblems> {
  return queue.ask(asker, WORKER, { kind: "read", bytes } satisfies ThemeErrand);
}

export function exportThemeOnThread(queue: ThreadQueue, asker: string, theme: Theme): Promise<string> {
  return queue.ask(asker, WORKER, { kind: "export", theme } satisfies ThemeErrand);
}
