import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { engineVenue, loadScenarios, runScenario } from "../../src/scenarios/index.js";
import { RELEASES } from "./releases.js";

/** For each step of each of its rule scenarios, all that release 0.1.0 said of it, but for the stories. */
const SAID = JSON.parse(String(gunzipSync(readFileSync(new URL("../fixtures/words/0.1.0.json.gz", import.meta.url)))));
const release = RELEASES.find(({ version }) => version === "0.1.0");
const scenarios = loadScenarios(release.unzipped("rule-scenarios.yaml.gz"));

/** The scenario as someone would have written it who quoted every line in full, and every silence if `isSilent`. */
function quoting(scenario, said, isSilent) {
  const steps = scenario.steps.flatMap((step, at) => {
    const { refused, announced, heard } = said[at];
    if (refused) return { ...step, refused };
    const quoted = heard && Object.entries(heard).filter(([, lines]) => isSilent || lines.length > 0);
    const quote = heard ? [{ line: step.line, expect: { announced, heard: Object.fromEntries(quoted) } }] : [];
    return isSilent && "expect" in step ? quote : [step, ...quote];
  });
  // A file that expects silence is read with this rule off.
  const settings = { ...scenario.setup.settings, ...(isSilent && { tellCauses: false }) };
  return { ...scenario, setup: { ...scenario.setup, settings }, steps };
}

test.each([false, true])("whatever 0.1.0 said can still be quoted (with its silences: %s)", async (isSilent) => {
  expect(SAID).toHaveLength(scenarios.length);
  const failures = [];
  for (const [at, given] of scenarios.entries()) {
    const scenario = quoting(given, SAID[at], isSilent);
    const report = await runScenario(scenario, engineVenue(scenario));
    failures.push(...report.failures.map((failure) => `${given.name}, ${failure}`));
  }
  expect(failures).toEqual([]);
});
