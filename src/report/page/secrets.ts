import type { GameEvent, TraceKind } from "../../engine/index.js";
import { type Sliced, slicedMap } from "../../workers/index.js";
import { type Content, type Markup, markup } from "../markup.js";
import type { Chapter } from "./chapters.js";
import type { Detail } from "./detail.js";
import { isMove } from "./moves.js";
import type { OrderStory } from "./order-stories.js";
import { orderHtml, tracesOf } from "./orders.js";
import type { Teller } from "./teller.js";

const TRADE: TraceKind[] = ["paid", "bought"];

/** A phase's events, sorted by the order that they explain. */
export interface Secrets {
  stories: OrderStory[];
  rest: GameEvent[];
}

/** With spoilers off, it stands where they would be. */
export function teaserHtml(what: string): Markup {
  return markup`<label class="teaser unspoiled for-screen" for="spoilers">Turn spoilers on to see ${what}.</label>`;
}

/** What the players could not see of a phase: each order with its fate, then all else that the hosts' log holds. */
export function* secretsHtml(
  teller: Teller,
  { phase }: Chapter,
  { stories, rest }: Secrets,
  detail: Detail,
): Sliced<Content> {
  const isTrade = (event: GameEvent): boolean => event.type === "trace" && TRADE.includes(event.what);
  const told = function* (test: (event: GameEvent) => boolean): Sliced<Markup[]> {
    return (yield* slicedMap(rest.filter(test), (event) => teller.items(teller.told([event])))).flat();
  };
  const traces = yield* told((event) => event.type === "trace" && !isMove(event) && !isTrade(event));
  const trade = detail.everyMove ? yield* told(isTrade) : [];
  const notes = detail.everyMove ? yield* told(({ type }) => type !== "trace") : [];
  const lethalFirst = stories.toSorted((a, b) => Number(isLethal(b)) - Number(isLethal(a)));
  const orders = yield* slicedMap(lethalFirst, (story) => orderHtml(teller, story));
  const night = phase.kind === "night";
  if (!night && stories.length + traces.length + trade.length + notes.length === 0) return false;
  return markup`${teaserHtml(night ? "the night's orders, and why each worked or failed" : "what went on in private")}
<section class="panel spoiler"><h3>${night ? "The night's orders" : "In private"}</h3>
${stories.length > 0 ? markup`<ul class="orders">${orders}</ul>` : night && markup`<p>No order was carried out.</p>`}
${teller.list(traces)}${teller.folded("Earned and spent", trade)}${teller.folded("What players were told", notes)}</section>`;
}

function isLethal({ sequel }: OrderStory): boolean {
  return tracesOf(sequel, "killed", "doomed", "perished", "place-saved").length > 0;
}
