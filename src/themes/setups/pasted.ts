import { readSeat, type Slot, splitTeam } from "../../engine/index.js";
import { MAX_PLAYERS, type Team, type Theme } from "../schema/theme.js";
import { meaningOf } from "../seats/lexicon.js";
import { fold } from "../text.js";
import { readEntry, splitOutside } from "./pasted-entry.js";

/** As much as a form on Discord takes. */
export const MAX_PASTE_LENGTH = 4000;
export const MAX_CASTS = 20;
export const MAX_WEIGHT = 1000;
/** Each fault costs a search for the nearest name. */
const MAX_FAULTS = 8;
const MAX_ENTRIES = 250;

export interface WeightedCast {
  weight: number;
  cast: Slot[];
}

export interface Pasted {
  /** As far as it was understood. With more than one, the lot picks between them. */
  casts: WeightedCast[];
  /** Plain text, which quotes the input. The reading stops at the eighth. */
  faults: { line: number; text: string; problem: string }[];
  /** Entries such as "Cop and Doctor", which were read as one player and could have meant two. */
  joined: string[];
}

const BULLET = /^(?:[-–—•·◦▪‣●+]\s*|\*\s+|#?\d+[.)](?!\d)\s*|\(\d+\)\s*|#\d+\s+)/u;
/** Discord joins the lines of what is pasted into a command, so their bullets turn up in the middle. */
const INNER_BULLET = /\s(?=[•·◦▪‣●]|[-–*]\s+(?!\d+$)|\d+[.)]\s)/u;
const LOOSE_NUMBER = /^(\d+)\s*[-–—:]\s/;
const DECORATION = /\*\*|__|`|\[\/?(?:b|i|u|list|color|size|spoiler|center|\*)(?:=[^\]]*)?\]/gi;
const CAST_WORD = "(?:cast|setup|option|variant|variation)";
const WEIGHT = String.raw`(?:\s*\(\s*(?:weight\s*(\d+)|(\d+)\s*%)\s*\))?`;
const CAST_HEADING = new RegExp(String.raw`^${CAST_WORD}\s+#?(?:\d+|[a-z])${WEIGHT}\s*(?::|$)(.*)`, "isu");
const OR_LINE = new RegExp(`^or${WEIGHT}:?$`, "i");
const HEADING = /^([^:(]+?)\s*(?:\(\d+(?: players)?\)\s*(?::|$)|:)(.*)$/su;
const TITLES = ["roles", "rolelist", "cast", "setup", "players"];

/** A cast as hosts write one: a list with commas or lines, perhaps with counts, bullets, numbers and headings. */
export function readPasted(theme: Theme, text: string): Pasted {
  return new PasteReader(theme, text).read();
}

class PasteReader {
  private readonly lines: string[];
  private readonly result: Pasted = { casts: [], faults: [], joined: [] };
  /** What stands above the first heading of a cast belongs to them all. */
  private readonly first: WeightedCast = { weight: 1, cast: [] };
  private shared: Slot[] = [];
  private current = this.first;
  private team?: Team;
  private entries = 0;
  private line = 0;

  constructor(
    private readonly theme: Theme,
    text: string,
  ) {
    const lines = text
      .replace(/[\ufeff\u200b]/g, "")
      .split(/\r\n|[\r\n\u2028]/)
      .map((line) => line.replace(/\s+/g, " ").trim());
    this.lines = withoutLooseNumbers(lines);
  }

  read(): Pasted {
    const headings = this.bareHeadings();
    for (const [at, line] of this.lines.entries()) {
      this.line = at + 1;
      const team = headings.get(at);
      if (team) this.team = team;
      else for (const piece of this.piecesOf(line)) this.readPiece(piece);
    }
    const casts = this.result.casts.length > 0 ? this.result.casts : [this.first];
    return { ...this.result, casts };
  }

  /** Lines with only a team's name. "Mafia" may be a role as well, so it takes a sign that the line is a heading. */
  private bareHeadings(): Map<number, Team> {
    const { lines } = this;
    const named = [...lines.entries()].flatMap(([at, line]) => {
      const { team } = /[\d:]/.test(line) || BULLET.test(line) ? {} : meaningOf(this.theme, plain(line));
      const next = lines.slice(at + 1).find(Boolean);
      return team && next && next !== line ? [{ at, team, line, next }] : [];
    });
    const leading = named.filter(({ at }) => !lines[at - 1]);
    const areSections = new Set(leading.map(({ team }) => team)).size > 1;
    const headings = named.filter(
      (one) =>
        plain(one.line) !== one.line ||
        BULLET.test(one.next) ||
        /^\[\*\]/.test(one.next) ||
        (areSections && leading.includes(one)),
    );
    return new Map(headings.map(({ at, team }) => [at, team]));
  }

  /** Parts a line before each bullet and heading. */
  private piecesOf(line: string): string[] {
    const text = plain(line);
    const starts = [...text.matchAll(/(?<=\s)(?:(\p{L}+)\s)?(#?[\p{L}\d]+)(?:\s?\([^()]*\))?:/gu)].flatMap(
      ({ index, 1: before = "", 2: word = "" }) => {
        if (new RegExp(`^${CAST_WORD}$`, "i").test(before)) return [index];
        if (before && meaningOf(this.theme, before + word).team) return [index];
        return meaningOf(this.theme, word).team ? [before ? index + before.length + 1 : index] : [];
      },
    );
    const isOutside = (at: number): boolean => text.lastIndexOf("(", at) <= text.lastIndexOf(")", at);
    const cuts = [0, ...starts.filter(isOutside)];
    return cuts.map((from, at) => text.slice(from, cuts[at + 1]).trim());
  }

  private readPiece(piece: string): void {
    const text = piece.replace(BULLET, "");
    const [isCast, weight, percent, rest = ""] = CAST_HEADING.exec(text) ?? OR_LINE.exec(text) ?? [];
    if (isCast) {
      this.beginCast(isCast, Number(weight ?? percent ?? 1));
      this.readPiece(rest.trim());
      return;
    }
    const [, head = "", listed = ""] = HEADING.exec(text) ?? [];
    const team = meaningOf(this.theme, head).team ?? meaningOf(this.theme, head.replace(/ (roles|team)$/i, "")).team;
    // "Mafia: 2" and "- Mafia (2)" are counts.
    const isCount = /^\s*\d+\s*$/.test(listed) || (text !== piece && !text.includes(":"));
    const isHeading = head !== "" && !isCount && (team || TITLES.includes(fold(head)));
    if (isHeading) this.team = team;
    for (const item of splitOutside(isHeading ? listed : piece, INNER_BULLET)) this.readList(item.replace(BULLET, ""));
  }

  private beginCast(heading: string, weight: number): void {
    const { casts } = this.result;
    if (casts.length === 0 && OR_LINE.test(heading)) casts.push(this.first);
    else if (casts.length === 0) this.shared = this.first.cast;
    if (weight < 1 || weight > MAX_WEIGHT) this.fault(heading, `A weight must be from 1 to ${MAX_WEIGHT}.`);
    this.current = { weight, cast: [...this.shared] };
    this.team = undefined;
    if (casts.length < MAX_CASTS) casts.push(this.current);
    else this.fault(heading, `The lot can choose between at most ${MAX_CASTS} casts.`);
  }

  private readList(list: string): void {
    // A role's own name may have a comma in it.
    if (meaningOf(this.theme, list).role?.name === list) {
      this.readOne(list);
      return;
    }
    for (const group of splitOutside(list, /[;；]/)) {
      const entries = /^one of /i.test(group) ? [group] : splitOutside(group, /[,，、]/);
      for (const entry of entries) this.readOne(entry.replace(/^(?:and|&) /i, "").replace(/\.$/, ""));
    }
  }

  private readOne(text: string): void {
    if (!/[\p{L}\p{N}\p{Emoji_Presentation}]/u.test(text) || this.result.faults.length >= MAX_FAULTS) return;
    const read = this.slotsIn(text);
    if ("problem" in read) this.fault(text, read.problem);
    else if (this.current.cast.length + read.slots.length > MAX_PLAYERS)
      this.fault(text, `A cast holds at most ${MAX_PLAYERS} roles.`);
    else {
      this.current.cast.push(...read.slots);
      const hasTwoRoles = read.slots.flat().some((ref) => readSeat(splitTeam(ref)[0]).length > 1);
      if (hasTwoRoles && !text.includes("+")) this.result.joined.push(text);
    }
  }

  private slotsIn(text: string): ReturnType<typeof readEntry> {
    if (text.includes("~~")) return { problem: "It is struck out. Delete it, or take the ~~ away." };
    const entry = (one: string): ReturnType<typeof readEntry> => {
      // Each role of a random seat takes as long to read as an entry.
      this.entries += one.split(/[/,]|\sor\s/i).length;
      if (this.entries > MAX_ENTRIES) return { problem: `A list can have at most ${MAX_ENTRIES} entries.` };
      return readEntry(this.theme, one, this.team);
    };
    const whole = entry(text);
    if ("slots" in whole) return whole;
    // "2 Goon 1 Cop" and "Goon x2 Cop x1" were lines once.
    for (const separator of [/\s(?:and\s)?(?=\d+\s?[x×]?\s(?!shot))/, /(?<=[x×]\d+)\s/]) {
      const parts = splitOutside(text, separator);
      const slots: Slot[][] = [];
      for (const part of parts.length > 1 ? parts : []) {
        const read = entry(part);
        if ("problem" in read) break;
        slots.push(read.slots);
      }
      if (slots.length === parts.length) return { slots: slots.flat() };
    }
    return whole;
  }

  private fault(text: string, problem: string): void {
    if (this.result.faults.length < MAX_FAULTS) this.result.faults.push({ line: this.line, text, problem });
  }
}

/** Without the marks of Markdown and of forums. */
function plain(line: string): string {
  return line
    .replace(DECORATION, "")
    .replace(/^(?:#{1,3}|>+)\s+/, "")
    .trim();
}

/** "1 - Cop" is numbering only where the lines go 1, 2, 3. Otherwise the number is a count. */
function withoutLooseNumbers(lines: string[]): string[] {
  const numbers = lines.flatMap((line) => LOOSE_NUMBER.exec(line)?.[1] ?? []);
  const isNumbered = numbers.length > 2 && numbers.every((number, at) => Number(number) === at + 1);
  return lines.map((line) => line.replace(LOOSE_NUMBER, isNumbered ? "- " : "$1 "));
}
