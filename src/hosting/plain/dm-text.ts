import { fold } from "../../themes/index.js";
import { bare } from "./order-text.js";
import { readVotes, type WrittenVote } from "./vote-text.js";

/** What a DM asks for, as far as that can be told without its game. */
export type DmRequest =
  | { is: "empty" }
  /** One that only reads, or that can be taken back. `rest` holds its options. */
  | { is: "command"; name: string; rest: string }
  | { is: "orders" }
  /** It stands for the press of this button, unless it is a question. */
  | { is: "press"; control: keyof typeof PRESSES; isAsked: boolean }
  | { is: "pass"; to: "chat" | "hosts"; words: string }
  | { is: "vote"; votes: WrittenVote[] }
  /** Perhaps an order. `slash` is its first word, if that was typed as a command. */
  | { is: "other"; slash?: string };

/** Whole messages, folded, by the command that they stand for. */
const PHRASES: Record<string, string[]> = {
  help: ["help", "helpme", "commands", "howdoiplay", "whatdoido", "whatcanido", "howdoesthiswork"],
  role: [
    "role",
    "myrole",
    "card",
    "mycard",
    "rolecard",
    "whoami",
    "whatismyrole",
    "whatsmyrole",
    "results",
    "myresults",
  ],
  roles: ["roles"],
  votes: ["votes", "votecount", "vc", "tally", "deadline"],
  history: ["history"],
  map: ["map"],
  shop: ["shop"],
  withdraw: ["withdraw", "withdrawmyorder", "cancelmyorder", "cancelorder", "cancelmyaction", "unact"],
};
/** A purchase is final, so `/shop` is not among them. */
const WITH_OPTIONS = ["help", "role", "roles", "votes", "history", "map", "withdraw", "travel"];
const FOR_THE_PANEL = [
  "act",
  "action",
  "actions",
  "order",
  "orders",
  "myorders",
  "cancel",
  "undo",
  "nevermind",
  "idle",
  "noaction",
];
const PRESSES = {
  confirm: ["confirm", "confirmed", "iconfirm", "ihavereadmyrole"],
  ready: ["ready", "imready", "iamready"],
  unready: ["unready", "notready", "imnotready"],
};

export function readDm(message: string): DmRequest {
  const text = bare(message);
  if (text === "") return { is: "empty" };
  const phrase = fold(text.replace(/\b(?:please|pls)\b/gi, ""));
  const name = /^\/?\?+$|^\/$/.test(text) ? "help" : Object.keys(PHRASES).find((it) => PHRASES[it]?.includes(phrase));
  const isAsked = text.includes("?");
  if (name === "withdraw" && isAsked) return { is: "orders" };
  if (name) return { is: "command", name, rest: "" };
  if (FOR_THE_PANEL.includes(phrase)) return { is: "orders" };
  const control = (["confirm", "ready", "unready"] as const).find((it) => PRESSES[it].includes(phrase));
  if (control) return { is: "press", control, isAsked };
  const will = /^\s*(?:[/!] ?will\b:?|(?:my |last )?will:)(.*)$/is.exec(message);
  if (will) return { is: "command", name: "will", rest: will[1]?.trim() ?? "" };
  const [, slash, first = "", rest = ""] = /^([/!] ?)?([a-z]+)\b[\s:]*(.*)$/is.exec(text) ?? [];
  const word = first.toLowerCase();
  const isShortOrder = ["withdraw", "travel"].includes(word) && rest.split(" ").length <= 4 && !rest.includes("?");
  if (WITH_OPTIONS.includes(word) && (slash || isShortOrder || /^game\s*:/i.test(rest)))
    return { is: "command", name: word, rest: rest.replace(/^(?:to|my) /i, "") };
  if (word === "shop" && slash) return { is: "command", name: word, rest: "" };
  if (slash && (word === "say" || word === "ask"))
    return { is: "pass", to: word === "say" ? "chat" : "hosts", words: wordsToPass(message) };
  const votes = readVotes(message, true).filter(({ isClear }) => isClear);
  return votes.length > 0 ? { is: "vote", votes } : { is: "other", slash: slash && word };
}

/** A message as it is passed on, without a `/say` or `/ask` that was meant for the bot. */
export function wordsToPass(message: string): string {
  return message.replace(/^\s*[/!] ?(?:say|ask)\b[\s:]*(?:(?:message|text)\s*:)?/i, "").trim();
}
