import { describe, expect, test } from "vitest";
import { startGame, step } from "../../src/engine/index.js";
import { readRecord, verifyRecord } from "../../src/fairness/index.js";
import { engineVenue, loadScenarios, runScenario } from "../../src/scenarios/index.js";
import { builtInThemes, readThemeFile } from "../../src/themes/index.js";
import { RELEASES } from "./releases.js";
import { expectAsReleased } from "./reports.js";

const play = (scenario) => runScenario(scenario, engineVenue(scenario));

/** The events that this theme gives for each input of a record. */
function replay(theme, { log: [opening, ...entries] }) {
  const steps = [startGame(theme, opening.input.setup)];
  for (const { input } of entries) steps.push(step(theme, steps.at(-1).state, input));
  return steps.map(({ events }) => events);
}

describe.each(RELEASES)("the files of $version", (release) => {
  const scenarios = loadScenarios(release.unzipped("rule-scenarios.yaml.gz"));

  test("its example scenarios, one with a theme file of its own, give the reports that they gave", async () => {
    const { args, lines } = release.json("outputs.json.gz").find((it) => it.args[0] === "scenario");
    const examples = args.filter((it) => it.endsWith(".yaml")).flatMap((name) => loadScenarios(release.path(name)));
    expectAsReleased(release, await Promise.all(examples.map(play)), lines);
  });

  describe.each(release.themeIds)("%s", (id) => {
    const record = readRecord(release.bytes(`records/${id}.json.gz`));
    const exported = readThemeFile(release.bytes(`exports/${id}.yaml.gz`));
    const builtIn = builtInThemes().find((theme) => theme.id === id);

    test("the record holds, with no part unchecked", () => {
      expect(verifyRecord(record)).toMatchObject({ dealt: expect.anything(), unchecked: [] });
    });

    test("the export and the built-in theme play the recorded game", () => {
      expect(exported.problems).toBeUndefined();
      for (const theme of [exported.theme, builtIn])
        expect(replay(theme, record)).toMatchObject(record.log.map(({ events }) => events));
    });

    test("the rule scenarios hold with the export and with the built-in theme", async () => {
      const own = scenarios.filter(({ theme }) => theme.id === id);
      expect(own).not.toEqual([]);
      for (const theme of [exported.theme, builtIn]) {
        const reports = await Promise.all(own.map((scenario) => play({ ...scenario, theme })));
        expect(reports.filter(({ ok }) => !ok)).toEqual([]);
      }
    });
  });
});
