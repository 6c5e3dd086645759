import type { Seat } from "../../engine/index.js";
import { counted, fold } from "../../themes/index.js";
import { escapeText, phaseName } from "../../wording/index.js";
import { parseReturn, Refused, timestamp } from "../basics/index.js";
import type { Change } from "../game/index.js";
import {
  checkTime,
  countsToday,
  daylightAt,
  giveGrace,
  intervene,
  isAway,
  isFloorOpen,
  namesOf,
  PRIORITY,
  patience,
  playerAt,
  postingSeats,
  publicView,
  requireRunning,
  requireSpeaker,
  speakingSeats,
  voiceOf,
} from "../game/index.js";
import { replacementAdvice } from "./replacements.js";

/** Prods those whose silence has run out, and flags those who were prodded already. */
export function attendQuietPlayers(change: Change): void {
  const { game, now } = change;
  const [inPlay, posting] = [speakingSeats(change), postingSeats(change)];
  const flagged: Seat[] = [];
  for (const [seat, player] of game.players.entries()) {
    const { activity } = player;
    if ((checkTime(game, player) ?? Number.POSITIVE_INFINITY) > now) continue;
    if (activity.awayUntil !== undefined) {
      activity.awayUntil = undefined;
      giveGrace(game, player, now);
    } else if (!inPlay.includes(seat) || player.leftServer) activity.checkAt = undefined;
    else if (!posting.includes(seat)) activity.checkAt = daylightAt(game, now) + 2 * patience(game);
    else if (!activity.quiet) prod(change, seat, "You have been quiet for a while");
    else {
      Object.assign(activity, { quiet: "flagged", checkAt: undefined });
      flagged.push(seat);
      const text = `I have flagged your seat in <#${game.channelId}> for replacement. Post or vote there to keep it.`;
      change.tell(player.userId, { text }, PRIORITY.reminder);
    }
  }
  if (flagged.length === 0) return;
  const names = namesOf(voiceOf(change), flagged);
  change.tellHosts(`still quiet after a prod, and flagged for replacement: **${names}**. ${replacementAdvice(game)}`);
}

function prod(change: Change, seat: Seat, why: string): void {
  const { game, now } = change;
  const { userId, activity } = playerAt(game, seat);
  if (!activity.quiet)
    Object.assign(activity, { quiet: "prodded", checkAt: daylightAt(game, now) + 2 * patience(game) });
  const text = `${why} in **${escapeText(game.title)}**. Please post or vote in <#${game.channelId}> by day, or a host may give your seat to someone else. If you cannot play for now, tell me with \`/away\`.`;
  change.tell(userId, { title: "Are you still playing?", text }, PRIORITY.reminder);
}

/** One player, or all who have neither posted nor voted today. */
export function prodByHost(change: Change, seat: Seat | undefined): string {
  const { game, now } = change;
  requireRunning(game);
  const voice = voiceOf(change);
  if (seat !== undefined) {
    const player = playerAt(game, seat);
    if (!speakingSeats(change).includes(seat)) throw new Refused(`**${voice.name(seat)}** is out of the game.`);
    if (!postingSeats(change).includes(seat))
      throw new Refused(`**${voice.name(seat)}** is not allowed to post today.`);
    if (player.leftServer) throw new Refused(`**${voice.name(seat)}** has left the server.`);
    if (isAway(player, now)) {
      throw new Refused(`**${voice.name(seat)}** is away until ${timestamp(player.activity.awayUntil ?? now)}.`);
    }
  } else if (!isFloorOpen(game)) throw new Refused("Nobody can post now, so nobody counts as quiet. Name a player.");
  const seats = seat === undefined ? present(change).filter((it) => isSilentToday(change, it)) : [seat];
  if (seats.length === 0) throw new Refused("Everyone who is not away has posted or voted today.");
  for (const it of seats) prod(change, it, "A host is asking after you");
  intervene(change, { what: "prod", seat }, `prodded ${namesOf(voice, seats)}`);
  return `Prodded by DM: ${namesOf(voice, seats)}.`;
}

export function setAway(change: Change, userId: string, typedUntil: string): string {
  const { game, now } = change;
  requireRunning(game);
  const seat = requireSpeaker(change, userId);
  const player = playerAt(game, seat);
  const name = voiceOf(change).name(seat);
  if (["back", "now", "off", "none"].includes(fold(typedUntil))) {
    if (!isAway(player, now)) throw new Refused("You are not marked as away.");
    player.activity.awayUntil = undefined;
    giveGrace(game, player, now);
    change.tellHosts(`**${name}** is back.`);
    return "Welcome back.";
  }
  const awayUntil = parseReturn(typedUntil, game.setup.schedule.zone, now);
  Object.assign(player.activity, { awayUntil, quiet: undefined, checkAt: daylightAt(game, now) });
  change.tellHosts(`**${name}** is away until ${timestamp(awayUntil)}.`);
  return `You are away until ${timestamp(awayUntil)}, and the hosts know. I will not prod you before then, but deadlines still pass. \`/away until:back\` ends it early.`;
}

/** At a day's deadline. A day that ends early asks for no minimum. */
export function reportTooFewPosts(change: Change): void {
  const { game } = change;
  const { minPosts } = game.setup.houseRules;
  const { phase } = publicView(change);
  const key = `too few posts ${phase.number}`;
  if (phase.kind !== "day" || game.noticeKeys.includes(key)) return;
  const posts = (seat: Seat): number => countsToday(game, playerAt(game, seat)).posts;
  const short = present(change).filter((seat) => posts(seat) < minPosts);
  if (short.length === 0) return;
  const voice = voiceOf(change);
  const list = short.map((seat) => `${voice.name(seat)} (${posts(seat)})`).join(", ");
  change.tellHosts(`under the minimum of ${counted(minPosts, "post")} on ${phaseName(phase)}: ${list}.`, key);
  for (const seat of short) {
    const text = `You made ${counted(posts(seat), "post")} on ${phaseName(phase)} in <#${game.channelId}>, where the minimum is ${minPosts}. The hosts have been told.`;
    change.tell(playerAt(game, seat).userId, { text }, PRIORITY.reminder);
  }
}

/** Those of whom posts can be expected today. */
function present(change: Change): Seat[] {
  const posting = postingSeats(change);
  return speakingSeats(change).filter((seat) => {
    const player = playerAt(change.game, seat);
    return posting.includes(seat) && !player.leftServer && !isAway(player, change.now);
  });
}

function isSilentToday({ game }: Change, seat: Seat): boolean {
  const { posts, votes } = countsToday(game, playerAt(game, seat));
  return posts + votes === 0;
}
