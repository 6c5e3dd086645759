/** What both DejaVu Sans files can draw: Latin, Greek, Cyrillic, Armenian, Hebrew, Arabic, Georgian and some signs. */
const DRAWABLE =
  /[\u0020-\u007e\u00a1-\u00ac\u00ae-\u02e9\u0384-\u038a\u038c\u038e-\u03a1\u03a3-\u0482\u048a-\u0525\u0531-\u0556\u0561-\u0587\u05d0-\u05ea\u0621-\u063a\u0640-\u064a\u0679-\u06bf\u06cc\u10d0-\u10fa\u1e00-\u1efb\u2010-\u2027\u2190-\u2195\u2605\u2606\u2660-\u2667]/u;

export interface Person {
  name: string;
  username: string;
}

/** The text without signs that the fonts lack, or undefined if a letter or everything would be lost. */
export function drawable(text: string): string | undefined {
  const characters = [...text.normalize("NFKC").replace(/\s/g, " ")];
  if (characters.some((it) => /[\p{L}\p{N}]/u.test(it) && !DRAWABLE.test(it))) return undefined;
  const kept = characters.filter((it) => DRAWABLE.test(it)).join("");
  return /[\p{L}\p{N}]/u.test(kept) ? kept.replace(/ +/g, " ").trim() : undefined;
}

/** A name for each seat that can be drawn and told from the others: the nickname, the username or the seat. */
export function drawableNames(people: readonly Person[]): string[] {
  const unique = (names: (string | undefined)[]): (string | undefined)[] => {
    const keys = names.map((name) => name?.toLowerCase());
    return names.map((name, seat) => (keys.indexOf(keys[seat]) === keys.lastIndexOf(keys[seat]) ? name : undefined));
  };
  const nicknames = unique(people.map(({ name }) => drawable(name)));
  const names = unique(people.map(({ username }, seat) => nicknames[seat] ?? drawable(username)));
  return names.map((name, seat) => name ?? `Seat ${seat + 1}`);
}

/** A generous estimate, since SVG does not measure text. */
export function textWidth(text: string, size: number, bold = false): number {
  const ems = [...text].reduce((total, character) => total + emWidth(character), 0);
  return ems * size * (bold ? 1.13 : 1);
}

function emWidth(character: string): number {
  if (/[ijlI.,:;'|! ·]/.test(character)) return 0.32;
  if (/[ftr()-]/.test(character)) return 0.41;
  if (/[mwMW@%…—жшщюыфЖШЩЮЫФМ]/.test(character)) return 1;
  return /\p{Lu}/u.test(character) ? 0.74 : 0.63;
}

/** Cuts text to a width. It is empty if not even two characters fit. */
export function fitted(text: string, width: number, size: number, bold = false): string {
  if (textWidth(text, size, bold) <= width) return text;
  let kept = "";
  for (const character of text) {
    if (textWidth(`${kept}${character}…`, size, bold) > width) break;
    kept += character;
  }
  return kept.length < 2 ? "" : `${kept.trimEnd()}…`;
}

/** Breaks text between words into at most `most` lines. */
export function wrapped(text: string, width: number, size: number, most: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    const joins = lines.length > 0 && (lines.length === most || textWidth(longer, size) <= width);
    if (joins) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => fitted(line, width, size));
}
