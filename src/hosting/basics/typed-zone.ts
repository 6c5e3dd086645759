import { FixedOffsetZone, IANAZone } from "luxon";
import { listOf } from "../../themes/index.js";
import { Question } from "./question.js";
import { Refused } from "./refused.js";
import { nearMisses } from "./typed-match.js";
import { quote, tidy } from "./typed-text.js";
import { keyOf, type Place, placeOf, placesCalled, wellKnownNames } from "./zone-data.js";
import { zonesSaid } from "./zone-words.js";

const ZONES = Intl.supportedValuesOf("timeZone");
const REGIONS = [...new Set(ZONES.map((zone) => zone.split("/")[0]))];
const COMMON = ["UTC", "America/New_York", "America/Chicago", "America/Los_Angeles", "Europe/London", "Europe/Berlin"];
const LONGEST_ZONE = 100;
const FURTHEST_OFFSET_MINUTES = 14 * 60;
const MOST_NEAR_MISSES = 4;

/** The zone meant by `Europe/Berlin`, `Seattle`, `Japan`, `Eastern Time`, `JST` or `+7`. */
export function parseZone(text: string): string {
  const unsigned = /^(?:utc|gmt)? ?([1-9]|1[0-2])$/.exec(tidy(text))?.[1];
  const places = unsigned ? ["+", "-"].map((sign) => placeOf(`UTC${sign}${unsigned}`)) : zonesMeant(text);
  const [only, another] = places;
  if (another) throw whichZone(text, text, places, (zone) => zone);
  if (only) return only.zone;
  const unknown = `I don't know the time zone ${quote(text)}.`;
  const names = wellKnownNames().map((name) => ({ value: name, label: name, token: name }));
  const near = nearMisses(names, text).map(({ label }) => label);
  if (near.length === 0 || near.length > MOST_NEAR_MISSES)
    throw new Refused(`${unknown} Type a large city near you, such as \`berlin\`, or an offset such as \`UTC+2\`.`);
  const readings = near.map((name) => ({ label: name, text: name }));
  throw new Question(`${unknown} Did you mean ${listOf(near, "or")}?`, text, readings);
}

/** `words` are the part of `typed` that names a zone, and `retyped` is all of it with one zone in their place. */
export function whichZone(typed: string, words: string, places: Place[], retyped: (zone: string) => string): Question {
  const choices = places.map(({ zone }) => `\`${zone}\``).join(" or ");
  const readings = places.map(({ zone, label }) => ({ label, text: retyped(zone) }));
  return new Question(`${quote(words)} means more than one time zone. Which is yours: ${choices}?`, typed, readings);
}

/** Every zone that the words could mean. The big lists are asked last. */
export function zonesMeant(text: string): Place[] {
  if (text.length > LONGEST_ZONE) return [];
  const typed = tidy(text).replace(/^\((.*)\)$/, "$1");
  const offset = offsetIn(typed);
  if (offset) return [placeOf(offset)];
  const name = typed.replace(/( time)?( ?zone)?$/, "");
  const key = keyOf(name);
  if (key === "") return [];
  const ways = [
    (): string[] => ZONES.filter((zone) => keyOf(zone) === key || keyOf(placeOf(zone).label) === key),
    (): string[] => zonesSaid(key),
    (): string[] => otherSpelling(name),
  ];
  const zones = ways.reduce<string[]>((found, way) => (found.length > 0 ? found : way()), []);
  if (zones.length > 0) return zones.map(placeOf);
  const places = placesCalled(key);
  const seasonless = name.replace(/ (standard|daylight( savings?)?|summer)$/, "");
  return places.length === 0 && seasonless !== name ? zonesMeant(seasonless) : places;
}

export function suggestZones(text: string): string[] {
  const key = keyOf(text.slice(0, LONGEST_ZONE));
  if (key === "") return COMMON;
  const containing = ["UTC", ...ZONES].filter((zone) => keyOf(zone).includes(key));
  return [...new Set([...zonesMeant(text).map(({ zone }) => zone), ...containing])];
}

/** `UTC`, `GMT+2`, `+7`, `-03:30`, `+0530` or `UTC+5.5`. */
function offsetIn(typed: string): string | undefined {
  const compact = typed.replaceAll(" ", "");
  if (/^(utc|gmt)(time)?$/.test(compact)) return "UTC";
  const [, sign, hours, minutes, fraction] =
    /^(?:utc|gmt)?([+-])(\d\d?)(?::?([0-5]\d)|[.,](0|5|75|30|45))?(?:h|utc|gmt)?$/.exec(compact) ?? [];
  const part = { 5: 30, 75: 45 }[Number(fraction)] ?? Number(minutes ?? fraction ?? 0);
  const size = Number(hours) * 60 + part;
  return size <= FURTHEST_OFFSET_MINUTES ? FixedOffsetZone.instance(sign === "-" ? -size : size).name : undefined;
}

// The list has one spelling of each zone (Calcutta, Kiev), but Intl accepts the others too.
function otherSpelling(typed: string): string[] {
  const name = typed.replaceAll(" ", "_").replace(/(?<![a-z])[a-z]/g, (letter) => letter.toUpperCase());
  const spellings = name.includes("/") ? [name] : REGIONS.map((region) => `${region}/${name}`);
  return spellings.filter((zone) => IANAZone.isValidZone(zone)).slice(0, 1);
}
