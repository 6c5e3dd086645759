import type { Outcome } from "../../stand-in/index.js";
import { refusalIn, textOf } from "../server.js";

/** A command turns these down in words of its own, before it can ask the rules. */
const EARLY_REFUSALS = [
  /^There is no .+ called “/,
  /^Your role has no ability to use/,
  /^You are out of the game, so you cannot act/,
  /^This game has no (map|shop)/,
  // Once the game is over.
  /^There is no game (here|in this channel)/,
  /^You are not playing in a game/,
];

/** Whether a command was answered as it should be. `refusal` is what the rules say, if they turn the move down. */
export function answerFaults(command: string, outcome: Outcome, refusal: string | undefined): string[] {
  const said = refusalIn(outcome);
  if (said === undefined) {
    if (refusal !== undefined) return [`/${command} was accepted, but the rules say: ${refusal}`];
    return outcome.reply && textOf(outcome.reply) !== "" ? [] : [`/${command} got no answer`];
  }
  if (refusal === undefined) return [`/${command} should be accepted, but the answer was: ${said}`];
  // Discord itself stops a command in a locked channel, or one with a number out of range.
  const stoppedByDiscord = outcome.interactionId === undefined && !said.includes("did not respond");
  if (stoppedByDiscord || said.includes(refusal) || EARLY_REFUSALS.some((words) => words.test(said))) return [];
  return [`/${command} should be refused with "${refusal}", but the answer was: ${said}`];
}
