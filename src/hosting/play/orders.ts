import { type AbilityView, type Aim, aimOf } from "../../engine/index.js";
import { abilityName, confirmOrder, escapeText, orderText, tell, voiceFor } from "../../wording/index.js";
import { pick, Refused } from "../basics/index.js";
import type { Change, Table } from "../game/index.js";
import { type OwnView, ownView, requireRunning, seatOf, voiceOf } from "../game/index.js";
import type { News } from "./news.js";
import { playMove } from "./play.js";
import { abilityMeant, abilityOptions, aimMeant, type TypedOrder, whichAbility } from "./typed-order.js";

export function giveOrder(change: Change, userId: string, order: TypedOrder): string {
  requireRunning(change.game);
  const view = ownView(change, userId);
  const by = view.self.seat;
  const ability = abilityMeant(change, view, order);
  const aim = aimOf(aimMeant(change, ability, order));
  const news = playMove(change, { type: "act", by, ability: ability.id, ...aim, ...aheadOf(ability) });
  const voice = voiceOf(change);
  const done =
    ability.timing === "instant"
      ? confirmInstant(change, ability, aim, news)
      : confirmOrder(voice, ownView(change, userId), ability.id);
  return [done, ...(news?.forSeat(by) ?? []).flatMap((event) => tell(voice, event) ?? [])].join("\n");
}

function aheadOf({ ahead }: AbilityView): { ahead?: boolean } {
  return ahead ? { ahead: true } : {};
}

/** It does not say whether the order worked: that is for the results and the channel. */
function confirmInstant(table: Table, { id, role }: AbilityView, aim: Aim, news: News | undefined): string {
  const done = `You have used ${orderText(voiceFor(voiceOf(table), role), id, aim)}.`;
  return news ? done : `${done} That ends the day, so it waits with the day's result for a host's review.`;
}

export function standingOrders(table: Table, userId: string): AbilityView[] {
  if (table.game.status !== "running" || seatOf(table.game, userId) === undefined) return [];
  return ownView(table, userId).self.abilities.filter((ability) => ability.order);
}

export function withdrawOrder(change: Change, userId: string, typedAbility?: string): string {
  requireRunning(change.game);
  const view = ownView(change, userId);
  const { self } = view;
  const standing = standingOrders(change, userId);
  if (typedAbility === undefined && standing.length > 1) throw whichAbility(change, standing);
  const ability = typedAbility
    ? pick(abilityOptions(change, self.abilities), typedAbility, "ability of yours")
    : standing[0];
  if (!ability) throw nothingToWithdraw(view);
  playMove(change, { type: "withdraw", by: self.seat, ability: ability.id, ...aheadOf(ability) });
  return `Your **${escapeText(abilityName(change.theme, ability.id, ability.role))}** order is withdrawn.`;
}

function nothingToWithdraw({ self, map, tally }: OwnView): Refused {
  const lines = [
    "You have no order standing.",
    tally.wagons.some(({ voters }) => voters.includes(self.seat)) && "`/unvote` takes back your vote.",
    map?.heading && map.heading !== map.here && "`/travel` to where you are now cancels your journey.",
  ];
  return new Refused(lines.filter(Boolean).join(" "));
}
