import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { engineVenue, loadScenarios, runScenario } from "../../src/scenarios/index.js";
import { readThemeFile, themeJsonSchema } from "../../src/themes/index.js";

const page = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), "utf8");
const examplesOf = (text) => [...text.matchAll(/```yaml\n([^`]*)```/g)].map(([, example]) => example);
const [guide, reference] = [page("themes"), page("language")];
const [myTown, fairground, fairgroundScenarios, islands] = examplesOf(guide);

it("has examples in the guide and the reference that make a valid theme", () => {
  expect(readThemeFile(Buffer.from([myTown, islands, ...examplesOf(reference)].join("")))).toEqual({
    theme: expect.objectContaining({
      id: "my-town",
      map: expect.objectContaining({ noun: "island" }),
      wins: [expect.anything()],
    }),
  });
});

it("plays the roles that the guide invents, as it says", async () => {
  const folder = mkdtempSync(join(tmpdir(), "nightfall-guide-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "fairground.yaml"), fairground);
  writeFileSync(join(folder, "scenarios.yaml"), fairgroundScenarios);
  const scenarios = loadScenarios(join(folder, "scenarios.yaml"));
  expect(scenarios).toHaveLength(3);
  for (const scenario of scenarios) expect((await runScenario(scenario, engineVenue(scenario))).failures).toEqual([]);
});

it("explains every keyword and field of a role, a modifier, a status and a chat", () => {
  const { anyOf, definitions } = themeJsonSchema();
  const { roles, modifiers, statuses, chats, wins, tags, map } = anyOf[0].properties;
  const words = new Set();
  JSON.stringify([roles, modifiers, statuses, chats, wins, tags, map.properties.places, definitions], (_, node) => {
    for (const word of [...Object.keys(node?.properties ?? {}), ...(node?.enum ?? []), node?.const ?? []].flat())
      words.add(word);
    return node;
  });
  expect([...words]).toEqual(expect.arrayContaining(["attack", "in-company", "rankOutsideLoops", "expiry"]));
  const code = [...(guide + reference).replace(/```[^`]*```/g, "").matchAll(/`([^`]+)`/g)].flatMap(([, text]) =>
    text.split(/[^\w-]+/),
  );
  expect([...words].filter((word) => word !== "type" && !code.includes(word))).toEqual([]);
});
