import { byId, type Condition, type Fact, type Headcount, type Who } from "../engine/index.js";
import { listOf, type Theme } from "../themes/index.js";
import { dialectOf } from "./dialect.js";
import {
  boldAbility,
  escapeText,
  inWords,
  placeName,
  roleName,
  roleNames,
  teamName,
  withArticle,
  withThe,
} from "./voice.js";

export function tagName(theme: Theme, tag: string): string {
  const { name, adjective } = byId(theme.tags, tag);
  return adjective ? escapeText(name) : withArticle(escapeText(name));
}

/** Completes "they are ...". */
export function statusText(theme: Theme, status: string): string {
  const { about, name } = byId(theme.statuses ?? [], status);
  return about ? escapeText(about) : `marked as ${escapeText(name)}`;
}

function teamsText(theme: Theme, teams: string[]): string {
  return listOf(
    teams.map((team) => withThe(teamName(theme, team))),
    "or",
  );
}

export function sideText(theme: Theme, teams: string[]): string {
  return `on the side of ${teamsText(theme, teams)}`;
}

function areSolo(theme: Theme, teams: string[]): boolean {
  return teams.every((team) => byId(theme.teams, team).kind === "solo");
}

/** "Cop or Doctor". A role of a group is only ever named by a member of that group. */
function rolesText(theme: Theme, roles: string[]): string {
  const named = roles.map((id) => {
    const [role = id, group] = id.split("(");
    return group === undefined ? roleName(theme, id) : `${roleName(theme, role)} of your group`;
  });
  return listOf(named, "or");
}

/** What is said of "they" or "you", and its denial. */
type Claim = [holds: string, fails: string];

function are(what: string): Claim {
  return [`are ${what}`, `are not ${what}`];
}

function factClaim(theme: Theme, fact: Fact): Claim {
  const { votedOut, anAttack } = dialectOf(theme);
  const claims: Record<Fact, Claim> = {
    alive: are("alive"),
    ghost: are("a ghost"),
    user: ["are you", "are someone else"],
    teammate: are("on your team"),
    plain: are("plain"),
    hostile: are("hostile to the town"),
    eliminated: [`were ${votedOut}`, `were not ${votedOut}`],
    "in-chat": are("in a private chat"),
    "in-company": are("in a private chat with another living player"),
    killer: ["have tried to kill anyone", "have not tried to kill anyone"],
    named: ["have the role that is named in brackets", "do not have the role that is named in brackets"],
    visiting: ["visited someone", "visited nobody"],
    visited: ["were visited by someone other than you", "were visited by nobody else"],
    attacked: are(`the target of ${anAttack}`),
    dying: ["die", "survive"],
  };
  return claims[fact];
}

function markText(theme: Theme, status: string): string {
  const text = statusText(theme, status);
  return /\byour?\b/.test(text) ? text : `${text} by you`;
}

function claimsOf(theme: Theme, who: Who): Claim[] {
  const { teams, roles, tags, places, with: company, is, marked, markedByUser, ordered, anyOf, not } = who;
  const { forum } = dialectOf(theme);
  const asMember = forum && teams && !areSolo(theme, teams);
  const plainMember = asMember && is === "plain";
  const side = asMember
    ? `a ${plainMember ? "plain " : ""}member of ${teamsText(theme, teams)}`
    : teams && (areSolo(theme, teams) ? "playing alone" : sideText(theme, teams));
  const either = (ids: string[], name: (theme: Theme, id: string) => string): string =>
    listOf(
      ids.map((id) => name(theme, id)),
      "or",
    );
  const claims: (Claim | undefined | false | "")[] = [
    is && !plainMember && factClaim(theme, is),
    roles && are(forum ? withArticle(rolesText(theme, roles)) : rolesText(theme, roles)),
    tags && are(either(tags, tagName)),
    side && are(side),
    places && are(`on ${either(places, placeName)}`),
    company && are(`in the same place as a living ${roleNames(theme, company, "or")}`),
    marked && are(statusText(theme, marked)),
    markedByUser && are(markText(theme, markedByUser)),
    ordered && [`have ordered ${boldAbility(theme, ordered)}`, `have not ordered ${boldAbility(theme, ordered)}`],
    anyOf && [
      anyOf.map((one) => fitText(theme, one)).join(anyOf.some((one) => one.not || one.roles) ? ", or " : " or "),
      listOf(anyOf.map((one) => fitText(theme, one, false))),
    ],
    not && [fitText(theme, not, false), fitText(theme, not)],
  ];
  return claims.filter((claim) => Array.isArray(claim));
}

/** Completes "they ..." or "you ...": "are on your team", or with `fits` false, "are not on your team". */
export function fitText(theme: Theme, who: Who, fits = true): string {
  const claims = claimsOf(theme, who).map(([holds, fails]) => (fits ? holds : fails));
  if (claims.length === 0) return fits ? "are anyone at all" : "are nobody at all";
  const shortened = claims.map((claim, at) =>
    claims[at - 1]?.startsWith("are ") ? claim.replace(/^are /, "") : claim,
  );
  return listOf(shortened, fits ? "and" : "or").replace(/ and not /, " but not ");
}

const THIRD_PERSON: Record<string, string> = { are: "is", have: "has", were: "was", do: "does" };

/** "are" as "is", and "die" as "dies". */
export function thirdPerson(verb: string): string {
  return THIRD_PERSON[verb] ?? (verb.endsWith("ed") ? verb : `${verb}s`);
}

/** Completes "anyone who ...". */
export function oneFitsText(theme: Theme, who: Who): string {
  return fitText(theme, who).replace(/^\w+|(?<= (?:and|or) )(?:are|have|were|do)\b/g, thirdPerson);
}

/** Completes "you are ..." or "anyone who is ...". */
export function whoText(theme: Theme, who: Who): string {
  const text = fitText(theme, who);
  return text.startsWith("are ") ? text.slice("are ".length) : `someone who ${oneFitsText(theme, who)}`;
}

/** Without an article: "member of the Town", "teammate who is not plain", "hostile players". */
export function kindOfPlayer(theme: Theme, who: Who, many = false): string {
  const { roles, teams, is } = who;
  const s = many ? "s" : "";
  const rest = { ...who };
  const adjective = is === "plain" || is === "hostile" ? `${is} ` : "";
  if (adjective) rest.is = undefined;
  let noun = `player${s}`;
  if (roles && !many) [noun, rest.roles] = [rolesText(theme, roles), undefined];
  else if (teams && !areSolo(theme, teams))
    [noun, rest.teams] = [`member${s} of ${teamsText(theme, teams)}`, undefined];
  else if (is === "teammate") [noun, rest.is] = [`teammate${s}`, undefined];
  if (claimsOf(theme, rest).length === 0) return adjective + noun;
  return `${adjective}${noun} who ${many ? fitText(theme, rest) : oneFitsText(theme, rest)}`;
}

function headcountText(theme: Theme, { of, atLeast, atMost, half }: Headcount): string {
  const others = of.not?.is === "user" && Object.keys(of.not).length === 1;
  const byVote = of.is === "eliminated";
  const who = { ...of, ...(others && { not: undefined }), ...(byVote && { is: undefined }) };
  const fate = (many: boolean): string => {
    const [is, has] = many ? ["are", "have"] : ["is", "has"];
    if (byVote) return `${has} been ${dialectOf(theme).votedOut}`;
    return { living: `${is} alive`, dead: `${has} died`, any: `${is} in the game, alive or dead` }[of.life ?? "living"];
  };
  const some = (bound: string, count: number): string =>
    `${bound} ${others ? "other " : ""}${kindOfPlayer(theme, who, count > 1)} ${fate(count > 1)}`;
  const one = kindOfPlayer(theme, who);
  const exact = atLeast !== undefined && atLeast === atMost && atLeast > 0;
  const parts = [
    exact && some(`exactly ${inWords(atLeast)}`, atLeast),
    !exact && !half && atLeast === 1 && `${others ? `another ${one}` : withArticle(one)} ${fate(false)}`,
    !exact && atLeast !== undefined && atLeast > 1 && some(`at least ${inWords(atLeast)}`, atLeast),
    !exact && atMost !== undefined && some(atMost === 0 ? "no" : `no more than ${inWords(atMost)}`, atMost),
    half && `${kindOfPlayer(theme, who, true)} are at least half of the living`,
  ];
  return listOf(parts.filter((part) => typeof part === "string")) || `any number of players ${fate(true)}`;
}

/** Completes "if ..." or "only while ...". With `pair`, the order has two targets. */
export function conditionText(theme: Theme, condition: Condition, unit = "night", pair = false): string {
  const { parity, user, aimedAt, gone, found, foundDead, count, allOf, not } = condition;
  const be = (roles: string[]): string => (roles.length > 1 ? "are" : "is");
  const parts = [
    parity && `it is an ${parity} ${unit}`,
    user && `you ${fitText(theme, user)}`,
    aimedAt && (pair ? `either of them ${oneFitsText(theme, aimedAt)}` : `they ${fitText(theme, aimedAt)}`),
    gone && `${roleNames(theme, gone, "and")} ${be(gone)} dead or not dealt`,
    found && `you have found ${roleNames(theme, found, "and")}`,
    foundDead && `${roleNames(theme, foundDead, "and")}, whom you have found, ${be(foundDead)} dead`,
    count && headcountText(theme, count),
    allOf?.map((each) => conditionText(theme, each, unit, pair)),
    not && denialText(theme, not, unit, pair),
  ];
  return listOf(parts.flatMap((part) => part ?? []));
}

function denialText(theme: Theme, condition: Condition, unit: string, pair: boolean): string {
  const { user, aimedAt } = condition;
  const alone = Object.keys(condition).length === 1;
  if (alone && user) return `you ${fitText(theme, user, false)}`;
  if (alone && aimedAt) return `they ${pair ? "both " : ""}${fitText(theme, aimedAt, false)}`;
  return `it is not the case that ${conditionText(theme, condition, unit, pair)}`;
}

/** "only once another Cop has died", "only while you are a ghost". */
export function onlyWhile(theme: Theme, condition: Condition): string {
  const { count, user, ...rest } = condition;
  const alone = Object.keys(rest).length === 0;
  if (alone && !count && user?.ordered && Object.keys(user).length === 1)
    return `only on a night when you order ${boldAbility(theme, user.ordered)}`;
  const forGood = alone && !user && count?.of.life === "dead" && count.atMost === undefined;
  return `only ${forGood ? "once" : "while"} ${conditionText(theme, condition)}`;
}

/** Explains the terms of art that a definition uses. */
export function glossary(theme: Theme, definition: object): string[] {
  const source = JSON.stringify(definition);
  const plain = [...new Set(theme.teams.flatMap((team) => team.plain ?? []))];
  return [
    source.includes('"is":"plain"') &&
      plain.length > 0 &&
      `Plain means ${roleNames(theme, plain, "or")}, with no other role.`,
    source.includes('"is":"killer"') && "That night's attempts count, but one that was blocked does not.",
  ].filter((note) => typeof note === "string");
}
