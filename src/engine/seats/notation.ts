/** One role of a seat. */
export interface SeatPart {
  role: string;
  argument?: string;
  /** As written before it. Those before the first role apply to every role. */
  modifiers: string[];
}

const PART = /(?:[^+(]|\([^)]*\))+/g;
const WORDS = /^([^(]*)(?:\((.*)\))?$/s;

/** Reads the one way of writing a seat, without its team: "1-shot finder(cop)+macho doctor". */
export function readSeat(written: string): SeatPart[] {
  return (written.match(PART) ?? [""]).map((part) => {
    const [, names = "", argument] = WORDS.exec(part) ?? [];
    const modifiers = names.split(" ");
    return { role: modifiers.pop() ?? "", modifiers, ...(argument !== undefined && { argument }) };
  });
}

export function writeSeat(parts: readonly SeatPart[]): string {
  return parts
    .map(({ role, argument, modifiers }) =>
      [...modifiers, argument === undefined ? role : `${role}(${argument})`].join(" "),
    )
    .join("+");
}

/** The seat and the team of a reference. An argument may hold an @ of its own. */
export function splitTeam(ref: string): [seat: string, team?: string] {
  const at = ref.indexOf("@", ref.lastIndexOf(")") + 1);
  return at < 0 ? [ref] : [ref.slice(0, at), ref.slice(at + 1)];
}
