import { deal, sortCast } from "./deal.js";
import type { Stepped } from "./events.js";
import { tellOfNewAbilities } from "./grants.js";
import { chatMembers, hasPassive, passivesOf, seatsOf } from "./lookup.js";
import { setUpMap } from "./map/places.js";
import type { Ruleset } from "./ruleset.js";
import { type Chat, type GameSetup, type GameState, type Player, RULES_VERSION } from "./state.js";
import { Turn } from "./turn.js";

export function startGame(rules: Ruleset, setup: GameSetup): Stepped {
  if (!/^[0-9a-f]{64}$/i.test(setup.seed)) throw new Error("A seed is 64 hex digits.");
  const cast = sortCast(rules, setup.cast);
  const players = deal(rules, setup, cast);
  const turn = new Turn(rules, {
    version: RULES_VERSION,
    seed: setup.seed,
    settings: setup.settings,
    phase: setup.start ?? { kind: setup.settings.firstPhase, number: 1 },
    cast,
    teamSizes: teamSizes(rules, players),
    players,
    chats: openingChats(rules, players),
    votes: [],
    excused: [],
    orders: [],
    quietPhases: 0,
  });
  for (const player of players) shareOpeningKnowledge(turn, player);
  for (const { seat, credits } of setup.credits ?? []) turn.update(seat, { credits });
  setUpMap(turn, setup);
  turn.announce({ type: "phase-began", phase: turn.state.phase });
  tellOfNewAbilities(turn);
  return turn.done();
}

/** An estranged player is counted with the town, or the sizes would give them away. */
function teamSizes(rules: Ruleset, players: Player[]): GameState["teamSizes"] {
  const town = rules.teams.find(({ kind }) => kind === "town")?.id;
  const teams = players.map((player) => (hasPassive(rules, player, "estranged") ? town : player.team));
  return rules.teams
    .map(({ id }) => ({ team: id, size: teams.filter((team) => team === id).length }))
    .filter(({ size }) => size > 0);
}

function openingChats(rules: Ruleset, players: Player[]): Chat[] {
  const ofTeams = rules.teams
    .filter(({ kind }) => kind === "mafia")
    .map(({ id }) => ({
      id,
      members: seatsOf(players.filter((player) => player.team === id && !hasPassive(rules, player, "estranged"))),
    }));
  const ofRoles = rules.chats
    .filter(({ opensLater }) => !opensLater)
    .map(({ id, roles }) => ({
      id,
      members: seatsOf(players.filter(({ role }) => roles.includes(role))),
    }));
  return [
    ...ofTeams.filter(({ members }) => members.length > 0),
    ...ofRoles.filter(({ members }) => members.length > 1),
  ];
}

function shareOpeningKnowledge(turn: Turn, player: Player): void {
  const learned = passivesOf(turn.rules, player, "knows-team").flatMap(({ team }) =>
    chatMembers(turn.state, team).map((seat) => ({ seat, team })),
  );
  if (learned.length > 0) turn.update(player.seat, { learned });
}
