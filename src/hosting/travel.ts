import { confirmTravel, escapeText } from "../wording/index.js";
import { requireRunning } from "./authority.js";
import type { Change } from "./change.js";
import { ownView, voiceOf } from "./people.js";
import { playMove } from "./play.js";
import { Refused } from "./refused.js";
import { placeOptions } from "./targets.js";
import { pick } from "./typed-name.js";

export function travel(change: Change, userId: string, typedPlace: string): string {
  requireRunning(change.game);
  const { map } = change.theme;
  if (!map) throw new Refused("This game has no map to travel on.");
  const by = ownView(change, userId).self.seat;
  playMove(change, { type: "travel", by, to: pick(placeOptions(change), typedPlace, escapeText(map.noun)) });
  return confirmTravel(voiceOf(change), ownView(change, userId));
}
