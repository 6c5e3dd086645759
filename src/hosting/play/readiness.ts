import type { View } from "../../engine/index.js";
import { phaseName } from "../../wording/index.js";
import { type Button, button } from "../basics/index.js";
import { type Change, type Game, publicView, timingOf } from "../game/index.js";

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
