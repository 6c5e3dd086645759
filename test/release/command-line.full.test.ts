import { describe, expect, test } from "vitest";
import { nightfall, scratchFolder } from "../support/process.js";
import { slashBreaks } from "./breaks.js";
import { RELEASES } from "./releases.js";
import { expectAsReleased } from "./reports.js";

/** Their drawn casts now favour the stars, so a seed deals other games, unless the release's own export is played. */
const REDRAWN = ["simpsons", "star-wars"];

function shapeOf(value) {
  if (Array.isArray(value)) return [...new Set(value.map(shapeOf))];
  if (typeof value !== "object" || value === null) return typeof value;
  return Object.fromEntries(Object.entries(value).map(([key, it]) => [key, shapeOf(it)]));
}

async function outputOf(args, cwd = scratchFolder()) {
  const run = nightfall(args, { cwd });
  expect(await run.ended, run.stderr + run.stdout).toBe(0);
  return run.stdout;
}

describe.each(RELEASES)("the command line of $version", (release) => {
  const outputs = release.json("outputs.json.gz").map((it) => [it.args.join(" "), it]);
  const linesOf = async (args) =>
    (await outputOf(args, release.path(".")))
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  const drawsAnew = ([, { args }]) => ["simulate", "demo"].includes(args[0]) && REDRAWN.includes(args[2]);

  test.each(outputs.filter((it) => !drawsAnew(it)))(
    "%s prints the keys and values that it printed",
    async (_, { args, lines }) => {
      // How many requests a game takes is the bot's own business.
      const released = lines.map((line) => ("requests" in line ? { ...line, requests: expect.any(Number) } : line));
      expectAsReleased(release, await linesOf(args), released);
    },
  );

  test.each(outputs.filter(drawsAnew))("%s prints the keys that it printed", async (_, { args, lines }) => {
    const [printed] = await linesOf(args);
    const { theme, players, games, seed, rejected } = lines[0];
    expect(printed).toMatchObject(JSON.parse(JSON.stringify({ theme, players, games, seed, rejected })));
    expect(shapeOf(printed)).toMatchObject(shapeOf(lines[0]));
    if (args[0] !== "simulate") return;
    const asExported = await linesOf(args.with(2, release.unzipped(`exports/${theme}.yaml.gz`)));
    expect(asExported).toMatchObject(lines);
  });

  test("commands --json still lists every slash command", async () => {
    const printed = JSON.parse(await outputOf(["commands", "--json"]));
    expect(slashBreaks(release.json("slash-commands.json"), printed)).toEqual([]);
  });

  test.each(release.themeIds)("verify exits with 0 for its record of %s", async (id) => {
    expect(await outputOf(["verify", release.unzipped(`records/${id}.json.gz`)])).toContain("The record holds");
  });

  test("its sandbox script plays to the same end", async () => {
    const output = await outputOf(["sandbox", release.path("examples/first-game.txt")]);
    expect(output).toMatch(/Winners: bob, cy, dee and eli/);
  });
});
