import { describe, expect, test } from "vitest";
import { nightfall, scratchFolder } from "../support/process.js";
import { slashBreaks } from "./breaks.js";
import { RELEASES } from "./releases.js";
import { expectAsReleased } from "./reports.js";

async function outputOf(args, cwd = scratchFolder()) {
  const run = nightfall(args, { cwd });
  expect(await run.ended, run.stderr + run.stdout).toBe(0);
  return run.stdout;
}

describe.each(RELEASES)("the command line of $version", (release) => {
  const outputs = release.json("outputs.json.gz").map((it) => [it.args.join(" "), it]);

  test.each(outputs)("%s prints the keys and values that it printed", async (_, { args, lines }) => {
    const printed = (await outputOf(args, release.path("."))).trim().split("\n");
    // How many requests a game takes is the bot's own business.
    const released = lines.map((line) => ("requests" in line ? { ...line, requests: expect.any(Number) } : line));
    expectAsReleased(
      release,
      printed.map((line) => JSON.parse(line)),
      released,
    );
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
