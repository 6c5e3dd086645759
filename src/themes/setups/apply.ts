import { byId } from "../../engine/index.js";
import type { NamedSetup } from "../schema/setup.js";
import type { Role, Theme } from "../schema/theme.js";
import { fold } from "../text.js";
import { chosenWord, withVoteWord } from "../vote-word.js";

const origins = new WeakMap<Theme, { base: Theme; setup: NamedSetup }>();
const results = new WeakMap<Theme, Map<string, Theme>>();

/** The theme as one of its named setups plays it, in place of any other setup. Without an id, the theme itself. */
export function withSetup(theme: Theme, id: string | undefined): Theme {
  return withVoteWord(played(withVoteWord(theme, undefined), id), chosenWord(theme));
}

function played(theme: Theme, id: string | undefined): Theme {
  const base = origins.get(theme)?.base ?? theme;
  if (id === undefined) return base;
  const known = results.get(base) ?? new Map<string, Theme>();
  results.set(base, known);
  let result = known.get(id);
  if (!result) {
    const setup = byId(base.setups ?? [], id);
    result = layOver(base, setup);
    known.set(id, result);
    origins.set(result, { base, setup });
  }
  return result;
}

/** The setup that `withSetup` has laid over this theme. */
export function setupOf(theme: Theme): NamedSetup | undefined {
  return origins.get(withVoteWord(theme, undefined))?.setup;
}

/** By its id, name or alias. Signs count first, so that "C9++" is not "C9". */
export function findSetup({ setups = [] }: Theme, typed: string): NamedSetup | undefined {
  const signed = (text: string): string => fold(text.replaceAll("+", "plus"));
  return (
    setups.find(({ id }) => id === typed) ??
    setups.find(({ id, name }) => [id, name].some((one) => signed(one) === signed(typed))) ??
    setups.find(({ aliases = [] }) => aliases.some((one) => signed(one) === signed(typed)))
  );
}

export function layOver(theme: Theme, setup: NamedSetup): Theme {
  // A role that seems to be another gets what that one gets, or its card would give it away.
  const enrich = (role: Role): Role => {
    const added = setup.roles.find(({ id }) => id === role.id) ?? setup.roles.find(({ id }) => id === role.seems);
    if (!added) return role;
    return {
      ...role,
      abilities: [...role.abilities, ...added.abilities],
      passives: [...role.passives, ...added.passives],
    };
  };
  return {
    ...theme,
    minPlayers: Math.min(theme.minPlayers, setup.seats),
    settings: { ...theme.settings, ...setup.settings },
    teams: theme.teams.map((team) => ({ ...team, ...setup.teams.find(({ id }) => id === team.id) })),
    roles: theme.roles.map(enrich),
    ...(setup.wins && { wins: [...setup.wins, ...(theme.wins ?? [])] }),
  };
}
