import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { SANDBOX_HELP, Sandbox } from "../rehearsal/sandbox.js";
import { Stage } from "../rehearsal/stage.js";
import { rehearsalSettings, terminalOutput, UsageError } from "./environment.js";

const MAX_SCRIPT_BYTES = 1024 * 1024;

export async function sandbox(file: string | undefined, options: { seed: string; files?: string }): Promise<void> {
  const script = file === undefined ? undefined : readScript(file);
  const byHand = !script && process.stdin.isTTY;
  const onFile = (name: string, data: Buffer): void => {
    if (!options.files) return;
    mkdirSync(options.files, { recursive: true });
    writeFileSync(join(options.files, basename(name)), data);
  };
  const stage = await Stage.open({ ...rehearsalSettings(), seed: options.seed });
  try {
    const box = new Sandbox(stage, { ...terminalOutput(), onFile }, dirname(file ?? "."));
    if (byHand) console.log(`${SANDBOX_HELP}\nCtrl-D ends it.`);
    const terminal = script
      ? undefined
      : createInterface({ input: process.stdin, output: byHand ? process.stdout : undefined });
    if (byHand) terminal?.prompt();
    let number = 0;
    for await (const line of script ?? terminal ?? []) {
      number += 1;
      if (!byHand && line.trim()) console.log(`\n> ${line.trim()}`);
      const problem = await box.run(line);
      if (problem) console.error(byHand ? problem : `Line ${number}: ${problem}`);
      if (problem && !byHand) process.exitCode = 2;
      if (byHand) terminal?.prompt();
    }
  } finally {
    await stage.close();
  }
}

function readScript(file: string): string[] {
  try {
    const bytes = readFileSync(file);
    if (bytes.length > MAX_SCRIPT_BYTES) throw new Error("it is over 1 MiB");
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).split(/\r\n?|\n/);
  } catch (error) {
    throw new UsageError(`${file} cannot be read as a UTF-8 script: ${(error as Error).message}.`);
  }
}
