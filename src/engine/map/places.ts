import { copyOf } from "../copy.js";
import { byId, gathered } from "../lists.js";
import { isAlive, living } from "../lookup.js";
import { hasRole, passivesOf, roleOf } from "../roles.js";
import type { PlaceEffect, Ruleset } from "../ruleset.js";
import type { GameSetup, GameState, MapState, Player, Seat } from "../state.js";
import type { Turn } from "../turn.js";

export function placeEffects<T extends PlaceEffect["type"]>(
  rules: Ruleset,
  place: string | undefined,
  type: T,
): Extract<PlaceEffect, { type: T }>[] {
  if (!rules.map || place === undefined) return [];
  return byId(rules.map.places, place).effects.filter(
    (effect): effect is Extract<PlaceEffect, { type: T }> => effect.type === type,
  );
}

/** In the theme's order. */
export function survivingPlaces(rules: Ruleset, state: GameState): string[] {
  return (rules.map?.places ?? []).map(({ id }) => id).filter((id) => !state.map?.destroyed.includes(id));
}

/** Where the lot may put a player. */
export function drawablePlaces(rules: Ruleset, state: GameState): string[] {
  const surviving = survivingPlaces(rules, state);
  const drawable = surviving.filter((place) => placeEffects(rules, place, "never-drawn").length === 0);
  return drawable.length > 0 ? drawable : surviving;
}

export function playersAt(state: GameState, place: string | undefined): Player[] {
  return state.players.filter((player) => isAlive(player) && player.place === place);
}

/** The player and everyone who travels with them, by seat. */
export function partyOf(rules: Ruleset, state: GameState, player: Player): Player[] {
  const bonds = travelBonds(rules);
  if (!roleOf(rules, player).ids.some((id) => bonds.has(id))) return [player];
  const bondsOf = (member: Player): string[] => gathered(roleOf(rules, member).ids, (id) => bonds.get(id) ?? []);
  const party = new Set([player]);
  for (const member of party) {
    const companions = bondsOf(member);
    for (const other of living(state)) if (companions.some((id) => hasRole(rules, other, id))) party.add(other);
  }
  return [...party].sort((a, b) => a.seat - b.seat);
}

const bondsByRuleset = new WeakMap<Ruleset, Map<string, string[]>>();

/** For each role, the roles that it travels with, whichever of the two has the passive. */
function travelBonds(rules: Ruleset): Map<string, string[]> {
  let bonds = bondsByRuleset.get(rules);
  if (bonds) return bonds;
  bonds = new Map();
  for (const { id } of rules.roles) {
    for (const { role } of passivesOf(rules, { role: id }, "travels-with")) {
      bonds.set(id, [...(bonds.get(id) ?? []), role]).set(role, [...(bonds.get(role) ?? []), id]);
    }
  }
  bondsByRuleset.set(rules, bonds);
  return bonds;
}

export function changeMap({ state }: Turn, changes: Partial<MapState>): void {
  state.map = copyOf(state.map ?? { destroyed: [], blockaded: [], journeys: [] }, changes);
}

export function setUpMap(turn: Turn, setup: GameSetup): void {
  const { rules, state } = turn;
  if (!rules.map) return;
  const given = new Map(setup.places?.map(({ seat, place }) => [seat, place]));
  const drawable = drawablePlaces(rules, state);
  for (const seat of state.players.keys()) {
    const party = partyOf(rules, state, turn.player(seat));
    const place =
      given.get(seat) ??
      party.flatMap((member) => given.get(member.seat) ?? [])[0] ??
      turn.pick(`start ${party[0]?.seat}`, drawable);
    turn.update(seat, { place });
    turn.trace("placed", { by: seat, target: place });
  }
  changeMap(turn, {});
  if (!rules.map.weapon) return;
  const at = setup.weaponAt ?? turn.pick("weapon", survivingPlaces(rules, state));
  changeMap(turn, { weapon: { at, destroyed: false, exposed: false } });
  turn.trace("stationed", { target: at });
}

/** A revived player rejoins their companions, or is placed by lot. */
export function returnToMap(turn: Turn, seat: Seat): void {
  const { rules, state } = turn;
  if (!state.map) return;
  const [beside] = partyOf(rules, state, turn.player(seat)).flatMap(({ place }) => place ?? []);
  const place = beside ?? turn.pick(`return ${seat}`, drawablePlaces(rules, state));
  turn.update(seat, { place });
  turn.tell(seat, { type: "arrived", to: place });
  turn.trace("moved", { by: seat, target: place });
}
