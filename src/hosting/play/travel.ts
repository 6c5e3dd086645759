import { confirmTravel, escapeText } from "../../wording/index.js";
import { pick, Refused } from "../basics/index.js";
import type { Change } from "../game/index.js";
import { ownView, requireRunning, voiceOf } from "../game/index.js";
import { playMove } from "./play.js";
import { placeOptions, STAY } from "./targets.js";

export function travel(change: Change, userId: string, typedPlace: string): string {
  requireRunning(change.game);
  const { map } = change.theme;
  if (!map) throw new Refused("This game has no map to travel on.");
  const view = ownView(change, userId);
  const prefer = view.map?.destinations;
  const to = pick(placeOptions(change), typedPlace.replace(STAY, ""), escapeText(map.noun), { prefer });
  playMove(change, { type: "travel", by: view.self.seat, to });
  return confirmTravel(voiceOf(change), ownView(change, userId));
}
