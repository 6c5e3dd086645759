import { Refused } from "./refused.js";

/** One thing that typed words could mean. */
export interface Reading {
  /** For its button; plain text. */
  label: string;
  /** What would have said so beyond doubt. */
  text: string;
}

/**
 * A refusal that one press can answer: the command is then run again, with a reading's text in place of `typed`.
 * The message must stand by itself too, since not every caller can show buttons.
 */
export class Question extends Refused {
  constructor(
    message: string,
    readonly typed: string,
    readonly readings: Reading[],
  ) {
    super(message);
  }
}
