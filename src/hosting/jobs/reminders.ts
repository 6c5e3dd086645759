import { escapeText, phaseName, standing } from "../../wording/index.js";
import { chunks, paragraphs, timestamp } from "../basics/index.js";
import type { Change } from "../game/index.js";
import { PRIORITY, playerAt, publicView, seatView, timingOf, voiceOf } from "../game/index.js";
import { orderControls } from "../play/index.js";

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
  for (const [seat, { userId, leftServer }] of game.players.entries()) {
    const view = seatView(change, seat);
    const unused = view.self.abilities.filter(
      (it) => !it.unavailable && !it.order && !it.optional && it.targets.length > 0,
    );
    if (leftServer || unused.length === 0) continue;
    const text = paragraphs(`${ends}.`, standing(voice, view), `-# ${escapeText(game.title)}, <#${game.channelId}>`);
    change.tell(
      userId,
      { title: "You have not acted yet", text, controls: orderControls(change, view) },
      PRIORITY.reminder,
    );
  }
}
