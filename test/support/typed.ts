import { Question, Refused } from "../../src/hosting/basics/index.js";

/** Lines of `result = one input | another`, as pairs of an input and its result. */
export function rows(table: string): [string, string][] {
  return table
    .trim()
    .split("\n")
    .flatMap((line) => {
      const [result = "", inputs = ""] = line.trim().split(" = ");
      return inputs.split(" | ").map((input): [string, string] => [input, result]);
    });
}

/** By the label of each button that `text` is asked about with: what pressing it gives, or its refusal. */
export function answers(read: (text: string) => unknown, text: string): Record<string, string> {
  const outcome = (typed: string): unknown => {
    try {
      return read(typed);
    } catch (error) {
      if (error instanceof Refused) return error;
      throw error;
    }
  };
  const question = outcome(text);
  if (!(question instanceof Question)) throw new Error(`No question about ${text}, but ${question}`);
  return Object.fromEntries(question.readings.map((it) => [it.label, String(outcome(it.text))]));
}
