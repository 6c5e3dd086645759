import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const MAIN = fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url));
const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), "nightfall-test-"));
}

/** Runs the `nightfall` command in `cwd`, with none of the developer's own settings. `through` is a command to run it. */
export function nightfall(args, { cwd, env = {}, through = [] }) {
  const [command, ...rest] = [...through, process.execPath, "--import", TSX, MAIN, ...args];
  const child = spawn(command, rest, {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  const run = { child, stdout: "", stderr: "", ended: once(child, "close").then(([code]) => code) };
  child.stdout.on("data", (data) => {
    run.stdout += data;
  });
  child.stderr.on("data", (data) => {
    run.stderr += data;
  });
  return run;
}
