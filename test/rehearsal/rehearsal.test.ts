import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { commandDefinitions } from "../../src/discord/commands/index.js";
import { playDemo } from "../../src/rehearsal/demo.js";
import { playThroughDiscord } from "../../src/rehearsal/discord-table.js";
import { Sandbox } from "../../src/rehearsal/sandbox.js";
import { engineVenue, loadScenarios, runScenario } from "../../src/scenarios/index.js";
import { builtInThemes } from "../../src/themes/index.js";
import { useStage } from "../support/table.js";

const bot = useStage();
const wholeGames = loadScenarios(fileURLToPath(new URL("whole-games.yaml", import.meta.url)));

async function rehearse(lines) {
  const [output, problems] = [[], []];
  const sandbox = new Sandbox(bot.stage, { write: (line) => output.push(line), colour: false }, ".");
  for (const line of lines) problems.push(await sandbox.run(line));
  return { output: output.join("\n"), problems: problems.filter(Boolean) };
}

test("the demo plays to a winner, with votes and night orders, and no request is rejected", async () => {
  const lines = [];
  const theme = builtInThemes().find(({ id }) => id === "party");
  const output = { write: (line) => lines.push(line), colour: false };
  const result = await playDemo(bot.stage, { theme, players: 7, seed: "1", output });
  expect(result).toMatchObject({ theme: "party", players: 7, rejected: 0 });
  expect(result.winners.length).toBeGreaterThan(0);
  expect(lines.join("\n")).toMatch(/dm \/act.*#town \/vote @.*Game over/s);
  expect(["ann", "bob", "cy", "dee", "eli", "fay", "gus"]).toEqual(expect.arrayContaining(result.winners));
  const { channelId } = await bot.stage.db.game.findFirstOrThrow({ orderBy: { id: "desc" } });
  const files = bot.stage.discord.messages(channelId).flatMap(({ attachments }) => attachments);
  const page = String(files.find(({ name }) => name.endsWith(".html")).data);
  for (const part of ["Bobcat in a Trenchcoat", "who moved on"]) expect(page.includes(part), part).toBe(true);
  expect(bot.stage.discord.commands()).toMatchObject(JSON.parse(JSON.stringify(commandDefinitions())));
});

test("the example script plays a whole game, and shows who can see what", async () => {
  const script = readFileSync(new URL("../../docs/examples/first-game.txt", import.meta.url), "utf8");
  const { output, problems } = await rehearse(script.split("\n"));
  expect(problems).toEqual([]);
  expect(output).toContain("-- Suggestions: bob | cy | dee | eli");
  expect(output).toContain("[#town, only cy]");
  expect(output).toContain("[#thread-1, seen by ann, host, owner]");
  expect(output).toContain("-- #town: host, owner can post");
  expect(output).toMatch(/Winners: bob, cy, dee and eli/);
});

test("the sandbox edits and deletes posts, and forgives case and spacing", async () => {
  const { output, problems } = await rehearse([
    "\uFEFFAnn  #Town hello\r",
    "",
    "\u001b[32mANN edit #town goodbye\u001b[0m",
    "ann delete #town",
    "ann #town /HELP",
    "ann #town /game create theme:party",
    "ann #town /setup\u00a0schedule day:“36 hours”",
  ]);
  expect(problems).toEqual([]);
  expect(output).toContain("Days last 36 hours");
  expect(output).toMatch(/ann: hello.*ann \(edited\): goodbye.*ann \(deleted\).*only ann/s);
});

test("a line that the sandbox cannot act out says why", async () => {
  const { problems } = await rehearse([
    "ann town hi",
    "ann #town /dance",
    "ann #town /vote who:bob",
    "ann #town /vote zed",
    "wait a while",
    "ann press dm Go",
  ]);
  const causes = [
    "#channel or dm",
    "no /dance",
    "no option who",
    "no member called",
    "not a length of time",
    "no button",
  ];
  expect(problems).toEqual(causes.map((cause) => expect.stringContaining(cause)));
});

test.each(builtInThemes())(
  "a scenario gives the same report through Discord, with restarts, as it does directly: a whole game of $id",
  async ({ id }) => {
    const scenario = wholeGames.find(({ theme }) => theme.id === id);
    const report = await playThroughDiscord(bot.stage, scenario, true, bot.errors);
    expect(report).toEqual(await runScenario(scenario, engineVenue(scenario)));
    expect(report).toMatchObject({ ok: true, final: { phase: "over" } });
  },
);

test("through Discord, a result that never arrives fails the scenario", async () => {
  const [scenario] = wholeGames;
  const mend = bot.stage.discord.fail({
    method: "POST",
    path: /^\/users\/@me\/channels$/,
    status: 403,
    code: 50007,
    times: 1000,
  });
  const { failures } = await playThroughDiscord(bot.stage, scenario, false, bot.errors);
  mend();
  expect(failures).toContainEqual(expect.stringContaining("det did not get the result of investigate"));
});
