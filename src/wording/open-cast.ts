import { parseRoleRef, roleOf, type View } from "../engine/index.js";
import type { Theme } from "../themes/index.js";
import { valuesIn } from "./closed-game.js";

/** These can bring in a role that was not dealt. */
const BORROWERS = ["become", "give", "mimic", "join"];

/**
 * Whether a role, a team or a kind of power could come up in this game, as anyone can work out from its open cast.
 * Where the cast is secret anything could, so a caveat that hangs on this gives nothing away.
 */
export function couldComeUp(theme: Theme, { settings, cast }: View): (id: string) => boolean {
  if (!settings.openCast || !cast) return () => true;
  const seats = [...new Set(cast.flat())].map((ref) => {
    const dealt = parseRoleRef(theme, ref);
    const { abilities, passives, ids } = roleOf(theme, dealt);
    return [dealt.team, ids, abilities, passives, theme.teams.find(({ id }) => id === dealt.team)?.abilities];
  });
  const words = new Set(valuesIn([seats, theme.shop?.items]));
  const lent = words.has("mark") ? valuesIn(theme.statuses) : [];
  for (const word of lent) words.add(word);
  return BORROWERS.some((word) => words.has(word)) ? () => true : (id) => words.has(id);
}
