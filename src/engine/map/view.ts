import { isAlive, living } from "../lookup.js";
import type { Ruleset } from "../ruleset.js";
import type { GameState, Player, Seat } from "../state.js";
import { isInForce } from "../statuses.js";
import { deciders } from "../teams.js";
import { survivingPlaces } from "./places.js";
import { headingOf } from "./travel.js";

export interface MapView {
  /** `blockaded` is as of the latest dusk, and only for a viewer who may know. */
  places: { id: string; destroyed: boolean; blockaded?: boolean }[];
  here?: string;
  heading?: string;
  /** Exactly the places that a travel order may name now. Naming `here` cancels the order. */
  destinations: string[];
  /** `at` and `exposed` (found, and due to move) only for a viewer who may know. */
  weapon?: { at?: string; exposed?: boolean; destroyed: boolean };
  /** Where each living player is: for a host, and for everyone once the game is over. */
  whereabouts?: { seat: Seat; place: string; heading?: string }[];
}

export function mapView(rules: Ruleset, state: GameState, seesAll: boolean, viewer?: Player): MapView | undefined {
  const { map } = state;
  if (!rules.map || !map) return undefined;
  const player = viewer && isAlive(viewer) ? viewer : undefined;
  const seesBlockades = seesAll || (player && isInForce({ rules, state }, player, "sees-blockades"));
  const course = (traveller: Player): { heading?: string } => {
    const heading = headingOf(rules, state, traveller);
    return heading === undefined ? {} : { heading };
  };
  const view: MapView = {
    places: rules.map.places.map(({ id }) => {
      const destroyed = map.destroyed.includes(id);
      return seesBlockades ? { id, destroyed, blockaded: map.blockaded.includes(id) && !destroyed } : { id, destroyed };
    }),
    destinations: player && state.phase.kind === "day" && !state.outcome ? survivingPlaces(rules, state) : [],
  };
  if (player) Object.assign(view, { here: player.place }, course(player));
  if (map.weapon && rules.map.weapon) {
    const owns = player && deciders(rules, state, rules.map.weapon.team).includes(player.seat);
    view.weapon = (seesAll || owns) && !map.weapon.destroyed ? map.weapon : { destroyed: map.weapon.destroyed };
  }
  if (seesAll) {
    view.whereabouts = living(state).map((other) => ({ seat: other.seat, place: other.place ?? "", ...course(other) }));
  }
  return view;
}
