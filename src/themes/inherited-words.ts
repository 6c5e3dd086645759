import { OCCASIONS } from "../engine/index.js";
import { type Fields, isFields } from "./fields-of-file.js";
import { flag, tidy } from "./schema/fields.js";
import type { StoryScene } from "./schema/story.js";
import type { Theme } from "./schema/theme.js";

/** Where these would be told in place of a `quietNight`. */
const SAVES = ["saved", "placeSaved"] as const;

/** A role's purpose is no longer true once one of these has changed. */
const BEARS_ON_PURPOSE = ["name", "team", "abilities", "passives"];

/** A base theme without the words that would be untrue of the file that extends it, or crowd out the file's own. */
export function inheritable(base: Theme, file: Fields): Fields {
  const { description: _ofTheBase, ...rest } = base;
  const [roles, teams] = [entriesOf(file.roles), entriesOf(file.teams)];
  const changes = (entries: Fields[], id: string, fields: string[]): boolean =>
    entries.some((entry) => tidy(entry.id) === id && fields.some((field) => field in entry));
  return {
    ...rest,
    roles: base.roles.map((role) => (changes(roles, role.id, BEARS_ON_PURPOSE) ? without(role, ["purpose"]) : role)),
    teams: base.teams.map((team) => (changes(teams, team.id, ["name"]) ? without(team, ["member"]) : team)),
    story: without(base.story, ["scenes", ...(ownOccasions(file).includes("quietNight") ? SAVES : [])]),
  };
}

/** The base's scenes, but for those on an occasion that the file has stories for, or about something that it removes. */
export function inheritedScenes(base: Theme, file: Fields): StoryScene[] {
  const own = ownOccasions(file);
  if (own.includes("quietNight")) own.push(...SAVES);
  const removedFrom = (list: unknown): unknown[] =>
    entriesOf(list).flatMap(({ id, remove }) => (flag.safeParse(remove).data ? tidy(id) : []));
  const removed = [
    ...removedFrom(file.teams),
    ...removedFrom(isFields(file.map) && file.map.places),
    ...removedFrom(isFields(file.shop) && file.shop.items),
  ];
  return (base.story.scenes ?? []).filter(
    ({ on, if: { killers = [], team = [], item = [], place = [] } }) =>
      !own.includes(on) && ![...killers, ...team, ...item, ...place].some((id) => removed.includes(id)),
  );
}

function ownOccasions({ story }: Fields): string[] {
  if (!isFields(story)) return [];
  const scenes = entriesOf(story.scenes).map(({ on }) => tidy(on));
  return [...Object.keys(story), ...OCCASIONS.filter((occasion) => scenes.includes(tidy(occasion)))];
}

function entriesOf(list: unknown): Fields[] {
  return Array.isArray(list) ? list.filter(isFields) : [];
}

function without(fields: object, keys: string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key)));
}
