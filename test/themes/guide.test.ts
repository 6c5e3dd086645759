import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readThemeFile, themeJsonSchema } from "../../src/themes/index.js";

const guide = readFileSync(new URL("../../docs/themes.md", import.meta.url), "utf8");

it("has examples in the guide that make a valid theme", () => {
  const examples = [...guide.matchAll(/```yaml\n([^`]*)```/g)].map(([, text]) => text);
  expect(readThemeFile(Buffer.from(examples.join("")))).toMatchObject({
    theme: { id: "my-town", map: { noun: "island" } },
  });
});

it("explains every effect and passive in the guide", () => {
  const types = [...JSON.stringify(themeJsonSchema()).matchAll(/"const":"([a-z-]+)"/g)].map(([, type]) => type);
  expect(types).toContain("attack");
  expect(types.filter((type) => !guide.includes(`\`${type}\``))).toEqual([]);
});
