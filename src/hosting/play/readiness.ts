import { isDeepStrictEqual } from "node:util";
import type { GameState, Seat, View } from "../../engine/index.js";
import { phaseName } from "../../wording/index.js";
import { type Button, button } from "../basics/index.js";
import { type Change, type Game, publicView, seatView, type Table, timingOf } from "../game/index.js";

export const READY_NOTE =
  "Press **Ready** when you need no more time, whether or not you have an order to give. The night ends early once every living player has, and nobody is shown who has.";

export function takesReady(game: Game, { phase, outcome }: View): boolean {
  return game.setup.houseRules.readyNights && phase.kind === "night" && !outcome;
}

export function readyButton(game: Game): Button {
  return button("Ready", ["ready", game.id]);
}

/** For a night whose players or orders have changed under them. It is said whether or not anybody was ready. */
export function askAgainWhoIsReady(change: Change): void {
  const { game } = change;
  const view = publicView(change);
  if (!takesReady(game, view)) return;
  timingOf(game).ready = undefined;
  change.announce({
    text: `Things have changed, so nobody counts as ready any more. Press **Ready** again to end ${phaseName(view.phase)} early.`,
    controls: [readyButton(game)],
  });
}

/** For a change of which the channel hears nothing. It goes by each player's own view, so it tells them nothing new. */
export function unreadyTheAffected(change: Change, stateBefore: GameState): void {
  const { game, theme } = change;
  const { ready } = timingOf(game);
  const view = publicView(change);
  if (!ready || game.held || !takesReady(game, view)) return;
  const earlier: Table = { theme, game: { ...game, state: stateBefore } };
  for (const [seat, { userId }] of game.players.entries()) {
    if (!ready.userIds.includes(userId)) continue;
    if (isDeepStrictEqual(ordersOf(earlier, seat), ordersOf(change, seat))) continue;
    ready.userIds = ready.userIds.filter((id) => id !== userId);
    change.tell(userId, {
      text: `A host's change in <#${game.channelId}> has touched your role or your orders, so you no longer count as ready. Check them with \`/role\`, and press **Ready** again to end ${phaseName(view.phase)} early.`,
      controls: [readyButton(game)],
    });
  }
}

function ordersOf(table: Table, seat: Seat): unknown {
  const { abilities } = seatView(table, seat).self;
  return abilities.map(({ id, order }) => [id, order]);
}
