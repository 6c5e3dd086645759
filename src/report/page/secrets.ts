import type { Effect, GameEvent, TraceKind } from "../../engine/index.js";
import { abilityName, targetName, tell } from "../../wording/index.js";
import { type Sliced, slicedMap } from "../../workers/index.js";
import { type Content, type Markup, markup } from "../markup.js";
import type { Chapter } from "./chapters.js";
import { isMove } from "./moves.js";
import { type OrderStory, orderStories } from "./order-stories.js";
import type { Teller } from "./teller.js";

const VERDICTS = { worked: "✓ Worked", failed: "✕ Failed", idle: "Went through" };
const UNNEEDED: Partial<Record<Effect["type"], string>> = {
  protect: "It was in place, and stopped no attack.",
  guard: "The guard was in place, and took no blow.",
  block: "It was in place, and stopped no order.",
  deflect: "It was in place, and turned no order aside.",
  stop: "It was in place, and stopped no order.",
  swap: "It was in place, and moved no order.",
  redirect: "It was in place, and moved no order.",
  divert: "It was in place, and moved no order.",
  attract: "It was in place, and moved no order.",
  unmark: "There was nothing to undo.",
  "shield-place": "It was in place, and stopped no strike.",
};
const TRADE: TraceKind[] = ["paid", "bought"];

/** What the players could not see of a phase: each order with its fate, then all else that the hosts' log holds. */
export function* secretsHtml(teller: Teller, { phase, steps }: Chapter): Sliced<Content> {
  const { stories, rest } = yield* orderStories(steps.flat(), (by, ability) => teller.effectsOf(by, ability));
  const isTrade = (event: GameEvent): boolean => event.type === "trace" && TRADE.includes(event.what);
  const told = function* (test: (event: GameEvent) => boolean): Sliced<Markup[]> {
    return (yield* slicedMap(rest.filter(test), (event) => teller.items(teller.told([event])))).flat();
  };
  const traces = yield* told((event) => event.type === "trace" && !isMove(event) && !isTrade(event));
  const trade = yield* told(isTrade);
  const notes = yield* told(({ type }) => type !== "trace");
  const orders = yield* slicedMap(stories, (story) => orderHtml(teller, story));
  const night = phase.kind === "night";
  if (!night && stories.length + traces.length + trade.length + notes.length === 0) return false;
  return markup`<label class="teaser unspoiled" for="spoilers">Turn spoilers on to see ${night ? "the night's orders, and why each worked or failed" : "what went on in private"}.</label>
<section class="panel spoiler"><h3>${night ? "The night's orders" : "In private"}</h3>
${stories.length > 0 ? markup`<ul class="orders">${orders}</ul>` : night && markup`<p>No order was carried out.</p>`}
${teller.list(traces)}${teller.folded("Earned and spent", trade)}${teller.folded("What players were told", notes)}</section>`;
}

function orderHtml(teller: Teller, { order, effects, sequel, verdict }: OrderStory): Markup {
  const { voice } = teller;
  const why = sequel.flatMap((event) =>
    event.type === "place-destroyed"
      ? `${targetName(voice, event.place)} is destroyed.`
      : event.audience.to === "seat" && event.audience.seat !== order.by
        ? teller.told([event])
        : (tell(voice, event) ?? []),
  );
  const [idle = "Nothing stood in its way."] = effects.flatMap((type) => UNNEEDED[type] ?? []);
  const named = [order.target, order.second].flatMap((it) => (it === undefined ? [] : targetName(voice, it)));
  const target =
    named.length > 0 && markup` → ${teller.line(named.join(effects.includes("redirect") ? ", sent to " : " and "))}`;
  return markup`<li class="${teller.colourOf(order.by)}">
<div><strong>${teller.player(order.by)}</strong> <span class="aside">${teller.roleOf(order.by)}</span></div>
<span class="verdict ${verdict}">${VERDICTS[verdict]}</span>
<div class="deed"><strong>${abilityName(teller.theme, order.ability ?? "")}</strong>${target}</div>
${teller.list(why.length > 0 ? why : [idle])}</li>`;
}
