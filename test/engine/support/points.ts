import { hasEffect, isQuestion } from "../../../src/engine/index.js";
import { dice, playGame, randomSetup } from "./games.js";

const standingOf = ({ ghost, status }) => (ghost ? "ghost" : status);

/** Every kind of point that a player of this role can come to before the game ends. */
export function pointsFor({ id, abilities, passives }) {
  const afterlife = passives.some(({ type }) => type === "ghost") ? "ghost" : "dead";
  return [
    "at the start",
    "after a removal",
    ...["alive", afterlife, "removed"].flatMap((standing) => [`${standing}, by day`, `${standing}, by night`]),
    ...["alive", afterlife].flatMap((standing) => [`${standing}, at dusk`, `${standing}, at dawn`]),
    "with a vote cast",
    ...(abilities.length > 0 ? ["with an order standing"] : []),
    ...(abilities.some(({ effects }) => effects.some(isQuestion)) ? ["with a result"] : []),
    ...(abilities.some((ability) => hasEffect(ability, "join")) ? ["on a new team"] : []),
  ].map((point) => `${id}: ${point}`);
}

/** The kinds of point that this player is at now. `occasion` is one that the state does not show. */
export function pointsAt(theme, state, player, occasion) {
  const { seat, role, team, status, results } = player;
  const dealt = theme.roles.find(({ id }) => id === role);
  return [
    status === "alive" && occasion,
    `${standingOf(player)}, by ${state.phase.kind}`,
    state.votes.some(({ by }) => by === seat) && "with a vote cast",
    state.orders.some(({ by }) => by === seat) && "with an order standing",
    results?.length > 0 && "with a result",
    status === "alive" && team !== dealt.team && !dealt.alsoTeams.includes(team) && "on a new team",
  ].flatMap((point) => (point ? [`${role}: ${point}`] : []));
}

export function resolutionPoint(before, player) {
  return `${player.role}: ${standingOf(player)}, at ${before.phase.kind === "day" ? "dusk" : "dawn"}`;
}

/** A small random game that also has some of these roles, and the roles that they need. */
export function gameWith(theme, wanted, key) {
  const setup = randomSetup(theme, `with ${key}`, Math.max(theme.minPlayers, 8));
  const some = dice(`wanted ${key}`).shuffle(wanted).slice(0, 4);
  const added = new Set(some.flatMap(({ id, needs }) => [id, ...needs.map(([first]) => first)]));
  const extra = [...added].filter((id) => !setup.cast.some((slot) => slot.join() === id)).map((id) => [id]);
  return playGame(theme, { ...setup, cast: [...setup.cast, ...extra] }, `with ${key}`);
}
