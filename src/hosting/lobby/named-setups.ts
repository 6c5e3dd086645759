import type { Settings, Slot } from "../../engine/index.js";
import { type NamedSetup, setupOf, type Theme, type WeightedCast } from "../../themes/index.js";
import { escapeText } from "../../wording/index.js";
import { type Named, Refused, ruleSetOf } from "../basics/index.js";
import { expectedPlayers, namedCast, type Setup, type Table, wholeCasts } from "../game/index.js";
import { rulesUnder } from "./choose-rules.js";

export function namedSetupOptions({ setups = [] }: Theme): Named<NamedSetup>[] {
  return setups.map((setup) => ({
    value: setup,
    label: `${setup.name} (${setup.seats} players)`,
    token: setup.id,
    aliases: [setup.id, setup.name, ...(setup.aliases ?? [])],
  }));
}

/** Gives a lobby the cast, rules and seats of a named setup. Its schedule, and its other rules, stay. */
export function chooseNamedSetup(table: Table, named: NamedSetup): string {
  const { setup, players } = table.game;
  const name = escapeText(named.name);
  if (players.length > named.seats) {
    throw new Refused(`${name} is for ${named.seats} players, and ${players.length} have joined.`);
  }
  leaveNamedSetup(table);
  setup.named = named.id;
  setup.settings = { ...setup.settings, openCast: true, ...named.settings };
  setup.houseRules.maxPlayers = named.seats;
  setup.plannedPlayers = named.seats;
  setup.plan = { counts: [], oneOf: [] };
  setup.casts = undefined;
  return `This game will be ${name}, with ${named.seats} players.`;
}

/** Puts back the rules that the lobby's named setup had changed. */
export function leaveNamedSetup(table: Table): void {
  const { setup } = table.game;
  const named = setupOf(table.theme);
  if (!named) return;
  const usual = rulesUnder(table, ruleSetOf(setup)).settings;
  const changed = Object.keys(named.settings) as (keyof Settings)[];
  setup.settings = { ...setup.settings, ...Object.fromEntries(changed.map((key) => [key, usual[key]])) };
  if (namedCast(table)) setup.houseRules.maxPlayers = 0;
  setup.named = undefined;
  setup.ownCast = undefined;
}

/** The host's casts take the place of any other. A named setup's name stays only if it has rules that need it. */
export function setOwnCasts(table: Table, casts: WeightedCast[]): void {
  const { setup, players } = table.game;
  const size = Math.max(...casts.map(({ cast }) => cast.length));
  const planned = Math.max(size, players.length, table.theme.minPlayers);
  if (namedCast(table) && setup.houseRules.maxPlayers !== planned) setup.houseRules.maxPlayers = 0;
  const named = setupOf(table.theme);
  const [only, second] = casts.map(({ cast }) => withoutPlainTown(table.theme, cast));
  setup.plan = only && !second ? planOf(only) : { counts: [], oneOf: [] };
  setup.casts = second && casts.map((one) => ({ ...one, cast: withoutPlainTown(table.theme, one.cast) }));
  setup.plannedPlayers = size;
  const hasRules = named && (named.wins !== undefined || named.teams.length + named.roles.length > 0);
  setup.ownCast = hasRules || undefined;
  if (!hasRules) setup.named = undefined;
}

/** Before a change to single seats: a named setup's one cast becomes the host's own. */
export function openCastToEdits(table: Table): void {
  const [only, second] = wholeCasts(table, expectedPlayers(table)) ?? [];
  if (second) {
    throw new Refused(
      "This setup is drawn between whole casts, so its seats cannot be changed one by one. `/setup paste` replaces the casts, and `/setup draw` goes back to an ordinary one.",
    );
  }
  if (only) setOwnCasts(table, [{ weight: 1, cast: only.cast }]);
}

/** They fill whatever seats are left, so a role that is added later can take one's place. */
function withoutPlainTown({ teams }: Theme, cast: Slot[]): Slot[] {
  const plain = teams.find(({ kind }) => kind === "town")?.plain;
  return cast.filter((slot) => slot.length > 1 || slot[0] !== plain);
}

export function planOf(cast: Slot[]): Setup["plan"] {
  const sure = cast.filter((slot) => slot.length === 1).flat();
  return {
    counts: [...new Set(sure)].map((role) => ({ role, count: sure.filter((ref) => ref === role).length })),
    oneOf: cast.filter((slot) => slot.length > 1),
    exact: true,
  };
}
