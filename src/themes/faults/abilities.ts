import { everyAbility, hasEffect, isLasting } from "../../engine/index.js";
import { type Placed, placedAbilities } from "../powers.js";
import type { Theme, ThemeAbility } from "../schema/theme.js";
import type { Fault, Path } from "../yaml-file.js";
import { conditionFaults } from "./conditions.js";
import { effectFaults, interferes } from "./effects.js";

type Found = Generator<[message: string, ...field: Path]>;

/** The ways in which the parts of an ability do not combine. */
export function* abilityFaults(theme: Theme, abilities = placedAbilities(theme)): Generator<Fault> {
  const names = new Map(
    everyAbility<ThemeAbility>(theme)
      .flatMap(({ id, name }) => (name ? [[id, name] as const] : []))
      .reverse(),
  );
  for (const placed of abilities) {
    const { power: ability, owner, path } = placed;
    const { id, name, target, effects, timing, requires, fails } = ability;
    for (const [message, ...field] of [...orderProblems(placed), ...targetProblems(ability), ...timingProblems(placed)])
      yield { path: [...path, ...field], message };
    if (name && names.get(id) !== name) {
      const message = `abilities with one id have one name, and "${id}" is already "${names.get(id)}". Change this id`;
      yield { path: [...path, "name"], message };
    }
    const hasTarget = target.kind !== "none" || target.implied !== undefined;
    const apart = timing && `an order with timing: ${timing}`;
    yield* effectFaults(theme, effects, [...path, "effects"], {
      owner,
      ability,
      untargeted: hasTarget ? undefined : "this order has no target",
      afterOrders: apart,
      afterAttacks: apart,
    });
    const before = { owner, hasTarget: false, seesTonight: false };
    yield* conditionFaults({ requires, target: { implied: target.implied } }, path, before);
    yield* conditionFaults({ fails }, path, { ...before, hasTarget });
  }
}

function* orderProblems({ power: ability, owner }: Placed<ThemeAbility>): Found {
  const { when, target, effects, copyable, sharedWith, rank, rankOutsideLoops } = ability;
  if ((when.from ?? 1) > (when.until ?? Number.POSITIVE_INFINITY))
    yield ["expected a number no smaller than from", "when", "until"];
  if (effects.length === 0 && !("stopsAttack" in ability && ability.stopsAttack))
    yield ["expected effects, or stopsAttack: true"];
  if (copyable && (target.kind !== "player" || hasEffect(ability, "mimic")))
    yield ["a mimic can copy only an ability that names a player, and no other mimic", "copyable"];
  else if (
    copyable &&
    (target.count === 2 || target.destination || ability.namesRole || ability.takesText || ability.timing)
  )
    yield ["a mimic can copy only an ordinary order that names one player and nothing else", "copyable"];
  if (sharedWith && owner.is !== "role") yield ["only a role's ability can be shared", "sharedWith"];
  if (hasEffect(ability, "station") && when.phase !== "day")
    yield ["the weapon is stationed by day; add when: { phase: day }", "when"];
  if ((rank ?? rankOutsideLoops) !== undefined && !effects.some(interferes))
    yield [
      "only an order that blocks, stops, moves or empowers others has a rank",
      rank === undefined ? "rankOutsideLoops" : "rank",
    ];
}

function* targetProblems(ability: ThemeAbility): Found {
  const { kind, among, count, destination, implied } = ability.target;
  if (among && kind !== "role" && kind !== "place")
    yield ["only roles and places can be listed; add kind: role or kind: place", "target", "among"];
  if (count === 2 && kind !== "player") yield ["only players can be named in pairs", "target", "count"];
  if (destination && (count === 2 || kind !== "player"))
    yield ["an order with a destination has one player as its target", "target", "destination"];
  else if (destination && !hasEffect(ability, "redirect") && !hasEffect(ability, "manual"))
    yield ["only redirect uses a destination. For two targets, write count: 2", "target", "destination"];
  if (implied && kind !== "none") yield ["an implied target is not named; add kind: none", "target", "implied"];
}

function* timingProblems({ power: ability, owner }: Placed<ThemeAbility>): Found {
  const { timing, when, target, compulsive } = ability;
  if (!timing) return;
  if (!isLasting(ability)) {
    if (when.phase !== "day")
      yield [`an order with timing: ${timing} is given by day; add when: { phase: day }`, "timing"];
  } else if (timing === "eliminated" && when.phase === "night")
    yield ["nobody is eliminated by night; add when: { phase: any }", "timing"];
  else if (owner.is === "team" || owner.is === "item")
    yield ["only a player's own ability can be a lasting order", "timing"];
  else if (target.kind !== "player" || target.count === 2) yield ["a lasting order names one player", "target"];
  if (compulsive && timing !== "nightfall")
    yield ["this order has no deadline at which the lot could give it", "compulsive"];
}
