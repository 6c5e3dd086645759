import type { RoleRef } from "../../engine/index.js";
import { MAX_PLAYERS, type Theme } from "../schema/theme.js";
import { numberOf } from "../seats/lexicon.js";
import { MAX_SEAT_LENGTH, readRef } from "../seats/refs.js";

const TIMES_BEFORE = /^(?:(\d+)\s*(?:x(?![\p{L}-])|[×*])|[x×]\s*(\d+)\s)\s*(.+)$/isu;
const TIMES_AFTER = /^(.+?)(?:\s[x*]\s?(\d+)|×\s?(\d+)|\s(\d+)\s?[x×]|[([](?:[x×]\s?(\d+)|(\d+)\s?[x×])[)\]])$/isu;
const NUMBER_BEFORE = /^(\d+|\p{L}+)[\s:]+(.+)$/su;
const NUMBER_AFTER = /^(.+?)(?:[:=]\s*(\d+)|\s[-–—]\s*(\d+)|\((\d+)\))$/su;

type Reading = { count: number; seat: string };

/** Each way of taking a count off the text, the likeliest first. "2 shot cop" is one seat, and "2 cop" is two. */
function countReadings(text: string): Reading[] {
  const whole = { count: 1, seat: text };
  const after = (pattern: RegExp): Reading[] => {
    const [, seat, ...counts] = pattern.exec(text) ?? [];
    return seat ? [{ count: Number(counts.find(Boolean)), seat: seat.trim() }] : [];
  };
  const [, before, alsoBefore, rest] = TIMES_BEFORE.exec(text) ?? [];
  const marked = rest ? [{ count: Number(before ?? alsoBefore), seat: rest }] : after(TIMES_AFTER);
  if (marked.length > 0) return [...marked, whole];
  const [, word = "", seat = ""] = NUMBER_BEFORE.exec(text) ?? [];
  const count = numberOf(word);
  return [whole, ...(count === undefined ? after(NUMBER_AFTER) : [{ count, seat }])];
}

/** What `read` makes of the text once its count is off: "2 goon", "2x Mafia Goon", "Goon x2". */
export function readWithCount<T extends object>(
  typed: string,
  read: (seat: string) => T | { problem: string },
): { seat: T; count: number } | { problem: string } {
  const text = typed.trim();
  if (text.length > 2 * MAX_SEAT_LENGTH) return { problem: `A seat can have at most ${MAX_SEAT_LENGTH} characters.` };
  let problem: string | undefined;
  for (const { count, seat } of countReadings(text)) {
    const found = read(seat);
    if ("problem" in found) problem = seat === text ? (problem ?? found.problem) : found.problem;
    else if (count < 1 || count > MAX_PLAYERS) return { problem: `A count must be from 1 to ${MAX_PLAYERS}.` };
    else return { seat: found, count };
  }
  return { problem: problem ?? "" };
}

/** An entry of a cast in a theme. */
export function readCounted(theme: Theme, typed: string): { refs: RoleRef[] } | { problem: string } {
  const read = readWithCount<{ ref: RoleRef }>(typed, (seat) => readRef(theme, seat));
  return "problem" in read ? read : { refs: Array<RoleRef>(read.count).fill(read.seat.ref) };
}
