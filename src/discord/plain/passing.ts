import { createHash } from "node:crypto";
import { type APIMessage, RESTJSONErrorCodes as Code, Routes } from "discord.js";
import { type Button, button, type Caller, type Post, paragraphs, Refused } from "../../hosting/basics/index.js";
import { changeGame, seatOf, type Table } from "../../hosting/game/index.js";
import { askHosts, QUESTION_LENGTH, readersOfQuestions } from "../../hosting/moderation/index.js";
import { wordsToPass } from "../../hosting/plain/index.js";
import { chatOptions, SAY_LENGTH, say } from "../../hosting/play/index.js";
import { isRefusal } from "../delivery/errors.js";
import type { ControlRequest } from "../request.js";

/** These leave room for the buttons of a guessed order. */
const MOST_OFFERED = 14;
const HOSTS = "hosts";
const NOT_PLAYING =
  "You have no seat in a game that is under way, so you have no order to give. `help` lists what you can do.";
const HOW = "To give an order, write the ability and a name, as in `protect Ann`. `help` lists what you can do.";

/** Offers to pass a DM on. Its words stay on Discord alone until a button is pressed. */
export function passOffer(tables: Table[], caller: Caller, words: string, to?: "chat" | "hosts"): Post {
  if (words === "") return { text: "Write your message after the command, and I will offer to pass it on." };
  const offers = tables.flatMap((table) => {
    const { game } = table;
    const offer = (label: string, key: string, length: number): { control: Button; length: number } => ({
      control: button(`${tables.length > 1 ? `Game ${game.id} · ` : ""}Send to ${label}`, [
        "plain-pass",
        game.id,
        caller.interactionId,
        key,
      ]),
      length,
    });
    const chats = game.status === "running" && to !== "hosts" ? chatOptions(table, caller.userId) : [];
    const hasHosts =
      to !== "chat" && seatOf(game, caller.userId) !== undefined && readersOfQuestions(game, caller.userId).length > 0;
    return [
      ...(hasHosts ? [offer("the hosts", HOSTS, QUESTION_LENGTH)] : []),
      ...chats.map(({ label, value }) => offer(label, keyOf(value), SAY_LENGTH)),
    ];
  });
  const controls = offers
    .flatMap(({ control, length }) => (words.length <= length ? control : []))
    .slice(0, MOST_OFFERED);
  const lead = to
    ? "I have not sent that."
    : "I am a bot, and I could not make an order of that. Nobody else has seen it.";
  const isPlaying = tables.some(({ game }) => game.status === "running" && seatOf(game, caller.userId) !== undefined);
  const nobody = { chat: "You are in no private chat.", hosts: "No host who is not playing could read it." };
  return {
    text: paragraphs(
      `${lead} ${controls.length > 0 ? "Shall I pass it on?" : ""}`.trim(),
      offers.length === 0 && (to ? nobody[to] : "There is no chat or host that I could pass it to."),
      offers.some(({ length }) => words.length > length) &&
        `It has ${words.length} characters. I can pass up to ${SAY_LENGTH} to a chat, and ${QUESTION_LENGTH} to the hosts.`,
      !to && (isPlaying ? HOW : NOT_PLAYING),
    ),
    controls,
  };
}

/** The press of one of those buttons. */
export async function passOn({
  hosting,
  rest,
  caller,
  gameId,
  args: [messageId = "", key],
}: ControlRequest): Promise<Post> {
  const message = (await rest.get(Routes.channelMessage(caller.channelId, messageId)).catch((error: unknown) => {
    throw isRefusal(error, Code.UnknownMessage)
      ? new Refused("You have deleted that message, so I have not sent it.")
      : error;
  })) as APIMessage;
  const words = wordsToPass(message.content);
  if (words.length > SAY_LENGTH) throw new Refused(`I can pass on up to ${SAY_LENGTH} characters at a time.`);
  // A game takes each id once, so a second tap sends nothing.
  const once = { ...caller, interactionId: `${messageId} ${key}` };
  const sent = await changeGame(hosting, gameId, once, (change) => {
    if (key === HOSTS) return askHosts(change, caller.userId, words);
    const chat = chatOptions(change, caller.userId).find(({ value }) => keyOf(value) === key);
    if (!chat) throw new Refused("You are no longer in that chat.");
    return say(change, caller.userId, words, chat.token);
  });
  return {
    text: paragraphs(
      sent,
      message.attachments.length > 0 && "I pass on only words, so your file has not gone with them.",
    ),
  };
}

/** A chat's own id may be too long for a button's. */
function keyOf(chatId: string): string {
  return createHash("sha256").update(chatId).digest("hex").slice(0, 12);
}
