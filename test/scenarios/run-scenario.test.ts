import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { engineVenue, loadScenarios, runScenario } from "../../src/scenarios/index.js";

const folder = mkdtempSync(join(tmpdir(), "scenarios-"));
afterAll(() => rmSync(folder, { recursive: true }));

const OPENING = `name: Test
theme: classic
start: night 1
cast: { m: mafia, det: detective, a: villager, b: villager }
steps:
  - act: { by: det, ability: investigate, target: m }
  - act: { by: m, ability: kill, target: a }
  - next: 1
`;

function write(text) {
  const path = join(folder, "scenario.yaml");
  writeFileSync(path, text);
  return path;
}

function run(text) {
  const [scenario] = loadScenarios(write(text));
  return runScenario(scenario, engineVenue(scenario));
}

it.each([
  "expect: { phase: day 1 }",
  "expect: { dead: [] }",
  "expect: { winners: [] }",
  "expect: { told: [{ to: det, ability: investigate, result: town }] }",
  "expect: { told: [{ to: b, ability: investigate, result: mafia }] }",
  "expect: { notTold: [det] }",
  "expect: { announced: [Nobody died] }",
  "expect: { notAnnounced: [a died] }",
  "expect: { heard: { det: [] } }",
  "expect: { heard: { b: [Mafia] } }",
  "expect: { revealed: { a: town } }",
  "expect: { knows: { b: { m: mafia } } }",
  "expect: { chats: { mafia: [b] } }",
  "expect: { counted: { a: 1 } }",
  "vote: { by: a, target: m }",
  "{ vote: { by: b, target: m }, refused: true }",
  "{ vote: { by: a, target: m }, refused: It is night }",
])("fails at the line of a step that does not hold: %s", async (step) => {
  expect(await run(`${OPENING}  - ${step}`)).toMatchObject({
    ok: false,
    failures: [expect.stringMatching(/^line 9: /)],
  });
});

it("reads names and ids in any case, after a BOM and with CRLF", async () => {
  const untidy = OPENING.replace("by: det, ability: investigate", "by: DET, ability: Investigate")
    .replace("night 1", "Night 1")
    .replace("mafia", "Mafia");
  expect(await run(`\ufeff${untidy.replaceAll("\n", "\r\n")}`)).toEqual(await run(OPENING));
});

it.each([
  [OPENING.replace("by: det", "by: dte"), 'Line 6, steps[0].act.by: there is no player "dte". Did you mean "det"?'],
  [
    OPENING.replace("detective", "detectve"),
    'Line 4, cast.det: There is no role called "detectve". Did you mean "Detective"?',
  ],
  [OPENING.replace("next: 1", "expect: { daed: [] }"), 'Did you mean "dead"?'],
  [OPENING.replace("next: 1", "{ next: 1, unvote: { by: a } }"), "expected exactly one of"],
  [OPENING.replace("classic", "missing.yaml"), "Line 2, theme: missing.yaml"],
  [`rules: { tie: coin }\n${OPENING}`, "Line 1, rules.tie"],
  ["", "no scenario"],
])("refuses an invalid file (%#)", (text, words) => {
  expect(() => loadScenarios(write(text))).toThrow(words);
});
