import { everyAbility } from "../engine/index.js";
import { abilityFaults, passiveFaults } from "./ability-faults.js";
import type { Role, Story, Theme } from "./schema/theme.js";
import { settingsProblem } from "./settings.js";
import { fold, suggestion } from "./text.js";
import type { Fault, Path } from "./yaml-file.js";

type Kind = "role" | "team" | "reading" | "chat" | "tag" | "place" | "ability" | "status";

/** What the ids in a field name, wherever in a theme that field appears. */
const FIELDS: Record<string, Kind> = {
  role: "role",
  roles: "role",
  only: "role",
  among: "role",
  needs: "role",
  plain: "role",
  team: "team",
  alsoTeams: "team",
  reads: "reading",
  with: "role",
  gone: "role",
  found: "role",
  foundDead: "role",
  names: "role",
  teams: "team",
  tag: "tag",
  tags: "tag",
  place: "place",
  places: "place",
  chat: "chat",
  opens: "chat",
  sharedWith: "chat",
  ability: "ability",
  ordered: "ability",
  except: "ability",
  seems: "role",
  borrows: "role",
  unlessTeams: "team",
  status: "status",
  marked: "status",
  markedByUser: "status",
};

/** The ids in `value` that name nothing in the theme. */
export function* idFaults(theme: Theme, value: unknown, path: Path, kind?: Kind): Generator<Fault> {
  const idsOf = (...lists: { id: string }[][]): string[] => lists.flat().map(({ id }) => id);
  const { modifiers = [], statuses = [] } = theme;
  const known: Record<Kind, string[]> = {
    role: idsOf(theme.roles),
    team: idsOf(theme.teams),
    reading: idsOf(theme.teams, theme.readings),
    chat: idsOf(theme.chats),
    tag: idsOf(theme.tags),
    place: idsOf(theme.map?.places ?? []),
    ability: [...new Set(idsOf(everyAbility(theme), ...modifiers.map(({ adds }) => adds?.abilities ?? [])))],
    status: idsOf(statuses),
  };
  yield* unknownIds(known, value, path, kind);
}

/** What a schema cannot see: ids that name nothing, ids used twice, and parts that contradict each other. */
export function* themeFaults(theme: Theme): Generator<Fault> {
  const { modifiers = [], statuses = [] } = theme;
  // A theme may drop a role of the one that it extends, and still inherit the measurements.
  yield* idFaults(theme, { ...theme, balance: undefined, setups: undefined }, []);
  yield* repeats(theme.roles, ["roles"]);
  yield* repeats(theme.teams, ["teams"]);
  yield* repeats(theme.chats, ["chats"], theme.teams);
  yield* repeats(theme.readings, ["readings"], theme.teams);
  yield* repeats(theme.tags, ["tags"]);
  yield* repeats(modifiers, ["modifiers"]);
  yield* repeats(statuses, ["statuses"]);
  // "C9++" is another name than "C9".
  yield* repeats(
    (theme.setups ?? []).map(({ id, name }) => ({ id, name: name.replaceAll("+", "plus") })),
    ["setups"],
  );
  yield* repeats(theme.map?.places ?? [], ["map", "places"], [...theme.roles, ...theme.teams]);
  const items = theme.shop?.items ?? [];
  yield* repeats(items, ["shop", "items"], everyAbility({ roles: theme.roles, teams: theme.teams }));
  yield* abilityFaults(theme, items, ["shop", "items"], "item");
  yield* teamFaults(theme);
  for (const [index, role] of theme.roles.entries()) yield* roleFaults(theme, role, ["roles", index]);
  yield* storyFaults(theme.story);
  const problem = settingsProblem(theme, theme.settings);
  if (problem) yield { path: ["settings", "win"], message: problem };
}

function* unknownIds(known: Record<Kind, string[]>, value: unknown, path: Path, kind?: Kind): Generator<Fault> {
  if (typeof value === "string") {
    if (kind && !known[kind].includes(value)) {
      yield { path, message: `there is no ${kind} "${value}". ${suggestion(value, known[kind])}` };
    }
  } else if (Array.isArray(value)) {
    for (const [index, entry] of value.entries()) yield* unknownIds(known, entry, [...path, index], kind);
  } else if (value && typeof value === "object") {
    const aimedAt = "kind" in value && String(value.kind) in known ? (value.kind as Kind) : undefined;
    // Two fields mean something else in an ability's target.
    const here: Record<string, Kind | undefined> = path.at(-1) === "target" ? { among: aimedAt } : FIELDS;
    for (const [key, entry] of Object.entries(value)) {
      yield* unknownIds(known, entry, [...path, key], here[key]);
    }
  }
}

type Named = { id: string; name?: string };

/** Players pick by name, so names must differ as well as ids. */
export function* repeats(list: Named[], path: Path, rivals: Named[] = []): Generator<Fault> {
  const ids = new Set(rivals.map(({ id }) => id));
  const names = new Set<string>();
  for (const [index, { id, name = id }] of list.entries()) {
    const key = fold(name) || name;
    if (ids.has(id)) yield { path: [...path, index, "id"], message: `the id "${id}" is already in use` };
    else if (names.has(key)) yield { path: [...path, index, "name"], message: `the name "${name}" is already in use` };
    ids.add(id);
    names.add(key);
  }
}

function* teamFaults(theme: Theme): Generator<Fault> {
  const { teams, roles } = theme;
  if (teams.filter(({ kind }) => kind === "town").length !== 1) {
    yield { path: ["teams"], message: "expected exactly one team of kind town" };
  }
  for (const [index, team] of teams.entries()) {
    const at = (field: string): Path => ["teams", index, field];
    const plain = roles.find(({ id }) => id === team.plain);
    if (team.kind === "town" && !team.plain) {
      yield { path: at("plain"), message: "missing; expected the role that fills the seats left over" };
    }
    if (plain && plain.team !== team.id)
      yield { path: at("plain"), message: `expected a role of the team "${team.id}"` };
    if (team.kind !== "mafia" && team.share)
      yield { path: at("share"), message: "only a team of kind mafia has a share" };
    if (team.share && team.share.members >= team.share.per)
      yield { path: at("share"), message: "expected fewer members than per, or nobody else would be dealt" };
    if (team.kind !== "mafia" && team.winsLastPair)
      yield { path: at("winsLastPair"), message: "only a team of kind mafia can win the last pair" };
    if (team.kind !== "mafia" && team.abilities.length > 0) {
      yield { path: at("abilities"), message: "only a team of kind mafia decides things together" };
    }
    yield* repeats(team.abilities, at("abilities"));
    yield* abilityFaults(theme, team.abilities, at("abilities"), team);
  }
}

function* roleFaults(theme: Theme, role: Role, path: Path): Generator<Fault> {
  const teams = [role.team, ...role.alsoTeams];
  if (new Set(teams).size < teams.length) yield { path: [...path, "alsoTeams"], message: "a team is named twice" };
  const shared = theme.teams.filter(({ id }) => teams.includes(id)).flatMap(({ abilities }) => abilities);
  yield* repeats(role.abilities, [...path, "abilities"], shared);
  yield* abilityFaults(theme, role.abilities, [...path, "abilities"], "role");
  for (const [index, { sharedWith }] of role.abilities.entries()) {
    if (theme.chats.some(({ id, roles }) => id === sharedWith && !roles.includes(role.id)))
      yield {
        path: [...path, "abilities", index, "sharedWith"],
        message: `that chat's roles do not include "${role.id}"`,
      };
  }
  yield* passiveFaults(theme, role, [...path, "passives"]);
}

function* storyFaults({ endings, ...story }: Story): Generator<Fault> {
  const named = ["deaths", "lynch", "survived", "placeLost"];
  const lists: [Path, string[], boolean][] = [
    ...Object.entries(story).map(([key, texts]): [Path, string[], boolean] => [[key], texts, named.includes(key)]),
    ...endings.map(({ texts }, index): [Path, string[], boolean] => [["endings", index, "texts"], texts, true]),
  ];
  for (const [path, texts, hasNames] of lists) {
    for (const [index, text] of texts.entries()) {
      const stray = text.match(/\{+ *\w* *\}+/g)?.find((placeholder) => !hasNames || placeholder !== "{names}");
      const expected = hasNames ? 'Did you mean "{names}"?' : "This story has no names to fill in.";
      if (stray) yield { path: ["story", ...path, index], message: `${stray} stands for nothing here. ${expected}` };
    }
  }
}
