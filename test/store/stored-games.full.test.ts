import { expect, onTestFinished, test, vi } from "vitest";
import { playToTheEnd, resolveAsTheyStand } from "../support/mid-game.js";
import { restoredStage, STORED_GAMES } from "../support/stored-games.js";

// Each test plays two games.
vi.setConfig({ testTimeout: 360_000 });

test.each(STORED_GAMES)("the stored games of $name resolve as they did, and play on to the end", async (stored) => {
  const { stage, errors } = await restoredStage(stored);
  onTestFinished(() => stage.close());
  const ids = stored.games.map(({ id }) => id);
  expect(await resolveAsTheyStand(stage, ids)).toEqual(stored.afterTheDeadline);

  for (const { id, channelId } of stored.games) {
    expect((await playToTheEnd(stage, id)).game.status).toBe("ended");
    // The page is made from the whole log, the stored part included.
    const files = stage.discord.messages(channelId).flatMap(({ attachments }) => attachments);
    expect(files.filter((file) => file.name.endsWith(".html"))).toHaveLength(1);
  }
  expect(errors).toEqual([]);
});
