import { expect, test } from "vitest";
import { isOver, seatView } from "../../src/hosting/game/index.js";
import { builtInThemes } from "../../src/themes/index.js";
import { expectToProveEveryFeature, practise, SECONDS } from "../support/practice.js";
import { accepted, useStage } from "../support/table.js";

const bot = useStage();
const THEMES = builtInThemes().map(({ id }) => id);

test.each(THEMES)("a practice game of %s plays to its end, and proves every feature", async (theme) => {
  await expectToProveEveryFeature(await practise(bot.server(), { theme }));
});

test("the largest practice game plays to its end", async () => {
  await expectToProveEveryFeature(await practise(bot.server(), { players: 31 }));
});

test.each(THEMES)("%s takes minutes for a person who moves within 20 seconds and never presses Next", async (theme) => {
  const town = await practise(bot.server(), { theme });
  const { stage } = bot;
  const began = stage.now;
  while (!isOver(await town.game())) {
    const phase = await town.phase();
    const isOpen = async () => (await town.phase()) === phase;
    await stage.wait(8 * SECONDS);
    for (let waited = 8; await isOpen(); waited += 4) {
      if (waited === 20) await move(town);
      await stage.wait(4 * SECONDS);
    }
  }
  expect(stage.now - began).toBeLessThan(10 * 60 * SECONDS);
});

async function move(town) {
  const table = await town.table();
  const { phase, seats, self } = seatView(table, 0);
  if (phase.kind === "day") {
    await town.ok("host", "vote");
    const { seat } = seats.findLast(({ status }) => status === "alive");
    accepted(await town.choose("host", "Vote for", table.game.players[seat].name));
    return;
  }
  const { id: ability } = self.abilities.find(({ unavailable }) => !unavailable);
  const [target] = await town.suggest("host", "act", "target", { ability, target: "" });
  await town.act("host", target, { ability });
}
