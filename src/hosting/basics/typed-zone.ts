import { FixedOffsetZone, IANAZone } from "luxon";
import { fold } from "../../themes/index.js";
import { Refused } from "./refused.js";
import { quote } from "./typed-name.js";

const ZONES = Intl.supportedValuesOf("timeZone");
const REGIONS = [...new Set(ZONES.map((zone) => zone.split("/")[0]))];
const COMMON = ["UTC", "America/New_York", "America/Chicago", "America/Los_Angeles", "Europe/London", "Europe/Berlin"];
// An abbreviation names several places, or only half of the year, so it gets a question back.
const ABBREVIATIONS: [RegExp, string[]][] = [
  [/^(c[sd]?t|central)$/, ["America/Chicago", "Asia/Shanghai", "America/Havana"]],
  [/^(e[sd]?t|eastern)$/, ["America/New_York", "America/Panama"]],
  [/^(m[sd]?t|mountain)$/, ["America/Denver", "America/Phoenix"]],
  [/^(p[sd]?t|pacific)$/, ["America/Los_Angeles", "Asia/Manila"]],
  [/^ist$/, ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]],
  [/^bst$/, ["Europe/London", "Asia/Dhaka"]],
  [/^ces?t$/, ["Europe/Berlin", "Africa/Algiers"]],
  [/^ae[sd]t$/, ["Australia/Sydney", "Australia/Brisbane"]],
];

/** The zone meant by `Europe/Berlin`, `berlin`, `new york`, `São Paulo` or `UTC+2`. */
export function parseZone(text: string): string {
  const offset = FixedOffsetZone.parseSpecifier(text.replace(/\s/g, "").replace(/^gmt/i, "utc"));
  if (offset && Math.abs(offset.offset(0)) <= 14 * 60) return offset.name;
  const typed = fold(text);
  const exact = ZONES.filter((zone) => fold(zone) === typed || fold(zone.split("/").at(-1) ?? "") === typed);
  const candidates = exact.length > 0 ? exact : (abbreviated(typed) ?? otherSpelling(text));
  if (candidates[0] && candidates.length === 1) return candidates[0];
  if (candidates.length === 0) {
    throw new Refused(`I don't know the time zone ${quote(text)}. Type a large city near you, such as \`berlin\`.`);
  }
  const choices = candidates.map((zone) => `\`${zone}\``).join(" or ");
  throw new Refused(`${quote(text)} means more than one time zone. Which is yours: ${choices}?`);
}

export function suggestZones(text: string): string[] {
  const typed = fold(text);
  if (typed === "") return COMMON;
  const found = ["UTC", ...ZONES].filter((zone) => fold(zone).includes(typed));
  return abbreviated(typed) ?? (found.length > 0 ? found : otherSpelling(text));
}

function abbreviated(typed: string): string[] | undefined {
  return ABBREVIATIONS.find(([pattern]) => pattern.test(typed))?.[1];
}

// The list has one spelling of each zone (Calcutta, Kiev), but Intl accepts the others too.
function otherSpelling(text: string): string[] {
  const name = text
    .trim()
    .toLowerCase()
    .replace(/\s+/g, "_")
    .replace(/(?<![a-z])[a-z]/g, (letter) => letter.toUpperCase());
  const spellings = name.includes("/") ? [name] : REGIONS.map((region) => `${region}/${name}`);
  return spellings.filter((zone) => IANAZone.isValidZone(zone)).slice(0, 1);
}
