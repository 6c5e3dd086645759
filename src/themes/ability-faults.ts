import { type Effect, everyAbility, hasEffect } from "../engine/index.js";
import type { Role, Team, Theme, ThemeAbility } from "./schema/theme.js";
import type { Fault, Path } from "./yaml-file.js";

type Owner = "role" | "item" | Team;

const PLACE_EFFECTS = ["strike", "station", "shield-place", "search"];
const MAP_PASSIVES = [
  "blockades",
  "lifts-blockade",
  "runs-blockades",
  "evacuates",
  "travels-with",
  "saves-place",
  "rescues",
  "sees-blockades",
];

/** The few ways in which the parts of an ability do not combine. */
export function* abilityFaults(theme: Theme, abilities: ThemeAbility[], path: Path, owner: Owner): Generator<Fault> {
  for (const [index, ability] of abilities.entries()) {
    const { when, target, effects, copyable, sharedWith } = ability;
    const fault = (message: string, ...field: Path): Fault => ({ path: [...path, index, ...field], message });
    if ((when.from ?? 1) > (when.until ?? Number.POSITIVE_INFINITY))
      yield fault("expected a number no smaller than from", "when", "until");
    if (target.among && (target.kind === "player" || target.kind === "team")) {
      yield fault("only roles and places can be listed; add kind: role or kind: place", "target", "among");
    }
    if (effects.length === 0 && !("stopsAttack" in ability && ability.stopsAttack))
      yield fault("expected effects, or stopsAttack: true");
    if (copyable && (target.kind !== "player" || hasEffect(ability, "mimic"))) {
      yield fault("a mimic can copy only an ability that names a player, and no other mimic", "copyable");
    }
    if (sharedWith && owner !== "role") yield fault("only a role's ability can be shared", "sharedWith");
    if (hasEffect(ability, "station") && when.phase !== "day")
      yield fault("the weapon is stationed by day; add when: { phase: day }", "when");
    const first = ability.name && everyAbility<ThemeAbility>(theme).find(({ id, name }) => id === ability.id && name);
    if (first && first.name !== ability.name) {
      yield fault(
        `abilities with one id have one name, and "${ability.id}" is already "${first.name}". Change this id`,
        "name",
      );
    }
    for (const [position, effect] of effects.entries()) {
      const message = effectProblem(theme, ability, effect, owner);
      if (message) yield fault(message, "effects", position, "type");
    }
  }
}

function effectProblem(
  { map }: Theme,
  { target, effects }: ThemeAbility,
  effect: Effect,
  owner: Owner,
): string | undefined {
  const { type } = effect;
  if (effect.type === "detect" && effect.opens && !effect.names)
    return "opens needs names: the roles that open the chat";
  const kinds = PLACE_EFFECTS.includes(type)
    ? ["place"]
    : type === "join"
      ? ["team"]
      : type === "mimic"
        ? ["player"]
        : ["player", "role", "none"];
  if (!kinds.includes(target.kind)) return `${type} needs target: { kind: ${kinds[0]} }`;
  if (target.kind === "place" && !map?.weapon) return `${type} needs a map with a weapon`;
  if (["mimic", "join", "strike", "station"].includes(type) && effects.length > 1)
    return `${type} must be its ability's only effect`;
  if (["mimic", "join"].includes(type) && owner !== "role") return `only a role can ${type}`;
  const ownsWeapon = typeof owner === "object" && owner.id === map?.weapon?.team;
  if (["strike", "station"].includes(type) && !ownsWeapon)
    return `${type} belongs among the abilities of the weapon's team`;
  return undefined;
}

export function* passiveFaults(theme: Theme, role: Role, path: Path): Generator<Fault> {
  for (const [index, passive] of role.passives.entries()) {
    const fault = (message: string, field: string): Fault => ({ path: [...path, index, field], message });
    if (!theme.map && MAP_PASSIVES.includes(passive.type)) yield fault(`${passive.type} needs a map`, "type");
    if (passive.type === "knows-team" && theme.teams.some(({ id, kind }) => id === passive.team && kind !== "mafia"))
      yield fault("only a team of kind mafia has a chat whose members can be known", "team");
    if (passive.type === "guards" && passive.retaliates > passive.survives) {
      yield fault("guards strike back only when they hold, so this cannot be more than survives", "retaliates");
    }
    if (passive.type === "travels-with") {
      const acquainted = theme.chats.some(
        ({ roles, opensLater }) => !opensLater && roles.includes(role.id) && roles.includes(passive.role),
      );
      if (!acquainted) yield fault("companions learn of each other's travel, so they must share a chat", "role");
    }
  }
}
