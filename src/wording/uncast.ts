import { type AbilityView, parseRoleRef, roleOf, type View } from "../engine/index.js";
import type { Theme } from "../themes/index.js";
import { roleName } from "./voice.js";

/** For an order that names a role which the public cast lacks. The rules allow it, but it is wasted. */
export function uncastWarning(theme: Theme, { cast }: View, { takes, copies, order }: AbilityView): string {
  const named = copies ? order?.as : takes === "role" ? order?.target : undefined;
  if (typeof named !== "string" || !cast) return "";
  const isCast = cast.flat().some((ref) => roleOf(theme, parseRoleRef(theme, ref)).ids.includes(named));
  return isCast ? "" : `**Warning: ${roleName(theme, named)} is not in this game's cast.**`;
}
