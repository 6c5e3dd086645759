import { idPattern } from "../../store/index.js";
import { escapeText } from "../../wording/index.js";
import { type Details, ERASED_NAME, type Held, type Participant } from "../game/index.js";

export { ERASED_NAME };

/** Names are replaced only in what people read: somebody may be called "doctor", and so is a role's id. */
const POST_PROSE = ["text", "title", "label", "about"];
/** The only sentences in a game's details that can name a person. */
const DETAILS_PROSE: (keyof Details | keyof Held | keyof Participant | keyof Details["hostNotes"][number])[] = [
  "interventions",
  "startProblem",
  "wording",
  "will",
  "words",
];

/** Takes one person's id and names out of stored JSON. */
export class Redaction {
  private readonly id: RegExp;
  private readonly anyName?: RegExp;
  private readonly spared: Set<string>;

  /** `otherNames` stay whole, so that erasing Ann leaves Ann Marie alone. */
  constructor(
    private readonly userId: string,
    private readonly standInId: string,
    names: string[],
    otherNames: string[],
  ) {
    this.id = new RegExp(idPattern(userId), "g");
    const own = spellings(names);
    this.spared = new Set(spellings([...otherNames, ERASED_NAME]).filter((name) => !own.includes(name)));
    const choices = [...own, ...this.spared].sort((a, b) => b.length - a.length).map(asPattern);
    if (own.length > 0) this.anyName = new RegExp(choices.join("|"), "giu");
  }

  /** For a post, a log entry or a fixture. */
  of<T>(value: T): T {
    return this.walk(value, "", POST_PROSE) as T;
  }

  ofDetails<T extends Details>(details: T): T {
    return this.walk(details, "", DETAILS_PROSE) as T;
  }

  private walk(value: unknown, key: string, prose: string[]): unknown {
    if (typeof value === "string") return this.text(value, prose.includes(key));
    if (Array.isArray(value)) return value.map((item) => this.walk(item, key, prose));
    if (typeof value !== "object" || value === null) return value;
    const isThem = "userId" in value && value.userId === this.userId;
    const own: Record<string, unknown> = isThem
      ? { name: ERASED_NAME, username: this.standInId, earlierNames: [] }
      : {};
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [this.text(name, false), own[name] ?? this.walk(item, name, prose)]),
    );
  }

  private text(text: string, isProse: boolean): string {
    const named = isProse && this.anyName;
    const replace = (name: string): string => (this.spared.has(name.toLowerCase()) ? name : ERASED_NAME);
    return (named ? text.replace(named, replace) : text).replace(this.id, this.standInId);
  }
}

function spellings(names: string[]): string[] {
  return names.flatMap((name) => [name, escapeText(name)]).map((name) => name.toLowerCase());
}

/** A whole word, and not inside a mention or a timestamp. */
export function asPattern(name: string): string {
  return `(?<![\\p{L}\\p{N}]|<[^\\s<>]*(?=[^\\s<>]*>))${name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")}(?![\\p{L}\\p{N}])`;
}
