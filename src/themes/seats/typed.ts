import type { Seat, SeatPart } from "../../engine/index.js";
import { prose } from "../schema/fields.js";
import { MAX_BORROWED } from "../schema/role.js";
import { MAX_PLAYERS, type Role, type Team, type Theme } from "../schema/theme.js";
import { byNearness, fold } from "../text.js";
import { longestMatch, type Meaning, meaningOf, NUMBER_SLOT, numberOf } from "./lexicon.js";

/** Thrown with a sentence for whoever typed the seat. */
export class Unreadable extends Error {}

export interface TypedSeat {
  parts: SeatPart[];
  team?: Team;
}

/** Finds the player whom an argument names. */
export type SeatFinder = (name: string) => Seat | undefined;

const MAX_NUMBER = 99;
const MAX_ARGUMENT_TEXT = 200;
const TOKEN = /\([^()]*\)|[()+&@/,|]|\p{N}+|[\p{L}\p{M}]+/gu;

const isWord = (token: string): boolean => /^[\p{L}\p{M}\p{N}]/u.test(token);

/** Takes a seat apart. Whether its parts go together is for the engine to say. */
export function readTyped(theme: Theme, text: string, seatOf?: SeatFinder): TypedSeat {
  return readWholeName(theme, text) ?? new SeatReader(theme, text, seatOf).read();
}

/** A role's own name may hold brackets, a plus or anything else. */
function readWholeName(theme: Theme, text: string): TypedSeat | undefined {
  const alone = ({ id }: Role): SeatPart[] => [{ role: id, modifiers: [] }];
  const named = (typed: string): Role | undefined => {
    const spelled = typed.trim().toLowerCase();
    return (
      theme.roles.find(({ id }) => id === spelled) ?? theme.roles.find(({ name }) => name.toLowerCase() === spelled)
    );
  };
  const [, front = "", afterAt, bracketed] = /^(.*)(?:@([^@]*)|\(([^()]*)\))$/s.exec(text) ?? [];
  const [before, suffix] = [named(front), (afterAt ?? bracketed ?? "").trim().toLowerCase()];
  const team = theme.teams.find(({ id }) => id === suffix) ?? meaningOf(theme, suffix).team;
  const whole = named(text);
  if (whole && !(before && team && afterAt)) return { parts: alone(whole) };
  return before && team && before.argument !== "role" ? { parts: alone(before), team } : undefined;
}

class SeatReader {
  private readonly tokens: string[];
  private readonly parts: SeatPart[] = [];
  /** Read, and waiting for their role. */
  private modifiers: string[] = [];
  private team?: Team;
  /** The word for the team may be a role's name as well. */
  private roleLikeTeam?: Role;
  private afterPlus = false;

  constructor(
    private readonly theme: Theme,
    text: string,
    private readonly seatOf?: SeatFinder,
  ) {
    this.tokens = text.match(TOKEN) ?? [];
  }

  read(): TypedSeat {
    for (let token = this.tokens[0]; token !== undefined; token = this.tokens[0]) {
      if (isWord(token)) this.readWords();
      else this.readSign(this.tokens.shift() ?? "");
    }
    if (this.afterPlus) throw new Unreadable("A role must follow the +.");
    if (this.parts.length === 0) this.addRole(this.impliedRole());
    // "Vigilante (1-shot)"
    this.parts.at(-1)?.modifiers.push(...this.modifiers);
    return { parts: this.parts, team: this.team };
  }

  private nextWords(): string[] {
    const end = this.tokens.findIndex((token) => !isWord(token));
    return this.tokens.slice(0, end < 0 ? undefined : end);
  }

  private readWords(): void {
    const words = this.nextWords();
    const match = longestMatch(this.theme, words);
    if (!match) {
      if (fold(words[0] ?? "") !== "and") throw this.unknown(words);
      this.tokens[0] = "+";
      return;
    }
    this.tokens.splice(0, match.length);
    const { role, team, modifier, number } = match;
    if (modifier && (!role || words.length > match.length)) this.addModifier(modifier.id, number);
    else if (role && (!team || this.team || this.afterPlus)) this.addRole(role);
    else this.setTeam(match);
  }

  private readSign(sign: string): void {
    if (sign === "+" || sign === "&") {
      if (this.parts.length === 0 && this.roleLikeTeam) {
        this.addRole(this.roleLikeTeam);
        this.team = undefined;
      }
      if (this.parts.length === 0 || this.afterPlus) throw new Unreadable("A role must come before the +.");
      this.afterPlus = true;
    } else if (sign === "@") {
      const words = this.nextWords();
      const match = longestMatch(this.theme, words);
      if (!match?.team) throw new Unreadable(unknownName("team", words.join(" "), this.theme.teams));
      if (this.parts.length === 0 && this.roleLikeTeam) {
        this.addRole(this.roleLikeTeam);
        this.team = undefined;
      }
      this.tokens.splice(0, match.length);
      this.setTeam({ team: match.team });
    } else if (sign.length > 1) this.readBrackets(sign.slice(1, -1).trim());
    else if ("()".includes(sign)) throw new Unreadable("Brackets must come in pairs, and not inside each other.");
    else throw new Unreadable(`A seat cannot have a "${sign}". To give one player two roles, join them with +.`);
  }

  private readBrackets(inside: string): void {
    const part = this.afterPlus || this.modifiers.length > 0 ? undefined : this.parts.at(-1);
    const role = this.theme.roles.find(({ id }) => id === part?.role);
    const words: string[] = inside.match(TOKEN) ?? [];
    const match = longestMatch(this.theme, words);
    const isTeam = match?.team && match.length === words.length;
    const isOther = role?.argument === "role" ? false : isTeam || (role?.argument === "group" && match?.modifier);
    if (part && role?.argument && part.argument === undefined && !isOther) {
      const argument = this.argument(role, inside);
      if (argument) part.argument = argument;
    } else if (isTeam && this.parts.length > 0) this.setTeam({ team: match.team });
    else if (match?.team || match?.modifier || !role) this.tokens.unshift(...words);
    else throw new Unreadable(`${role.name} cannot have "${inside}" in brackets after it.`);
  }

  /** Empty for the one that goes without saying. */
  private argument({ name, argument }: Role, typed: string): string {
    if (typed === "") return "";
    if (argument === "group") {
      const group = numberOf(typed.replace(/^group\s*/i, "")) ?? 0;
      if (group >= 1 && group <= MAX_NUMBER) return group === 1 ? "" : String(group);
      throw new Unreadable(`${name} takes the number of a group in brackets, from 1 to ${MAX_NUMBER}.`);
    }
    if (argument === "player") {
      const seat = this.seatOf ? this.seatOf(typed) : /^\d+$/.test(typed) ? Number(typed) : undefined;
      if (seat !== undefined && seat < MAX_PLAYERS) return String(seat);
      throw new Unreadable(
        this.seatOf
          ? `There is no player called "${typed}".`
          : `The lot picks a player for ${name}, so leave out the brackets.`,
      );
    }
    if (argument === "text") {
      const text = prose(MAX_ARGUMENT_TEXT).safeParse(typed.replace(/\s+/g, " ")).data;
      if (text) return text;
      throw new Unreadable(`${name} takes plain text of at most ${MAX_ARGUMENT_TEXT} characters in brackets.`);
    }
    const whole = meaningOf(this.theme, typed).role;
    const roles = whole
      ? [whole.id]
      : typed
          .split(/[,+&]|\sand\s/i)
          .filter((one) => one.trim())
          .map((one) => this.roleId(one));
    const most = argument === "role" ? 1 : MAX_BORROWED;
    if (roles.length <= most) return roles.join(",");
    throw new Unreadable(`${name} takes ${most === 1 ? "one role" : `at most ${most} roles`} in brackets.`);
  }

  private roleId(typed: string): string {
    const { role } = meaningOf(this.theme, typed);
    if (!role) throw new Unreadable(unknownName("role", typed.trim(), this.theme.roles));
    return role.id;
  }

  private addModifier(id: string, number: number | undefined): void {
    if (NUMBER_SLOT.test(id) && !(number && number <= MAX_NUMBER))
      throw new Unreadable(
        `The number in ${id} must be from 1 to ${MAX_NUMBER}, as in ${id.replace(NUMBER_SLOT, "2")}.`,
      );
    this.modifiers.push(id.replace(NUMBER_SLOT, String(number)));
  }

  private addRole({ id, argument }: Role): void {
    const part: SeatPart = { role: id, modifiers: this.modifiers };
    const before = this.parts.at(-1);
    // "Cop Finder" is how forums write finder(cop).
    const takesLast = argument === "role" && !this.afterPlus && !this.tokens[0]?.startsWith("(");
    if (takesLast && before && before.argument === undefined && this.modifiers.length === 0) {
      Object.assign(before, { role: id, argument: before.role });
    } else this.parts.push(part);
    [this.modifiers, this.afterPlus] = [[], false];
  }

  private setTeam({ team, role }: Meaning): void {
    if (this.team && team && this.team !== team)
      throw new Unreadable(`A seat is on one team, and this names both ${this.team.name} and ${team.name}.`);
    [this.team, this.roleLikeTeam] = [team, role];
  }

  /** "Macho Townie" and "Werewolf" name no role. */
  private impliedRole(): Role {
    const { team, theme } = this;
    const plainOf = (one?: Team): Role | undefined => theme.roles.find(({ id }) => id === one?.plain);
    const townsperson = plainOf(theme.teams.find(({ kind }) => kind === "town"));
    const role =
      this.roleLikeTeam ?? plainOf(team) ?? (team && townsperson?.alsoTeams.includes(team.id) && townsperson);
    if (role) return role;
    throw new Unreadable(
      this.modifiers.length > 0 ? "A modifier needs a role after it." : `Name a role, such as ${theme.roles[0]?.name}.`,
    );
  }

  /** The slip may be in any one word, or in a name of several. */
  private unknown(words: string[]): Unreadable {
    const { roles, modifiers = [], teams } = this.theme;
    const end = words.findIndex((_, at) => at > 0 && longestMatch(this.theme, words.slice(at)));
    const typed = words.slice(0, end < 0 ? undefined : end).join(" ");
    const isLast = end < 0 || modifiers.length === 0;
    const options = [...roles, ...(end < 0 ? [] : [...modifiers, ...teams])];
    const inFull = end > 0 && nearest(words.join(" "), roles);
    if (inFull && !nearest(typed, options)) return new Unreadable(unknownName("role", words.join(" "), roles));
    return new Unreadable(unknownName(isLast ? "role" : "role or modifier", typed, options));
  }
}

type Named = { id: string; name: string; aliases?: string[] };

function nearest(typed: string, options: Named[]): Named | undefined {
  const [best] = byNearness(typed, options, ({ id, name, aliases = [] }) => [id, name, ...aliases]);
  return best?.isClose ? best.option : undefined;
}

function unknownName(what: string, typed: string, options: Named[]): string {
  const near = nearest(typed, options);
  return `There is no ${what} called "${typed}".${near ? ` Did you mean "${near.name}"?` : ""}`;
}
