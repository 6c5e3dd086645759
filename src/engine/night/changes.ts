import { addToChat, chatKind, chatMembers, chatsDueTo, leaveChat } from "../chats.js";
import { byId } from "../lists.js";
import { isAlive } from "../lookup.js";
import { asBelieved, passivesOf } from "../roles.js";
import type { Seat } from "../state.js";
import type { Turn } from "../turn.js";
import { placeStatus } from "./marks.js";
import { type Action, type Landed, landed, type Night } from "./night.js";

/** What a night does to those who survive it. Where each falls is fixed before the deaths. */
export interface Changes {
  roles: Landed<"become">[];
  gifts: Landed<"give">[];
  marks: Landed<"mark">[];
  chats: Landed<"chat">[];
}

export function changesOf(night: Night): Changes {
  return {
    roles: landed(night, "become"),
    gifts: landed(night, "give"),
    marks: landed(night, "mark").filter(({ effect }) => effect.afterDeaths),
    chats: landed(night, "chat"),
  };
}

/** Returns the players who have taken a new role. */
export function applyChanges(night: Night, { roles, gifts, marks, chats }: Changes): Seat[] {
  if (roles.length + gifts.length + marks.length + chats.length === 0) return [];
  const { turn } = night;
  const survives = ({ seat }: { seat: Seat }): boolean => isAlive(turn.player(seat));
  const changed = new Set<Seat>();
  for (const change of turn.shuffle("changes", roles.filter(survives))) {
    // A trigger belongs to the role that its player had.
    const stale = change.action.origin !== "order" && changed.has(change.action.by);
    if (!stale && become(turn, change)) changed.add(change.seat);
  }
  for (const { action, effect, seat } of gifts.filter(survives)) {
    const role = effect.role ?? action.order.as;
    if (role === undefined) continue;
    turn.update(seat, { gifts: [...(turn.player(seat).gifts ?? []), role] });
    turn.trace("gifted", { by: action.by, target: seat, gained: role });
  }
  for (const mark of marks.filter(survives)) placeStatus(night, mark);
  const invited = chats.filter(survives);
  for (const { action, effect } of invited) {
    const seats = invited.flatMap((each) => (each.action === action && each.effect === effect ? [each.seat] : []));
    invite(turn, action, effect.chat, seats);
  }
  return [...changed];
}

function become(turn: Turn, { action, effect, seat }: Landed<"become">): boolean {
  const { rules, state } = turn;
  const player = turn.player(seat);
  const [from] = effect.copies ? action.targets : [];
  const model = from === undefined ? undefined : turn.player(from);
  const copied =
    effect.copies === "dealt-seat" ? (model?.dealt ?? model) : model && { role: model.role, team: player.team };
  const [role, team] = [effect.role ?? copied?.role ?? player.role, effect.team ?? copied?.team ?? player.team];
  if (role === player.role && team === player.team) return false;
  turn.trace("changed", {
    by: action.by,
    target: seat,
    gained: `${role}@${team}`,
    ...(from !== undefined && { other: from }),
  });
  takeRole(turn, seat, role, team);
  for (const { id, owner } of state.chats) {
    if (owner === undefined || owner !== from || byId(rules.chats, chatKind(id)).per !== "user") continue;
    state.chats = state.chats.map((chat) => (chat.id === id ? { ...chat, owner: seat } : chat));
    addToChat(turn, id, [seat]);
  }
  learnTeams(turn, seat);
  return true;
}

export function takeRole(turn: Turn, seat: Seat, role: string, team: string): void {
  const { rules } = turn;
  const player = turn.player(seat);
  turn.forget(seat, "history", "spent", "lasting", "lastReading", "livesLost", "lynchesSurvived");
  turn.update(seat, { role, team, dealt: player.dealt ?? { role: player.role, team: player.team } });
  turn.tell(seat, { type: "changed", role: asBelieved(rules, turn.player(seat)).role, team });
  if (team !== player.team) leaveChat(turn, player.team, seat);
  // Someone outside their team's chat does not come into it by losing their role.
  const due = chatsDueTo(rules, turn.player(seat)).filter((chat) => chat !== player.team);
  for (const chat of due) addToChat(turn, chat, [seat]);
}

/** Who is in each chat that the player's role lets them know. */
export function learnTeams(turn: Turn, seat: Seat): void {
  const player = turn.player(seat);
  for (const { team = player.team } of passivesOf(turn.rules, player, "knows-team")) {
    turn.learn(
      seat,
      chatMembers(turn.state, team).map((member) => ({ seat: member, team })),
    );
  }
}

function invite(turn: Turn, { by, label }: Action, kind: string, seats: Seat[]): void {
  const { per, interrogation } = byId(turn.rules.chats, kind);
  const owner = per === "user" || interrogation ? by : undefined;
  const owned = turn.state.chats.find((chat) => per === "user" && chat.owner === by && chatKind(chat.id) === kind);
  // Members can see the id, so it must say nothing of who opened the chat or how many there are.
  const suffix = (): string => Math.floor(turn.roll(`chat ${label}`) * 36 ** 6).toString(36);
  const id = owned?.id ?? (owner !== undefined || per === "order" ? `${kind}:${suffix()}` : kind);
  for (const seat of seats) {
    if (seat !== by && !chatMembers(turn.state, id).includes(seat))
      turn.trace("invited", { by, target: seat, gained: kind });
  }
  addToChat(turn, id, owner === undefined ? seats : [owner, ...seats], owner);
}
