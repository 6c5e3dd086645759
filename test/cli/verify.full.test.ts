import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readRecord } from "../../src/fairness/index.js";
import { RELEASES } from "../release/releases.js";
import { nightfall, scratchFolder } from "../support/process.js";

describe("a finished game's record", () => {
  const bytes = RELEASES.at(-1).bytes("records/party.json.gz");

  test("gives exit status 0, 1 or 2 on the command line", async () => {
    const cwd = scratchFolder();
    const record = readRecord(bytes);
    const resaved = `\uFEFF${JSON.stringify({ ...record, seed: record.seed.toUpperCase() }, null, 2).replaceAll("\n", "\r\n")}`;
    const files = [
      resaved,
      JSON.stringify({ ...record, result: null }),
      String(bytes).slice(0, 500),
      "[".repeat(100_000),
    ];
    const statuses = [];
    for (const text of files) {
      writeFileSync(join(cwd, "record.json"), text);
      statuses.push(await nightfall(["verify", "record.json"], { cwd }).ended);
    }
    rmSync(cwd, { recursive: true });
    expect(statuses).toEqual([0, 1, 2, 2]);
  });
});
