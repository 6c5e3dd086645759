import { PermissionFlagsBits as Can, ChannelType } from "discord.js";
import { expect, test } from "vitest";
import { INVITE_PERMISSIONS } from "../../src/discord/permissions.js";
import { startGame, viewFor } from "../../src/engine/index.js";
import { newPlayer, seatView } from "../../src/hosting/game/index.js";
import { expire } from "../../src/hosting/jobs/expiry.js";
import { informed, seededRandom } from "../../src/simulator/index.js";
import { builtInThemes, exportTheme } from "../../src/themes/index.js";
import { expectToProveEveryFeature, listIn, next, playOut, practise, SECONDS } from "../support/practice.js";
import { accepted, refusalIn, textOf, useStage } from "../support/table.js";

const bot = useStage();
const NIGHT_FIRST = { firstPhase: "night" };

async function importVariant(town, id, changes) {
  const classic = builtInThemes().find((theme) => theme.id === "classic");
  const data = Buffer.from(exportTheme({ ...classic, id, ...changes(classic) }));
  await town.ok("host", "theme import", { file: { name: "theme.yaml", data } });
}

test("a practice game plays to its end, and proves every feature", async () => {
  await expectToProveEveryFeature(await practise(bot.server(), { theme: "party", players: 5 }));
});

test("a practice game of the standard theme plays to its end", async () => {
  const town = await practise(bot.server(), { theme: "standard", players: 9 });
  await playOut(town);
  expect((await town.game()).status).toBe("ended");
});

test("a day lasts two minutes, or ends a few seconds after the person has voted from the menu", async () => {
  const town = await practise(bot.server());
  expect((await town.view()).tally.notVoting).toEqual([0]);
  await bot.stage.wait(60 * SECONDS);
  expect(await town.phase()).toBe("Day 1");
  expect(await town.refused("host", "vote", { player: town.discord.botId })).toContain("pick from the menu");
  await town.ok("host", "vote");
  expect(accepted(await town.choose("host", "Vote for", "Clover"))).toContain("Clover Bot");
  await bot.stage.wait(10 * SECONDS);
  expect(await town.phase()).toBe("Day 1");
  await bot.stage.wait(12 * SECONDS);
  expect(await town.phase()).not.toBe("Day 1");
});

test("left alone, over a restart, the bots finish the game, which counts in no stats", async () => {
  const town = await practise(bot.server(), { theme: "party", players: 5 });
  await bot.stage.restart();
  await bot.stage.wait(30 * 60 * SECONDS);
  expect((await town.game()).status).toBe("ended");
  const { unproven } = listIn(town.said());
  expect(unproven.slice(0, 2)).toEqual([expect.stringContaining("Menus"), expect.stringContaining("Forms")]);
  expect(listIn(accepted(await town.choose("host", "Try this menu", "This menu"))).worked).toContain("- Menus");

  expect(await town.ok("host", "stats")).toContain("No game has been played");
  await bot.stage.wait(4 * 86_400 * SECONDS);
  expect((await expire(bot.stage.hosting(), { gameDays: 1, messageDays: 1 })).games).toBe(1);
  expect(await town.ok("host", "stats", { member: town.id("host") })).toContain("no game here");
});

test("bots leave the deciding vote until the person has had a say", async () => {
  const town = bot.server();
  await importVariant(town, "quick", ({ settings }) => ({ settings: { ...settings, lynch: "majority" } }));
  let game;
  // Bots do not always agree on a victim.
  while (!game?.practice.waitingVotes.length) {
    if (game) {
      await town.ok("host", "game cancel");
      await town.press("host", "Cancel the game");
    }
    game = await (await practise(town, { theme: "quick" })).game();
  }
  expect(await town.phase()).toBe("Day 1");
  await next(town);
  expect((await town.view()).seats.filter(({ status }) => status === "dead")).toHaveLength(1);
});

/** A practice game with exactly this cast, the person's role first. */
async function dealt(roles, rules) {
  const town = await bot.lobby(["host"]);
  await town.change(({ game }) => {
    game.practice = { waitingVotes: [], findings: {} };
    for (let seat = 1; seat < roles.length; seat++) {
      game.players.push({
        ...newPlayer({ userId: `bot-${seat}`, username: `b${seat}`, name: `b${seat}` }),
        isBot: true,
      });
    }
  });
  await town.deal({ ...roles }, rules);
  await bot.stage.wait(4 * SECONDS);
  return town;
}

test("bots take up the kill that the person picks", async () => {
  const town = await dealt(["mafia", "mafia", "villager", "villager", "villager", "villager", "villager"], NIGHT_FIRST);
  const view = seatView(await town.table(), 0);
  const [{ target: theirs, ability }] = view.self.allyPicks;
  const mine = view.self.abilities[0].targets.find((seat) => seat > 1 && seat !== theirs);
  await town.act("host", `b${mine}`, { ability });
  await bot.stage.wait(2 * SECONDS);
  expect(new Set(seatView(await town.table(), 0).self.allyPicks.map(({ target }) => target))).toEqual(new Set([mine]));
});

test("bots leave the person alone for the first night and day, and their votes share a post", async () => {
  // Each of these picks somebody, so without the courtesy some would pick the person.
  const town = await dealt(["villager", "mafia", ...Array(18).fill("detective")], NIGHT_FIRST);
  await bot.stage.wait(20 * SECONDS);
  expect(await town.phase()).toBe("Day 1");
  const moves = (await town.expectLogToReplay()).map(({ input }) => input).filter((input) => "target" in input);
  expect(moves.length).toBeGreaterThan(35);
  expect(moves.filter(({ target }) => target === 0)).toEqual([]);
  expect(town.posts().filter((post) => textOf(post).includes("** votes for")).length).toBeLessThan(3);
});

test("help tells of the practice game, and in one, of the menu and of Next", async () => {
  const town = bot.server();
  expect(await town.ok("host", "help")).toContain("`/game practice`");
  await practise(town);
  const help = await town.ok("host", "help");
  expect(help).toMatch(/`\/vote` by itself opens a menu.*\*\*Next\*\*/s);
  expect(help).not.toMatch(/@player|replace/);
  expect(accepted(await town.press("Zoë", "Help"))).not.toContain("/join");
  expect(await town.ok("host", "leave")).not.toContain("replacement");
});

test("the bots never look at the person's seat", () => {
  const theme = builtInThemes().find(({ id }) => id === "classic");
  const cast = ["detective", "mafia", "villager", "doctor", "villager"].map((role) => [role]);
  const { state } = startGame(theme, { seed: "0".repeat(64), settings: theme.settings, cast });
  const seen = new Set();
  const look = (seat) =>
    seen.add(seat) && viewFor(theme, state, seat === undefined ? { is: "public" } : { is: "seat", seat });
  const moves = [...informed(theme, seededRandom("1"), { without: [0] })(look)];
  expect(moves.map(({ by }) => by).sort()).toEqual([1, 2, 3, 4]);
  expect(seen).toEqual(new Set([undefined, 1, 2, 3, 4]));
});

test("an admin's chats go by DM, and a thread is checked all the same", async () => {
  const town = bot.server();
  await town.ok("owner", "game practice", { where: "new" });
  const { id } = town.discord.channels(town.guildId).find(({ name }) => name === "mafia-practice");
  await bot.stage.wait(4 * SECONDS);
  const { game } = await town.table(id);
  expect(game).toMatchObject({ chatMode: "relay", practice: { findings: { thread: { outcome: "worked" } } } });
  expect(town.discord.channels(town.guildId).filter(({ type }) => type === ChannelType.PrivateThread)).toEqual([]);
});

test("the list names each thing that failed, with its fix", async () => {
  const town = bot.server();
  town.discord.setBotPermissions(town.guildId, INVITE_PERMISSIONS & ~Can.ManageThreads);
  town.discord.setDmsOpen(town.id("host"), false);
  await town.ok("host", "game practice", { players: 5 });
  // As another bot might.
  town.discord.setOverwrite(town.townId, { id: town.guildId, type: 0, allow: Can.SendMessages, deny: 0n });
  await bot.stage.wait(4 * SECONDS);
  await playOut(town);
  const { failed, worked } = listIn(town.said());
  expect(failed).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/Opening the channel.*no other bot/),
      expect.stringMatching(/Private threads.*Manage Threads/),
      expect.stringMatching(/DMs.*Privacy Settings/),
    ]),
  );
  expect(worked).toEqual(expect.arrayContaining(["- Pinned posts", "- Files"]));
});

test("a start that fails says why, and leaves no lobby of bots behind", async () => {
  const town = bot.server();
  town.discord.setBotPermissions(town.guildId, INVITE_PERMISSIONS & ~Can.ManageRoles);
  const { failed, worked } = listIn(await town.ok("host", "game practice"));
  expect(failed).toEqual([expect.stringContaining("Manage Roles")]);
  expect(worked).toEqual([]);
  await town.ok("host", "game create", { theme: "classic" });
});

test("it takes a lobby's permission and a sound size, and is the caller's alone", async () => {
  const town = bot.server();
  expect(await town.refused("Zoë", "game practice")).toContain("Manage Channels");
  expect(await town.refused("host", "game practice", { theme: "Star Wars", players: 6 })).toContain("at least 10");
  await practise(town);
  expect(await town.refused("host", "game practice")).toContain("has a game already");
  expect(refusalIn(await town.press("Zoë", "Next"))).toContain("Only the person");
  const lounge = town.discord.createChannel(town.guildId, "lounge");
  expect(await town.refused("Zoë", "join", {}, lounge)).toContain("practice game");
  const { message, control } = town.findControl("host", town.townId, (it) => it.label === "Next");
  await next(town);
  const again = await bot.stage.act(() => town.discord.press(town.id("host"), message.id, control.custom_id));
  expect(refusalIn(again)).toContain("was for Day 1");
});

test("in any game, /vote by itself opens the menu by day, and says why not at night", async () => {
  const town = await bot.game({ ann: "mafia", bob: "villager", cy: "villager", dee: "villager", eli: "villager" });
  await town.ok("bob", "vote");
  accepted(await town.choose("bob", "Vote for", "cy"));
  expect(town.said()).toContain("**bob** votes for **cy**");
  await town.next();
  expect(await town.refused("host", "vote")).toContain("not a player");
  const lounge = town.discord.createChannel(town.guildId, "lounge");
  expect(await town.refused("ann", "vote", {}, lounge)).toContain("It is night");
});
