import type { Seat } from "../../engine/index.js";
import type { Theme } from "../../themes/index.js";
import { confirmPurchase, credits, shopLines, walletLine } from "../../wording/index.js";
import { button, type Named, type Post, paragraphs, pick, quote, Refused } from "../basics/index.js";
import type { Change, Table } from "../game/index.js";
import {
  intervene,
  markInformed,
  ownView,
  playerOptions,
  requireRunning,
  requireSeat,
  voiceOf,
} from "../game/index.js";
import { applyInput, playMove } from "./play.js";
import { among, pickPlayer } from "./targets.js";

function shopOf({ game, theme }: Table): NonNullable<Theme["shop"]> {
  requireRunning(game);
  if (!theme.shop) throw new Refused("This game has no shop, and nothing to spend.");
  return theme.shop;
}

export function itemOptions(table: Table): Named<string>[] {
  return shopOf(table).items.map(({ id, name, price, aliases = [] }) => ({
    value: id,
    label: `${name} (${price})`,
    token: id,
    aliases: [id, name, ...aliases],
  }));
}

export function recipientOptions(table: Table, userId: string): Named<Seat>[] {
  return among(playerOptions(table.game), ownView(table, userId).self.wallet?.canGiveTo ?? []);
}

export function shopPost(table: Table, userId: string, done?: string): Post {
  const { id } = table.game;
  const items = itemOptions(table);
  const view = ownView(table, userId);
  const { wallet } = view.self;
  const buying = items.map(({ label, token }) => button(`Buy ${label}`, ["buy", id, token]));
  const giving = wallet?.canGiveTo.length ? [button("Give…", ["give", id])] : [];
  return {
    title: "Shop",
    text: paragraphs(done && `✅ ${done}`, ...shopLines(voiceOf(table), view)),
    controls: wallet ? [...buying, ...giving, button("Your orders", ["act", id])] : [],
  };
}

export function buy(change: Change, userId: string, typedItem: string): Post {
  const item = pick(itemOptions(change), typedItem, "item");
  playMove(change, { type: "buy", by: requireSeat(change.game, userId), item });
  return shopPost(change, userId, confirmPurchase(voiceOf(change), ownView(change, userId), item));
}

export function give(change: Change, userId: string, typedPlayer: string, amount: number): string {
  shopOf(change);
  const { game, theme } = change;
  const by = requireSeat(game, userId);
  const to = pickPlayer(change, typedPlayer, ownView(change, userId).self.wallet?.canGiveTo, true);
  playMove(change, { type: "give", by, to, credits: amount });
  return `You gave **${voiceOf(change).name(to)}** ${credits(theme, amount)}. ${walletLine(theme, ownView(change, userId))}`;
}

/** For a form, which has no number field. */
export function parseAmount(text: string): number {
  const [, digits] = /^\s*([+-]?\d+)\s*\p{L}*\s*$/u.exec(text.normalize("NFKC")) ?? [];
  if (digits === undefined) throw new Refused(`${quote(text)} is not a whole number.`);
  return Number(digits);
}

export function award(change: Change, seat: Seat, amount: number): string {
  shopOf(change);
  const gift = `**${voiceOf(change).name(seat)}** ${credits(change.theme, amount)}`;
  if (change.caller) markInformed(change.game, change.caller.userId);
  intervene(change, { what: "award", seat, amount }, `awarded ${gift}`);
  applyInput(change, { type: "award", to: seat, credits: amount });
  return `You awarded ${gift}. Only they are told.`;
}
