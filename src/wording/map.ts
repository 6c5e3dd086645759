import { byId, type PlaceEffect, roleOf, type View } from "../engine/index.js";
import { listOf, type Theme } from "../themes/index.js";
import { whoText } from "./conditions.js";
import {
  abilityName,
  capitalized,
  escapeText,
  names,
  percent,
  placeName,
  placeNoun,
  type Voice,
  weaponName,
} from "./voice.js";

/** What a place does, as plain text; "" if nothing. */
export function describePlace(theme: Theme, id: string): string {
  return placeRules(theme, id).replace(/\\(.)/g, "$1").replaceAll("\u200b", "");
}

export function placeRules(theme: Theme, id: string): string {
  return byId(theme.map?.places ?? [], id)
    .effects.map((effect) => placeSentence(theme, effect))
    .join(" ");
}

function placeSentence(theme: Theme, effect: PlaceEffect): string {
  switch (effect.type) {
    case "mutes":
      return `Votes against anyone here do not count if the voter is ${whoText(theme, effect.voters)}.`;
    case "doubles":
      return `Your vote counts double here if you are ${whoText(theme, effect.voters)}.`;
    case "patrol":
      return `Each dusk, a patrol has a ${percent(effect.chance)} chance to kill anyone here who is ${whoText(theme, effect.against)}.`;
    case "foils": {
      const ability = escapeText(abilityName(theme, effect.ability));
      return `${ability} by ${whoText(theme, effect.user)} fails on anyone here who is ${whoText(theme, effect.target)}.`;
    }
    case "no-blockade":
      return "Cannot be blockaded.";
    case "indestructible":
      return "Cannot be destroyed.";
    case "never-drawn":
      return "Nobody starts here.";
  }
}

/** The map as this viewer may know it. */
export function mapFacts(voice: Voice, view: View): string[] {
  const { theme } = voice;
  const { map } = view;
  if (!map) return [];
  const named = (places: { id: string }[]): string => listOf(places.map(({ id }) => placeName(theme, id)));
  const destroyed = map.places.filter((place) => place.destroyed);
  const seesBlockades = map.places.some(({ blockaded }) => blockaded !== undefined);
  const whereabouts = map.places.flatMap(({ id }) => {
    const present = (map.whereabouts ?? []).filter(({ place }) => place === id).map(({ seat }) => voice.name(seat));
    return present.length > 0 ? [`On ${placeName(theme, id)}: ${listOf(present)}.`] : [];
  });
  const open = map.places.filter((place) => !place.destroyed);
  const plain = open.filter(({ id }) => !placeRules(theme, id));
  return [
    positionLine(theme, view),
    weaponLine(theme, view),
    destroyed.length > 0 ? `Destroyed: ${named(destroyed)}.` : "",
    seesBlockades
      ? `Blockaded at the last dusk: ${named(map.places.filter(({ blockaded }) => blockaded)) || "none"}.`
      : "",
    ...(map.whereabouts ? whereabouts : watchedLines(voice, view)),
    ...open
      .filter((place) => !plain.includes(place))
      .map(({ id }) => `**${placeName(theme, id)}:** ${placeRules(theme, id)}`),
    plain.length > 0 ? `No special rule: ${named(plain)}.` : "",
  ].filter(Boolean);
}

export function positionLine(theme: Theme, view: View): string {
  return [whereLine(theme, view), patrolWarning(theme, view) || patrolAdvice(theme, view)].filter(Boolean).join(" ");
}

/** The chance that a patrol kills the viewer at a dusk that finds them in this place. */
export function patrolRisk(theme: Theme, { self }: View, place: string): number {
  if (!self) return 0;
  const { ids, tags } = roleOf(theme, self);
  const among = (wanted: string[] | undefined, own: string[]): boolean =>
    wanted?.some((id) => own.includes(id)) ?? true;
  const chances = byId(theme.map?.places ?? [], place).effects.flatMap((effect) => {
    if (effect.type !== "patrol") return [];
    const { teams, roles, tags: wanted } = effect.against;
    return among(teams, [self.team]) && among(roles, ids) && among(wanted, tags) ? effect.chance : [];
  });
  return 1 - chances.reduce((safe, chance) => safe * (1 - chance), 1);
}

/** For a player who is set to end the day where a patrol may be looking for them. */
function patrolWarning(theme: Theme, view: View): string {
  const { map } = view;
  const place = map?.heading ?? map?.here;
  if (place === undefined || !map?.destinations.length || patrolRisk(theme, view, place) === 0) return "";
  const risk = percent(patrolRisk(theme, view, place));
  return `**Warning: a patrol on ${placeName(theme, place)} may kill you.** The chance is ${risk} at each dusk that finds you there, starting today. You can choose another ${placeNoun(theme)} with \`/travel\` until the deadline.`;
}

/** Comes before the first journey of the game is chosen. */
function patrolAdvice(theme: Theme, view: View): string {
  const { map, phase } = view;
  if (!map || map.heading || phase.number > 1) return "";
  const patrolled = map.destinations.filter((place) => patrolRisk(theme, view, place) > 0);
  if (patrolled.length === 0) return "";
  const where = listOf(
    patrolled.map((place) => placeName(theme, place)),
    "or",
  );
  return `If you go to ${where}, a patrol there may kill you.`;
}

/** Who is in the places that the viewer watches, or in one of them. */
export function watchedLines(voice: Voice, { map }: View, only?: string): string[] {
  return (map?.watched ?? [])
    .filter(({ place }) => only === undefined || place === only)
    .map(({ place, seats }) => `On ${placeName(voice.theme, place)} now: ${names(voice, seats) || "nobody"}.`);
}

function whereLine(theme: Theme, { map }: View): string {
  if (!map?.here) return "";
  const here = `You are on **${placeName(theme, map.here)}**`;
  if (map.heading)
    return `${here}, and leave for **${placeName(theme, map.heading)}** at dusk unless a blockade stops you.`;
  return map.destinations.length > 0 ? `${here}, and will stay unless you use \`/travel\` today.` : `${here}.`;
}

export function weaponLine(theme: Theme, { map }: View): string {
  const weapon = capitalized(weaponName(theme));
  if (!map?.weapon) return "";
  if (map.weapon.destroyed) return `${weapon} has been destroyed.`;
  if (!map.weapon.at) return `${weapon} is out there somewhere.`;
  return `${weapon} is at **${placeName(theme, map.weapon.at)}**.${map.weapon.exposed ? " It has been found, and must move by dusk." : ""}`;
}

export function confirmTravel({ theme }: Voice, view: View): string {
  return view.map?.heading
    ? positionLine(theme, view)
    : `You will stay on **${placeName(theme, view.map?.here ?? "")}**. ${patrolWarning(theme, view)}`.trim();
}

/** For the opening post. */
export function mapRules(theme: Theme): string[] {
  if (!theme.map) return [];
  const noun = placeNoun(theme);
  const blockades = theme.roles.some(({ passives }) => passives.some(({ type }) => type === "blockades"));
  return [
    `You know only your own ${noun}. See \`/map\`, and use \`/travel\` in private by day; everyone moves at dusk, before the count.`,
    blockades ? `A move into or out of a blockaded ${noun} fails.` : "",
    theme.map.weapon
      ? `${capitalized(weaponName(theme))} can destroy a ${noun} and everyone on it, until it is found and destroyed.`
      : "",
  ].filter(Boolean);
}
