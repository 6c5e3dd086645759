import { chatsOf, matesIn } from "../chats.js";
import type { Refusal } from "../events.js";
import { isAlive, living, playerAt } from "../lookup.js";
import type { Ruleset } from "../ruleset.js";
import type { GameState, InputOf, Player, Seat } from "../state.js";
import type { Turn } from "../turn.js";

/** The most that one gift or award may be. */
export const MAX_CREDITS = 1000;

export function creditsOf(player: Player): number {
  return player.credits ?? 0;
}

/** The living who share a chat with this player. */
export function canGiveTo(rules: Ruleset, state: GameState, seat: Seat): Seat[] {
  return matesIn(chatsOf(rules, state, seat), seat).filter((mate) => isAlive(playerAt(state, mate)));
}

export function whyNoWallet({ rules, state }: Turn, seat: Seat): Refusal | undefined {
  const player = state.players[seat];
  if (!rules.shop) return { reason: "no-shop" };
  if (!player) return { reason: "no-such-seat" };
  return isAlive(player) ? undefined : { reason: player.ghost ? "ghost" : "not-alive" };
}

export function giveCredits(turn: Turn, { by, to, credits }: InputOf<"give">): Refusal | undefined {
  const refusal = whyNoWallet(turn, by) ?? whyNotPaid(turn, to, credits);
  if (refusal) return refusal;
  if (!canGiveTo(turn.rules, turn.state, by).includes(to))
    return to === by ? { reason: "gift-to-self" } : { reason: "no-shared-chat", target: to };
  const balance = creditsOf(turn.player(by));
  if (balance < credits) return { reason: "too-few-credits", needed: credits, balance };
  turn.update(by, { credits: balance - credits });
  pay(turn, to, credits, by);
  return undefined;
}

export function awardCredits(turn: Turn, { to, credits }: InputOf<"award">): Refusal | undefined {
  const refusal = whyNotPaid(turn, to, credits);
  if (!refusal) pay(turn, to, credits, "host");
  return refusal;
}

/** A vote's weight does not matter here, and no vote at all is a vote that was not on them. */
export function payForLynch(turn: Turn, lynched: Seat): void {
  const { team } = turn.player(lynched);
  for (const reward of turn.rules.shop?.rewards ?? []) {
    if (!reward.teams.includes(team)) continue;
    for (const { seat } of living(turn.state)) {
      const voted = turn.state.votes.some(({ by, target }) => by === seat && target === lynched);
      if (voted === (reward.to === "voters")) pay(turn, seat, reward.credits, "lynch");
    }
  }
}

function whyNotPaid({ rules, state }: Turn, to: Seat, credits: number): Refusal | undefined {
  const player = state.players[to];
  if (!rules.shop) return { reason: "no-shop" };
  if (!Number.isInteger(credits) || credits < 1 || credits > MAX_CREDITS) return { reason: "bad-amount" };
  if (!player) return { reason: "no-such-seat" };
  return isAlive(player) ? undefined : { reason: "target-dead", target: to };
}

function pay(turn: Turn, seat: Seat, amount: number, from: Seat | "host" | "lynch"): void {
  const balance = creditsOf(turn.player(seat)) + amount;
  turn.update(seat, { credits: balance });
  turn.tell(seat, { type: "paid", amount, balance, from });
  turn.trace("paid", typeof from === "number" ? { target: seat, amount, by: from } : { target: seat, amount });
}
