import { fold, saysEliminate, type Theme } from "../../themes/index.js";

/** What these rules are called in a game that says "eliminate". Either name is understood in any game. */
const OTHER_NAMES = new Map([
  ["lynch", "elimination"],
  ["noLynchVote", "noElimVote"],
  ["revealLynched", "revealEliminated"],
]);

export function ruleName(theme: Theme, key: string): string {
  return (saysEliminate(theme) && OTHER_NAMES.get(key)) || key;
}

/** The name that a rule is stored under, if this is its other one. */
export function ruleKey(typed: string): string {
  return [...OTHER_NAMES].find(([, other]) => fold(other) === fold(typed))?.[0] ?? typed;
}
