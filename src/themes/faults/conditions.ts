import { isTonightsFact } from "../../engine/index.js";
import { isFields } from "../extend.js";
import type { Owner } from "../powers.js";
import type { Fault, Path } from "../yaml-file.js";

/** What there is to ask about where a condition is judged. */
export interface Scope {
  /** A team's win has none, and so no user. */
  owner?: Owner;
  hasTarget: boolean;
  /** It is judged while the night's orders are carried out. */
  seesTonight: boolean;
}

const OF_THE_USER = ["user", "found", "foundDead", "markedByUser"];

/** The parts of a condition, or of a kind of player, that could never hold there. */
export function* conditionFaults(condition: unknown, path: Path, scope: Scope, except?: string): Generator<Fault> {
  if (Array.isArray(condition)) {
    for (const [index, entry] of condition.entries()) yield* conditionFaults(entry, [...path, index], scope);
  } else if (isFields(condition)) {
    for (const [key, value] of Object.entries(condition)) {
      if (key === except) continue;
      const message = fieldProblem(key, value, scope);
      if (message) yield { path: [...path, key], message };
      else yield* conditionFaults(value, [...path, key], scope);
    }
  }
}

function fieldProblem(key: string, value: unknown, { owner, hasTarget, seesTonight }: Scope): string | undefined {
  const fact = key === "is" ? String(value) : "";
  if (!owner && (OF_THE_USER.includes(key) || ["user", "teammate", "named"].includes(fact)))
    return "a team's win has no user to ask about. Use count or gone";
  if (key === "aimedAt" && !hasTarget) return "there is no target to ask about here";
  if (isTonightsFact(fact) && !seesTonight)
    return `${fact} is known only while orders are carried out, so it belongs in an effect's if, among or who`;
  const names = owner?.is === "modifier" || (owner?.is === "role" && (owner.role.argument ?? "roles") !== "roles");
  if (fact === "named" && !names)
    return "named is for a modifier, or a role whose argument is a group, role, player or text";
  return undefined;
}
