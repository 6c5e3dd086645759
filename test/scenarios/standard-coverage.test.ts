import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parseRoleRef, roleOf } from "../../src/engine/index.js";
import { engineVenue, loadScenarios, runScenario, seedFrom } from "../../src/scenarios/index.js";
import { standard } from "../engine/support/standard-games.js";

const folder = join(import.meta.dirname, "standard");
const scenarios = readdirSync(folder).flatMap((file) => loadScenarios(join(folder, file)));
const parts = scenarios.flatMap(({ theme, setup }) =>
  setup.cast.flat().flatMap((ref) => roleOf(theme, parseRoleRef(theme, ref)).parts),
);
const missing = (all, used) => all.map(({ id }) => id).filter((id) => !used.includes(id));

it("every standard role is in a scenario", () => {
  const dealt = parts.map(({ role }) => role.id);
  expect(missing(standard.roles, dealt)).toEqual([]);
});

it("every standard modifier is in a scenario", () => {
  const dealt = parts.flatMap(({ modifiers }) => modifiers.map(({ rules }) => rules.id));
  expect(missing(standard.modifiers, dealt)).toEqual([]);
});

it("no standard scenario depends on a lot", async () => {
  for (const scenario of scenarios) {
    for (const seed of ["2", "3"]) {
      const reseeded = { ...scenario, setup: { ...scenario.setup, seed: seedFrom(seed) } };
      expect((await runScenario(reseeded, engineVenue(reseeded))).failures, scenario.name).toEqual([]);
    }
  }
});
