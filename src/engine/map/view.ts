import { isAlive, living, seatsOf } from "../lookup.js";
import type { MapRules, Ruleset } from "../ruleset.js";
import type { GameState, Player, Seat } from "../state.js";
import { inForce, isInForce } from "../statuses.js";
import { deciders } from "../teams.js";
import { playersAt, survivingPlaces } from "./places.js";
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
  /** Who is in the places that the viewer keeps the register of. */
  watched?: { place: string; seats: Seat[] }[];
  /** Where each living player is: for a host, and for everyone once the game is over. */
  whereabouts?: { seat: Seat; place: string; heading?: string }[];
}

/** What the latest view had in common with everyone's, and what that was made from. */
let latest: { rules: MapRules; destroyed: string[]; places: MapView["places"]; surviving: string[] } | undefined;

export function mapView(rules: Ruleset, state: GameState, seesAll: boolean, viewer?: Player): MapView | undefined {
  const { map } = state;
  if (!rules.map || !map) return undefined;
  const player = viewer && isAlive(viewer) ? viewer : undefined;
  const seesBlockades = seesAll || (player && isInForce({ rules, state }, player, "sees-blockades"));
  if (latest?.rules !== rules.map || latest.destroyed !== map.destroyed) {
    const all = rules.map.places.map(({ id }) => ({ id, destroyed: map.destroyed.includes(id) }));
    latest = { rules: rules.map, destroyed: map.destroyed, places: all, surviving: survivingPlaces(rules, state) };
  }
  const { places, surviving } = latest;
  const view: MapView = {
    places: seesBlockades
      ? places.map(({ id, destroyed }) => ({ id, destroyed, blockaded: map.blockaded.includes(id) && !destroyed }))
      : places,
    destinations: player && state.phase.kind === "day" && !state.outcome ? surviving : [],
  };
  if (player) {
    view.here = player.place;
    const heading = headingOf(rules, state, player);
    if (heading !== undefined) view.heading = heading;
    const watched = inForce({ rules, state }, player, "watches-place").filter(({ knowsWho }) => knowsWho);
    if (watched.length > 0)
      view.watched = watched.map(({ place }) => ({ place, seats: seatsOf(playersAt(state, place)) }));
  }
  if (map.weapon && rules.map.weapon) {
    const owns = player && deciders(rules, state, rules.map.weapon.team).includes(player.seat);
    view.weapon = (seesAll || owns) && !map.weapon.destroyed ? map.weapon : { destroyed: map.weapon.destroyed };
  }
  if (seesAll) {
    view.whereabouts = living(state).map((other) => {
      const heading = headingOf(rules, state, other);
      return { seat: other.seat, place: other.place ?? "", ...(heading !== undefined && { heading }) };
    });
  }
  return view;
}
