import { copyOf } from "../copy.js";
import type { Refusal } from "../events.js";
import { seatsOf } from "../lookup.js";
import { type Action, about, type Night } from "../night/night.js";
import { hasEffect } from "../roles.js";
import type { Ability, Ruleset } from "../ruleset.js";
import type { GameState, Player, WeaponState } from "../state.js";
import { isInForce } from "../statuses.js";
import { sharersOf, tellTeam } from "../teams.js";
import type { Turn } from "../turn.js";
import { changeMap, drawablePlaces, partyOf, placeEffects, playersAt, survivingPlaces } from "./places.js";

/** Why an ability that concerns the weapon cannot be ordered now. */
export function whyWeaponIdle({ map, phase }: GameState, ability: Ability): Refusal | undefined {
  if (!map?.weapon || ability.target.kind !== "place") return undefined;
  if (map.weapon.destroyed) return { reason: "weapon-destroyed", ability: ability.id };
  const settled = hasEffect(ability, "station") && phase.number > 1 && !map.weapon.exposed;
  return settled ? { reason: "weapon-settled", ability: ability.id } : undefined;
}

/** Only the weapon's own team can strike or station, so only they are refused on account of its home. */
export function whyNotPlace(rules: Ruleset, { map }: GameState, ability: Ability, target: string): Refusal | undefined {
  if (map?.destroyed.includes(target)) return { reason: "place-destroyed", target };
  const strikes = hasEffect(ability, "strike");
  if (strikes && placeEffects(rules, target, "indestructible").length > 0) return { reason: "indestructible", target };
  const mustAvoidHome = strikes || (hasEffect(ability, "station") && map?.weapon?.exposed);
  return mustAvoidHome && map?.weapon?.at === target ? { reason: "weapon-home", target } : undefined;
}

/** The weapon strikes, and is then searched for. */
export function resolveWeapon(night: Night): void {
  const { turn } = night;
  if (!turn.state.map?.weapon) return;
  const having = (type: string): Action[] =>
    night.actions.filter(({ effects }) => effects.some((effect) => effect.type === type));
  for (const action of having("strike")) strike(night, action, having("shield-place"));
  for (const { order } of having("station")) {
    if (!turn.state.map.destroyed.includes(String(order.target))) station(turn, String(order.target));
  }
  const home = turn.state.map.weapon?.at;
  const finders = having("search").filter(({ order }) => order.target === home);
  if (finders.length === 0) return;
  if (finders.map((action) => destroys(turn, action)).includes(true)) {
    changeWeapon(turn, { destroyed: true, exposed: false });
    night.reports.push({ type: "weapon-destroyed" });
  } else {
    changeWeapon(turn, { exposed: true });
    tellTeam(turn, turn.rules.map?.weapon?.team, { type: "weapon-found" });
  }
}

/** At dusk, a weapon that was found and has not been moved is moved by lot. */
export function moveExposedWeapon(turn: Turn): void {
  const weapon = turn.state.map?.weapon;
  if (!weapon?.exposed) return;
  const elsewhere = survivingPlaces(turn.rules, turn.state).filter((place) => place !== weapon.at);
  station(turn, elsewhere.length > 0 ? turn.pick("weapon flees", elsewhere) : weapon.at);
}

function station(turn: Turn, at: string): void {
  changeWeapon(turn, { at, exposed: false });
  turn.trace("stationed", { target: at });
  tellTeam(turn, turn.rules.map?.weapon?.team, { type: "weapon-moved", to: at });
}

function changeWeapon(turn: Turn, changes: Partial<WeaponState>): void {
  const weapon = turn.state.map?.weapon;
  if (weapon) changeMap(turn, { weapon: copyOf(weapon, changes) });
}

function strike({ turn, dying, reports }: Night, action: Action, shields: Action[]): void {
  const { rules, state } = turn;
  const place = String(action.order.target);
  const shield = shields.find(({ order }) => order.target === place);
  if (shield) {
    turn.trace("place-shielded", { by: shield.by, target: place });
    return;
  }
  const present = playersAt(state, place);
  const defenders = present.filter((player) => isInForce(turn, player, "saves-place"));
  if (defenders.length > 0) {
    const { seat } = turn.pick(`sacrifice ${action.label}`, defenders);
    dying.add(seat);
    turn.trace("place-saved", { by: seat, target: place });
    return;
  }
  changeMap(turn, { destroyed: [...(state.map?.destroyed ?? []), place] });
  reports.push({ type: "place-destroyed", place });
  const escaping = new Set(seatsOf(rescued(turn, present)));
  const refuge = turn.pick(`refuge ${action.label}`, drawablePlaces(rules, state));
  for (const { seat } of present) {
    if (escaping.has(seat)) {
      turn.update(seat, { place: refuge });
      turn.tell(seat, { type: "rescued", to: refuge });
      turn.trace("rescued", { by: seat, target: refuge });
    } else {
      dying.add(seat);
      turn.trace("perished", { by: seat, target: place });
    }
  }
}

/** Each rescuer, their teammates, and whoever travels with any of them. */
function rescued({ rules, state }: Turn, present: Player[]): Player[] {
  const teams = present.filter((player) => isInForce({ rules, state }, player, "rescues")).map(({ team }) => team);
  return present.filter(({ team }) => teams.includes(team)).flatMap((player) => partyOf(rules, state, player));
}

function destroys(turn: Turn, action: Action): boolean {
  const search = action.effects.find((effect) => effect.type === "search");
  const together = sharersOf(turn.rules, turn.state, turn.player(action.by), action.ability).length > 1;
  const chance = (together ? search?.destroysTogether : undefined) ?? search?.destroys ?? 0;
  const rolled = turn.roll(`raid ${action.label}`);
  turn.trace("raided", { ...about(action), roll: { chance, rolled } });
  return rolled < chance;
}
