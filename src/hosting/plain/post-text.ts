import { readOrder, VERBS } from "./order-text.js";
import { ownLines } from "./own-lines.js";
import { readVotes, type WrittenVote } from "./vote-text.js";

/** Something other than a vote that was meant for the bot, and is never done from a post. */
export type Stray = { is: "order" | "mention" | "unreadable" } | { is: "command"; name: string };

/** What a post in a server asks of the bot. */
export interface PostRequest {
  votes: WrittenVote[];
  /** Its text mentions the bot. */
  isToBot: boolean;
  stray?: Stray;
}

const VERB = `(?:act|action|${Object.values(VERBS).flat().join("|")})`;
/** `/act bob`, `##kill bob`, `**Protect: Ann**`, and a line that is only `**kill bob**`. */
const ORDER = new RegExp(
  `^\\s*(?:(?:\\*\\*)?(?:[/!]|##)${VERB}(?![\\p{L}\\p{N}/])|\\*\\*${VERB}(?:\\*\\*)? ?:|\\*\\*(?:${VERBS.killing?.join("|")}) \\S{1,40}\\*\\*\\W*$)`,
  "iu",
);
const BEGINS_WITH_VERB = new RegExp(`^${VERB}\\b`, "i");
const VOTE_COMMANDS = ["vote", "unvote", "nolynch", "noelim"];

/** Undefined for ordinary talk. `commands` are the names of the bot's own. */
export function readPost(text: string, isToBot: boolean, commands: string[]): PostRequest | undefined {
  const votes = readVotes(text, isToBot);
  const stray = strayIn(text, isToBot, commands);
  return votes.length > 0 || stray ? { votes, isToBot, stray } : undefined;
}

function strayIn(text: string, isToBot: boolean, commands: string[]): Stray | undefined {
  if (!isToBot && !/[/!#*[]/.test(text)) return undefined;
  const lines = ownLines(text);
  if (lines.some((line) => ORDER.test(line))) return { is: "order" };
  const word = /^\s*\/([a-z]+)(?:\s|$)/i.exec(lines[0] ?? "")?.[1]?.toLowerCase() ?? "";
  // On a forum, this is how one signs up.
  const name = word === "in" ? "join" : word;
  if (commands.includes(name) && !VOTE_COMMANDS.includes(name)) return { is: "command", name };
  if (!isToBot) return undefined;
  const order = readOrder(text);
  return { is: order?.isCommand || BEGINS_WITH_VERB.test(order?.words ?? "") ? "order" : "mention" };
}
