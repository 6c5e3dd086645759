import { identityName } from "../../wording/index.js";
import { type Change, viewOf, voiceOf } from "../game/index.js";

/** A cancelled game has no ending to tell them in. Its record, which is posted too, holds them anyway. */
export function revealRoles(change: Change): void {
  if (!change.game.state) return;
  const voice = voiceOf(change);
  const lines = viewOf(change, { is: "host" }).seats.map(
    (seat) => `- ${voice.name(seat.seat)}: ${identityName(change.theme, seat)}, ${seat.status}`,
  );
  change.announce({ title: "Who was who", text: lines.join("\n") });
}
