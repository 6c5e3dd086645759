import type { View, Wagon } from "../engine/index.js";
import { counted } from "../themes/index.js";
import { majoritySentence, VOTES_LOCKED } from "./day-rules.js";
import { dialectOf } from "./dialect.js";
import type { Voice } from "./voice.js";

export function candidateName(voice: Voice, target: Wagon["target"]): string {
  return target === "nobody" ? `No ${dialectOf(voice.theme).lynch}` : voice.name(target);
}

export function wagonLine(voice: Voice, { target, voters }: Wagon): string {
  return `**${candidateName(voice, target)}** (${voters.length}): ${voters.map((seat) => voice.name(seat)).join(", ")}`;
}

export function tallyLines(voice: Voice, view: View, majorityHour?: string): string[] {
  const { wagons, notVoting, majority, noLynchMajority = majority } = view.tally;
  const lines = wagons.length > 0 ? wagons.map((wagon) => wagonLine(voice, wagon)) : ["No votes yet."];
  if (notVoting.length > 0) {
    lines.push(`Not voting (${notVoting.length}): ${notVoting.map((seat) => voice.name(seat)).join(", ")}`);
  }
  const alive = view.seats.filter(({ status }) => status === "alive").length;
  const forNobody =
    noLynchMajority === majority ? "" : ` ${candidateName(voice, "nobody")} takes ${counted(noLynchMajority, "vote")}.`;
  lines.push(`With ${alive} alive, a majority is ${majority}. ${majoritySentence(view, majorityHour)}${forNobody}`);
  return view.tally.locked ? [...lines, VOTES_LOCKED] : lines;
}
