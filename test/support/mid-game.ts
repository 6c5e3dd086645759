import { createHash } from "node:crypto";
import { loadTable } from "../../src/hosting/game/find-game.js";
import { isOver } from "../../src/hosting/game/game.js";
import { seatView, viewOf } from "../../src/hosting/game/people.js";
import { commandFor } from "../../src/rehearsal/moves.js";
import { fillLobby } from "../../src/rehearsal/scripted-game.js";
import { DM, refusalIn } from "../../src/rehearsal/server.js";
import { scriptedMoves } from "../../src/simulator/index.js";

const NAMES = "ann bob cy dee eli fay gus hal ivy jo kit lee max nia oz pia".split(" ");
const USUAL_PLAYERS = 9;
const ATTEMPTS = 20;
const MOST_PHASES = 200;

export function tableOf(stage, gameId) {
  return loadTable(stage.hosting(), gameId);
}

export async function type(stage, { userId, place, command, options = {} }) {
  const { discord } = stage;
  const channelId = place === DM ? discord.dmChannelId(userId) : place;
  const outcome = await stage.act(() => discord.command(userId, channelId, command, options));
  if (refusalIn(outcome)) throw new Error(`/${command} was refused: ${refusalIn(outcome)}`);
  return outcome.reply;
}

/** A game left in its second day or later with votes standing, or in such a night with orders standing. */
export async function gameInTheMiddle(stage, theme, kind: "day" | "night") {
  const size = Math.max(USUAL_PLAYERS, theme.minPlayers);
  const names = Array.from({ length: size }, (_, seat) => NAMES[seat] ?? `player${seat}`);
  // By chance a game can be over too soon.
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const { server, hostId, gameId } = await fillLobby(stage, theme, names);
    await server.require(hostId, server.townId, "game start");
    const isThere = ({ state }) =>
      state.phase.kind === kind && state.phase.number > 1 && (kind === "day" ? state.votes : state.orders).length > 1;
    for (let table = await tableOf(stage, gameId); !isOver(table.game); table = await tableOf(stage, gameId)) {
      if (!(await playPhase(stage, gameId, isThere))) continue;
      if (isThere((await tableOf(stage, gameId)).game)) return gameId;
      await server.require(hostId, server.townId, "host next");
    }
  }
  throw new Error(`No game of ${theme.id} came to a second ${kind}.`);
}

/** Scripted players make their moves, until `enough` holds. Returns whether the phase is still open. */
async function playPhase(stage, gameId, enough = (_game) => false) {
  const hosting = stage.hosting();
  let table = await loadTable(hosting, gameId);
  const opened = table.game.timing.phaseStartedAt;
  let draws = 0;
  const random = () => createHash("sha256").update(`${opened} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  for (const seat of table.game.players.keys()) {
    for (const input of scriptedMoves(table.theme, seatView(table, seat), random)) {
      await type(stage, commandFor(table.game, input));
      table = await loadTable(hosting, gameId);
      if (isOver(table.game) || table.game.timing.phaseStartedAt !== opened) return false;
      if (enough(table.game)) return true;
    }
  }
  return true;
}

export async function playToTheEnd(stage, gameId) {
  // A game that lay idle while another was played has paused itself.
  const { pause, hostIds, channelId } = (await tableOf(stage, gameId)).game;
  if (pause) await type(stage, { userId: hostIds[0], place: channelId, command: "host resume" });
  for (let phase = 0; phase < MOST_PHASES && !isOver((await tableOf(stage, gameId)).game); phase++) {
    if (await playPhase(stage, gameId)) await stage.passDeadline(gameId);
  }
  return tableOf(stage, gameId);
}

/** What a game is, in terms that do not depend on how it is stored. */
export async function factsOf(stage, gameId) {
  const table = await tableOf(stage, gameId);
  const { game } = table;
  const { phase, seats, tally, orders, chats } = viewOf(table, { is: "host" });
  const name = (target) => game.players[target]?.name ?? target;
  return {
    phase: `${phase.kind} ${phase.number}`,
    deadline: new Date(game.timing.deadline).toISOString(),
    roles: seats.map(({ seat, role, team, status }) => `${name(seat)}: ${role}, ${team}, ${status}`),
    votes: tally.wagons.flatMap(({ target, voters }) => voters.map((by) => `${name(by)}: ${name(target)}`)),
    orders: orders.map(({ by, ability, target }) => `${name(by)}: ${ability} ${name(target)}`),
    results: seats.flatMap(({ seat }) =>
      seatView(table, seat).self.results.map((it) => `${name(seat)}: ${it.ability} ${name(it.target)} ${it.result}`),
    ),
    chats: chats.map(({ id, members }) => `${id}: ${members.map(name).join(", ")}`),
    logEntries: await stage.db.logEntry.count({ where: { gameId } }),
  };
}

/** Lets each game's stored deadline pass with no further move, and gives what came of its votes and orders. */
export async function resolveAsTheyStand(stage, gameIds) {
  const games = await Promise.all(gameIds.map(async (id) => (await tableOf(stage, id)).game));
  const outcomes = {};
  for (const { id, timing } of games.sort((a, b) => a.timing.deadline - b.timing.deadline)) {
    if ((await tableOf(stage, id)).game.timing.deadline === timing.deadline) await stage.passDeadline(id);
    const { phase, roles, results } = await factsOf(stage, id);
    outcomes[id] = { phase, roles, results };
  }
  return outcomes;
}
