import type { Effect, GameEvent, Seat } from "../../engine/index.js";
import { abilityName, targetName, tell } from "../../wording/index.js";
import { type Content, type Markup, markup } from "../markup.js";
import type { Chapter } from "./chapters.js";
import { type OrderStory, orderStories } from "./order-stories.js";
import type { Teller } from "./teller.js";

const VERDICTS = { worked: "✓ Worked", failed: "✕ Failed", idle: "Went through" };
const UNNEEDED: Partial<Record<Effect["type"], string>> = {
  protect: "It was in place, and stopped no attack.",
  guard: "The guard was in place, and took no blow.",
  block: "It was in place, and stopped no order.",
};

/** What the players could not see of a phase: each order with its fate, then all else that the hosts' log holds. */
export function secretsHtml(teller: Teller, { phase, steps }: Chapter): Content {
  const isAttack = (by: Seat, ability: string): boolean => teller.effectsOf(by, ability).includes("attack");
  const secret = steps.flat().filter(({ audience }) => audience.to !== "everyone");
  const { stories, rest } = orderStories(secret, isAttack);
  const traces = told(
    teller,
    rest.filter(({ audience }) => audience.to === "hosts"),
  );
  const notes = told(
    teller,
    rest.filter(({ audience }) => audience.to !== "hosts"),
  );
  const night = phase.kind === "night";
  if (!night && stories.length + traces.length + notes.length === 0) return false;
  return markup`<label class="teaser unspoiled" for="spoilers">Turn spoilers on to see ${night ? "the night's orders, and why each worked or failed" : "what went on behind the count"}.</label>
<section class="panel spoiler"><h3>${night ? "The night's orders" : "Behind the count"}</h3>
${stories.length > 0 ? markup`<ul class="orders">${stories.map((story) => orderHtml(teller, story))}</ul>` : night && markup`<p>No order was carried out.</p>`}
${teller.list(traces)}
${notes.length > 0 && markup`<details><summary>What players were told in private</summary>${teller.list(notes)}</details>`}</section>`;
}

function orderHtml(teller: Teller, { order, sequel, verdict }: OrderStory): Markup {
  const why = sequel.flatMap((event) => tell(teller.voice, event) ?? []);
  const [idle] = teller.effectsOf(order.by, order.ability ?? "").flatMap((type) => UNNEEDED[type] ?? []);
  const target = order.target !== undefined && markup` → ${teller.line(targetName(teller.voice, order.target))}`;
  return markup`<li class="${teller.colourOf(order.by)}">
<div><strong>${teller.player(order.by)}</strong> <span class="aside">${teller.roleOf(order.by)}</span></div>
<span class="verdict ${verdict}">${VERDICTS[verdict]}</span>
<div class="deed"><strong>${abilityName(teller.theme, order.ability ?? "")}</strong>${target}</div>
${teller.list(why.length > 0 ? why : [idle ?? "Nothing stood in its way."])}</li>`;
}

function told({ voice }: Teller, events: GameEvent[]): string[] {
  return events.flatMap((event) => {
    const text = tell(voice, event);
    if (!text) return [];
    return event.audience.to === "seat" ? `To ${voice.name(event.audience.seat)}: ${text}` : text;
  });
}
