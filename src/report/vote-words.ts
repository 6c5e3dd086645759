import { dialectOf, type Voice } from "../wording/index.js";
import type { VoteDay, VoteMove } from "./vote-days.js";

/** The number in brackets is the wagon's size after the move. */
export function describeMove(voice: Voice, { kind, by, target, count }: VoteMove): string {
  const wagon = target === "nobody" ? `no ${dialectOf(voice.theme).lynch}` : voice.name(target);
  if (kind === "vote") return `${voice.name(by)} votes for **${wagon}** (${count})`;
  if (kind === "unvote") return `${voice.name(by)} takes back their vote for ${wagon} (${count})`;
  return `${voice.name(by)}'s vote for ${wagon} is void (${count})`;
}

export function describeVerdict(voice: Voice, { ended, lynched, survived, dialect }: VoteDay): string {
  if (lynched !== undefined) return `**${voice.name(lynched)}** was ${dialect.lynched}.`;
  if (survived !== undefined) return `**${voice.name(survived)}** ${dialect.spared}.`;
  return ended ? `Nobody was ${dialect.lynched}.` : "";
}
