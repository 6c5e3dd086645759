import { OCCASIONS } from "../engine/index.js";
import { type Fields, isFields } from "./fields-of-file.js";
import { flag, tidy } from "./schema/fields.js";
import type { StoryScene } from "./schema/story.js";
import type { Role, Theme } from "./schema/theme.js";

/** A file that has its own stories for one of these occasions inherits none for the rarer ones like it. */
const AKIN = new Map([
  ["quietNight", ["saved", "placeSaved"]],
  ["deaths", ["sudden"]],
]);

/** A role's purpose is no longer true once one of these has changed. */
const BEARS_ON_PURPOSE = ["name", "team", "abilities", "passives"];

/** A base theme without the words that would be untrue of the file that extends it, or crowd out the file's own. */
export function inheritable(base: Theme, file: Fields): Fields {
  const { description: _ofTheBase, ...rest } = base;
  const [roles, teams] = [entriesOf(file.roles), entriesOf(file.teams)];
  const changes = (entries: Fields[], id: string, fields: string[]): boolean =>
    entries.some((entry) => tidy(entry.id) === id && fields.some((field) => field in entry));
  const inheritedRole = (role: Role): object => {
    const kept = isRenamed(roles, role) ? inPlainWords(role) : role;
    return changes(roles, role.id, BEARS_ON_PURPOSE) ? without(kept, ["purpose"]) : kept;
  };
  const isTrue = truthIn(base, file);
  const { endings, scenes: _laidUnderTheFilesOwn, ...lists } = base.story;
  const displaced = ownOccasions(file).flatMap((occasion) => AKIN.get(occasion) ?? []);
  const story = Object.entries(lists)
    .filter(([occasion]) => !displaced.includes(occasion))
    .map(([occasion, texts]) => [occasion, texts?.filter(isTrue)]);
  return {
    ...rest,
    roles: base.roles.map(inheritedRole),
    teams: base.teams.map((team) => (changes(teams, team.id, ["name"]) ? without(team, ["member"]) : team)),
    story: { ...Object.fromEntries(story), endings: endings.map((it) => ({ ...it, texts: it.texts.filter(isTrue) })) },
  };
}

function isRenamed(entries: Fields[], { id, name }: { id: string; name: string }): boolean {
  return entries.some((entry) => tidy(entry.id) === id && "name" in entry && entry.name !== name);
}

/** Another character has no use for this one's names for its powers. */
function inPlainWords(role: Role): object {
  const plain = (powers: object[]): Fields[] => powers.map((power) => without(power, ["called", "whenSpent"]));
  return { ...role, abilities: plain(role.abilities), passives: plain(role.passives) };
}

/** Whether a story keeps clear of the teams, places, items and weapon that the file renames or removes. */
function truthIn({ teams, map, shop }: Theme, file: Fields): (text: string) => boolean {
  const ownMap = isFields(file.map) ? file.map : {};
  const lostFrom = (things: { id: string; name: string }[], list: unknown): string[] =>
    things.filter((it) => isRenamed(entriesOf(list), it) || removedFrom(list).includes(it.id)).map(({ name }) => name);
  const weapon = isFields(ownMap.weapon) ? ownMap.weapon.name : undefined;
  const lost = [
    ...lostFrom(teams, file.teams),
    ...lostFrom(map?.places ?? [], ownMap.places),
    ...lostFrom(shop?.items ?? [], isFields(file.shop) && file.shop.items).map((name) => name.toLowerCase()),
    ...(map?.weapon && weapon !== undefined && weapon !== map.weapon.name ? [map.weapon.name] : []),
  ];
  return (text) => !lost.some((name) => text.includes(name));
}

function removedFrom(list: unknown): unknown[] {
  return entriesOf(list).flatMap(({ id, remove }) => (flag.safeParse(remove).data ? tidy(id) : []));
}

/** The base's scenes, but for those on an occasion that the file has stories for, or about something that it removes. */
export function inheritedScenes(base: Theme, file: Fields): StoryScene[] {
  const own = ownOccasions(file).flatMap((occasion) => [occasion, ...(AKIN.get(occasion) ?? [])]);
  const isTrue = truthIn(base, file);
  const removed = [
    ...removedFrom(file.teams),
    ...removedFrom(isFields(file.map) && file.map.places),
    ...removedFrom(isFields(file.shop) && file.shop.items),
  ];
  return (base.story.scenes ?? [])
    .map((scene) => ({ ...scene, texts: scene.texts.filter(isTrue) }))
    .filter(
      ({ on, texts, if: { killers = [], team = [], item = [], place = [] } }) =>
        texts.length > 0 &&
        !own.includes(on) &&
        ![...killers, ...team, ...item, ...place].some((id) => removed.includes(id)),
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
