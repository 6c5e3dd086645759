import { randomBytes } from "node:crypto";
import { HOSTS_CHAT, type Seat } from "../../engine/index.js";
import { chatName, escapeText } from "../../wording/index.js";
import { type Caller, type Named, paragraphs, pick, Refused } from "../basics/index.js";
import type { Change, Table } from "../game/index.js";
import { addWriting, labelsOf, namesOf, playerOptions, viewOf, voiceOf, writtenIn } from "../game/index.js";
import { pickEach, pullLever } from "./levers.js";

export const CHAT_NAME_LENGTH = 40;
const MOST_CHATS = 50;

/** Secret: every chat of the living. Those that share a name are told apart by their members. */
export function changeableChats(table: Table): Named<string>[] {
  const { game, theme } = table;
  const labels = labelsOf(game);
  const chats = viewOf(table, { is: "host" }).chats.map(({ id, members }) => ({
    id,
    name: chatName(theme, id, writtenIn(table)),
    company: members.map((seat) => labels[seat]).join(", ") || "empty",
  }));
  return chats.map(({ id, name, company }) => ({
    value: id,
    label: chats.some((other) => other.id !== id && other.name === name) ? `${name} (${company})` : name,
    token: id,
    aliases: [name],
  }));
}

export function makeChat(change: Change, host: Caller, typedName: string, typedPlayers: string): string {
  const { game } = change;
  const wording = typedName.replace(/\s+/g, " ").trim();
  if (wording === "") throw new Refused("The chat needs a name, which its members will see.");
  if (game.writings.filter(({ kind }) => kind === "chat").length >= MOST_CHATS)
    throw new Refused(`Hosts can make at most ${MOST_CHATS} chats in a game.`);
  const seats = pickEach(playerOptions(game), typedPlayers, "player");
  // Members can see the id, and a number would tell them how many other chats there are.
  const chat = `${HOSTS_CHAT}:${randomBytes(6).toString("hex")}`;
  addWriting(game, { kind: "chat", chat, wording, authorId: host.userId });
  const who = namesOf(voiceOf(change), seats);
  const waits = pullLever(change, { type: "admit", chat, seats }, `made a chat for ${who}`);
  return paragraphs(
    waits ?? `I have made the chat **${escapeText(wording)}** for ${who}. They learn each other's names, and no roles.`,
    game.setup.settings.dayTalk === false && "Like every chat in this game, it is closed by day.",
  );
}

export function changeMembers(
  change: Change,
  type: "admit" | "dismiss",
  typedChat: string,
  typedPlayers: string,
): string {
  const chat = pick(changeableChats(change), typedChat, "chat");
  const seats: Seat[] = pickEach(playerOptions(change.game), typedPlayers, "player");
  const who = namesOf(voiceOf(change), seats);
  const deed = type === "admit" ? `added ${who} to a chat` : `took ${who} out of a chat`;
  const name = `**${escapeText(chatName(change.theme, chat, writtenIn(change)))}**`;
  const readsBack = change.game.chatMode === "threads" ? " They can read all that was said in its thread." : "";
  return (
    pullLever(change, { type, chat, seats }, deed) ??
    (type === "admit" ? `I have added ${who} to ${name}.${readsBack}` : `I have taken ${who} out of ${name}.`)
  );
}
