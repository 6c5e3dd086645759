import type { View } from "../../engine/index.js";
import type { Message } from "../../stand-in/index.js";
import { type Server, textOf } from "../server.js";
import type { Letter } from "./letters.js";

/** The members who play, by seat. */
export type Seating = { name: string; userId: string }[];

/** Each letter that is not among the messages of one step, and each secret that the wrong player can read. */
export function deliveryFaults(server: Server, seating: Seating, letters: Letter[], messages: Message[]): string[] {
  const isPublic = ({ channelId, ephemeralFor }: Message): boolean => channelId === server.townId && !ephemeralFor;
  const posted = linesIn(messages.filter(isPublic));
  const unposted = letters.filter(({ to }) => to === "everyone").flatMap((it) => absence("the channel", it, posted));
  const misdelivered = seating.flatMap(({ name, userId }, seat) => {
    const own = messages.filter((it) => !isPublic(it) && server.stage.discord.viewers(it).includes(userId));
    const received = linesIn(own);
    const due = letters.filter(({ to, optionalFor }) => to !== "everyone" && to.includes(seat) && optionalFor !== seat);
    return [
      ...due.flatMap((letter) => absence(name, letter, received)),
      ...leaksAmong(letters, ({ to }) => to === "everyone" || to.includes(seat), [...posted, ...received]).map(
        ({ what, text }) => `${name} can read ${what}, which is not theirs: "${linesOf(text)[0]}"`,
      ),
    ];
  });
  return [...unposted, ...misdelivered];
}

/** Each DM of a chat that shows its unnamed member's name to one of the others. */
export function unnamedFaults({ stage }: Server, seating: Seating, { chats }: View, messages: Message[]): string[] {
  return chats.flatMap(({ id, members, unnamed }) => {
    const hidden = seating[unnamed?.seat ?? -1];
    if (!hidden) return [];
    // A message of the chat is known by its Reply button.
    const naming = messages.filter(
      (it) =>
        JSON.stringify(it.components).includes(`:${id}"`) &&
        textOf(it)
          .split(/[\s*,.:]+/)
          .includes(hidden.name),
    );
    return members
      .flatMap((seat) => seating[seat] ?? [])
      .filter(({ userId }) => naming.some((it) => stage.discord.viewers(it).includes(userId)))
      .map(({ name }) => `${name} can read that ${hidden.name} is the unnamed member of the chat ${id}`);
  });
}

export function absence(reader: string, { what, text }: Letter, received: string[]): string[] {
  // A long post is cut into pages, perhaps in the middle of a line.
  const whole = received.filter((line) => !line.includes("(continued)")).join(" ");
  const missing = linesOf(text).find((line) => !whole.includes(line));
  return missing === undefined ? [] : [`${reader} did not get ${what}: "${missing}" is missing`];
}

/** Two players may be told the same thing, so a letter has leaked only if it says more than the reader's own. */
export function leaksAmong(letters: Letter[], isTheirs: (letter: Letter) => boolean, readable: string[]): Letter[] {
  const allowed = letters.filter(isTheirs).flatMap((it) => linesOf(it.text));
  return letters.filter(({ text }) => {
    const secret = linesOf(text).filter((line) => !allowed.includes(line));
    return secret.length > 0 && secret.every((line) => readable.includes(line));
  });
}

export function linesIn(messages: Message[]): string[] {
  return messages.flatMap((message) => linesOf(textOf(message)));
}

/** Without emphasis or the marks of a heading, which say nothing of the game. */
function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.replace(/\*\*|^#+ /g, "").trim())
    .filter(Boolean);
}
