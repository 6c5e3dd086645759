// Each test breaks the bot in ways that leave the rules intact, and that the scenario's own steps would not notice.
import { fileURLToPath } from "node:url";
import { expect, test, vi } from "vitest";
import { act } from "../../src/discord/commands/act.js";
import { game } from "../../src/discord/commands/game.js";
import { Refused } from "../../src/hosting/basics/index.js";
import { Change } from "../../src/hosting/game/index.js";
import { playThroughDiscord } from "../../src/rehearsal/discord-table.js";
import { loadScenarios } from "../../src/scenarios/index.js";
import { useStage } from "../support/table.js";

const bot = useStage();
const [scenario] = loadScenarios(fileURLToPath(new URL("judge.yaml", import.meta.url)));
const { queue } = Change.prototype;

/** The failures of the scenario's first steps, or of all. */
async function failuresOf(steps = scenario.steps.length) {
  const shortened = { ...scenario, steps: scenario.steps.slice(0, steps) };
  const { ok, failures } = await playThroughDiscord(bot.stage, shortened, false, bot.errors);
  bot.errors.length = 0;
  expect(ok).toBe(failures.length === 0);
  return failures;
}

const starting = (...beginnings) => beginnings.map((words) => expect.toSatisfy((it) => it.startsWith(words), words));

/** Queues, in place of each task, those that `replace` gives. */
function tamperWithTasks(replace) {
  vi.spyOn(Change.prototype, "queue").mockImplementation(function (task, ...rest) {
    for (const replacement of replace(task, this.game)) queue.call(this, replacement, ...rest);
  });
}

test("every message that is silently lost is reported, at its step", async () => {
  tamperWithTasks((task) => (task.kind === "post" ? [] : [task]));
  expect(await failuresOf()).toEqual(
    starting(
      "at the start: the channel did not get the opening post",
      'at the start: the channel did not get the post "Night 1"',
      ...scenario.players.map((name) => `at the start: ${name} did not get the role card of ${name}`),
      "line 9: m did not get a message of the chat mafia",
      "line 9: the host did not get a message of the chat mafia",
      'line 11: the channel did not get the post "Dawn after Night 1"',
      'line 11: the channel did not get the post "Day 2"',
      "line 11: det did not get the result of investigate",
      "line 12: the channel did not get the post of the vote",
      "line 13: the channel did not get the post of the vote",
      'line 13: the channel did not get the post "Dusk of Day 2"',
      'line 13: the channel did not get the post "Game over',
    ),
  );
});

test("a dawn that leaves out a death, and a card or result that goes to others too, are reported", async () => {
  tamperWithTasks((task, { players }) => {
    if (task.kind !== "post") return [task];
    const { title = "", text } = task.post;
    if (title.startsWith("Dawn")) return [{ ...task, post: { title, text: text.replace("**a** died.", "") } }];
    if (title.includes("Detective")) return [task, { ...task, destination: { to: "user", userId: players[3].userId } }];
    return text.includes("they read as") ? [task, { ...task, destination: { to: "channel" } }] : [task];
  });
  expect(await failuresOf(4)).toEqual(
    starting(
      "at the start: b can read the role card of det, which is not theirs",
      'line 11: the channel did not get the post "Dawn after Night 1": "a died." is missing',
      ...["m", "a", "b"].map((name) => `line 11: ${name} can read the result of investigate`),
      "line 11: the host can read the result of investigate",
    ),
  );
});

test("a lock that does not turn, and a chat that does not open, are reported", async () => {
  tamperWithTasks((task, { state }) => {
    const isLost = task.kind === "access" || (task.kind === "chat" && task.chat === "the dead");
    const isForTheDead = task.kind === "post" && task.destination.chat === "the dead";
    return state?.phase.kind === "day" && (isLost || isForTheDead) ? [] : [task];
  });
  expect(await failuresOf(4)).toEqual([
    ...["m", "det", "b"].map((name) => `line 11: ${name} cannot post in the channel in day 2`),
    'line 11: the private chats should be read by ["a","m"], but are read by ["m"]',
  ]);
});

test("a start that throws fails the scenario", async () => {
  const { run } = game;
  vi.spyOn(game, "run").mockImplementation((request) =>
    request.options.getSubcommand() === "start" ? Promise.reject(new Error("no start")) : run(request),
  );
  expect(await failuresOf()).toEqual(
    starting(
      "at the start: /game start was refused: Something went wrong on my side",
      "at the start: the bot logged an error: A command failed (no start)",
    ),
  );
});

test("a crash is not a refusal, and nor is one in other words than the rules'", async () => {
  vi.spyOn(act, "run").mockRejectedValueOnce(new Error("no act")).mockRejectedValueOnce(new Refused("Not today."));
  expect(await failuresOf(1)).toEqual([
    expect.stringMatching(/^line 7: \/act should be refused with ".+", but the answer was: Something went wrong/),
    "line 7: the bot logged an error: A command failed (no act)",
  ]);
  expect(await failuresOf(1)).toEqual([expect.stringMatching(/^line 7: .*the answer was: Not today\.$/)]);
});

test("an illegal move that is confirmed, and a legal one that is confirmed but lost, are reported", async () => {
  vi.spyOn(act, "run").mockResolvedValue({ text: "Done." });
  expect(await failuresOf()).toEqual(
    starting("line 7: /act was accepted, but the rules say", "line 9: the bot's game is not what the rules make it"),
  );
});
