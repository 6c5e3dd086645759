import { expect } from "vitest";
import { readRecord, verifyRecord } from "../../src/fairness/index.js";
import { isOver } from "../../src/hosting/game/index.js";
import { accepted } from "./table.js";

export const SECONDS = 1000;

/** A practice game in which the bots have taken their first turn. */
export async function practise(town, options = {}) {
  await town.ok("host", "game practice", options);
  await town.stage.wait(4 * SECONDS);
  return town;
}

export async function next(town) {
  accepted(await town.press("host", "Next"));
  await town.stage.wait(5 * SECONDS);
}

export async function playOut(town) {
  while (!isOver(await town.game())) await next(town);
}

/** The lines under each heading of the closing list. */
export function listIn(text) {
  const list = text.slice(text.lastIndexOf("What works in this server"));
  const under = (mark) =>
    list
      .split("\n\n")
      .find((part) => part.includes(mark))
      ?.split(mark)[1]
      .split("\n")
      .slice(1) ?? [];
  return { list, failed: under("❌"), worked: under("✅"), unproven: under("❔") };
}

export async function expectToProveEveryFeature(town) {
  expect(accepted(await town.choose("host", "Try this menu", "This menu"))).toContain("menus work");
  const { modal } = await town.press("host", "Try a form");
  accepted(await town.stage.act(() => town.discord.submitModal(town.id("host"), modal, { text: "hi" })));
  await playOut(town);

  const game = await town.game();
  expect(game.status).toBe("ended");
  const { list, failed, worked, unproven } = listIn(town.said());
  expect(failed).toEqual([]);
  expect(worked).toHaveLength(12);
  expect(unproven).toEqual([expect.stringContaining("second account")]);
  expect(list).not.toMatch(/\d{15}|[0-9a-f]{32}|host|Rehearsal/);
  expect(town.dms("host")).toContain(list.trim());
  expect(town.said()).not.toContain("bot-");
  expect(town.discord.channel(town.townId).overwrites).toEqual([]);
  expect(town.discord.channels(town.guildId).filter(({ name }) => name.endsWith("check"))).toEqual([]);
  await town.expectLogToReplay();
  const files = town.posts().flatMap(({ attachments }) => attachments);
  expect(verifyRecord(readRecord(files.find(({ name }) => name.endsWith(".json")).data))).toHaveProperty("dealt");
}
