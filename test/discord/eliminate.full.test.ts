import { expect, test } from "vitest";
import { readRecord } from "../../src/fairness/index.js";
import { DM, useStage } from "../support/table.js";

const table = useStage();
const CAST = { ann: "homer", bob: "legs", cy: "marge", dee: "moe", eli: "lisa", fay: "bart" };
const OLD_WORD = /.{0,60}lynch.{0,60}/i;

function messagesOf(town) {
  const { discord, guildId, people } = town;
  const dms = [...people.values()].map((id) => discord.dmChannelId(id));
  return [...discord.channels(guildId).map(({ id }) => id), ...dms].flatMap((id) => discord.messages(id));
}

const fileOf = (town, ending) =>
  messagesOf(town)
    .flatMap(({ attachments }) => attachments)
    .find(({ name }) => name.endsWith(ending)).data;

test("no message of a whole game says “lynch”", async () => {
  const town = await table.lobby(Object.keys(CAST), "simpsons");
  const rule = (name, value) => town.ok("host", "setup rule", { name, value });
  await rule(" Eliminate", "YES");
  expect(await rule("majorityFromDay", "2")).toContain("until you set `elimination`");
  expect(await rule("noelimvote", "majority")).toContain("(`noElimVote`)");
  expect(await rule("revealLynched", "role")).toContain("An elimination reveals the player's role.");
  expect(await town.refused("host", "setup rule", { name: "elimination", value: "x" })).toMatch(/^elimination cannot/);
  await town.refused("host", "setup rule", { name: "zzz", value: "x" });
  const suggested = await town.suggest("host", "setup rule", "value", { name: "elimination", value: "" });
  expect(suggested).toContain("plurality: Whoever has the most votes at the deadline is eliminated.");
  await town.deal(CAST, { noLynchVote: "majority", idleSelfVote: false });

  expect(await town.ok("cy", "help")).toContain("`/noelim` votes for nobody");
  await town.press("cy", "Rules of this game");
  expect(await town.ok("cy", "roles", { role: "homer" })).toContain("survive being eliminated");
  await town.ok("cy", "vote");
  await town.press("cy", "Vote for nobody");
  expect(await town.ok("dee", "noelim")).toContain("to eliminate nobody");
  expect(await town.ok("eli", "nolynch")).toContain("to eliminate nobody");
  await town.next();
  await town.next();
  await town.vote("cy", "ann");
  await town.next();
  expect(town.said()).toContain("**ann** was voted out, but was spared.");
  await town.next();
  await town.vote("cy", "bob");
  for (const command of ["votes", "history", "host log", "host status"]) await town.ok("host", command);
  await town.ok("ann", "role", {}, DM);
  await town.next();

  expect(await town.phase()).toBe("over");
  expect(town.said()).toContain("**bob** was eliminated.");
  const shown = messagesOf(town).map(({ content, embeds, components }) => [content, embeds, components]);
  expect(JSON.stringify(shown).match(OLD_WORD)?.[0]).toBeUndefined();
  expect(String(fileOf(town, ".html")).match(OLD_WORD)?.[0]).toBeUndefined();
  expect(readRecord(fileOf(town, ".json")).theme).not.toHaveProperty("eliminate");
});

test("what people write is left as they wrote it", async () => {
  const cast = { lynch: "villager", bob: "mafia", cy: "villager", dee: "villager", eli: "villager" };
  const town = await table.game(cast, { houseRules: { eliminate: "on" } });
  await town.ok("host", "host narrate", { text: "A lynch mob gathers." });
  await town.ok("bob", "vote", { player: town.id("lynch") });
  await town.vote("cy", "lynch");
  await town.vote("dee", "lynch");
  await town.next();
  expect(town.said()).toContain("A lynch mob gathers.");
  expect(town.said()).toContain("**lynch** was eliminated.");
});

test("a standard game can go back to the older word", async () => {
  const cast = { ann: "vanilla", bob: "goon", cy: "vanilla", dee: "vanilla", eli: "vanilla" };
  const town = await table.game(cast, { theme: "standard", houseRules: { eliminate: "off" } });
  expect(await town.ok("ann", "noelim")).toContain("to lynch nobody");
});
