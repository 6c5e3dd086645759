import { type AbilityView, abilityOf, type Candidate, type Seat, type Tally } from "../../engine/index.js";
import { escapeText, phaseName, standing } from "../../wording/index.js";
import { chunks, paragraphs, timestamp } from "../basics/index.js";
import type { Change } from "../game/index.js";
import { PRIORITY, playerAt, publicView, seatView, timingOf, voiceOf } from "../game/index.js";
import { disagreementsOf, isOrderable, orderControls, remindSplitTeams, unusedAbilities } from "../play/index.js";

const PINGS_PER_POST = 50;

/** Who has not voted is public, so they are pinged in the channel. Who has not acted is told by DM. */
export function remind(change: Change): void {
  const { game } = change;
  const { phase, seats, tally, settings } = publicView(change);
  const ends = `${phaseName(phase)} ends on ${timestamp(timingOf(game).deadline)}`;
  const idleVotes = settings.idleSelfVote && settings.lynch !== "majority";
  const risksVote = (seat: Seat): boolean =>
    idleVotes && seats[seat]?.status === "alive" && !game.state?.excused.includes(seat);
  const penalty = "Whoever has not voted by then gets a vote against them.";
  pingIdle(change, tally.notVoting.filter(risksVote), `${ends}. ${penalty}`);
  pingIdle(
    change,
    tally.notVoting.filter((seat) => !risksVote(seat)),
    `${ends}.`,
  );
  remindSplitTeams(change, `${ends}.`);
  const voice = voiceOf(change);
  const leaders = leadersOf(tally);
  for (const [seat, { userId, leftServer }] of game.players.entries()) {
    const view = seatView(change, seat);
    const atRisk =
      leaders.includes(seat) && view.self.abilities.some((it) => it.timing === "lasting" && isOrderable(it));
    const waitsForVote = ({ id }: AbilityView): boolean =>
      abilityOf(change.theme, view.self, id).timing === "eliminated";
    const isLate = unusedAbilities(view.self).some((it) => !it.optional && !waitsForVote(it));
    const disagreements = view.seats[seat]?.maySpeak ? disagreementsOf(change, view) : [];
    if (leftServer || !(atRisk || isLate || disagreements.length > 0)) continue;
    const text = paragraphs(
      `${ends}.${atRisk ? " Nobody has more votes than you, so check your lasting order while you can." : ""}`,
      disagreements,
      standing(voice, view),
      `-# ${escapeText(game.title)}, <#${game.channelId}>`,
    );
    const title = atRisk ? "You lead the vote" : isLate ? "You have not acted yet" : "Your team has not agreed";
    change.tell(userId, { title, text, controls: orderControls(change, view) }, PRIORITY.reminder);
  }
}

function pingIdle(change: Change, seats: Seat[], opening: string): void {
  const present = seats.map((seat) => playerAt(change.game, seat)).filter((it) => !it.leftServer && !it.isBot);
  for (const players of chunks(present, PINGS_PER_POST)) {
    const userIds = players.map((player) => player.userId);
    const text = `${opening} Still to vote: ${userIds.map((id) => `<@${id}>`).join(" ")}`;
    change.announce({ text, ping: { userIds } }, PRIORITY.reminder);
  }
}

/** By heads, as the public tally has it: weights are secret. */
function leadersOf({ wagons }: Tally): Candidate[] {
  const most = Math.max(...wagons.map(({ voters }) => voters.length));
  return wagons.filter(({ voters }) => voters.length === most).map(({ target }) => target);
}
