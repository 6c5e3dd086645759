import type { Ability, Effect, OrderKind, Passive, TargetRule, Trigger } from "./ruleset.js";

export interface EffectTraits {
  /** The kind of an order that begins with this effect, unless the ability names its own. */
  kind: OrderKind;
  /** What it does to the player that it falls on. Bots choose their targets by this. */
  tone: "helps" | "harms" | "asks" | "neutral";
  /** What an order with it must name, if not a player or a role. */
  takes?: TargetRule["kind"];
  /** It interferes with other orders, at this rank unless the ability has its own. */
  rank?: number;
  rankOutsideLoops?: number;
}

const ASKS: EffectTraits = { kind: "investigative", tone: "asks" };
const HELPS: EffectTraits = { kind: "other", tone: "helps" };
const HARMS: EffectTraits = { kind: "other", tone: "harms" };
const NEUTRAL: EffectTraits = { kind: "other", tone: "neutral" };
const MOVES_ONE_WAY: EffectTraits = { kind: "moving", tone: "harms", rank: 7, rankOutsideLoops: 3.5 };

/** What the engine, the checks of a theme and the bots need to know of each effect, besides its rule. */
export const EFFECT_TRAITS: Record<Effect["type"], EffectTraits> = {
  empower: { ...HELPS, rank: 2 },
  swap: { kind: "moving", tone: "neutral", rank: 3 },
  block: { kind: "blocking", tone: "harms", rank: 4 },
  stop: { kind: "blocking", tone: "helps", rank: 6 },
  redirect: MOVES_ONE_WAY,
  divert: MOVES_ONE_WAY,
  attract: { ...MOVES_ONE_WAY, tone: "neutral" },
  deflect: { kind: "moving", tone: "harms" },
  attack: { kind: "killing", tone: "harms" },
  die: { kind: "killing", tone: "harms" },
  protect: { kind: "protective", tone: "helps" },
  guard: { kind: "protective", tone: "helps" },
  ask: ASKS,
  investigate: ASKS,
  identify: ASKS,
  track: ASKS,
  watch: ASKS,
  sense: ASKS,
  detect: ASKS,
  become: HARMS,
  give: HELPS,
  chat: NEUTRAL,
  join: { ...NEUTRAL, takes: "team" },
  silence: HARMS,
  "double-vote": HELPS,
  "add-weight": HELPS,
  defend: HELPS,
  frame: HARMS,
  mimic: { ...NEUTRAL, takes: "player" },
  mark: NEUTRAL,
  unmark: HELPS,
  notify: NEUTRAL,
  win: HELPS,
  visit: NEUTRAL,
  manual: NEUTRAL,
  strike: { kind: "killing", tone: "harms", takes: "place" },
  station: { ...NEUTRAL, takes: "place" },
  "shield-place": { kind: "protective", tone: "helps", takes: "place" },
  search: { ...ASKS, takes: "place" },
};

export function kindOf({ kind, effects: [first] }: Ability): OrderKind {
  return kind ?? (first ? EFFECT_TRAITS[first.type].kind : "other");
}

export function isQuestion({ type }: Effect): boolean {
  return EFFECT_TRAITS[type].tone === "asks";
}

/** It is one whatever comes of it. Striking back at visitors is none. */
export function isKillOrder(ability: Ability): boolean {
  return (
    kindOf(ability) === "killing" && ability.effects.some(({ type, on }) => type === "attack" && on !== "visitors")
  );
}

export function isManual({ effects, combinedWith = [] }: Ability): boolean {
  return effects.some(({ type }) => type === "manual") || combinedWith.some(isManual);
}

export function isLasting({ timing }: Ability): boolean {
  return timing === "eliminated" || timing === "death";
}

const STRIKE: Effect = { type: "attack", ignoresProtection: false, announced: false };

/** Two older names are shorthand for triggers. */
export function asTrigger(passive: Passive): Trigger | undefined {
  switch (passive.type) {
    case "trigger":
      return passive;
    case "retaliates":
      return { type: "trigger", on: passive.when, one: passive.against === "one", effects: [STRIKE] };
    case "dies-with": {
      const dies: Effect = { type: "die", on: "self", if: { aimedAt: { roles: [passive.role] } } };
      return { type: "trigger", on: "other-death", effects: [dies] };
    }
    default:
      return undefined;
  }
}

/** Passives that say what a player is, not what they can do. No status lends one, and nothing limits one. */
export const STRUCTURAL_PASSIVES: readonly Passive["type"][] = [
  "knows-team",
  "estranged",
  "uncounted",
  "hostile",
  "wins-if-alive",
  "travels-with",
];
