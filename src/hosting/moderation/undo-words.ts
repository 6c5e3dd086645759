import { type GameEvent, type HostInput, type Input, isHostInput, isLever, type Seat } from "../../engine/index.js";
import { rulingText, type Voice } from "../../wording/index.js";

/** Whether only those whom it concerned have heard of it. */
export function isSecretLever(input: Input, events: GameEvent[]): input is HostInput {
  return isHostInput(input) && events.every(({ audience }) => audience.to !== "everyone");
}

/** Secret, for the host who is about to undo it. */
export function leverText(voice: Voice, input: HostInput): string {
  if (input.type === "end") return "the end of the game";
  if (input.type === "card") return `the latest change to ${voice.name(input.seat)}'s card`;
  if (!("ruling" in input)) return `the change by which ${rulingText(voice, input)}`;
  return `${input.type === "rule" ? "the" : "the withdrawal of the"} ruling that at dawn ${rulingText(voice, input.ruling)}`;
}

/** Who was told of a secret change, and so has to hear that it is gone. */
export function seatsToldOf(input: Input): Seat[] {
  if (!isLever(input) || input.type === "kill") return [];
  return "seats" in input ? input.seats : [input.seat];
}
