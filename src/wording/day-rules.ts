import type { GameEvent, View } from "../engine/index.js";
import { counted } from "../themes/index.js";
import { dialectOf } from "./dialect.js";
import { couldComeUp } from "./open-cast.js";
import type { Voice } from "./voice.js";

export const VOTES_LOCKED =
  "**Votes are locked today,** because one mistake could lose the game for the town. Once you cast a vote, you cannot change it or take it back.";

/** What a majority does today. `hour` is when it starts to end the day, where the reader can be given a time. */
export function majoritySentence({ settings, tally }: View, hour?: string): string {
  if (settings.lynch === "plurality") return "The day runs to its deadline either way.";
  if (tally.majorityWaits === undefined) return "It ends the day at once.";
  const hours = counted(settings.majorityAfterHours ?? 0, "hour");
  if (tally.majorityWaits === "hour")
    return `It cannot end the day until ${hour ?? `the day has run for ${hours}`}. If there is one at that time, the day ends then.`;
  return `It cannot end a day early before Day ${settings.majorityFromDay}, so today runs to its deadline.`;
}

/** What sets today's voting apart, for the post that opens the day. */
export function dayRuleLines(view: View): string[] {
  const { majority, majorityWaits, locked } = view.tally;
  return [
    ...(majorityWaits ? [`A majority is ${counted(majority, "vote")}. ${majoritySentence(view)}`] : []),
    ...(locked ? [VOTES_LOCKED] : []),
  ];
}

/** The line that posts a vote. `view` is that of the vote's day, from just before it or just after. */
export function voteAnnouncement(
  voice: Voice,
  view: View,
  { by, target }: Extract<GameEvent, { type: "voted" }>,
): string {
  const { settings, tally } = view;
  const whom = target === "nobody" ? `to ${dialectOf(voice.theme).toLynch} nobody` : `for **${voice.name(target)}**`;
  const others = tally.wagons.find((wagon) => wagon.target === target)?.voters.filter((voter) => voter !== by) ?? [];
  const size = others.length + 1;
  const opening = `**${voice.name(by)}** votes ${whom}. That makes ${counted(size, "vote")}`;
  const needed = target === "nobody" ? (tally.noLynchMajority ?? tally.majority) : tally.majority;
  if (settings.lynch === "plurality" || size < needed - 1) return `${opening}.`;
  const enough = needed === tally.majority ? "a majority" : "the number needed";
  // Weights are secret, so heads are all that can be counted in public.
  const byHeads = settings.majorityBy === "weight" && weightsMayDiffer(voice, view) ? " if each counts once" : "";
  const waits = tally.majorityWaits ? " Votes cannot end the day yet." : "";
  return `${opening}, which is **${size < needed ? `one short of ${enough}` : enough}**${byHeads}.${waits}`;
}

const WEIGHTS = [
  "vote-weight",
  "vote-chance",
  "votes-against",
  "silence",
  "double-vote",
  "add-weight",
  "extra-life",
  "ghost",
];

function weightsMayDiffer({ theme }: Voice, view: View): boolean {
  return theme.map !== undefined || WEIGHTS.some(couldComeUp(theme, view));
}
