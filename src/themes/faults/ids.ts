import { everyAbility } from "../../engine/index.js";
import type { Theme } from "../schema/theme.js";
import { fold, suggestion } from "../text.js";
import type { Fault, Path } from "../yaml-file.js";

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

/** Ids that name nothing, anywhere in `value`. */
export function* idFaults(theme: Theme, value: unknown, path: Path, kind?: Kind): Generator<Fault> {
  const idsOf = (...lists: { id: string }[][]): string[] => lists.flat().map(({ id }) => id);
  const known: Record<Kind, string[]> = {
    role: idsOf(theme.roles),
    team: idsOf(theme.teams),
    reading: idsOf(theme.teams, theme.readings),
    chat: idsOf(theme.chats),
    tag: idsOf(theme.tags),
    place: idsOf(theme.map?.places ?? []),
    ability: [...new Set(idsOf(everyAbility(theme)))],
    status: idsOf(theme.statuses ?? []),
  };
  yield* unknownIds(known, value, path, kind);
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
    const here: Record<string, Kind | undefined> = "repeat" in value ? { among: aimedAt } : FIELDS;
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
