import { ownLines, VOTE_WORD, visible } from "./own-lines.js";

/** Something in a post that looks like a vote. */
export interface WrittenVote {
  /** The name, with whatever follows it. Absent for an unvote. */
  words?: string;
  /** Otherwise it may be talk about voting, which can lead to a question but never to a vote. */
  isClear: boolean;
  /** Why one that is not clear may still be meant: it is bold or has a vote's mark, or it opens a sentence. */
  hint?: "marked" | "opening";
  /** What stands before it with a colon, which may be the name of whoever is being quoted. */
  speaker?: string;
}

/** Only this much on either side of a vote is read, so that no pattern meets a long run of one character. */
const NEARBY = 300;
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

/** Other words for it, and slips of the thumb, such as `**Voting Bob**`, `**Lynch: Bob**` and `/vtoe bob`. */
const LOOK_ALIKE =
  /(?:(?:\*\*|##|^[/!]) ?(?:i['’]?m |i am )?(?:(?:re-?)?vot(?:e|ing)?|vtoe|voet|vtl|lynch(?:ing)?|elim(?:inate)?|hammer(?:ing)?)(?![\p{L}\p{N}'’])|(?:vote|voting)(?= ?:))[\s:*=/-]{0,9}(?:for )?([^*]{1,100})/iu;

/** The votes in a post, in order. In one that `isToBot`, a vote needs no mark to set it off from talk. */
export function readVotes(post: string, isToBot = false): WrittenVote[] {
  if (!VOTE_WORD.test(visible(post))) return [];
  return ownLines(post)
    .flatMap((line) => {
      const votes = votesInLine(line, isToBot);
      return votes.length > 0 ? votes : lookAlikes(line);
    })
    .slice(-MOST_VOTES);
}

export function hasClearVote(votes: WrittenVote[]): boolean {
  return votes.some(({ isClear }) => isClear);
}

/** These never count, but their writer may well believe that they have voted. */
function lookAlikes(line: string): WrittenVote[] {
  if (/\*\*(?:i['’]?m )?un-?voting\b/i.test(line)) return [{ isClear: false, hint: "marked" }];
  const said = /^(?:i['’]?m|i am) voting (?:for )?(.{1,100})/i.exec(line)?.[1];
  if (said) return [{ words: said, isClear: false, hint: "opening" }];
  const words = LOOK_ALIKE.exec(line)?.[1]?.trim();
  // A heading may still be a player's name, but is no misspelling of one.
  return words ? [{ words, isClear: false, hint: NO_NAME.test(words) ? undefined : "marked" }] : [];
}

function votesInLine(line: string, isToBot: boolean): WrittenVote[] {
  const votes: WrittenVote[] = [];
  let readTo = 0;
  for (const { 0: whole, 1: prefix, 2: keyword = "", index } of [...line.matchAll(KEYWORD)].slice(-MOST_VOTES)) {
    if (index < readTo) continue;
    const parts = line.slice(0, index).split("**");
    const isBold = parts.length % 2 === 0;
    const lead = lastOf(line.slice(readTo, index).slice(-NEARBY), SENTENCE_END).replace(
      /^[^\p{L}\p{N}]+|[\s*_]+$/gu,
      "",
    );
    const rest = line.slice(index + whole.length).slice(0, NEARBY);
    const isVote = /^vote$/i.test(keyword);
    const isUnvote = /^un/i.test(keyword);
    const { name, after, hasColon, length } = splitName(rest, isBold, isVote);
    const opensBold =
      isBold &&
      (hasColon || readTo > 0 || FILLER.test(lastOf(parts.at(-1)?.slice(-NEARBY) ?? "", SENTENCE_END).trim()));
    const tail = (after.split(SENTENCE_END)[0] ?? "").trim();
    const isAsked = SHORT_QUESTION.test(isBold ? after : "") || /\?\W*$/.test(name.split(/[.!] /)[0] ?? "");
    const isTalk =
      isAsked || TALK_BEFORE.test(lastOf(lead, CLAUSE_END)) || WISH_BEFORE.test(lead) || TALK_AFTER.test(tail);
    const isFirst = FILLER.test(lead);
    const isMarked = prefix !== undefined || hasColon;
    const isLoneWord = isUnvote && lead === "" && /^[\s.!*_]*$/.test(rest);
    const isClear =
      !isTalk && (opensBold ? isFirst || REASON.test(tail) : isFirst && (isMarked || isToBot || isLoneWord));
    if (!isClear && !isBold && !isMarked && !(isFirst && (isVote || isUnvote))) continue;
    if (isVote && !hasColon && (NO_NAME.test(name) || (name === "" && lead !== ""))) continue;
    const hint = isBold || isMarked ? "marked" : isTalk ? undefined : "opening";
    const speaker = lead.endsWith(":") ? lead.slice(0, -1) : undefined;
    if (isVote) votes.push({ words: name, isClear, hint, speaker });
    else if (isUnvote) {
      if (isClear || isBold || !isTalk) votes.push({ isClear, hint, speaker });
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
