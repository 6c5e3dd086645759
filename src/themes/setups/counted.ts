import type { RoleRef } from "../../engine/index.js";
import { MAX_PLAYERS, type Theme } from "../schema/theme.js";
import { numberOf } from "../seats/lexicon.js";
import { readRef } from "../seats/refs.js";

const TIMES_BEFORE = /^(?:(\d+)\s*(?:x(?![\p{L}-])|[×*])|[x×]\s*(\d+)\s)\s*(.+)$/isu;
const TIMES_AFTER = /^(.+?)(?:\s[x*]\s?(\d+)|×\s?(\d+)|\s(\d+)\s?[x×]|[([](?:[x×]\s?(\d+)|(\d+)\s?[x×])[)\]])$/isu;
const NUMBER_BEFORE = /^(\d+|\p{L}+)\s+(.+)$/su;

/** Each way of taking a count off the text, the likeliest first. "2 shot cop" is one seat, and "2 cops" are two. */
export function countReadings(text: string): { count: number; seat: string }[] {
  const readings = [{ count: 1, seat: text }];
  const [, before, alsoBefore, rest] = TIMES_BEFORE.exec(text) ?? [];
  if (rest) readings.unshift({ count: Number(before ?? alsoBefore), seat: rest });
  const [, front, ...after] = TIMES_AFTER.exec(text) ?? [];
  if (front && !rest) readings.unshift({ count: Number(after.find(Boolean)), seat: front.trim() });
  const [, word = "", seat = ""] = NUMBER_BEFORE.exec(text) ?? [];
  const count = numberOf(word);
  return count === undefined || rest ? readings : [...readings, { count, seat }];
}

/** A seat, perhaps with a count: "2 goon", "2x Mafia Goon", "Goon x2". */
export function readCounted(theme: Theme, typed: string): { refs: RoleRef[] } | { problem: string } {
  let problem = "";
  for (const { count, seat } of countReadings(typed.trim())) {
    const read = readRef(theme, seat);
    if ("problem" in read) problem = count === 1 ? problem || read.problem : read.problem;
    else if (count < 1 || count > MAX_PLAYERS) return { problem: `A count must be from 1 to ${MAX_PLAYERS}.` };
    else return { refs: Array<RoleRef>(count).fill(read.ref) };
  }
  return { problem };
}
