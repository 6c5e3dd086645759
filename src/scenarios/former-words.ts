import {
  type GameEvent,
  type Identity,
  isScheduled,
  type Phase,
  parseRoleRef,
  type Refusal,
  roleOf,
  type View,
} from "../engine/index.js";
import { listOf, type Theme, type ThemeAbility } from "../themes/index.js";
import { abilityName, escapeText, scheduleText, type Voice } from "../wording/index.js";

// What release 0.1.0 said where the bot now says something else. Nobody is shown it: it only lets a scenario file that
// quotes those words go on holding.

export function formerRefusal({ theme }: Voice, refusal: Refusal): string[] {
  switch (refusal.reason) {
    case "no-lynch-off":
      return ["This game does not allow votes for nobody."];
    case "wrong-time":
      return [`You cannot use ${ability(theme, refusal.ability)} now. It is for ${scheduleText(refusal.when)}.`];
    default:
      return [];
  }
}

/** Of a public event. `view` is the public one. */
export function formerPosts(voice: Voice, view: View, event: GameEvent): string[] {
  const { theme } = voice;
  const reveal = (identity: Identity): string => (identity.team ? ` They were ${identityOf(theme, identity)}.` : "");
  switch (event.type) {
    case "day-ended":
      return ["-# The tally shows heads. Hidden effects, if there are any, apply to the result."];
    case "died": {
      const ghost = event.ghost ? " Their ghost remains, and may still post and vote." : "";
      return [`${voice.name(event.seat)} ${event.how === "lynched" ? "was lynched" : "died"}.${reveal(event)}${ghost}`];
    }
    case "removed":
      return [
        `${voice.name(event.seat)} has been removed${event.misconduct ? " for misconduct" : ""}.${reveal(event)}`,
      ];
    case "phase-began": {
      const called = event.phase.kind === "night" ? nightCall(theme, view, event.phase) : [];
      const order = "If you have an order to give, send it in private with `/act`.";
      return called.length > 0 ? [`The night calls, living or dead: ${listOf(called)}. ${order}`] : [];
    }
    case "game-over":
      return view.seats.map((seat) => {
        const fate = { alive: "survived", dead: "died", removed: "removed" }[seat.status];
        return `- ${voice.name(seat.seat)}: ${identityOf(theme, seat)}, ${fate}`;
      });
    default:
      return [];
  }
}

/** Of an event for a seat or a chat. */
export function formerNotices(voice: Voice, event: GameEvent): string[] {
  const { theme } = voice;
  if (event.type !== "chat-joined") return [];
  const chat = [...theme.teams, ...theme.chats].find(({ id }) => id === event.chat);
  const members = event.members.map(({ seat, role }) => `${voice.name(seat)} is ${identityOf(theme, { role })}`);
  return chat ? [`In your chat, ${escapeText(chat.name)}: ${listOf(members)}.`] : [];
}

function ability(theme: Theme, id: string): string {
  return escapeText(abilityName(theme, id));
}

function identityOf({ roles, teams }: Theme, { role, team }: Identity): string {
  const names = [roles.find(({ id }) => id === role), teams.find(({ id }) => id === team)];
  const [first = "", second] = new Set(names.flatMap((it) => (it ? escapeText(it.name) : [])));
  return second ? `${first} (${second})` : first;
}

/** Her search was a secret then, so she was not called. */
const ONCE_SECRET = "mara";

function nightCall(theme: Theme, view: View, night: Phase): string[] {
  const wakes = ({ abilities }: { abilities: ThemeAbility[] }): boolean =>
    abilities.some(({ when, secret }) => !secret && when.phase === "night" && isScheduled(when, night));
  const dealt = new Set(view.cast?.flat().flatMap((ref) => roleOf(theme, parseRoleRef(theme, ref)).ids));
  return [
    ...theme.teams.filter((team) => wakes(team) && view.teamSizes.some((size) => size.team === team.id)),
    ...theme.roles.filter((role) => wakes(role) && dealt.has(role.id) && role.id !== ONCE_SECRET),
  ].map(({ name }) => escapeText(name));
}
