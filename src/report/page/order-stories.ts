import type { Effect, GameEvent, Seat, Target, TraceKind } from "../../engine/index.js";
import type { Sliced } from "../../workers/index.js";

type Traced = Extract<GameEvent, { type: "trace" }>;
type EffectType = Effect["type"];

/** One order, and the steps of the resolution that concern it. */
export interface OrderStory {
  order: Traced & { by: Seat };
  /** Its own, or those of the ability that it copied. */
  effects: EffectType[];
  sequel: GameEvent[];
  /** `idle`: nothing stopped it, and nothing is known to have come of it. */
  verdict: "worked" | "failed" | "idle";
}

interface Draft extends OrderStory {
  abilities: (string | undefined)[];
  reached: (Target | undefined)[];
}

/** The steps that do not name the ability they come from, by the effect that makes them. */
const MADE_BY: Partial<Record<TraceKind, EffectType>> = {
  protected: "attack",
  intercepted: "attack",
  guarded: "attack",
  "life-lost": "attack",
  "item-spent": "attack",
  killed: "attack",
  framed: "frame",
  silenced: "silence",
  doubled: "double-vote",
  weighted: "add-weight",
  defended: "defend",
  joined: "join",
  mimicked: "mimic",
  withstood: "attack",
  retaliated: "attack",
  empowered: "empower",
  marked: "mark",
  unmarked: "unmark",
  changed: "become",
  gifted: "give",
  invited: "chat",
};
/** The steps that name only the place of the order they come from. */
const MADE_AT: Partial<Record<TraceKind, EffectType>> = {
  stationed: "station",
  "place-shielded": "strike",
  "place-saved": "strike",
  perished: "strike",
};
/** The steps in which one order got in another's way: the effect that did, and which party had ordered it. */
const HINDERED_BY: Partial<Record<TraceKind, [EffectType, "by" | "target" | "other"]>> = {
  blocked: ["block", "other"],
  protected: ["protect", "other"],
  intercepted: ["guard", "other"],
  deflected: ["deflect", "target"],
  "place-shielded": ["shield-place", "by"],
};
const STOPS: TraceKind[] = [
  "absent",
  "unmet",
  "immune",
  "foiled",
  "blocked",
  "cancelled",
  "protected",
  "life-lost",
  "item-spent",
  "place-shielded",
  "place-saved",
  "failed",
  "lapsed",
  "withstood",
];
/** After these an order goes on, to somebody else or as something else. */
const DETOURS: TraceKind[] = ["intercepted", "deflected", "mimicked", "redirected", "retaliated"];

/** Sorts a phase's events by the order that they explain. `rest` is those that explain none. */
export function* orderStories(
  events: readonly GameEvent[],
  effectsOf: (by: Seat, ability: string) => EffectType[],
): Sliced<{ stories: OrderStory[]; rest: GameEvent[] }> {
  const stories: Draft[] = [];
  const rest: GameEvent[] = [];
  for (const event of events) {
    yield;
    if (event.type === "trace" && event.what === "ordered" && event.by !== undefined) {
      const { by, ability = "", target } = event;
      const effects = effectsOf(by, ability);
      stories.push({
        order: { ...event, by },
        effects,
        sequel: [],
        verdict: "idle",
        abilities: [ability],
        reached: [target, event.second],
      });
      continue;
    }
    const fitting = stories.filter((story) => explains(event, story));
    // One player may aim two attacks at one target.
    const own = fitting.find(({ verdict }) => verdict === "idle") ?? fitting[0];
    if (own) add(own, event, isAside(event, own) ? "idle" : verdictOf(event));
    else rest.push(event);
    if (event.type !== "trace") continue;
    if (own && DETOURS.includes(event.what)) own.reached.push(event.second ?? event.other ?? event.target);
    if (own && event.what === "mimicked") {
      own.abilities.push(event.ability);
      own.effects = effectsOf(own.order.by, event.ability ?? "");
    }
    const cause = causeOf(event, stories);
    if (cause && cause !== own) add(cause, event, "worked");
  }
  return { stories, rest };
}

/** The order that got in another's way in this step. */
function causeOf(trace: Traced, stories: Draft[]): Draft | undefined {
  if (trace.cause) return stories.find((it) => it.order.by === trace.other && it.abilities.includes(trace.cause));
  const [effect, party] = HINDERED_BY[trace.what] ?? [];
  return effect && party && stories.find((it) => it.order.by === trace[party] && it.effects.includes(effect));
}

function explains(event: GameEvent, { order, effects, abilities, reached }: Draft): boolean {
  if (event.type === "place-destroyed") return effects.includes("strike") && order.target === event.place;
  if (event.type === "result") {
    if (event.audience.to !== "seat" || !abilities.includes(event.ability)) return false;
    // A notice goes to whom the order reached, and an answer to whoever gave it.
    return event.kind.startsWith("notice-") ? reached.includes(event.audience.seat) : event.audience.seat === order.by;
  }
  if (event.type !== "trace") return false;
  const [madeAt, madeBy] = [MADE_AT[event.what], MADE_BY[event.what]];
  if (madeAt) return effects.includes(madeAt) && order.target === event.target;
  if (event.by !== order.by) return false;
  if (!madeBy) return event.ability !== undefined && abilities.includes(event.ability);
  // Guards and triggers strike back too, but only an order with no target does so itself.
  if (event.what === "retaliated" && order.target !== undefined) return false;
  // An order that names a role, or nobody, reaches players whom its first step does not name.
  return (
    effects.includes(madeBy) && (typeof order.target !== "number" || [...reached, order.by].includes(event.target))
  );
}

/** A notice that comes with some other effect says nothing of how that effect fared. */
function isAside(event: GameEvent, { effects }: OrderStory): boolean {
  return event.type === "result" && event.kind.startsWith("notice-") && effects.some((type) => type !== "notify");
}

function add(story: OrderStory, event: GameEvent, verdict: OrderStory["verdict"]): void {
  story.sequel.push(event);
  // An order with several effects has worked if one of them did.
  if (verdict !== "idle" && story.verdict !== "worked") story.verdict = verdict;
}

function verdictOf(event: GameEvent): OrderStory["verdict"] {
  if (event.type === "result") return event.kind === "no-result" || event.kind === "absent" ? "failed" : "worked";
  if (event.type !== "trace") return "worked";
  if (DETOURS.includes(event.what) || (event.what === "doomed" && event.by === event.target)) return "idle";
  // The guards roll for the victim; every other roll is the order's own.
  if (event.roll) return event.roll.rolled < event.roll.chance === (event.what === "guarded") ? "failed" : "idle";
  return STOPS.includes(event.what) ? "failed" : "worked";
}
