import { createRequire } from "node:module";
import type { RawTimeZone } from "@vvo/tzdb";
import anyAscii from "any-ascii";

// Both lists are loaded at their first use, since most days nobody types a zone.
const require = createRequire(import.meta.url);

/** A zone that some words could mean. */
export interface Place {
  zone: string;
  /** Which of them it is, such as `Birmingham, Alabama`. */
  label: string;
}

interface City extends Place {
  people: number;
  /** Keys of what may follow its name: its state and country. */
  within: string[];
}

const SMALLEST_CITY = 20_000;
const LARGE_CITY = 500_000;
/** A city this many times the size of its namesakes is the one that people mean. */
const OVERSHADOWS = 5;
/** Countries with several zones, whose people name their state. */
const FEDERATIONS = ["US", "CA", "AU"];
const COUNTRY_CODES: Record<string, string> = { GB: "uk", AE: "uae" };

/** The same for `St. Louis` and `saint louis`. */
export function keyOf(name: string): string {
  return anyAscii(name)
    .toLowerCase()
    .replace(/\bsaint\b/g, "st")
    .replace(/^the |\band\b|[^a-z0-9]/g, "");
}

function zoneList(): RawTimeZone[] {
  return (require("@vvo/tzdb") as typeof import("@vvo/tzdb")).rawTimeZones;
}

function groupOf(zone: string): RawTimeZone | undefined {
  return zoneList().find(({ group }) => group.includes(zone));
}

/** Equal for zones whose clocks agree all year, as far as the list tells. */
export function clockOf(zone: string): string {
  const known = groupOf(zone);
  if (!known) return zone;
  return `${known.rawOffsetInMinutes} ${known.dstAbbreviation ? known.continentCode + known.dstAbbreviation : ""}`;
}

function onePerClock<T extends Place>(places: T[]): T[] {
  const clocks = places.map(({ zone }) => clockOf(zone));
  return places.filter((_, at) => clocks.indexOf(clocks[at] ?? "") === at);
}

export function placeOf(zone: string): Place {
  return { zone, label: (zone.split("/").at(-1) ?? zone).replaceAll("_", " ") };
}

function zonesWith(key: string, names: (zone: RawTimeZone) => (string | undefined)[]): Place[] {
  const found = zoneList().filter((zone) => names(zone).some((name) => name && keyOf(name) === key));
  return found.map(({ name }) => placeOf(name));
}

/** By a name such as `Japan Time`, `JST` or `Japan`. */
export function zonesCalled(key: string): Place[] {
  return onePerClock(
    zonesWith(key, (it) => [
      it.countryName,
      it.alternativeName.replace(/ Time$/, ""),
      // The list makes do with `GMT+3` where a zone has no letters of its own.
      ...[it.abbreviation, it.dstAbbreviation].filter((letters) => !letters?.startsWith("GMT")),
    ]),
  );
}

interface Atlas {
  cities: Map<string, City[]>;
  /** The cities of each state, and of each country under this list's name for it. */
  regions: Map<string, City[]>;
  largeCities: string[];
}

let atlas: Atlas | undefined;

function readAtlas(): Atlas {
  const { cityMapping } = require("city-timezones") as typeof import("city-timezones");
  const read: Atlas = { cities: new Map(), regions: new Map(), largeCities: [] };
  const file = (index: Map<string, City[]>, name: string, city: City): void => {
    const namesakes = index.get(keyOf(name));
    if (namesakes) namesakes.push(city);
    else index.set(keyOf(name), [city]);
  };
  const kept = cityMapping.filter(({ timezone, pop }) => timezone && pop >= SMALLEST_CITY);
  for (const { city: name, pop, timezone, country, province, state_ansi, iso2, iso3 } of kept) {
    const hasStates = FEDERATIONS.includes(iso2);
    const names = [country, province, state_ansi, iso2, iso3, COUNTRY_CODES[iso2], groupOf(timezone)?.countryName];
    const city = {
      zone: groupOf(timezone)?.name ?? timezone,
      label: `${name}, ${hasStates ? province : country}`,
      people: pop,
      within: names.flatMap((it) => (typeof it === "string" ? keyOf(it) : [])),
    };
    file(read.cities, name, city);
    file(read.regions, country, city);
    if (hasStates) file(read.regions, province, city);
    if (pop >= LARGE_CITY) read.largeCities.push(name);
  }
  return read;
}

/** One for each clock, the largest first, without those that are overshadowed. */
function likeliest(cities: City[]): City[] {
  const ranked = onePerClock([...cities].sort((a, b) => b.people - a.people));
  return ranked.filter(({ people }) => people * OVERSHADOWS > (ranked[0]?.people ?? 0));
}

/** By a country, a state or a city, which may be followed by its state or country. */
export function placesCalled(key: string): Place[] {
  atlas ??= readAtlas();
  const { cities, regions } = atlas;
  const named = zonesCalled(key);
  const region = likeliest(regions.get(key) ?? []).filter(({ within }) => named.length === 0 || within[0] !== key);
  const city = named.length > 0 ? [] : likeliest([...(cities.get(key) ?? []), ...region]);
  const found = onePerClock([...named, ...region, ...city]);
  if (found.length > 0) return found;
  const qualified = [...key].flatMap((_, at) =>
    (cities.get(key.slice(0, at)) ?? []).filter(({ within }) => within.includes(key.slice(at))),
  );
  return qualified.length > 0 ? likeliest(qualified) : onePerClock(zonesWith(key, (it) => it.mainCities));
}

/** What a misspelt zone may have been. */
export function wellKnownNames(): string[] {
  atlas ??= readAtlas();
  const names = zoneList().flatMap(({ name, countryName }) => [placeOf(name).label, countryName]);
  return [...new Map([...atlas.largeCities, ...names].map((name) => [keyOf(name), name])).values()];
}
