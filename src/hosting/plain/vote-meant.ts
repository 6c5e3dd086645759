import type { Seat } from "../../engine/index.js";
import { fold } from "../../themes/index.js";
import { dialectOf } from "../../wording/index.js";
import { type Button, button, quote, wordsOf } from "../basics/index.js";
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
  /^[^\p{L}\p{N}]*(?:no[- ]?(?:lynch|elim(?:ination)?|exe(?:cution)?|body|one|vote)|none|nl|sleep|skip|not voting)[^\p{L}\p{N}]*$/iu;
const NO_VOTE = /^[^\p{L}\p{N}]*(?:no vote|not voting|unvote)[^\p{L}\p{N}]*$/iu;
const MOST_BUTTONS = 4;

/** Undefined for talk that names nobody. All of it comes from the public view, so it can be said in the channel. */
export function voteMeant(table: Table, voter: Seat, written: WrittenVote[]): VoteMeant | undefined {
  const clear = written.filter(({ isClear }) => isClear);
  const last = written.at(-1);
  // In "unvote" and then "vote bob", counting only the first half would lose the vote.
  const isHalfClear =
    clear.at(-1)?.words === undefined && last?.hint === "opening" && !last.isClear && meaningOf(table, voter, last);
  const votes = clear.length === 0 ? written : isHalfClear && last.words !== undefined ? [...clear, last] : clear;
  // An unvote before a vote is a forum's good manners, and changes nothing.
  const meanings = votes
    .filter(({ words }, at) => words !== undefined || at === votes.length - 1)
    .flatMap((vote) => meaningOf(table, voter, vote) ?? []);
  const ballots = [...new Set(meanings.flatMap((it) => it.ballots))];
  if (meanings.length === 0) return undefined;
  // Talk about the vote that stands needs no question.
  if (clear.length === 0 && ballots.every((ballot) => ballot === standingBallot(table, voter))) return undefined;
  const doubt = meanings.find((it) => it.doubt)?.doubt;
  return { ballots, doubt: doubt ?? (ballots.length > 1 ? "Your post has more than one vote in it." : undefined) };
}

export function standingBallot(table: Table, voter: Seat): Ballot {
  return publicView(table).tally.wagons.find(({ voters }) => voters.includes(voter))?.target ?? "withdraw";
}

function meaningOf(table: Table, voter: Seat, written: WrittenVote): VoteMeant | undefined {
  const { words, hint, speaker = "" } = written;
  const options = playerOptions(table.game);
  const isClear = written.isClear && readName(options, speaker).how !== "whole";
  const doubt = isClear ? undefined : "I cannot tell whether that is a vote, or talk about one.";
  if (words === undefined) return { ballots: ["withdraw"], doubt };
  const { seats, settings, tally } = publicView(table);
  const living = seats.flatMap(({ seat, status }) => (status === "alive" ? seat : []));
  const alone = readName(options, words, living);
  const [start = ""] = words.split(/[,.(]| because /);
  const special = NO_VOTE.test(words) ? "withdraw" : NOBODY.test(start) ? "nobody" : undefined;
  if (special) {
    // A player may be called Skip or Nobody, and a nickname must not capture the votes for no one.
    const reading = alone.how === "whole" ? alone : readName(options, start, living);
    const rivals = reading.found.filter(
      ({ value, label }) =>
        living.includes(value) && (reading.how === "whole" || wordsOf(label).some((it) => fold(it) === fold(start))),
    );
    if (rivals.length === 0) return { ballots: [special], doubt };
    const ballots: Ballot[] = [...rivals.map(({ value }) => value), special];
    return { ballots, doubt: `${quote(start)} could be a player, or no player at all.` };
  }
  if (alone.how !== "whole" && /^(?:me|myself|self)\W*$/i.test(words))
    return isClear || hint === "marked" ? { ballots: [voter], doubt } : undefined;
  if (!isClear && isTelling(words, alone)) return { ballots: alone.found.map(({ value }) => value), doubt };
  if (words === "") return isClear ? { ballots: [], doubt: "It names nobody." } : undefined;
  const { found, how } = readLeadingName(options, words, living);
  const ballots = found.map(({ value }) => value);
  if (!isClear) {
    const isNamed = hint === "marked" ? ballots.length > 0 : hint === "opening" && how !== "guess";
    return isNamed ? { ballots, doubt } : undefined;
  }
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
