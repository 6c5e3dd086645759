import { NoAnswer } from "../../workers/index.js";
import { Refused } from "../basics/index.js";

const WHY_NOT = {
  "asked-already":
    "I am still simulating a setup or working on a theme file for this server. Ask again when that answer is in.",
  full: "Too many servers are waiting for a simulation or a theme file. Ask again in a minute.",
  stopped: "I am restarting. Ask again in a minute.",
};

/** For a `catch`: says why the other thread gave no answer. `tooMuch` is for work that ran out of time or memory. */
export function refuseUnanswered(tooMuch: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof NoAnswer)) throw error;
    throw new Refused(error.why === "too-slow" || error.why === "too-large" ? tooMuch : WHY_NOT[error.why]);
  };
}
