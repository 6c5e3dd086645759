import { mayNeedHost } from "../../engine/index.js";
import { Refused } from "../basics/index.js";
import { NEEDS_A_HOST, plannedSpecials, seatOf, type Table } from "../game/index.js";
import { finalCast } from "./cast.js";

/** It goes by every cast that could be dealt, so that the refusal says nothing of the draw. */
export function requireHostForManualAbilities(table: Table): void {
  const { game, theme } = table;
  if (game.hostIds.some((userId) => seatOf(game, userId) === undefined)) return;
  const { cast, casts = [{ cast }] } = finalCast(table);
  const refs = [...new Set(casts.flatMap((it) => it.cast.flat()))];
  if (plannedSpecials(game).length === 0 && !mayNeedHost(theme, refs)) return;
  throw new Refused(
    game.practice
      ? "This theme can deal a manual ability, and a practice game has no host to resolve it. Choose another theme."
      : `This game can have a manual ability, and all of its hosts are playing. ${NEEDS_A_HOST}`,
  );
}
