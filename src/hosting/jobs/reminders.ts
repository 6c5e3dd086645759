import { type AbilityView, abilityOf, type Candidate, type Tally } from "../../engine/index.js";
import { escapeText, phaseName, standing } from "../../wording/index.js";
import { chunks, paragraphs, timestamp } from "../basics/index.js";
import type { Change } from "../game/index.js";
import { PRIORITY, playerAt, publicView, seatView, timingOf, voiceOf } from "../game/index.js";
import { isOrderable, orderControls, unusedAbilities } from "../play/index.js";

const PINGS_PER_POST = 50;

/** Who has not voted is public, so they are pinged in the channel. Who has not acted is told by DM. */
export function remind(change: Change): void {
  const { game } = change;
  const { phase, tally, settings } = publicView(change);
  const ends = `${phaseName(phase)} ends on ${timestamp(timingOf(game).deadline)}`;
  const idle = phase.kind === "day" ? tally.notVoting.map((seat) => playerAt(game, seat)) : [];
  const penalty = settings.idleSelfVote ? " Whoever has not voted by then gets a vote against them." : "";
  for (const players of chunks(
    idle.filter((player) => !player.leftServer && !player.isBot),
    PINGS_PER_POST,
  )) {
    const userIds = players.map((player) => player.userId);
    const text = `${ends}.${penalty} Still to vote: ${userIds.map((id) => `<@${id}>`).join(" ")}`;
    change.announce({ text, ping: { userIds } }, PRIORITY.reminder);
  }
  const voice = voiceOf(change);
  const leaders = leadersOf(tally);
  for (const [seat, { userId, leftServer }] of game.players.entries()) {
    const view = seatView(change, seat);
    const atRisk =
      leaders.includes(seat) && view.self.abilities.some((it) => it.timing === "lasting" && isOrderable(it));
    const waitsForVote = ({ id }: AbilityView): boolean =>
      abilityOf(change.theme, view.self, id).timing === "eliminated";
    const isLate = unusedAbilities(view.self).some((it) => !it.optional && !waitsForVote(it));
    if (leftServer || !(atRisk || isLate)) continue;
    const text = paragraphs(
      `${ends}.${atRisk ? " Nobody has more votes than you, so check your lasting order while you can." : ""}`,
      standing(voice, view),
      `-# ${escapeText(game.title)}, <#${game.channelId}>`,
    );
    const title = atRisk ? "You lead the vote" : "You have not acted yet";
    change.tell(userId, { title, text, controls: orderControls(change, view) }, PRIORITY.reminder);
  }
}

/** By heads, as the public tally has it: weights are secret. */
function leadersOf({ wagons }: Tally): Candidate[] {
  const most = Math.max(...wagons.map(({ voters }) => voters.length));
  return wagons.filter(({ voters }) => voters.length === most).map(({ target }) => target);
}
