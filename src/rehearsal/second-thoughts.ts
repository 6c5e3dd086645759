import type { InputOf, Seat, View } from "../engine/index.js";
import type { informed } from "../simulator/index.js";

type Bots = ReturnType<typeof informed>;
type Vote = InputOf<"vote">;

const SHARE_WHO_WAVER = 0.4;

/** The bots vote once a day. People pile on someone early and then move, so this puts such votes before the bots' own. */
export function withSecondThoughts(bots: Bots, random: () => number): Bots {
  return function* (look) {
    const votes: Vote[] = [];
    // The bots' votes come after all their other moves.
    for (const move of bots(look)) {
      if (move.type === "vote") votes.push(move);
      else yield move;
    }
    if (votes.length > 0) yield* earlyVotes(look(), votes, random);
    yield* votes;
  };
}

/** They fall on players whom nobody means to vote for, and too thinly to end the day. */
function earlyVotes({ tally, seats }: View, votes: Vote[], random: () => number): Vote[] {
  if (tally.locked) return [];
  const unsuspected = seats
    .filter(({ seat, status }) => status === "alive" && !votes.some(({ target }) => target === seat))
    .map(({ seat }) => seat);
  const pick = (): Seat | undefined => unsuspected.splice(Math.floor(random() * unsuspected.length), 1)[0];
  const suspects = [pick(), pick()];
  const early: Vote[] = [];
  for (const { by } of votes) {
    const target = suspects[Math.floor(random() * suspects.length)];
    if (target === undefined || target === by || random() > SHARE_WHO_WAVER) continue;
    const heads = early.filter((vote) => vote.target === target).length;
    if (heads + 1 <= tally.majority / 2) early.push({ type: "vote", by, target });
  }
  return early;
}
