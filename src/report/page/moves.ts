import { byId, type GameEvent, type Seat, type TraceKind } from "../../engine/index.js";
import { describePlace } from "../../wording/index.js";
import { orbSvg } from "../map/orb.js";
import { type Content, markup } from "../markup.js";
import type { Sight } from "./chapters.js";
import type { Teller } from "./teller.js";

const MOVES: TraceKind[] = ["placed", "moved", "turned-back", "blockaded", "stationed", "rescued"];

export function isMove(event: GameEvent): boolean {
  return event.type === "trace" && MOVES.includes(event.what);
}

/** Where everyone was after a step, and how they got there. With spoilers off it shows only if a place was lost. */
export function movesHtml(teller: Teller, before: Sight, after: Sight, events: GameEvent[]): Content {
  const { theme } = teller;
  const { map } = after.truth;
  if (!map || !theme.map) return false;
  const { places, weapon } = theme.map;
  const origin = (seat: Seat, now: string): Content => {
    const was = before.truth.map?.whereabouts?.find((it) => it.seat === seat)?.place;
    return was !== undefined && was !== now && markup` <span class="aside">from ${byId(places, was).name}</span>`;
  };
  const cells = map.places.map(({ id, destroyed, blockaded }, position) => {
    const present = (map.whereabouts ?? []).filter(({ place }) => place === id);
    return markup`<li title="${describePlace(theme, id)}"><svg viewBox="-40 -34 80 68" aria-hidden="true">${orbSvg(position, destroyed)}</svg>
<div><strong>${byId(places, id).name}</strong>${destroyed && markup` <span class="verdict">Destroyed</span>`}
<div class="spoiler">${blockaded && markup`<span class="verdict failed">Blockaded</span> `}${map.weapon?.at === id && markup`<span class="verdict weapon">${weapon?.name}</span>`}
${present.map(({ seat }) => markup`<div>${teller.player(seat)}${origin(seat, id)}</div>`)}</div></div></li>`;
  });
  const changed = events.some(({ type }) => type === "place-destroyed");
  return markup`<section class="panel ${!changed && "spoiler"}"><h3>The map</h3><ul class="places">${cells}</ul>
<div class="spoiler">${teller.folded("Every move, and every move that failed", teller.told(events.filter(isMove)))}</div></section>`;
}
