import { expect, test } from "vitest";
import { HOUR } from "../../src/hosting/basics/schedule.js";
import { DM, useStage } from "../support/table.js";

const bot = useStage();

test("a hundred players with the worst of nicknames stay within Discord's limits, and ping nobody", async () => {
  const town = bot.server();
  const names = Array.from({ length: 100 }, (_, at) => `player_number_${at}`.padEnd(32, "_"));
  const nicks = ["@everyone", "**x**", `<@${town.id("host")}>`, "# [a](https://b.c)"];
  for (const [at, name] of names.entries()) town.addMember(name, { nick: nicks[at] ?? "*_".repeat(16) });
  const rejectedBefore = town.discord.rejected().length;
  await town.open([]);
  await town.join(names);
  expect(await town.ok("late", "join")).toContain("waiting list");
  expect((await town.game()).players).toHaveLength(100);
  await town.ok("host", "setup add", { role: "witness" });
  await town.ok("host", "game start");
  await Promise.all(names.map((name, at) => town.run(name, "vote", { player: town.id(names[(at + 1) % 100]) })));
  expect(town.tally()[0]).toMatch(/\(1\).*`\/votes` has all of it.*<t:\d+/s);
  await town.ok(names[0], "votes");
  const pages = town.discord.messages(town.channelId).filter(({ answers }) => answers?.command === "votes");
  expect(pages.flatMap(({ content }) => content.match(/\(1\)/g) ?? [])).toHaveLength(100);
  await town.ok("host", "game status");
  await town.next();
  const killer = names[(await town.game()).state.players.findIndex(({ role }) => role === "mafia")];
  expect(await town.suggest(killer, "act", "target", { target: "" }, DM)).toHaveLength(25);
  const picker = await town.press(killer, "Kill…", DM);
  expect(picker.reply.components.flatMap((row) => row.components[0].options ?? []).length).toBeGreaterThan(60);
  await town.next();
  await bot.stage.wait(23 * HOUR);
  expect(town.discord.rejected().slice(rejectedBefore)).toEqual([]);
  expect(town.said()).not.toMatch(/@everyone|\*\*x\*\*/);
  expect(town.posts().filter(({ pinged }) => pinged.everyone || pinged.users.includes(town.id("host")))).toEqual([]);
});
