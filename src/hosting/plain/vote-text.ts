/** Something in a post that looks like a vote. */
export interface WrittenVote {
  /** The name, with whatever follows it. Absent for an unvote. */
  words?: string;
  /** Otherwise it may be talk about voting, which can lead to a question but never to a vote. */
  isClear: boolean;
}

/** Discord's longest message. */
const LONGEST_MESSAGE = 4000;
const MOST_VOTES = 10;

const KEYWORD =
  /(?<![\p{L}\p{N}/!#.@-])(\/ ?|!|##? ?|\.)?(un-? ?vote|vote|no[- ]?(?:lynch|elim(?:ination)?))(?![\p{L}\p{N}'’/-])/giu;
const NEXT_VOTE = /(?:\/|!|##)(?:un)?vote\b|\b(?:un)?vote\s*:|\bunvote\b/i;
const SENTENCE_END = /[.!?…]+[\s*_)]+/;
const CLAUSE_END = /[,;:—–]|\s-\s|\b(?:so|but|therefore|anyway)\b/i;
/** What may come before a vote and change nothing. */
const FILLER = /^(?:(?:ok|okay|fine|alright|well|so|and|then|now|also|i|hereby)\b\W*)*$/i;
const TALK_BEFORE =
  /\b(?:if|unless|whether|when|why|should|would|might|could|said|says|wrote|posted|typed?|write|use|using)\b|(?:\b(?:not|never|dont|wont|cant|my|your|his|her|their|the|a|an|you|they|he|she)|n['’]t|['’]s)\W*$/i;
/** "I am tempted to", "can we" and "everyone" lead to a wish or an appeal, as "I am going to" does not. */
const WISH_BEFORE =
  /\b(?:(?<!(?:going|have|time|got) )to|wanna|we|us|let['’]?s|can|may|please|pls|everyone|everybody|some(?:one|body)|maybe|probably|almost|nearly|tomorrow|yesterday)(?: (?:all|just|will))?$/i;
const TALK_AFTER = /^\W*(?:is|was|isn['’]?t|wasn['’]?t|would|means|counts|if|unless|when|or|later|tomorrow|maybe)\b/i;
/** A longer one after a vote is put to its target. */
const SHORT_QUESTION = /^[\s,]*(?:\w+ ?\w*)?\?/;
const REASON = /^(?:[^\p{L}\p{N}\s]|(?:because|bc|cause|since|for|as)\b|$)/iu;
/** Headings and appeals. With a colon before them, they are names. */
const NO_NAME =
  /^(?:counts?|tally|history|analysis|records?|logic|wisely|now|today|please|people|already|(?:with|for) me|out)(?: please| pls)?\W*$/i;

/** The votes in a post, in order. In one that `isToBot`, a vote needs no mark to set it off from talk. */
export function readVotes(post: string, isToBot = false): WrittenVote[] {
  if (!/vote|lynch|elim|\[u?v\]/i.test(visible(post))) return [];
  return ownLines(post)
    .flatMap((line) => votesInLine(line, isToBot))
    .slice(-MOST_VOTES);
}

export function hasClearVote(votes: WrittenVote[]): boolean {
  return votes.some(({ isClear }) => isClear);
}

/** The lines that the writer says in their own voice, in Markdown. */
export function ownLines(post: string): string[] {
  return asMarkdown(ownWords(visible(post))).split(/[\r\n]+/);
}

/** Some letters grow when they are made plain, so it is cut twice. */
function visible(post: string): string {
  return post
    .slice(0, LONGEST_MESSAGE)
    .normalize("NFKC")
    .slice(0, LONGEST_MESSAGE)
    .replace(/\p{Cf}/gu, "");
}

/** Leaves out what is quoted, struck out, hidden or code. A name alone may be any of these but struck out. */
function ownWords(text: string): string {
  const unlessVote = (whole: string): string => (/vote|lynch|elim|\[u?v\]|\n/i.test(whole) ? " … " : whole);
  return withoutQuoteTags(text.replace(/```.*?```/gs, "\n"))
    .replace(/\[(code|s|strike|spoiler)(?:=[^\]\n]{0,100})?\].*?\[\/\1\]/gis, " ")
    .replace(/^ *>>> .*/ms, "")
    .replace(/^ *>.*/gm, "")
    .replace(/~~.+?~~/gs, " ")
    .replace(/``.+?``|`[^`]+`|\|\|.+?\|\|/gs, unlessVote)
    .replace(/"[^"\n]*"|“[^“”\n]*”|https?:\/\/\S+/g, unlessVote);
}

/** These can lie inside each other. One that is never closed runs to the end. */
function withoutQuoteTags(text: string): string {
  let depth = 0;
  const parts = text.split(/(\[\/?quote(?:[= ][^\]\n]{0,100})?\])/i).map((part, at) => {
    if (at % 2 === 0) return depth === 0 ? part : "";
    depth = Math.max(0, depth + (part.startsWith("[/") ? -1 : 1));
    return "\n";
  });
  return parts.join("");
}

/** Turns a forum's tags into bold text. */
function asMarkdown(text: string): string {
  return text
    .replace(/\[\/?(?:colou?r|size|u|i)(?:=[^\]\n]{0,30})?\]/gi, "")
    .replace(/\[\/?b\]/gi, "**")
    .replace(/(?:\*\*)?\[(?:unvote|uv)\](?:[^[\n]{0,100}\[\/(?:unvote|uv)\])?(?:\*\*)?/gi, " **unvote** ")
    .replace(/(?:\*\*)?\[(?:vote|v)\](.{0,200}?)(?:\[\/(?:vote|v)\]|$)(?:\*\*)?/gim, " **vote: $1** ")
    .replace(/\*{3,}/g, "**")
    .replace(/(?<![\p{L}\p{N}_])_{1,3}(?=\*\*|(?:un)?vote)/giu, "");
}

function votesInLine(line: string, isToBot: boolean): WrittenVote[] {
  const votes: WrittenVote[] = [];
  let readTo = 0;
  for (const { 0: whole, 1: prefix, 2: keyword = "", index } of [...line.matchAll(KEYWORD)].slice(-MOST_VOTES)) {
    if (index < readTo) continue;
    const parts = line.slice(0, index).split("**");
    const isBold = parts.length % 2 === 0;
    const lead = lastOf(line.slice(readTo, index), SENTENCE_END).replace(/^[^\p{L}\p{N}]+|[\s*_]+$/gu, "");
    const rest = line.slice(index + whole.length);
    const isVote = /^vote$/i.test(keyword);
    const { name, after, hasColon, length } = splitName(rest, isBold, isVote);
    const opensBold =
      isBold && (hasColon || readTo > 0 || FILLER.test(lastOf(parts.at(-1) ?? "", SENTENCE_END).trim()));
    const tail = (after.split(SENTENCE_END)[0] ?? "").trim();
    const isAsked = SHORT_QUESTION.test(isBold ? after : "") || /\?\W*$/.test(name.split(/[.!] /)[0] ?? "");
    const isTalk =
      isAsked || TALK_BEFORE.test(lastOf(lead, CLAUSE_END)) || WISH_BEFORE.test(lead) || TALK_AFTER.test(tail);
    const isFirst = FILLER.test(lead);
    const isMarked = prefix !== undefined || hasColon;
    const isLoneWord = !isVote && lead === "" && /^[\s.!*_]*$/.test(rest) && /^un/i.test(keyword);
    const isClear =
      !isTalk && (opensBold ? isFirst || REASON.test(tail) : isFirst && (isMarked || isToBot || isLoneWord));
    if (!isClear && !isBold && !isMarked && !(isFirst && isVote)) continue;
    if (isVote && !hasColon && (NO_NAME.test(name) || (name === "" && lead !== ""))) continue;
    if (isVote) votes.push({ words: name, isClear });
    else if (/^un/i.test(keyword)) {
      if (isClear || isBold) votes.push({ isClear });
    } else if (isClear || isBold) votes.push({ words: "no lynch", isClear: isClear && (lead === "" || isMarked) });
    readTo = index + whole.length + length;
  }
  return votes;
}

/** A name runs to the end of its bold text. If the word "vote" was bold by itself, the name comes after that. */
function splitName(
  rest: string,
  isBold: boolean,
  isVote: boolean,
): { name: string; after: string; hasColon: boolean; length: number } {
  const [gap = ""] = /^[\s:*_=–—-]*/.exec(rest) ?? [];
  const hasColon = gap.includes(":");
  const endsBold = gap.split("**").length % 2 === 0;
  const body = rest.slice(gap.length);
  const next = body.search(NEXT_VOTE);
  const own = next < 0 ? body : body.slice(0, next);
  if (!isVote)
    return { name: "", after: isBold && !endsBold ? own.replace(/^.*?(?:\*\*|$)/, "") : own, hasColon, length: 0 };
  const [name = "", ...after] = own.split("**");
  return {
    name: name
      .replace(/^(?:player\s*:|for\s(?!me\b))/i, "")
      .replace(/[\s*]+$/, "")
      .trim(),
    after: isBold === endsBold && !gap.includes("**") ? "" : after.join(""),
    hasColon,
    length: gap.length + name.length,
  };
}

function lastOf(text: string, separator: RegExp): string {
  return text.split(separator).at(-1) ?? "";
}
