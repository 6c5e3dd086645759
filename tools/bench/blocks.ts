import { setTimeout as sleep } from "node:timers/promises";
import type { Change } from "../../src/hosting/game/index.js";
import type { Server } from "../../src/rehearsal/server.js";
import type { OptionValue } from "../../src/stand-in/index.js";
import { built } from "../built.js";
import { rounded } from "./figures.js";
import { coupledTheme, crowdedTheme, tangledTheme } from "./limit-themes.js";

/** What one server brings. `played` is the theme of its game, and casts are drawn for the others too. */
interface Load {
  played: string;
  files: Record<string, string>;
  players: number;
  cycles: number;
  votesPerDay: number;
  finishedGames: number;
}

type Timed = (name: string, work: () => Promise<unknown>) => Promise<void>;

/** The longest that the main thread is kept from other work, by an ordinary server and by one at every limit. */
export async function measureBlocks(cycles: number, finishedGames: number): Promise<Record<string, unknown>> {
  const { builtInThemes, exportTheme } = await built<typeof import("../../src/themes/index.js")>("themes/index.js");
  const starWars = builtInThemes().filter(({ id }) => id === "star-wars");
  const ordinary = await blocksUnder({
    played: "star-wars",
    files: Object.fromEntries(starWars.map((theme) => [theme.id, exportTheme(theme)])),
    players: 24,
    cycles: 2,
    votesPerDay: 50,
    finishedGames: 20,
  });
  const themes = [coupledTheme(), tangledTheme(), crowdedTheme()];
  const atLimits = await blocksUnder({
    played: "crowded",
    files: Object.fromEntries(themes.map((theme) => [theme.id, JSON.stringify(theme)])),
    players: 100,
    cycles,
    votesPerDay: 1000,
    finishedGames,
  });
  const longest = (blocks: Record<string, number>): number => Math.max(...Object.values(blocks));
  return {
    blockAtLimitsOverOrdinary: rounded(longest(atLimits) / longest(ordinary)),
    longestBlockMs: { ordinary, atLimits },
  };
}

/** A gap between two ticks counts only as far as the process was computing, so a busy machine adds little. */
async function longestBlock(work: () => Promise<unknown>): Promise<number> {
  let [longest, at, used] = [0, performance.now(), process.cpuUsage()];
  const ticker = setInterval(() => {
    const { user, system } = process.cpuUsage(used);
    longest = Math.max(longest, Math.min(performance.now() - at, (user + system) / 1000));
    [at, used] = [performance.now(), process.cpuUsage()];
  }, 1);
  try {
    await work();
    await sleep(5);
  } finally {
    clearInterval(ticker);
  }
  return Math.round(longest);
}

async function blocksUnder(load: Load): Promise<Record<string, number>> {
  const { Stage } = await built<typeof import("../../src/rehearsal/stage.js")>("rehearsal/stage.js");
  const { Server, HOST_PERMISSIONS } =
    await built<typeof import("../../src/rehearsal/server.js")>("rehearsal/server.js");
  const blocks: Record<string, number> = {};
  const timed: Timed = async (name, work) => {
    blocks[name] = Math.max(blocks[name] ?? 0, await longestBlock(work));
  };
  const stage = await Stage.open();
  try {
    const server = new Server(stage);
    await prepare(server, server.addMember("host", { permissions: HOST_PERMISSIONS }), load, timed);
    // Delivering to a hundred players would mostly measure the stand-in, which shares this thread.
    await stage.stopBot();
    await play(server, load, timed);
    await lookBack(server, load, timed);
  } finally {
    await stage.close();
  }
  return blocks;
}

async function prepare(server: Server, hostId: string, { files, played, players }: Load, timed: Timed): Promise<void> {
  const run = (command: string, options: Record<string, OptionValue> = {}): Promise<void> =>
    timed(command, () => server.require(hostId, server.townId, command, options));
  for (const [theme, text] of Object.entries(files)) {
    await run("theme import", { file: { name: "theme.yaml", data: Buffer.from(text) } });
    await run("theme list");
    await run("theme export", { theme });
    // The longest scripts are refused, once they have been written.
    await timed("script", () => server.command(hostId, server.townId, "script", { theme, players }));
    await run("game create", { theme });
    await run("setup draw", { players });
    await run("setup add", { role: (await server.table()).theme.roles[2]?.id ?? "" });
    if (theme !== played) await run("game cancel");
  }
  const slip = "the long and winding nmae of some other role ".repeat(4);
  await timed("mistyped role", () => server.command(hostId, server.townId, "roles", { role: slip }));
  await timed("mistyped role", () => server.command(hostId, server.townId, "setup add", { role: slip }));
  await timed("autocomplete", () =>
    server.stage.discord.suggest(hostId, server.townId, "roles", "role", { role: "e" }),
  );
  const ids = (await server.table()).theme.roles.slice(2, 50).map(({ id }) => id.toUpperCase());
  const or = ids
    .join(",")
    .slice(0, 200)
    .replace(/,[^,]*$/, "");
  await run("setup add", { role: ids[0] ?? "", or, count: players - 2 });
  await run("setup draw", { players });
}

async function play(server: Server, { players, cycles, votesPerDay }: Load, timed: Timed): Promise<void> {
  const { changeGame, newPlayer, publicView, seatView, speakingSeats } =
    await built<typeof import("../../src/hosting/game/index.js")>("hosting/game/index.js");
  const { beginGame } = await built<typeof import("../../src/hosting/lobby/index.js")>("hosting/lobby/index.js");
  const { applyInput, endPhase } =
    await built<typeof import("../../src/hosting/play/index.js")>("hosting/play/index.js");
  const hosting = server.stage.hosting();
  const { id } = (await server.table()).game;
  const change = (work: (change: Change) => void): Promise<void> => changeGame(hosting, id, undefined, work);
  const vote = (it: Change, turn: number): void => {
    const seats = publicView(it)
      .seats.filter(({ status }) => status === "alive")
      .map(({ seat }) => seat);
    const [by = 0, target = 0] = [turn, turn + 1 + Math.floor(turn / seats.length)].map(
      (at) => seats[at % seats.length],
    );
    if (by !== target && !it.game.state?.votes.some((cast) => cast.by === by && cast.target === target))
      applyInput(it, { type: "vote", by, target });
  };
  const order = (it: Change, by: number): void => {
    for (const [at, { id: ability, targets, copies }] of seatView(it, by).self.abilities.entries()) {
      const target = (copies?.[by]?.targets ?? targets)[(by * 7 + at) % targets.length];
      if (target !== undefined && ability !== "kill" && (!copies || copies[by]))
        applyInput(it, { type: "act", by, ability, target, as: copies?.[by]?.role });
    }
  };
  await change(({ game }) => {
    const names = Array.from({ length: players }, (_, seat) => `player ${seat}`);
    game.players = names.map((name, seat) => newPlayer({ userId: String(1000 + seat), username: name, name }));
    game.setup.settings.firstPhase = "day";
    game.status = "starting";
  });
  await timed("start", () => change((it) => beginGame(it, "threads", "1")));
  for (let cycle = 0; cycle < cycles; cycle++) {
    await change((it) => {
      for (let turn = 1; turn < votesPerDay; turn++) vote(it, turn);
    });
    await timed("vote", () => change((it) => vote(it, votesPerDay)));
    await timed("dusk", () => change(endPhase));
    await change((it) => {
      for (const by of speakingSeats(it)) order(it, by);
    });
    await timed("dawn", () => change(endPhase));
  }
  const { game, theme } = await server.table();
  const town = theme.teams.find(({ kind }) => kind === "town")?.id;
  for (const { seat } of game.state?.players.filter(({ team, status }) => team !== town && status === "alive") ?? []) {
    await timed("removal", () =>
      change((it) => it.game.status === "running" && applyInput(it, { type: "remove", seat })),
    );
  }
}

async function lookBack(server: Server, { finishedGames }: Load, timed: Timed): Promise<void> {
  const { historyPost, illustrated, serverStats } =
    await built<typeof import("../../src/hosting/reading/index.js")>("hosting/reading/index.js");
  const hosting = server.stage.hosting();
  const table = await server.table();
  await timed("history", () => historyPost(hosting, table, { day: 1, page: 0 }));
  const illustrations = { page: { page: true }, record: { record: true }, map: { map: { is: "public" } } } as const;
  for (const [name, illustration] of Object.entries(illustrations)) {
    await timed(name, async () => {
      if (!(await illustrated(hosting, table, { text: "", illustration })).files)
        throw new Error(`No ${name} was made.`);
    });
  }
  await hosting.db.$executeRaw`
    INSERT INTO "Game" ("guildId", "channelId", status, "themeId", "userIds", details, state, "createdAt")
    SELECT "guildId", "channelId", status, "themeId", "userIds", details, state, "createdAt"
    FROM "Game", generate_series(2, ${finishedGames}::int) WHERE id = ${table.game.id}`;
  await timed("stats", () => serverStats(hosting, server.guildId));
}
