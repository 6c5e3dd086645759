import { ascending, gathered, positionIn } from "./lists.js";
import { isAlive, playerAt, seatsOf } from "./lookup.js";
import { asBelieved, hasPassive, roleOf, teamOf } from "./roles.js";
import type { ChatRules, Ruleset } from "./ruleset.js";
import type { Chat, GameState, Identity, Player, Seat } from "./state.js";
import type { Turn } from "./turn.js";

/** The id of the team or of the theme's chat that this is one of. */
export function chatKind(chat: string): string {
  const colon = chat.indexOf(":");
  return colon < 0 ? chat : chat.slice(0, colon);
}

/** The kind of every chat that a host makes. No theme's id has a space. */
export const HOSTS_CHAT = "by host";
const HOSTS_CHAT_RULES: ChatRules = { id: HOSTS_CHAT, roles: [], opensLater: true, reveals: "nothing" };

/** A team's chat has none. */
export function chatRulesOf(rules: Ruleset, chat: string): ChatRules | undefined {
  const kind = chatKind(chat);
  const position = positionIn(rules.chats, kind);
  if (position >= 0) return rules.chats[position];
  return kind === HOSTS_CHAT ? HOSTS_CHAT_RULES : undefined;
}

export function chatMembers(state: GameState, chat: string): Seat[] {
  return state.chats.find(({ id }) => id === chat)?.members ?? [];
}

export function livingMembers(state: GameState, chat: string): Seat[] {
  return chatMembers(state, chat).filter((seat) => isAlive(playerAt(state, seat)));
}

/** The chats that the player is in under their own name, an interrogation aside. */
export function chatsOf(rules: Ruleset, state: GameState, seat: Seat): Chat[] {
  return state.chats.filter(({ id, members }) => members.includes(seat) && !chatRulesOf(rules, id)?.interrogation);
}

/** Everyone, living or dead, who is in one of these chats with this seat. */
export function matesIn(chats: readonly Chat[], seat: Seat): Seat[] {
  const only = chats[0];
  if (chats.length < 2) return only ? only.members.filter((mate) => mate !== seat) : [];
  return ascending(gathered(chats, ({ members }) => members)).filter((mate) => mate !== seat);
}

/** Those whose roles and teams the player knows through a chat. */
export function confidantsOf(rules: Ruleset, state: GameState, seat: Seat): Seat[] {
  return matesIn(
    state.chats.filter(({ id, members }) => members.includes(seat) && revealsOf(rules, id) === "roles"),
    seat,
  );
}

function revealsOf(rules: Ruleset, chat: string): NonNullable<ChatRules["reveals"]> {
  const own = chatRulesOf(rules, chat);
  return own?.interrogation ? "nothing" : (own?.reveals ?? "roles");
}

/** The chats that a player belongs in by their team and role. */
export function chatsDueTo(rules: Ruleset, player: Player): string[] {
  const { parts } = roleOf(rules, player);
  const inTeamChat = teamOf(rules, player).kind === "mafia" && !hasPassive(rules, player, "estranged");
  const due = inTeamChat ? [player.team] : [];
  for (const { id, roles, opensLater, per } of rules.chats) {
    if (opensLater || per === "user" || per === "order") continue;
    for (const { role, argument = "1" } of parts) {
      if (!roles.includes(role.id)) continue;
      const chat = per === "group" && argument !== "1" ? `${id}:${argument}` : id;
      if (!due.includes(chat)) due.push(chat);
    }
  }
  return due;
}

/** In the theme's order. A chat of roles needs two members, unless it is a group's. */
export function openChats(turn: Turn): void {
  const { rules, state } = turn;
  const due = state.players.map((player) => chatsDueTo(rules, player));
  const place = (id: string): number => positionIn(rules.teams, id) + 1 || 1000 + positionIn(rules.chats, chatKind(id));
  state.chats = [...new Set(gathered(due, (ids) => ids))]
    .sort((a, b) => place(a) - place(b) || a.localeCompare(b, "en", { numeric: true }))
    .map((id) => ({ id, members: seatsOf(state.players.filter(({ seat }) => due[seat]?.includes(id))) }))
    .filter(({ id, members }) => members.length > 1 || (chatRulesOf(rules, id) ?? { per: "group" }).per === "group");
  for (const { id, members } of state.chats) shareTeams(turn, id, members);
}

/** Puts players in a chat, opening it if need be, and tells each member who is there. */
export function addToChat(turn: Turn, chat: string, seats: Seat[], owner?: Seat): void {
  const { rules, state } = turn;
  const before = state.chats.find(({ id }) => id === chat);
  const newcomers = seats.filter((seat) => !before?.members.includes(seat));
  if (newcomers.length === 0) return;
  const members = ascending([...(before?.members ?? []), ...seats]);
  const entry = { ...before, id: chat, members, ...(owner !== undefined && { owner }) };
  state.chats = before ? state.chats.map((old) => (old === before ? entry : old)) : [...state.chats, entry];
  shareTeams(turn, chat, newcomers);
  const present = livingMembers(state, chat);
  const unnamed = chatRulesOf(rules, chat)?.interrogation ? entry.owner : undefined;
  for (const seat of present) {
    const named = present.filter((other) => other !== unnamed || other === seat);
    turn.tell(seat, {
      type: "chat-joined",
      chat,
      members: named.map((other) => ({ seat: other, ...knownThrough(turn, chat, seat, other) })),
      ...(named.length < present.length && { unnamed: true }),
    });
  }
}

export function leaveChat({ state }: Turn, chat: string, seat: Seat): void {
  state.chats = state.chats.map((old) =>
    old.id === chat ? { ...old, members: old.members.filter((member) => member !== seat) } : old,
  );
}

export function endInterrogations({ rules, state }: Turn): void {
  const lasting = state.chats.filter(({ id }) => !chatRulesOf(rules, id)?.interrogation);
  if (lasting.length < state.chats.length) state.chats = lasting;
}

function knownThrough(turn: Turn, chat: string, viewer: Seat, seat: Seat): Identity {
  const reveals = revealsOf(turn.rules, chat);
  if (reveals === "roles") return { role: asBelieved(turn.rules, turn.player(seat)).role };
  const team = reveals === "teams" && turn.player(viewer).learned?.findLast((fact) => fact.seat === seat)?.team;
  return team ? { team } : {};
}

/** Teams are told once, on meeting, so that a later change of team stays secret. */
function shareTeams(turn: Turn, chat: string, newcomers: Seat[]): void {
  if (revealsOf(turn.rules, chat) !== "teams") return;
  const members = livingMembers(turn.state, chat);
  for (const seat of members) {
    const met = (newcomers.includes(seat) ? members : newcomers).filter((other) => other !== seat);
    turn.learn(
      seat,
      met.map((other) => ({ seat: other, team: turn.player(other).team })),
    );
  }
}
