import type { Seat } from "../../engine/index.js";
import { dialectOf } from "../../wording/index.js";
import { type Button, button, quote } from "../basics/index.js";
import { labelsOf, playerAt, playerOptions, publicView, type Table } from "../game/index.js";
import type { Choice } from "../play/index.js";
import { isTelling, readLeadingName, readName, succession } from "./names.js";
import type { WrittenVote } from "./vote-text.js";

export type Ballot = Seat | "nobody" | "withdraw";

/** Without a `doubt`, there is exactly one ballot, and it counts. */
export interface VoteMeant {
  ballots: Ballot[];
  doubt?: string;
}

const NOBODY =
  /^\W*(?:no[- ]?(?:lynch|elim(?:ination)?|exe(?:cution)?|body|one|vote)|none|nl|sleep|skip|not voting)\W*$/i;
const MOST_BUTTONS = 4;

/** Undefined for talk that names nobody. All of it comes from the public view, so it can be said in the channel. */
export function voteMeant(table: Table, voter: Seat, written: WrittenVote[]): VoteMeant | undefined {
  const clear = written.filter(({ isClear }) => isClear);
  const votes = clear.length > 0 ? clear : written;
  // An unvote before a vote is a forum's good manners, and changes nothing.
  const meanings = votes
    .filter(({ words }, at) => words !== undefined || at === votes.length - 1)
    .flatMap((vote) => meaningOf(table, voter, vote) ?? []);
  const ballots = [...new Set(meanings.flatMap((it) => it.ballots))];
  if (meanings.length === 0) return undefined;
  const doubt = meanings.find((it) => it.doubt)?.doubt;
  return { ballots, doubt: doubt ?? (ballots.length > 1 ? "Your post has more than one vote in it." : undefined) };
}

function meaningOf(table: Table, voter: Seat, { words, isClear }: WrittenVote): VoteMeant | undefined {
  const doubt = isClear ? undefined : "I cannot tell whether that is a vote, or talk about one.";
  if (words === undefined) return { ballots: ["withdraw"], doubt };
  const { seats, settings, tally } = publicView(table);
  const living = seats.flatMap(({ seat, status }) => (status === "alive" ? seat : []));
  const options = playerOptions(table.game);
  const alone = readName(options, words, living);
  if (alone.how !== "whole") {
    if (/^\W*(?:no vote|not voting|unvote)\W*$/i.test(words)) return { ballots: ["withdraw"], doubt };
    if (NOBODY.test(words.split(/[,.(]| because /)[0] ?? "")) return { ballots: ["nobody"], doubt };
    if (/^(?:me|myself|self)\W*$/i.test(words)) return isClear ? { ballots: [voter] } : undefined;
  }
  if (!isClear) return isTelling(words, alone) ? { ballots: alone.found.map(({ value }) => value), doubt } : undefined;
  if (words === "") return { ballots: [], doubt: "It names nobody." };
  const { found, how } = readLeadingName(options, words, living);
  const ballots = found.map(({ value }) => value);
  if (ballots.length === 0) return { ballots, doubt: `There is no player called ${quote(words)}.` };
  if (how === "guess")
    return { ballots, doubt: succession(options, words) ?? `I am not sure whom ${quote(words)} means.` };
  const others =
    tally.wagons.find(({ target }) => target === ballots[0])?.voters.filter((seat) => seat !== voter) ?? [];
  const decides = settings.lynch !== "plurality" && others.length + 1 >= tally.majority;
  if (how === "whole" || !(decides || tally.locked)) return { ballots };
  return {
    ballots,
    doubt: `${decides ? "It could end the day" : "It could not be changed"}, and ${quote(words)} is only part of a name.`,
  };
}

/** One for each ballot, which only the voter can use, and only in the phase of their message. */
export function voteButtons(table: Table, voter: Seat, messageId: string, ballots: Ballot[]): Button[] {
  const { seats } = publicView(table);
  const labelOf = (ballot: Ballot): string => {
    if (ballot === "withdraw") return "Take back my vote";
    return ballot === "nobody"
      ? `Vote to ${dialectOf(table.theme).toLynch} nobody`
      : `Vote for ${labelsOf(table.game)[ballot]}`;
  };
  return ballots
    .filter((ballot) => typeof ballot !== "number" || seats[ballot]?.status === "alive")
    .slice(0, MOST_BUTTONS)
    .map((ballot) => button(labelOf(ballot), ["plain-vote", table.game.id, messageId, voter, ballot], "primary"));
}

export function choiceOf({ game }: Table, ballot: Ballot): Choice {
  return typeof ballot === "number" ? { userId: playerAt(game, ballot).userId } : ballot;
}
