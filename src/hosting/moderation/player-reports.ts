import type { Seat } from "../../engine/index.js";
import { escapeText } from "../../wording/index.js";
import { paragraphs, Refused } from "../basics/index.js";
import type { Change } from "../game/index.js";
import {
  countsToday,
  hostsWithoutSeat,
  markInformed,
  playerAt,
  requireRunning,
  requireSeat,
  voiceOf,
} from "../game/index.js";

export const REPORT_LENGTH = 1000;
export const OFFENCES = {
  reveal: "revealing a character",
  "outside-talk": "talking about the game outside it",
  other: "breaking a rule",
} as const;
const REPORTS_A_DAY = 5;

export interface PlayerReport {
  seat: Seat;
  offence: keyof typeof OFFENCES;
  details?: string;
}

/** A report's words may give a role away, and so may its sender: only hosts without a seat get those. */
export function reportPlayer(change: Change, userId: string, { seat, offence, details }: PlayerReport): string {
  const { game } = change;
  requireRunning(game);
  const sender = requireSeat(game, userId);
  if (++countsToday(game, playerAt(game, sender)).reports > REPORTS_A_DAY) {
    throw new Refused(`You can send ${REPORTS_A_DAY} reports a day, and the hosts have yours.`);
  }
  const voice = voiceOf(change);
  const charge = `**${voice.name(seat)}** for ${OFFENCES[offence]}.`;
  const readers = hostsWithoutSeat(game);
  if (readers.length === 0) {
    change.tellHosts(
      `a player reports ${charge} Every host has had a seat, so I am keeping back who, and what they wrote.`,
    );
    return "Every host of this game is playing, so I told them whom you report and for what, but not your name or your words.";
  }
  const words = details?.trim() && `> ${escapeText(details.trim().replace(/\s+/g, " "))}`;
  for (const hostId of readers) {
    markInformed(game, hostId);
    const text = paragraphs(`Your game in <#${game.channelId}>: **${voice.name(sender)}** reports ${charge}`, words);
    change.tell(hostId, { text });
  }
  return "Your report has gone to the hosts who are not playing, and to nobody else.";
}
