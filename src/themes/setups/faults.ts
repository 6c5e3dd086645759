import { everyAbility, sum } from "../../engine/index.js";
import { alreadyWon } from "../cast-problems.js";
import { abilityFaults } from "../faults/abilities.js";
import { conditionFaults } from "../faults/conditions.js";
import { idFaults, repeats } from "../faults/ids.js";
import { passiveFaults } from "../faults/passives.js";
import { placed } from "../powers.js";
import type { NamedSetup } from "../schema/setup.js";
import type { Theme } from "../schema/theme.js";
import { settingsProblem } from "../settings.js";
import { counted } from "../text.js";
import type { Fault, Path } from "../yaml-file.js";
import { layOver } from "./apply.js";
import { readCounted } from "./counted.js";
import { castsOf, countWays, MAX_WAYS } from "./odds.js";

/** Each way is checked seat by seat when a theme is read. */
const MAX_SEATS_CHECKED = 200_000;

/** Too much to check. Nothing else may be asked of such a theme's setups. */
export function excessOfSetups({ setups = [] }: Theme): Fault | undefined {
  const at = setups.findIndex((setup) => countWays(setup) > MAX_WAYS);
  if (at >= 0) return { path: ["setups", at, "draws"], message: `these draws can fall in more than ${MAX_WAYS} ways` };
  if (sum(setups.map((setup) => countWays(setup) * setup.seats)) <= MAX_SEATS_CHECKED) return undefined;
  const message = `all the casts that these setups could deal have more than ${MAX_SEATS_CHECKED} seats between them`;
  return { path: ["setups"], message };
}

/** The faults of one setup, in a theme that is otherwise sound. */
export function setupFaults(theme: Theme, setup: NamedSetup, path: Path): Fault[] {
  const played = layOver(theme, setup);
  const written = [...ruleFaults(played, setup, path), ...entryFaults(played, setup, path)];
  if (written.length > 0) return written;
  for (const { cast } of castsOf(played, setup)) {
    if (cast.length > setup.seats)
      return [
        { path: [...path, "seats"], message: `the cast can have ${counted(cast.length, "role")}, which is more` },
      ];
    const won = alreadyWon(played, played.settings, cast);
    if (won) return [{ path: [...path, "cast"], message: won }];
  }
  return [];
}

function* ruleFaults(played: Theme, { wins, teams, roles }: NamedSetup, path: Path): Generator<Fault> {
  const problem = settingsProblem(played, played.settings);
  if (problem) yield { path: [...path, "settings", "win"], message: problem };
  if (!wins && teams.length + roles.length === 0) return;
  yield* idFaults(played, { wins, teams, roles }, path);
  yield* conditionFaults(wins, [...path, "wins"], { hasTarget: false, seesTonight: false });
  yield* repeats(teams, [...path, "teams"]);
  yield* repeats(roles, [...path, "roles"]);
  for (const [index, { id, abilities }] of teams.entries()) {
    const at = [...path, "teams", index];
    const team = played.teams.find((one) => one.id === id);
    if (!team) yield* idFaults(played, id, [...at, "id"], "team");
    else if (team.kind !== "mafia") yield { path: at, message: "only a team of kind mafia decides things together" };
    else {
      const members = played.roles.filter((role) => [role.team, ...role.alsoTeams].includes(id));
      yield* repeats(abilities, [...at, "abilities"], everyAbility({ roles: members, teams: [] }));
      yield* abilityFaults(played, placed(abilities, { is: "team", team }, ...at, "abilities"));
    }
  }
  for (const [index, { id, abilities, passives }] of roles.entries()) {
    const at = [...path, "roles", index];
    const role = played.roles.find((one) => one.id === id);
    if (!role) yield* idFaults(played, id, [...at, "id"], "role");
    else {
      const shared = played.teams.filter((team) => [role.team, ...role.alsoTeams].includes(team.id));
      const own = role.abilities.filter((ability) => !abilities.includes(ability));
      yield* repeats(abilities, [...at, "abilities"], [...own, ...shared.flatMap((team) => team.abilities)]);
      yield* abilityFaults(played, placed(abilities, { is: "role", role }, ...at, "abilities"));
      yield* passiveFaults(played, placed(passives, { is: "role", role }, ...at, "passives"));
    }
  }
}

function* entryFaults(theme: Theme, { cast, draws, seats }: NamedSetup, path: Path): Generator<Fault> {
  const lists: [string[], Path][] = [[cast, path]];
  for (const [index, { cast: sometimes = [], oneOf = [], table = [] }] of draws.entries()) {
    const at = [...path, "draws", index];
    lists.push([sometimes, at]);
    for (const [position, option] of oneOf.entries()) lists.push([option.cast, [...at, "oneOf", position]]);
    for (const [position, { gives }] of table.entries()) {
      for (const [row, given] of gives.entries()) {
        const place = [...at, "table", position, "gives", row];
        lists.push([given.cast, place]);
        if (gives.findIndex(({ count }) => count === given.count) < row)
          yield { path: [...place, "count"], message: "this count has a row already" };
      }
    }
  }
  for (const [entries, at] of lists) {
    let size = 0;
    for (const [index, entry] of entries.entries()) {
      const read = readCounted(theme, entry);
      if ("refs" in read) size += read.refs.length;
      else return yield { path: [...at, "cast", index], message: read.problem };
    }
    if (size > seats) yield { path: [...at, "cast"], message: `these are ${size} roles for ${seats} seats` };
  }
}
