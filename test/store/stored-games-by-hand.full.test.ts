import { expect, onTestFinished, test } from "vitest";
import { readRecord, verifyRecord } from "../../src/fairness/index.js";
import { HOUR } from "../../src/hosting/basics/index.js";
import { DM, textOf } from "../../src/rehearsal/server.js";
import { factsOf, tableOf, type } from "../support/mid-game.js";
import { restoredStage, STORED_GAMES } from "../support/stored-games.js";

test.each(STORED_GAMES)("the stored night of $name takes a host's changes, and still verifies", async (stored) => {
  const { stage, errors } = await restoredStage(stored);
  onTestFinished(() => stage.close());
  const { discord } = stage;
  const { id, channelId, facts } = stored.games[1];
  const { hostIds, players, state } = (await tableOf(stage, id)).game;
  const host = (command, options = {}) => type(stage, { userId: hostIds[0], place: channelId, command, options });
  const press = (message, label) => {
    const { custom_id } = message.components.flatMap((row) => row.components).find((it) => it.label === label);
    return stage.act(() => discord.press(hostIds[0], message.id, custom_id));
  };
  const [one, other] = players.filter((_, seat) => state.players[seat].status === "alive");

  await host("host chat make", { name: "Owlery", players: `${one.name}, ${other.name}` });
  await press(await host("host undo"), "Undo");
  expect(await factsOf(stage, id)).toEqual({ ...facts, logEntries: expect.any(Number) });

  await host("host seat card", { player: one.name, power: "You read dreams", takes: "words" });
  const order = { ability: "special order", text: "Whither the teapot?" };
  await type(stage, { userId: one.userId, place: DM, command: "act", options: order });
  await host("host pause", { until: "in 1 hour" });
  await stage.wait(HOUR + 60_000);
  await host("host next");
  await host("host tell", { player: one.name, text: "You dream of cutlery" });
  const review = await host("host review");
  expect(textOf(review)).toContain("teapot");
  await press(review, "Publish");
  expect((await factsOf(stage, id)).roles).toEqual(stored.afterTheDeadline[id].roles);
  expect(discord.messages(discord.dmChannelId(one.userId)).map(textOf).join()).toContain("cutlery");

  if ((await tableOf(stage, id)).game.status === "running")
    await press(await host("host end", { winners: "nobody" }), "End the game");
  const files = discord.messages(channelId).flatMap(({ attachments }) => attachments);
  const { data } = files.find(({ name }) => name.endsWith(".json"));
  expect(verifyRecord(readRecord(data))).not.toHaveProperty("difference");
  expect(String(data)).not.toMatch(/Owlery|read dreams|teapot|cutlery/);
  expect(errors).toEqual([]);
});
