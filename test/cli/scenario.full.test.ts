import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { nightfall, scratchFolder } from "../support/process.js";

const cwd = scratchFolder();
afterAll(() => rmSync(cwd, { recursive: true }));

const HOLDS = `name: Test
theme: classic
start: night 1
cast: { m: mafia, det: detective, a: villager, b: villager }
steps:
  - act: { by: det, ability: investigate, target: m }
  - act: { by: m, ability: kill, target: a }
  - next: 1
`;
const MIXED = `${HOLDS}---\n${HOLDS}  - expect: { dead: [] }`;
const MIXED_REPORTS = [
  { name: "Test", ok: true, failures: [], final: { phase: "day 2", dead: ["a"], winners: null } },
  { ok: false },
];

async function play(text, ...flags) {
  writeFileSync(join(cwd, "scenario.yaml"), text);
  const run = nightfall(["scenario", "scenario.yaml", "--json", ...flags], { cwd });
  const status = await run.ended;
  return { status, reports: run.stdout.split("\n").flatMap((line) => (line ? JSON.parse(line) : [])) };
}

it("exits 0, 1 or 2, and prints a line of JSON for each scenario", async () => {
  const mixed = await play(MIXED);
  expect(mixed.reports).toMatchObject(MIXED_REPORTS);
  expect([(await play(HOLDS)).status, mixed.status, (await play("name: [")).status]).toEqual([0, 1, 2]);
});

it("reports the same through Discord", async () => {
  expect(await play(MIXED, "--through", "discord", "--restart")).toMatchObject({ status: 1, reports: MIXED_REPORTS });
});
