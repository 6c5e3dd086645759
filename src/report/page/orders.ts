import type { Effect, GameEvent, Seat, Trace, TraceKind } from "../../engine/index.js";
import { targetName } from "../../wording/index.js";
import { type Content, type Markup, markup } from "../markup.js";
import type { OrderStory } from "./order-stories.js";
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

export function tracesOf(events: readonly GameEvent[], ...kinds: TraceKind[]): (GameEvent & Trace)[] {
  return events.filter((event) => event.type === "trace").filter(({ what }) => kinds.includes(what));
}

/** The player on whom an order ended up, after whatever moved it. */
export function landingOf({ order, sequel }: OrderStory): Seat | undefined {
  const move = tracesOf(sequel, "redirected", "deflected").findLast(({ by }) => by === order.by);
  const target = move ? (move.second ?? move.other) : order.target;
  return typeof target === "number" ? target : undefined;
}

/** The ability, and whom or what it named. */
export function deedHtml(teller: Teller, { order, effects }: OrderStory): Markup {
  const named = [order.target, order.second].flatMap((it) => (it === undefined ? [] : targetName(teller.voice, it)));
  const target =
    named.length > 0 && markup` → ${teller.line(named.join(effects.includes("redirect") ? ", sent to " : " and "))}`;
  return markup`<strong>${teller.abilityName(order.by, order.ability ?? "")}</strong>${target}`;
}

export function verdictHtml({ sequel, verdict }: OrderStory): Markup {
  // The search has worked by then, but it is the raid that a reader asks about.
  if (tracesOf(sequel, "raided").some(({ roll }) => roll && roll.chance > 0 && roll.rolled >= roll.chance))
    return markup`<span class="verdict failed">✕ Raid failed</span>`;
  if (tracesOf(sequel, "collected").length > 0) return markup`<span class="verdict idle">Left to a host</span>`;
  return markup`<span class="verdict ${verdict}">${VERDICTS[verdict]}</span>`;
}

export function reasonsHtml(teller: Teller, { order, effects, sequel }: OrderStory): Content {
  const { voice } = teller;
  const why = sequel.flatMap((event) =>
    event.type === "place-destroyed"
      ? `${targetName(voice, event.place)} is destroyed.`
      : event.audience.to === "seat" && event.audience.seat !== order.by
        ? teller.told([event])
        : (teller.said(event) ?? []),
  );
  const [idle = "Nothing stood in its way."] = effects.flatMap((type) => UNNEEDED[type] ?? []);
  return teller.list(why.length > 0 ? why : [idle]);
}

export function orderHtml(teller: Teller, story: OrderStory): Markup {
  const { by } = story.order;
  return markup`<li class="${teller.colourOf(by)}">
<div class="head"><span><strong>${teller.player(by)}</strong> <span class="aside">${teller.roleOf(by)}</span></span>
${verdictHtml(story)}</div>
<div>${deedHtml(teller, story)}</div>
${reasonsHtml(teller, story)}</li>`;
}
