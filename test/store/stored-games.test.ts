import { basename } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { verifyRecord } from "../../src/fairness/index.js";
import { readLog } from "../../src/hosting/game/index.js";
import { recordOf } from "../../src/hosting/play/index.js";
import { DM, textOf } from "../../src/rehearsal/server.js";
import { builtInThemes } from "../../src/themes/index.js";
import { factsOf, tableOf, type } from "../support/mid-game.js";
import { restoredStage, STORED_GAMES } from "../support/stored-games.js";

test("every built-in theme has stored games (`npm run fixtures` writes them)", () => {
  const stored = STORED_GAMES.map(({ name }) => basename(name));
  expect(stored).toEqual(expect.arrayContaining(builtInThemes().map(({ id }) => id)));
});

test.each(STORED_GAMES)("the stored games of $name open whole", async (stored) => {
  const { stage, errors } = await restoredStage(stored);
  onTestFinished(() => stage.close());
  const [byDay, byNight] = stored.games;
  expect(byDay.facts.votes).not.toEqual([]);
  expect(byNight.facts.orders).not.toEqual([]);
  for (const { id, people, facts } of stored.games) {
    expect(await factsOf(stage, id)).toEqual(facts);
    const table = await tableOf(stage, id);
    const { theme } = table;
    // The hash in the opening post must still fit, whatever fields a theme has gained since.
    const record = JSON.parse(JSON.stringify(recordOf(table, await readLog(stage.db, id))));
    expect(verifyRecord(record)).not.toHaveProperty("difference");
    const [, username, role] = facts.roles.find((it) => it.endsWith("alive")).match(/^(.+): ([^,]+)/);
    const { userId } = people.find((it) => it.username === username);
    const card = textOf(await type(stage, { userId, place: DM, command: "role" }));
    expect(card).toContain(theme.roles.find((it) => it.id === role).name);
  }
  expect(errors).toEqual([]);
});
