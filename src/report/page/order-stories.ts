import type { GameEvent, Seat, Target, TraceKind } from "../../engine/index.js";

type Traced = Extract<GameEvent, { type: "trace" }>;

/** One order, and the steps of the resolution that concern it. */
export interface OrderStory {
  order: Traced & { by: Seat };
  sequel: GameEvent[];
  /** `idle`: nothing stopped it, and nothing is known to have come of it. */
  verdict: "worked" | "failed" | "idle";
}

const STOPS: TraceKind[] = ["absent", "immune", "blocked", "protected", "life-lost"];
/** These carry an order on to a third party. */
const DETOURS: TraceKind[] = ["intercepted"];
/** These name no ability, and so could be taken for any order of the same player on the same target. */
const OF_AN_ATTACK: TraceKind[] = ["protected", "intercepted", "life-lost", "killed"];
const OF_NO_ORDER: TraceKind[] = ["retaliated", "followed", "vote-rolled", "vote-counted", "penalty-earned"];

/** Sorts a phase's secret events by the order that they explain. `rest` is those that explain none. */
export function orderStories(
  events: readonly GameEvent[],
  isAttack: (by: Seat, ability: string) => boolean,
): { stories: OrderStory[]; rest: GameEvent[] } {
  const drafts: (OrderStory & { reached: (Target | undefined)[] })[] = [];
  const rest: GameEvent[] = [];
  const add = (story: OrderStory, event: GameEvent, verdict: OrderStory["verdict"]): void => {
    story.sequel.push(event);
    // An order with several effects has worked if one of them did.
    if (verdict !== "idle" && story.verdict !== "worked") story.verdict = verdict;
  };
  for (const event of events) {
    if (event.type === "trace" && event.what === "ordered" && event.by !== undefined) {
      drafts.push({ order: { ...event, by: event.by }, sequel: [], verdict: "idle", reached: [event.target] });
      continue;
    }
    const own = drafts.find(({ order, reached }) => {
      if (event.type === "result")
        return event.audience.to === "seat" && event.audience.seat === order.by && event.ability === order.ability;
      if (event.type !== "trace" || event.by !== order.by || OF_NO_ORDER.includes(event.what)) return false;
      if (event.ability) return event.ability === order.ability;
      // An order that names a role reaches a player whom its first trace does not name.
      const aimed = typeof order.target === "string" || [...reached, order.by].includes(event.target);
      return aimed && isAttack(order.by, order.ability ?? "") === OF_AN_ATTACK.includes(event.what);
    });
    if (own) add(own, event, verdictOf(event));
    else rest.push(event);
    if (event.type !== "trace" || event.other === undefined) continue;
    if (DETOURS.includes(event.what)) own?.reached.push(event.other);
    const hindered = event.what === "blocked" ? event.by : event.target;
    const others = drafts.filter((it) => it !== own && it.order.by === event.other && it.verdict !== "failed");
    const cause =
      others.find(({ reached }) => reached.includes(hindered)) ??
      others.find(({ order }) => typeof order.target === "string");
    if (cause) add(cause, event, "worked");
  }
  return { stories: drafts.map(({ order, sequel, verdict }) => ({ order, sequel, verdict })), rest };
}

function verdictOf(event: GameEvent): OrderStory["verdict"] {
  if (event.type === "result") return event.kind === "no-result" || event.kind === "absent" ? "failed" : "worked";
  if (event.type !== "trace" || DETOURS.includes(event.what)) return "idle";
  if (event.roll) return event.roll.rolled < event.roll.chance ? "idle" : "failed";
  return STOPS.includes(event.what) ? "failed" : "worked";
}
