import { byId, type GameEvent, type Seat, type TraceKind } from "../../engine/index.js";
import type { Theme } from "../../themes/index.js";
import { describePlace } from "../../wording/index.js";
import { placeCaptions } from "../map/captions.js";
import { orbSvg, RUBBLE } from "../map/orb.js";
import { type Content, markup } from "../markup.js";
import type { Sight } from "./chapters.js";
import type { Detail } from "./detail.js";
import { tracesOf } from "./orders.js";
import type { Teller } from "./teller.js";

const MOVES: TraceKind[] = ["placed", "moved", "turned-back", "blockaded", "stationed", "rescued"];

export function isMove(event: GameEvent): boolean {
  return event.type === "trace" && MOVES.includes(event.what);
}

export function placeOf({ truth }: Sight, seat: Seat): string | undefined {
  return truth.map?.whereabouts?.find((it) => it.seat === seat)?.place;
}

/** Where each player who died in a phase was at the time. */
export function placesOfDeath(before: Sight, events: GameEvent[]): { seat: Seat; place: string | undefined }[] {
  return events.flatMap((event) => {
    if (event.type !== "died") return [];
    const move = tracesOf(events, "moved", "rescued").findLast(({ by }) => by === event.seat);
    return { seat: event.seat, place: move ? String(move.target) : placeOf(before, event.seat) };
  });
}

/** Each globe is drawn once, for all the maps of a page. */
export function orbsHtml({ map }: Theme): Content {
  const orbs = map?.places.map(({ look }, position) => markup`<g id="orb-${position}">${orbSvg(position, look)}</g>`);
  return (
    orbs && markup`<svg class="unseen" aria-hidden="true"><defs>${orbs}<g id="orb-lost">${RUBBLE}</g></defs></svg>`
  );
}

/**
 * Where everyone was after a step, and how they got there. With spoilers off it shows only at the opening, and if a
 * place was lost.
 */
export function movesHtml(teller: Teller, before: Sight, after: Sight, events: GameEvent[], detail: Detail): Content {
  const { theme } = teller;
  const { map } = after.truth;
  if (!map || !theme.map || !detail.records) return false;
  const { places, weapon, noun } = theme.map;
  const origin = (seat: Seat, now: string): Content => {
    const was = placeOf(before, seat);
    return was !== undefined && was !== now && markup` <span class="aside">from ${byId(places, was).name}</span>`;
  };
  const fallen = placesOfDeath(before, events).filter(({ seat }) => placeOf(after, seat) === undefined);
  const cells = map.places.map(({ id, destroyed, blockaded }, position) => {
    const here = ({ place }: { place: string | undefined }): boolean => place === id;
    const captions = destroyed ? [] : placeCaptions(theme, id);
    return markup`<li><div class="place"><svg viewBox="-32 -32 64 64" aria-hidden="true"><use href="#orb-${destroyed ? "lost" : position}"/></svg>
<strong>${byId(places, id).name}</strong></div>${destroyed && markup`<span class="verdict">Destroyed</span>`}${captions.length > 0 && markup`<div class="aside">${captions.join(" · ")}</div>`}
<div class="spoiler">${blockaded && markup`<span class="verdict failed">Blockaded</span> `}${map.weapon?.at === id && markup`<span class="verdict weapon">${weapon?.name}</span>`}
${(map.whereabouts ?? []).filter(here).map(({ seat }) => markup`<div>${teller.player(seat)}${origin(seat, id)}</div>`)}
${fallen.filter(here).map(({ seat }) => markup`<div><s>${teller.player(seat)}</s> <span class="aside">died here</span></div>`)}</div></li>`;
  });
  const rules = places.flatMap(({ id, name, effects }) =>
    effects.length > 0 ? markup`<li><strong>${name}:</strong> ${describePlace(theme, id)}</li>` : [],
  );
  const isOpening = before === after;
  const isPublic = isOpening || events.some(({ type }) => type === "place-destroyed");
  const moves = detail.everyMove ? teller.told(events.filter(isMove)) : [];
  return markup`<section class="panel map${!isPublic && " spoiler"}"><h3>The map</h3><ul class="places">${cells}</ul>
${(isOpening || detail.everyMove) && teller.folded(`What each ${noun} does`, rules)}
<div class="spoiler">${teller.folded("Every move, and every move that failed", moves)}</div></section>`;
}
