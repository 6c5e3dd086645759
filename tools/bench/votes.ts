import { changeGame, loadTable, publicView, seatView } from "../../src/hosting/game/index.js";
import { applyInput, endPhase, voteHere } from "../../src/hosting/play/index.js";
import { median, millisecondsOf, rounded } from "./figures.js";
import { callerAt, imaginedVenue, runningGame } from "./games.js";
import { bareTransactions, type Rig } from "./rig.js";

const PLAYERS = 31;
const WARM_UP = 100;

export interface VoteFigures {
  voteMs: number;
  bareMs: number;
  ratio: number;
}

/** A vote against a bare transaction, taken in turns so that both meet the same noise. */
export async function measureVotes(rig: Rig, rounds: number): Promise<{ day1: VoteFigures; day15: VoteFigures }> {
  const { hosting } = rig;
  const venue = imaginedVenue(PLAYERS);
  // Frankie's penalty votes would get him lynched on a quiet day.
  const { id } = await runningGame(hosting, "simpsons", venue, [{ role: "frankie", count: 0 }]);
  const bare = await bareTransactions(rig);
  const vote = async (round: number): Promise<void> => {
    const [voter = "", target = ""] = [round, round * 7 + Math.floor(round / PLAYERS)].map(
      (at) => venue.userIds[at % PLAYERS],
    );
    await voteHere(hosting, callerAt(hosting, venue, voter), { userId: target });
  };
  const measure = async (): Promise<VoteFigures> => {
    const [votes, bares]: [number[], number[]] = [[], []];
    for (let round = 0; round < WARM_UP + rounds; round++) {
      votes.push(await millisecondsOf(() => vote(round)));
      bares.push(await millisecondsOf(bare));
    }
    const [voteMs, bareMs] = [median(votes.slice(WARM_UP)), median(bares.slice(WARM_UP))];
    return { voteMs: rounded(voteMs), bareMs: rounded(bareMs), ratio: rounded(voteMs / bareMs) };
  };
  const day1 = await measure();
  while (publicView(await loadTable(hosting, id)).phase.number < 15) await playBloodlessCycle(rig, id);
  return { day1, day15: await measure() };
}

/** Everyone votes and uses every ability but an attack, so that on day 15 all 31 live and the state is at its largest. */
function playBloodlessCycle({ hosting }: Rig, gameId: number): Promise<void> {
  return changeGame(hosting, gameId, undefined, (change) => {
    const seats = [...change.game.players.keys()];
    for (const by of seats) {
      applyInput(change, { type: "vote", by, target: (by + 1) % PLAYERS });
      applyInput(change, { type: "unvote", by });
    }
    endPhase(change);
    for (const by of seats) {
      for (const { id, targets } of seatView(change, by).self.abilities) {
        const target = targets[publicView(change).phase.number % targets.length];
        if (id !== "kill" && target !== undefined) applyInput(change, { type: "act", by, ability: id, target });
      }
    }
    endPhase(change);
  });
}
