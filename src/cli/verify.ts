import { readFileSync, statSync } from "node:fs";
import { RULES_VERSION } from "../engine/index.js";
import {
  BadRecordError,
  type GameRecord,
  MAX_RECORD_BYTES,
  type Replay,
  readRecord,
  verifyRecord,
} from "../fairness/index.js";
import { counted } from "../themes/index.js";
import { UsageError } from "./environment.js";

export function verify(file: string): void {
  try {
    const record = readRecord(bytesOf(file));
    const verdict = verifyRecord(record);
    if ("difference" in verdict) {
      console.log(`The record does not hold. ${verdict.difference}`);
      process.exitCode = 1;
      return;
    }
    console.log(summary(record, verdict).join("\n"));
    if (verdict.unchecked.length > 0) process.exitCode = 2;
  } catch (error) {
    throw error instanceof BadRecordError ? new UsageError(`${file} cannot be checked. ${error.message}`) : error;
  }
}

function bytesOf(file: string): Uint8Array {
  try {
    if (statSync(file).size > MAX_RECORD_BYTES) throw new Error("it is over 32 MiB, which no record is");
    return readFileSync(file);
  } catch (error) {
    throw new BadRecordError(`It cannot be read: ${(error as Error).message}.`);
  }
}

function summary(record: GameRecord, { dealt, inputs, rolls, unchecked }: Replay): string[] {
  const stepsIn = record.log.filter(({ input }) => ["intervention", "undo", "remove", "revive"].includes(input.type));
  const winners = (record.result?.winners as number[] | undefined)?.map((seat) => seat + 1);
  const result = winners
    ? winners.length > 0
      ? `won by ${winners.join(", ")}`
      : "a draw"
    : "none; the game was cancelled";
  const replayed = `${dealt ? "the deal, " : ""}${counted(inputs, "input")} and ${counted(rolls, "roll")} of a chance`;
  return [
    unchecked.length === 0
      ? `The record holds: ${replayed} replay to the same result.`
      : `The record is only partly checked: ${replayed} hold.`,
    ...unchecked.map(
      ({ from, to, rulesVersion }) =>
        `Entries ${from} to ${to} need a Nightfall with rules version ${rulesVersion}; this one has version ${RULES_VERSION}.`,
    ),
    "",
    "Compare these with what the bot posted at the time:",
    `  seed hash, in the lobby          ${record.seedHash}`,
    `  start id, in the opening post    ${record.startId}`,
    `  setup hash, in the opening post  ${record.setupHash}`,
    "",
    `The deal, in the opening post's order of players: ${record.deal.map(({ seat, role }) => `${seat + 1} ${role}`).join(", ")}`,
    `The result: ${result}`,
    `Interventions, removals and incidents: ${stepsIn.map(({ input }) => input.what ?? input.type).join(", ") || "none"}`,
  ].map((line) => line.replace(/\p{Cc}/gu, ""));
}
