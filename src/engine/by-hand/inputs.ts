import { chatKind, chatMembers, chatRulesOf, HOSTS_CHAT } from "../chats.js";
import type { Refusal } from "../events.js";
import { ascending, positionIn } from "../lists.js";
import { isAlive } from "../lookup.js";
import { newNight } from "../night/night.js";
import { deadAfter } from "../night/orders.js";
import { resolve } from "../night/resolve.js";
import { playOnWithout } from "../removal.js";
import type { HostInput, Lever, Ruling } from "../ruleset.js";
import { seatProblem } from "../seats/problems.js";
import type { Input, Seat } from "../state.js";
import type { Turn } from "../turn.js";
import { endGame } from "../win.js";
import { makeChange } from "./changes.js";

const LEVERS: readonly string[] = ["kill", "recast", "admit", "dismiss", "card"] satisfies Lever["type"][];

export function isLever(input: { type: string }): input is Lever {
  return LEVERS.includes(input.type);
}

export function isHostInput(input: Input): input is HostInput {
  return isLever(input) || input.type === "rule" || input.type === "unrule" || input.type === "end";
}

/** Two rulings with one subject are about the same thing, and the later replaces the earlier. */
export function subjectOf(ruling: Ruling): string {
  if ("seats" in ruling) return `${ruling.type} ${ruling.chat} ${ascending(ruling.seats).join()}`;
  return ruling.type === "cancel" ? `cancel ${ruling.seat} ${ruling.ability}` : `${ruling.type} ${ruling.seat}`;
}

export function applyHostInput(turn: Turn, input: HostInput): Refusal | undefined {
  if (input.type === "end") return endByHand(turn, input.winners, input.team);
  if ("ruling" in input) return input.type === "rule" ? rule(turn, input.ruling) : unrule(turn, input.ruling);
  const refusal = whyNot(turn, input);
  if (refusal) return refusal;
  const dead = deadAfter(turn, () => (input.type === "kill" ? killAtOnce(turn, input.seat) : makeChange(turn, input)));
  if (input.type === "kill" || input.type === "recast") playOnWithout(turn, dead);
  return undefined;
}

/** It is a death like any other, so it takes lovers along and sets off triggers, which a removal does not. */
function killAtOnce(turn: Turn, seat: Seat): void {
  const moment = newNight(turn, true);
  moment.dying.add(seat);
  turn.trace("slain", { target: seat });
  resolve(moment);
}

function rule(turn: Turn, ruling: Ruling): Refusal | undefined {
  const { state } = turn;
  const refusal = state.phase.kind === "night" ? whyNot(turn, ruling) : { reason: "not-night" as const };
  if (!refusal) state.rulings = [...rulingsBesides(turn, ruling), ruling];
  return refusal;
}

function unrule(turn: Turn, ruling: Ruling): Refusal | undefined {
  const others = rulingsBesides(turn, ruling);
  if (others.length === (turn.state.rulings?.length ?? 0)) return { reason: "no-ruling" };
  turn.state.rulings = others;
  return undefined;
}

function rulingsBesides({ state }: Turn, ruling: Ruling): Ruling[] {
  return (state.rulings ?? []).filter((other) => subjectOf(other) !== subjectOf(ruling));
}

function whyNot(turn: Turn, ruling: Lever | Ruling): Refusal | undefined {
  const { rules, state } = turn;
  for (const seat of "seats" in ruling ? ruling.seats : [ruling.seat]) {
    const player = state.players[seat];
    if (!player) return { reason: "no-such-seat" };
    // A ghost gives orders too.
    if (!isAlive(player) && ruling.type !== "cancel") return { reason: "target-dead", target: seat };
  }
  if ("seats" in ruling) return whyNotChat(turn, ruling);
  if (ruling.type !== "recast") return undefined;
  const { role, team } = turn.player(ruling.seat);
  const kept = ruling.role === role;
  if (positionIn(rules.teams, ruling.team) < 0 || (!kept && seatProblem(rules, ruling.role)))
    return { reason: "no-such-role" };
  return kept && ruling.team === team ? { reason: "unchanged", target: ruling.seat } : undefined;
}

/** A team's chat decides the team's orders, so only a change of role or team changes who is in it. */
function whyNotChat({ rules, state }: Turn, change: Extract<Lever, { chat: string }>): Refusal | undefined {
  const { type, chat, seats } = change;
  const own = chatRulesOf(rules, chat);
  const exists = chatKind(chat) === HOSTS_CHAT || state.chats.some(({ id }) => id === chat);
  if (!own || own.interrogation || !exists) return { reason: "fixed-chat" };
  const misfit = seats.find((seat) => chatMembers(state, chat).includes(seat) === (type === "admit"));
  if (misfit === undefined) return undefined;
  return { reason: type === "admit" ? "in-chat" : "not-in-chat", target: misfit };
}

function endByHand(turn: Turn, winners: Seat[], team: string | undefined): Refusal | undefined {
  const { rules, state } = turn;
  if (winners.some((seat) => !state.players[seat])) return { reason: "no-such-seat" };
  if (team !== undefined && positionIn(rules.teams, team) < 0) return { reason: "no-such-role" };
  endGame(turn, { reason: "host", winners: ascending(winners), ...(team !== undefined && { team }) });
  return undefined;
}
