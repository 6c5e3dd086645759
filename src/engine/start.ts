import { mayNeedHost } from "./by-hand/manual.js";
import { openChats } from "./chats.js";
import { copyOf, copyWithEveryField, type PlayerCopier } from "./copy.js";
import { lockVotesIfDue } from "./day/locking.js";
import { deal, sortCast } from "./deal.js";
import type { Stepped } from "./events.js";
import { tellOfNewAbilities } from "./grants.js";
import { setUpMap } from "./map/places.js";
import { learnTeams } from "./night/changes.js";
import { setOffAll } from "./night/resolve.js";
import { hasPassive } from "./roles.js";
import type { Ruleset } from "./ruleset.js";
import { type GameSetup, type GameState, type Player, RULES_VERSION } from "./state.js";
import { chronicled } from "./story/chronicle.js";
import { Turn } from "./turn.js";

export function startGame(rules: Ruleset, setup: GameSetup): Stepped {
  const turn = begin(rules, setup, copyOf);
  return chronicled(turn, turn.state);
}

/** The same start, for a game that goes on by `stepUntold`. */
export function startUntold(rules: Ruleset, setup: GameSetup): Stepped {
  return begin(rules, setup, copyWithEveryField).done();
}

function begin(rules: Ruleset, setup: GameSetup, copyPlayer: PlayerCopier): Turn {
  if (!/^[0-9a-f]{64}$/i.test(setup.seed)) throw new Error("A seed is 64 hex digits.");
  const cast = sortCast(rules, setup.cast);
  const players = deal(rules, setup, cast).map((player) => copyPlayer(player));
  const dealt: GameState = {
    version: RULES_VERSION,
    seed: setup.seed,
    settings: setup.settings,
    phase: setup.start ?? { kind: setup.settings.nights === false ? "day" : setup.settings.firstPhase, number: 1 },
    cast,
    ...(setup.pool && { pool: setup.pool }),
    teamSizes:
      setup.secretSizes || (!setup.settings.openCast && setup.settings.openSizes === false)
        ? []
        : teamSizes(rules, players),
    players,
    chats: [],
    votes: [],
    excused: [],
    orders: [],
    quietPhases: 0,
  };
  const turn = new Turn(rules, dealt, copyPlayer);
  openChats(turn);
  for (const { seat } of players) learnTeams(turn, seat);
  for (const { seat, credits } of setup.credits ?? []) turn.update(seat, { credits });
  for (const { seat, takes } of setup.specials ?? []) turn.update(seat, { special: takes });
  // By all that could have been dealt, since everyone sees that the nights wait for a host.
  if (setup.specials?.length || mayNeedHost(rules, setup.pool ?? cast.flat())) turn.state.byHand = true;
  setUpMap(turn, setup);
  setOffAll(turn, { start: true, "role-taken": true });
  lockVotesIfDue(turn);
  turn.announce({ type: "phase-began", phase: turn.state.phase });
  tellOfNewAbilities(turn);
  return turn;
}

/** An estranged player is counted with the town, or the sizes would give them away. */
function teamSizes(rules: Ruleset, players: Player[]): GameState["teamSizes"] {
  const town = rules.teams.find(({ kind }) => kind === "town")?.id;
  const teams = players.map((player) => (hasPassive(rules, player, "estranged") ? town : player.team));
  return rules.teams
    .map(({ id }) => ({ team: id, size: teams.filter((team) => team === id).length }))
    .filter(({ size }) => size > 0);
}
