import type { Ruling, Seat, SelfView } from "../engine/index.js";
import { boldAbility, chatName, escapeText, identityName, names, oneLine, type Voice } from "./voice.js";

export const MANUAL_CAVEAT =
  "No host resolves manual abilities for the bots, so any such order is only a visit in these figures.";

/**
 * "Dreamwalker, ", to go before a role's name, if a host has given the seat a name of its own. Beside a role that is
 * `shown` in place of the true one, it would give the disguise away.
 */
export function ownName({ written }: Voice, seat: Seat, shown?: string): string {
  const { roleName, role } = written?.card(seat) ?? {};
  return roleName && (shown ?? role) === role ? `${oneLine(roleName)}, ` : "";
}

/** What a host has added to a player's card. */
export function hostsLines({ written }: Voice, { seat, special }: SelfView): string {
  const { power, notes } = written?.card(seat) ?? {};
  const lines = [
    special && power && `**What your special order does:** ${oneLine(power)}`,
    notes && `**From the host:** ${escapeText(notes)}`,
  ];
  return lines.filter(Boolean).join("\n");
}

/** Secret: what a ruling will do at dawn. */
export function rulingText(voice: Voice, ruling: Ruling): string {
  const { theme } = voice;
  if ("seats" in ruling) {
    const verb = `${ruling.type === "admit" ? "join" : "leave"}${ruling.seats.length === 1 ? "s" : ""}`;
    return `${names(voice, ruling.seats)} ${verb} the chat **${escapeText(chatName(theme, ruling.chat, voice.written))}**`;
  }
  const name = voice.name(ruling.seat);
  switch (ruling.type) {
    case "kill":
      return `${name} dies`;
    case "recast":
      return `${name} becomes **${identityName(theme, ruling)}**`;
    case "cancel":
      return `${name}'s ${boldAbility(theme, ruling.ability)} is cancelled`;
  }
}
