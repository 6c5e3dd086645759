import type { Theme } from "./schema/theme.js";

/** A field, and not an entry in a map, so that it outlives a copy or a trip to another thread. */
type Worded = Theme & { eliminate?: boolean };

const twins = new WeakMap<Theme, Theme>();

/** Whether players are "eliminated" and not "lynched". A theme that is won as forum games are says so by itself. */
export function saysEliminate({ eliminate, settings }: Worded): boolean {
  return eliminate ?? settings.win === "last-side";
}

/** What a game has chosen, if that is not its theme's own word. */
export function chosenWord({ eliminate }: Worded): boolean | undefined {
  return eliminate;
}

/** The same theme with the word that a game has chosen, or else with its own. It plays exactly as before. */
export function withVoteWord(theme: Theme, eliminate: boolean | undefined): Theme {
  const own = (chosenWord(theme) !== undefined && twins.get(theme)) || theme;
  if (eliminate === undefined || eliminate === saysEliminate(own)) return own;
  const twin: Worded = twins.get(own) ?? { ...own, eliminate };
  twins.set(own, twin).set(twin, own);
  return twin;
}
