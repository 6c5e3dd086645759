import {
  type Ability,
  byId,
  EFFECT_TRAITS,
  type Effect,
  everyAbility,
  hasEffect,
  type Passive,
  type Ruleset,
} from "../../engine/index.js";

/** What an order is for. Of an order with several, the first here counts. */
const PURPOSES = ["help", "spare", "disguise", "ask", "kill", "hinder", "bind", "meet"] as const;
export type Purpose = (typeof PURPOSES)[number];

/** An ability as a player sees it, worked out from its effects. */
export interface Intent {
  /** What it does to the player who is named. */
  purpose: Purpose;
  /** It can kill, whatever its purpose. */
  kills: boolean;
  /** It is meant to protect, but kills where that was not needed. */
  risky: boolean;
  /** It kills only by a mark that it leaves. */
  delayed: boolean;
  /** It keeps its user safe. */
  shelters: boolean;
  /** It falls on those whom the user has marked on earlier nights. */
  reaps: boolean;
}

const OF_A_TONE = { helps: "help", harms: "hinder", asks: "ask", neutral: "meet" } as const;

/** What lending a passive does for its bearer. Triggers and those with a number go by their contents. */
const OF_A_PASSIVE: Record<Exclude<Passive["type"], "trigger" | "vote-weight" | "votes-against">, Purpose> = {
  "stops-kills": "help",
  "extra-life": "help",
  immune: "help",
  strong: "help",
  unseen: "help",
  retaliates: "help",
  "breaks-ties": "help",
  ghost: "help",
  "posts-when-dead": "help",
  "opens-chats": "help",
  guards: "help",
  "knows-team": "help",
  "wins-if-alive": "help",
  "wins-if-lynched": "help",
  blockades: "help",
  "lifts-blockade": "help",
  "runs-blockades": "help",
  evacuates: "help",
  "saves-place": "help",
  rescues: "help",
  "watches-place": "help",
  "sees-blockades": "help",
  "survives-lynch": "spare",
  "hides-role": "disguise",
  "shows-as": "disguise",
  "reads-as": "hinder",
  unprotectable: "hinder",
  "vote-chance": "hinder",
  "must-vote-teammate": "hinder",
  gagged: "hinder",
  estranged: "hinder",
  uncounted: "hinder",
  hostile: "hinder",
  bodyguard: "bind",
  "dies-with": "bind",
  enables: "bind",
  "travels-with": "bind",
  "named-when-lynched": "meet",
};

const intents = new WeakMap<Ability, Intent>();

export function intentOf(rules: Ruleset, ability: Ability): Intent {
  const known = intents.get(ability);
  if (known) return known;
  const intent = workOut(rules, ability);
  intents.set(ability, intent);
  return intent;
}

/** With those of the other abilities that a combined order uses. */
export function effectsOf({ effects, combinedWith }: Ability): Effect[] {
  return combinedWith ? [...effects, ...combinedWith.flatMap(effectsOf)] : effects;
}

function workOut(rules: Ruleset, ability: Ability): Intent {
  const effects = effectsOf(ability);
  const purposesOn = (self: boolean): Purpose[] =>
    effects.filter(({ on }) => (on === "self") === self).flatMap((effect) => purposesOf(rules, effect));
  const found = purposesOn(false);
  // Whoever is jailed is safe, but would rather not be there. An ability says that it is a jail by its rank or kind.
  const confines =
    (ability.rank !== undefined || ability.kind === "blocking") &&
    effects.some((effect) => effect.on !== "self" && blocks(rules, effect));
  return {
    purpose: PURPOSES.find((it) => found.includes(it) && !(confines && it === "help")) ?? "hinder",
    kills: found.includes("kill") || hasEffect(ability, "attack"),
    risky: ability.kind === "protective" && found.includes("kill"),
    delayed: found.includes("kill") && effects.every(({ type }) => EFFECT_TRAITS[type].kind !== "killing"),
    shelters: purposesOn(true).includes("help"),
    reaps: effects.some(({ among }) => among?.markedByUser !== undefined),
  };
}

function blocks(rules: Ruleset, effect: Effect): boolean {
  if (effect.type !== "mark") return effect.type === "block";
  return byId(rules.statuses ?? [], effect.status).effects?.some(({ type }) => type === "block") ?? false;
}

/** `within` has the statuses that are being looked into, since one may place another. */
export function purposesOf(rules: Ruleset, effect: Effect, within: string[] = []): Purpose[] {
  if (effect.type !== "mark") {
    const { kind, tone } = EFFECT_TRAITS[effect.type];
    return [kind === "killing" ? "kill" : OF_A_TONE[tone]];
  }
  if (within.includes(effect.status)) return [];
  const inner = [...within, effect.status];
  const { effects = [], passives = [] } = byId(rules.statuses ?? [], effect.status);
  const found = [
    ...[...effects, ...effectsOnBearers(rules, effect.status)].flatMap((it) => purposesOf(rules, it, inner)),
    ...passives.flatMap((passive) => purposesOfLending(rules, passive, inner)),
  ];
  return found.length > 0 ? found : ["meet"];
}

/** A status that does nothing itself may be what another power aims at. */
function effectsOnBearers(rules: Ruleset, status: string): Effect[] {
  const triggers = rules.roles.flatMap(({ passives }) => passives.filter((passive) => passive.type === "trigger"));
  return [...everyAbility(rules), ...triggers]
    .flatMap(({ effects }) => effects)
    .filter(({ among }) => among?.markedByUser === status || among?.marked === status);
}

function purposesOfLending(rules: Ruleset, passive: Passive, within: string[]): Purpose[] {
  switch (passive.type) {
    case "vote-weight":
      return [passive.weight > 1 ? "help" : "hinder"];
    case "votes-against":
      return [passive.amount < 0 ? "help" : "hinder"];
    case "trigger":
      return passive.effects.flatMap((effect) =>
        effect.on === "self" ? purposesOf(rules, effect, within) : [passive.on === "death" ? "bind" : "help"],
      );
    default:
      return [OF_A_PASSIVE[passive.type]];
  }
}
