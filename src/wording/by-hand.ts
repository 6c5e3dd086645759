import type { Phase, Ruling, Seat, SelfView, View } from "../engine/index.js";
import { boldAbility, chatName, escapeText, identityName, names, oneLine, phaseName, type Voice } from "./voice.js";

export const MANUAL_CAVEAT =
  "No host resolves manual abilities for the bots, so such an order is only a visit in these figures.";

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

/** The results that hosts gave a player for one night, worded as the engine's own notices are. */
export function hostsResults({ written }: Voice, seat: Seat, night: number): string[] {
  const given = written?.results(seat).filter((result) => result.night === night) ?? [];
  return given.map(({ text }) => `${phaseName({ kind: "night", number: night })}: ${oneLine(text)}`);
}

/** A player's past results, with the hosts' among them. Those of a night that has not ended stay out. */
export function withHostsResults(
  voice: Voice,
  { phase: now, settings, outcome }: View,
  seat: Seat,
  results: { phase: Phase; text: string }[],
): string[] {
  const turnOf = ({ kind, number }: Phase): number => 2 * number + Number(kind !== settings.firstPhase);
  const nights = new Set(voice.written?.results(seat).map(({ night }) => night));
  const given = [...nights]
    .map((number): Phase => ({ kind: "night", number }))
    .filter((phase) => outcome !== undefined || turnOf(phase) < turnOf(now))
    .flatMap((phase) => hostsResults(voice, seat, phase.number).map((text) => ({ phase, text })));
  return [...results, ...given].sort((a, b) => turnOf(a.phase) - turnOf(b.phase)).map(({ text }) => text);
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
