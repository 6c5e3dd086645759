import {
  type ChatRules,
  type ChatView,
  chatRulesOf,
  type Identity,
  type Seat,
  type SeatRole,
  type Settings,
  type View,
} from "../engine/index.js";
import { listOf, type Theme } from "../themes/index.js";
import { everyPassive } from "./theme-facts.js";
import { chatName, escapeText, identityName, roleName, roleNames, teamName, type Voice } from "./voice.js";

const REVEALS: Record<NonNullable<ChatRules["reveals"]>, string> = {
  roles: "Its members know each other's roles and teams.",
  teams: "Its members know each other's teams, but not their roles.",
  nothing: "It reveals nobody's role or team.",
};

function hoursText(theme: Theme): string {
  const opened = everyPassive(theme).some(({ type }) => type === "opens-chats");
  return `It is open only at night${opened ? ", unless a member's role keeps it open" : ""}.`;
}

export function chatNote({ reveals = "roles" }: Pick<ChatRules, "reveals">): string {
  return REVEALS[reveals];
}

/** The chats that a seat is in from the start, for a description of it. */
export function chatRuleLines(theme: Theme, settings: Settings, seat: SeatRole, inTeamChat: boolean): string[] {
  const hours = settings.dayTalk === false && !seat.passivesByType.has("opens-chats") ? ` ${hoursText(theme)}` : "";
  const ofRoles = theme.chats.flatMap((chat) => {
    const own = chat.opensLater ? undefined : seat.parts.find(({ role }) => chat.roles.includes(role.id))?.role.id;
    if (own === undefined) return [];
    const others = chat.roles.filter((id) => id !== own);
    const partners = others.length > 0 ? roleNames(theme, others, "and") : `every other ${roleName(theme, own)}`;
    return `You share a chat with ${partners}${chat.per === "group" ? " of your group" : ""}. ${chatNote(chat)}${hours}`;
  });
  return [...(inTeamChat ? [`You share a chat with your team.${hours}`] : []), ...ofRoles];
}

/** "Bob is Doctor and Cy", with as much of each as is known. */
export function companyText(voice: Voice, members: readonly ({ seat: Seat } & Identity)[], unnamed = false): string {
  const named = members.map((member) => {
    const identity = identityName(voice.theme, member);
    return identity ? `${voice.name(member.seat)} is ${identity}` : voice.name(member.seat);
  });
  return listOf([...named, ...(unnamed ? ["someone whose name you are not told"] : [])]);
}

/** "you, Bob (Godfather) and Cy". Their team goes without saying. */
function teammatesText({ theme, name }: Voice, team: string, members: readonly ({ seat: Seat } & Identity)[]): string {
  const named = members.map(({ seat, role }) => {
    const own = role && roleName(theme, role);
    return own && own !== teamName(theme, team) ? `${name(seat)} (${own})` : name(seat);
  });
  return named.length > 0 ? listOf(["you", ...named]) : "";
}

/** One of the viewer's chats, for their card. */
export function chatLine(voice: Voice, view: View, { id, members, unnamed, closed }: ChatView): string {
  const own = view.self?.seat;
  const rules = chatRulesOf(voice.theme, id);
  const others = members.filter((seat) => seat !== own).map((seat) => ({ ...view.seats[seat], seat }));
  const hidden = unnamed !== undefined && unnamed.seat === undefined;
  const company =
    (id === view.self?.team ? teammatesText(voice, id, others) : companyText(voice, others, hidden)) ||
    "nobody else is in it";
  const notes = [
    rules?.interrogation
      ? `It closes at dawn.${hidden ? "" : " Your name is not shown in it."}`
      : rules?.reveals === "nothing" && chatNote(rules),
    !rules?.interrogation &&
      view.settings.dayTalk === false &&
      (closed || view.phase.kind === "night") &&
      hoursText(voice.theme),
  ];
  return [`**Your chat, ${escapeText(chatName(voice.theme, id, voice.written))}:** ${company}.`, ...notes]
    .filter(Boolean)
    .join(" ");
}
