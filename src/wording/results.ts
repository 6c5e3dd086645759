import { everyAbility, type OrderKind, parseRoleRef, type Result, type View, type Who } from "../engine/index.js";
import { listOf, type Theme, type ThemeAbility } from "../themes/index.js";
import { selfOf } from "./cards.js";
import { fitText, oneFitsText, tagName } from "./conditions.js";
import { orderText } from "./orders.js";
import { ORDER_KINDS } from "./powers/questions.js";
import {
  boldAbility,
  identityName,
  names,
  oneLine,
  phaseName,
  readingName,
  roleName,
  targetName,
  type Voice,
  voiceFor,
  weaponName,
  withThe,
} from "./voice.js";

type NoticeKind = Extract<Result["kind"], `notice-${string}`>;

/** Past this, a yes or no does not repeat its question. */
const LONGEST_ECHO = 90;

export function pastResults(voice: Voice, view: View): string[] {
  const { role, results } = selfOf(view);
  return results.map((result) => resultText(voiceFor(voice, role), result));
}

export function resultText(voice: Voice, result: Result): string {
  const { phase, ability, kind } = result;
  if (isNotice(kind)) return `${phaseName(phase)}: ${noticeText(voice, kind, result)}`;
  return `${phaseName(phase)}, ${orderText(voice, ability, result)}: ${finding(voice, kind, result)}.`;
}

function isNotice(kind: Result["kind"]): kind is NoticeKind {
  return kind.startsWith("notice-");
}

function noticeText(voice: Voice, kind: NoticeKind, { ability, result, words }: Result): string {
  const { theme } = voice;
  const name = boldAbility(theme, ability);
  const users = Array.isArray(result)
    ? names(
        voice,
        result.filter((entry) => typeof entry === "number"),
      )
    : "";
  const own = words && oneLine(words).replaceAll("{names}", () => users || "someone");
  switch (kind) {
    case "notice-that":
      return own || `Someone used ${name} on you.`;
    case "notice-who":
      return own || `${users} used ${name} on you.`;
    case "notice-as": {
      const role = `**${roleName(theme, String(result))}**`;
      if (own) return `${own} The role is ${role}.`;
      const gives = everyAbility<ThemeAbility>(theme).some(
        ({ id, effects }) => id === ability && effects.some(({ type }) => type === "give"),
      );
      return gives
        ? `Someone has given you one use of ${withThe(role)}'s ability. \`/role\` shows how to use it.`
        : `Someone used ${name} on you, and named ${role}.`;
    }
    case "notice-text":
      return `${own || "Someone has sent you an unsigned message:"} “${oneLine(String(result))}”`;
  }
}

function whetherText(theme: Theme, who: Who, fits: boolean): string {
  if (Object.keys(who).length === 0) return "it went through";
  const claim = fitText(theme, who, fits).replace("have tried to kill anyone", "have tried to kill someone");
  const brief =
    fitText(theme, who).length > LONGEST_ECHO ? `are ${fits ? "" : "not "}one of those that your card lists` : claim;
  return `**${fits ? "yes" : "no"}**, they ${brief}`;
}

function finding(
  voice: Voice,
  kind: Exclude<Result["kind"], NoticeKind>,
  { ability, result, as, target, tag = "", who = {} }: Result,
): string {
  const { theme } = voice;
  const list = Array.isArray(result) ? result : [];
  const seats = list.filter((entry) => typeof entry === "number");
  const bold = (name: (id: string) => string, word?: "or"): string =>
    listOf(
      list.map((id) => `**${name(String(id))}**`),
      word,
    );
  const roles = (word?: "or"): string => bold((id) => roleName(theme, id), word);
  const kinds = (): string => bold((id) => ORDER_KINDS[id as OrderKind]);
  const ofKinds = (): string => `${list.length > 1 ? "actions of these kinds" : "an action of this kind"}: ${kinds()}`;
  switch (kind) {
    case "no-result":
      return "no result";
    case "absent": {
      const seeksDead = everyAbility<ThemeAbility>(theme).some(
        ({ id, target: rule }) => id === ability && rule.kind === "role" && rule.status === "dead",
      );
      return `${targetName(voice, as ?? target ?? "")} is ${seeksDead ? "alive" : "dead"} or was not dealt`;
    }
    case "reading":
      return `they read as **${readingName(theme, String(result))}**`;
    case "role":
      return result ? `they are **${roleName(theme, String(result))}**` : "they are nobody you are looking for";
    case "visited":
      return `they visited ${names(voice, seats) || "nobody"}`;
    case "visitors":
      return seats.length > 0 ? `they were visited by ${names(voice, seats)}` : "nobody else visited them";
    case "abilities":
      return list.length > 0
        ? `they were the target of ${listOf(list.map((id) => boldAbility(theme, String(id))))}`
        : "nothing else was aimed at them";
    case "was-visited":
      return result ? "**yes**, someone else visited them" : "**no**, nobody else visited them";
    case "tag":
      return `${result ? "**yes**, they are" : "**no**, they are not"} ${tagName(theme, tag)}`;
    case "weapon":
      return result ? `**yes**, ${weaponName(theme)} was there` : `**no**, ${weaponName(theme)} was not there`;
    case "whether":
      return whetherText(theme, who, result === true);
    case "compared":
      if (result === "first") return "this is your first reading, and your next will be compared with it";
      return `they read ${result === "same" ? "**the same** as" : "**differently** from"} the last player you compared`;
    case "identity":
      return `they are **${identityName(theme, parseRoleRef(theme, String(result)))}**`;
    case "shortlist":
      return `they are ${roles("or")}`;
    case "suspects":
      if (seats.length === 0) return "there is nobody left to name";
      return Object.keys(who).length > 0
        ? `at least one of ${names(voice, seats)} ${oneFitsText(theme, who)}`
        : `the lot names ${names(voice, seats)}`;
    case "visitor-roles":
      return list.length > 0
        ? `those who visited them had the ${list.length > 1 ? "roles" : "role"} ${roles()}`
        : "nobody else visited them";
    case "visited-roles":
      return list.length > 0
        ? `those whom they visited had the ${list.length > 1 ? "roles" : "role"} ${roles()}`
        : "they visited nobody";
    case "visitor-kinds":
      return list.length > 0 ? `they were the target of ${ofKinds()}` : "nobody else visited them";
    case "visit-kinds":
      return list.length > 0 ? `they took ${ofKinds()}` : "they visited nobody";
    case "visit-abilities":
      return list.length > 0
        ? `they used ${listOf(list.map((id) => boldAbility(theme, String(id))))}`
        : "they visited nobody";
    case "has-visited":
      return result ? "**yes**, they visited someone" : "**no**, they visited nobody";
    case "worked":
      return "it worked";
    case "acts":
      return result ? "**yes**, they have a night order to give" : "**no**, they have no night order to give";
  }
}
