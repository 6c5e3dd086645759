import { type Ask, EFFECT_TRAITS, type Effect, type EffectOf, positionIn } from "../../engine/index.js";
import type { Owner } from "../powers.js";
import type { Theme, ThemeAbility } from "../schema/theme.js";
import { listOf } from "../text.js";
import type { Fault, Path } from "../yaml-file.js";
import { conditionFaults } from "./conditions.js";

/** What carries a list of effects out. */
export interface Carrier {
  owner: Owner;
  /** A trigger and a status have none, and a modifier's is any that it is put on. */
  ability?: ThemeAbility;
  /** Why there is no target, if there is none. */
  untargeted?: string;
  /** What it is, if it comes too late to change the night's orders. */
  afterOrders?: string;
  /** The same, if it also comes too late to stop an attack. */
  afterAttacks?: string;
}

type Problem = [field: string, message: string] | false | undefined;

const FORMS: Record<Ask["about"], NonNullable<Ask["form"]>[]> = {
  reading: ["opposite", "compared"],
  team: [],
  role: ["shortlist"],
  identity: [],
  whether: [],
  visits: ["roles", "kinds", "abilities", "any"],
  visitors: ["roles", "kinds", "abilities", "any"],
  suspects: [],
};

export function interferes({ type }: Effect): boolean {
  return EFFECT_TRAITS[type].rank !== undefined;
}

export function* effectFaults(theme: Theme, effects: Effect[], path: Path, carrier: Carrier): Generator<Fault> {
  const scope = { owner: carrier.owner, hasTarget: !carrier.untargeted, seesTonight: true };
  for (const [index, effect] of effects.entries()) {
    const problem = placeProblem(theme, effect, carrier) || ownProblem(theme, effect, carrier);
    if (problem) yield { path: [...path, index, problem[0]], message: problem[1] };
    const { if: condition, among } = effect;
    yield* conditionFaults({ if: condition, among, who: "who" in effect && effect.who }, [...path, index], scope);
  }
}

/** Whether the effect can work where it stands. */
function placeProblem({ map }: Theme, effect: Effect, carrier: Carrier): Problem {
  const { type } = effect;
  const { takes, kind } = EFFECT_TRAITS[type];
  const { owner, ability, untargeted, afterOrders, afterAttacks } = carrier;
  if ((takes || type === "manual") && !ability) return ["type", `${type} can only be an effect of an ability`];
  if (type === "manual") return manualProblem(ability);
  if (ability) {
    const kinds = takes ? [takes] : ["player", "role", "none"];
    if (!kinds.includes(ability.target.kind)) return ["type", `${type} needs target: { kind: ${kinds[0]} }`];
    if (takes === "place" && !map?.weapon) return ["type", `${type} needs a map with a weapon`];
    if (["mimic", "join", "strike", "station"].includes(type) && ability.effects.length > 1)
      return ["type", `${type} must be its ability's only effect`];
    if (["mimic", "join"].includes(type) && owner.is !== "role") return ["type", `only a role can ${type}`];
    if (["strike", "station"].includes(type) && !(owner.is === "team" && owner.team.id === map?.weapon?.team))
      return ["type", `${type} belongs among the abilities of the weapon's team`];
  }
  if (afterOrders && interferes(effect))
    return [
      "type",
      `${type} changes other orders, and ${afterOrders} is not settled with them. Mark the player with a status that has it among its effects`,
    ];
  if (afterAttacks && kind === "protective")
    return [
      "type",
      `${type} would stop no attack in ${afterAttacks}. Mark the player with a status that has it among its effects`,
    ];
  if (untargeted && needsTarget(effect))
    return ["type", `${untargeted}, so this ${type} would fall on nobody. Say on whom, as in on: self`];
  return undefined;
}

function manualProblem(ability: ThemeAbility | undefined): Problem {
  if (ability?.when.phase !== "night" || ability.timing)
    return ["type", "a host resolves manual orders at dawn, so this must be a night order, without timing"];
  if (ability.target.kind === "team")
    return ["type", "a manual order cannot name a team. Write target: { kind: none } and takesText: true"];
  return ability.copyable && ["type", "a mimic cannot copy a manual ability. Take copyable out"];
}

function needsTarget(effect: Effect): boolean {
  if (effect.type === "become" && effect.copies) return true;
  const needsNobody =
    ["attract", "visit"].includes(effect.type) || (effect.type === "ask" && effect.about === "suspects");
  return !needsNobody && (effect.on ?? "target") === "target";
}

/** Whether its own fields agree with each other, and with its order. */
function ownProblem(theme: Theme, effect: Effect, { owner, ability }: Carrier): Problem {
  // A modifier's effects join an order that is not known yet.
  const order = ability ?? (owner.is === "modifier" ? undefined : ({} as Partial<ThemeAbility>));
  const roleCalled = (id?: string): Theme["roles"][number] | undefined =>
    theme.roles[positionIn(theme.roles, id ?? "")];
  switch (effect.type) {
    case "detect":
      return !!effect.opens && !effect.names && ["type", "opens needs names: the roles that open the chat"];
    case "swap":
      return order && order.target?.count !== 2 && ["type", "swap needs two targets; add target: { count: 2 }"];
    case "redirect":
      return (
        order &&
        !order.target?.destination && [
          "type",
          "redirect needs a player to send orders to; add target: { destination: true }",
        ]
      );
    case "ask":
      return askProblem(effect);
    case "become":
      if (effect.role && effect.copies) return ["copies", "expected role or copies, not both"];
      if (roleCalled(effect.role)?.argument === "role")
        return ["role", "that role needs an argument, so nobody can become it"];
      return !(effect.role ?? effect.team ?? effect.copies) && ["type", "become needs a role, a team or copies"];
    case "give": {
      const roles = effect.role ? [effect.role] : order?.namesRole?.among;
      if (!roles) return order && ["type", "give needs a role, or an ability with namesRole: { among: [...] }"];
      const unfit = roles.find((id) => roleCalled(id)?.abilities.length === 0 || roleCalled(id)?.argument === "role");
      return !!unfit && ["type", `the role "${unfit}" has no ability that could be given`];
    }
    case "notify":
      return notifyProblem(effect, order);
    default:
      return undefined;
  }
}

function askProblem({ about, who, form, tells }: Ask): Problem {
  const forms = FORMS[about];
  if (form && !forms.includes(form))
    return [
      "form",
      `a question about ${about} takes ${forms.length > 0 ? `the form ${listOf(forms, "or")}` : "no form"}`,
    ];
  if (about === "suspects" && !who) return ["who", "missing; expected the kind of player that one of the suspects is"];
  if (who && about !== "whether" && about !== "suspects")
    return ["who", "who goes with about: whether or suspects. To narrow whom it asks about, use among"];
  return (
    !!tells &&
    about !== "team" &&
    about !== "identity" && ["tells", "only a team or an identity can be told in this way"]
  );
}

function notifyProblem({ says, words = "" }: EffectOf<"notify">, order?: Partial<ThemeAbility>): Problem {
  if (order && says === "as" && !order.namesRole)
    return ["says", "the order names no role; add namesRole: {} to the ability"];
  if (order && says === "text" && !order.takesText)
    return ["says", "the order has no text; add takesText: true to the ability"];
  const stray = words.match(/\{+ *\w* *\}+/g)?.find((placeholder) => says !== "who" || placeholder !== "{names}");
  return !!stray && ["words", `${stray} stands for nothing here. Only with says: who, "{names}" stands for who did it`];
}
