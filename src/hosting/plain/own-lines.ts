/** Discord's longest message. */
const LONGEST_MESSAGE = 4000;

/** A face such as `>_>` or `>:(` starts no quotation. */
const QUOTED_LINE = /^ *>(?![_.]?<|[_.]>|[:;=]).*/gm;

/** Every way of writing a vote has one of these. */
export const VOTE_WORD = /vot|vtoe|voet|vtl|lynch|elim|hammer|\[u?v\]/i;

/** The lines that the writer says in their own voice, in Markdown. */
export function ownLines(post: string): string[] {
  return asMarkdown(ownWords(visible(post))).split(/[\r\n]+/);
}

/** Some letters grow when they are made plain, so it is cut twice. */
export function visible(post: string): string {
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
    .replace(/\[(code|s|strike|spoiler)(?:=[^\]\n]{0,100})?\](?:(?!\[\1[\]=]).)*?\[\/\1\]/gis, " ")
    .replace(/^ *>>> .*/ms, "")
    .replace(QUOTED_LINE, "")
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

/** Turns a forum's tags into bold text, and puts in the spaces that a hasty thumb leaves out. */
function asMarkdown(text: string): string {
  return text
    .replace(/\[\/?(?:colou?r|size|u|i)(?:=[^\]\n]{0,30})?\]/gi, "")
    .replace(/\[\/?b\]/gi, "**")
    .replace(/(?:\*\*)?\[(?:unvote|uv)\](?:[^[\n]{0,100}\[\/(?:unvote|uv)\])?(?:\*\*)?/gi, " **unvote** ")
    .replace(/(?:\*\*)?\[(?:vote|v)\](.{0,200}?)(?:\[\/(?:vote|v)\]|$)(?:\*\*)?/gim, " **vote: $1** ")
    .replace(/\*{3,}/g, "**")
    .replace(/\b(unvote)[/-](?=vote\b)/gi, "$1, ")
    .replace(/(?<=[^\s*][.!])(?=(?:un)?vote ?:)/gi, " ")
    .replace(/(?<![\p{L}\p{N}_])_{1,3}(?=\*\*|(?:un)?vote)/giu, "");
}
