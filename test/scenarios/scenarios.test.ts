import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { engineVenue, loadScenarios, runScenario } from "../../src/scenarios/index.js";

const folder = join(import.meta.dirname, "../scenarios");
const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".yaml"));

describe.each([...files, "../../docs/examples/harbour-scenarios.yaml"])("%s", (file) => {
  for (const scenario of loadScenarios(join(folder, file))) {
    it(scenario.name, async () => {
      expect((await runScenario(scenario, engineVenue(scenario))).failures).toEqual([]);
    });
  }
});
