import { copyOfState } from "../copy.js";
import type { Refusal } from "../events.js";
import { positionIn } from "../lists.js";
import { isAlive, living, seatsOf } from "../lookup.js";
import type { Ruleset } from "../ruleset.js";
import type { GameState, InputOf, Player, Seat } from "../state.js";
import { inForce, isInForce } from "../statuses.js";
import type { Turn } from "../turn.js";
import { changeMap, partyOf, placeEffects, survivingPlaces } from "./places.js";

export function orderTravel(turn: Turn, { by, to }: InputOf<"travel">): Refusal | undefined {
  const { rules, state } = turn;
  const player = state.players[by];
  if (!rules.map || !state.map) return { reason: "no-map" };
  if (!player) return { reason: "no-such-seat" };
  if (!isAlive(player)) return { reason: player.ghost ? "ghost" : "not-alive" };
  if (state.phase.kind !== "day") return { reason: "no-travel-at-night" };
  if (positionIn(rules.map.places, to) < 0) return { reason: "no-such-place" };
  if (state.map.destroyed.includes(to)) return { reason: "place-destroyed", target: to };
  const party = seatsOf(partyOf(rules, state, player));
  const others = state.map.journeys.filter((journey) => !party.includes(journey.by));
  const earlier = others.filter((journey) => journey.by < by).length;
  changeMap(turn, { journeys: to === player.place ? others : others.toSpliced(earlier, 0, { by, to }) });
  for (const seat of party) if (seat !== by) turn.tell(seat, { type: "course-set", by, to });
  return undefined;
}

/** Where the player is bound at dusk, by their own order or a companion's. */
export function headingOf(rules: Ruleset, state: GameState, player: Player): string | undefined {
  if (!state.map?.journeys.length) return undefined;
  const party = seatsOf(partyOf(rules, state, player));
  return state.map.journeys.find(({ by }) => party.includes(by))?.to;
}

export function cancelTravel(turn: Turn, seat: Seat): void {
  const { rules, state } = turn;
  const journey = state.map?.journeys.find(({ by }) => by === seat);
  if (!state.map || !journey) return;
  changeMap(turn, { journeys: state.map.journeys.filter((other) => other !== journey) });
  for (const companion of partyOf(rules, state, turn.player(seat)).filter(isAlive)) {
    turn.tell(companion.seat, { type: "course-voided", by: seat });
  }
}

/** Fleets move and set the blockades; then everyone else moves, if they can. */
export function resolveTravel(turn: Turn): void {
  const { rules, state } = turn;
  if (!state.map) return;
  const morning = copyOfState(state);
  const travellers = living(morning).map((player) => ({ player, to: headingOf(rules, morning, player) }));
  const reachedBy = (type: "blockades" | "lifts-blockade"): (string | undefined)[] =>
    travellers.filter(({ player }) => isInForce(turn, player, type)).map(({ player, to }) => to ?? player.place);
  const [fleets, reliefs] = [reachedBy("blockades"), reachedBy("lifts-blockade")];
  const blockaded = survivingPlaces(rules, state).filter(
    (place) =>
      fleets.includes(place) && !reliefs.includes(place) && placeEffects(rules, place, "no-blockade").length === 0,
  );
  changeMap(turn, { blockaded, journeys: [] });
  for (const place of blockaded) turn.trace("blockaded", { target: place });

  for (const { player, to } of travellers) {
    if (to === undefined) continue;
    if (partyOf(rules, morning, player).some((member) => getsThrough(rules, morning, member, to, blockaded))) {
      turn.update(player.seat, { place: to });
      turn.tell(player.seat, { type: "arrived", to });
      turn.trace("moved", { by: player.seat, target: to });
    } else {
      turn.tell(player.seat, { type: "turned-back", to });
      turn.trace("turned-back", { by: player.seat, target: to });
    }
  }
  reportTraffic(turn, morning, blockaded);
}

function getsThrough(rules: Ruleset, morning: GameState, player: Player, to: string, blockaded: string[]): boolean {
  const unhindered = ["blockades", "lifts-blockade", "runs-blockades"] as const;
  if (unhindered.some((type) => isInForce({ rules, state: morning }, player, type))) return true;
  if (blockaded.includes(to)) return false;
  if (!blockaded.some((place) => place === player.place)) return true;
  return living(morning).some(
    (ally) =>
      ally.team === player.team &&
      inForce({ rules, state: morning }, ally, "evacuates").some(
        ({ from }) => from === "anywhere" || ally.place === player.place,
      ),
  );
}

function reportTraffic(turn: Turn, morning: GameState, blockaded: string[]): void {
  const moved = living(morning).filter(({ seat, place }) => turn.player(seat).place !== place);
  for (const player of living(morning)) {
    if (isInForce(turn, player, "sees-blockades")) turn.tell(player.seat, { type: "blockades", places: blockaded });
    for (const { place } of inForce(turn, player, "watches-place")) {
      const entered = seatsOf(moved.filter(({ seat }) => turn.player(seat).place === place));
      turn.tell(player.seat, {
        type: "traffic",
        place,
        entered,
        left: seatsOf(moved.filter((other) => other.place === place)),
      });
    }
  }
}
