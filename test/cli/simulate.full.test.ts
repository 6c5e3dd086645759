import { expect, it } from "vitest";
import { nightfall } from "../support/process.js";

it("simulates a custom theme, and prints one line of JSON", async () => {
  const args = "simulate --theme docs/examples/harbour.yaml --players 8 --rule tie=random --games 60 --json";
  const run = nightfall(args.split(" "), { cwd: "." });
  expect([await run.ended, run.stderr]).toEqual([0, ""]);
  const { games, wins } = JSON.parse(run.stdout);
  expect(games).toBe(60);
  expect(wins).toHaveProperty("draw");
  expect(Object.values(wins).reduce((a, b) => a + b)).toBe(60);
});
