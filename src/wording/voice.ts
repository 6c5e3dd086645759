import {
  byId,
  chatKind,
  chatRulesOf,
  HOSTS_CHAT,
  type Phase,
  type RoleRef,
  type Seat,
  type Target,
} from "../engine/index.js";
import { counted, listOf, roleRefName, type Theme } from "../themes/index.js";
import { asKnownTo, calledName, givenNames } from "./theme-facts.js";

export interface Voice {
  theme: Theme;
  /** Already escaped. */
  name(seat: Seat): string;
  /** Only in a voice for the hosts, or for a game that is over. */
  role?(seat: Seat): string | undefined;
  written?: Written;
  /** The role on a seat's card. It only chooses the names of abilities, in what that seat alone reads. */
  cardOf?(seat: Seat): string | undefined;
}

/** What a game's hosts have written. It is plain text, which the engine never sees. */
export interface Written {
  card(seat: Seat): { role?: string; roleName?: string; flavour?: string; notes?: string; power?: string } | undefined;
  chat(id: string): string | undefined;
}

/** For what only the player with this role reads. */
export function voiceFor(voice: Voice, role: string | undefined): Voice {
  return { ...voice, theme: asKnownTo(voice.theme, role) };
}

/** For what only the player in this seat reads. */
export function voiceAt(voice: Voice, seat: Seat | undefined): Voice {
  return seat === undefined ? voice : voiceFor(voice, voice.cardOf?.(seat));
}

export interface Passage {
  title: string;
  text: string;
  /** The phase whose result it tells. */
  closes?: Phase;
}

/** Keeps anybody's text as text in Discord: no formatting, list, quote, mention, timestamp or link, except to a post. */
export function escapeText(text: string): string {
  return text
    .replace(/[\\*_~`|[\]<>#]/g, "\\$&")
    .replace(/^(\s*)([-+])/gm, "$1\\$2")
    .replace(/^(\s*\d+)\.(?=\s|$)/gm, "$1\\.")
    .replace(
      /(?<=:)\/(?=\/(?!discord\.com\/channels\/\d))|(?<=discord\.gg|discord(?:app)?\.com(?=\/invite))\//gi,
      "\\/",
    )
    .replace(/@(?=everyone|here|[!&]?\d)/gi, "@\u200b");
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function phaseName({ kind, number }: Phase): string {
  return `${capitalized(kind)} ${number}`;
}

export function percent(chance: number): string {
  return `${Number((chance * 100).toFixed(1))}%`;
}

export function times(count: number): string {
  return ["once", "twice"][count - 1] ?? `${count} times`;
}

export function inWords(count: number): string {
  return ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"][count] ?? String(count);
}

export function names(voice: Voice, seats: readonly Seat[]): string {
  return listOf(seats.map((seat) => voice.name(seat)));
}

export function roleName(theme: Theme, ref: RoleRef): string {
  return escapeText(roleRefName(theme, ref));
}

export function roleNames(theme: Theme, refs: readonly RoleRef[], word: "and" | "or"): string {
  return listOf(
    refs.map((ref) => roleName(theme, ref)),
    word,
  );
}

export function teamName(theme: Theme, team: string): string {
  return escapeText(byId(theme.teams, team).name);
}

export function readingName(theme: Theme, reading: string): string {
  return escapeText(byId([...theme.teams, ...theme.readings], reading).name);
}

/** Plain text, for choices and buttons. With a `role`, it is what that role calls it. */
export function abilityName(theme: Theme, abilityId: string, role?: string): string {
  return (
    calledName(role === undefined ? theme : asKnownTo(theme, role), abilityId) ??
    givenNames(theme).get(abilityId) ??
    capitalized(abilityId.replaceAll("-", " "))
  );
}

export function boldAbility(theme: Theme, abilityId: string): string {
  return `**${escapeText(abilityName(theme, abilityId))}**`;
}

export function withArticle(noun: string): string {
  return `${/^(?!uni|use|one\b)[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

/** A host may have put the article in the name. */
export function withThe(name: string): string {
  return `the ${name.replace(/^the\s+/i, "")}`;
}

export function placeName(theme: Theme, place: string): string {
  return escapeText(byId(theme.map?.places ?? [], place).name);
}

export function placeNoun(theme: Theme): string {
  return escapeText(theme.map?.noun ?? "place");
}

export function weaponName(theme: Theme): string {
  return withThe(escapeText(theme.map?.weapon?.name ?? "weapon"));
}

export function credits(theme: Theme, amount: number): string {
  const { currency = "credit", currencyPlural } = theme.shop ?? {};
  return escapeText(counted(amount, currency, currencyPlural));
}

/** Plain text, for a thread's title. */
export function chatName(theme: Theme, chatId: string, written?: Written): string {
  const kind = chatKind(chatId);
  if (kind === HOSTS_CHAT) return written?.chat(chatId) ?? "Private chat";
  const { name } = byId([...theme.teams, ...theme.chats], kind);
  return kind !== chatId && chatRulesOf(theme, chatId)?.per === "group"
    ? `${name} ${chatId.slice(kind.length + 1)}`
    : name;
}

/** Plain text: the name of a role, team or place. A role and a team may share an id, which `takes` settles. */
export function idName(theme: Theme, id: string, takes?: string): string {
  const named = takes === "team" ? theme.teams : [...theme.roles, ...theme.teams, ...(theme.map?.places ?? [])];
  return named.find((entry) => entry.id === id)?.name ?? id;
}

export function targetName(voice: Voice, target: Target): string {
  return typeof target === "number" ? voice.name(target) : escapeText(idName(voice.theme, target));
}

/** "Doctor (Town)", or as much of it as is known. */
export function identityName(theme: Theme, { role, team }: { role?: string; team?: string }): string {
  const parts = [role && roleName(theme, role), team && teamName(theme, team)].filter(Boolean);
  const [first = "", second] = new Set(parts);
  // "Mafia Goon" says its side already.
  if (!second || first.startsWith(`${second} `)) return first;
  return first.endsWith(")") && role?.includes("(") ? `${first}, ${second}` : `${first} (${second})`;
}

/** Finishes "They were …". */
export function revealedName(theme: Theme, { role, team }: { role?: string; team?: string }): string {
  const member = role === undefined && team !== undefined && byId(theme.teams, team).member;
  return member ? escapeText(member) : identityName(theme, { role, team });
}

export function paragraphs(parts: readonly string[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** Anybody's text on one line, so that none of it can pass for a line of the bot's. */
export function oneLine(text: string): string {
  return escapeText(text.replace(/\s+/g, " ").trim());
}

export function flavourText(flavour = ""): string {
  return flavour && `_${escapeText(flavour.replace(/\s+/g, " "))}_`;
}
