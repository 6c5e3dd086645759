import type { GameEvent, View } from "../../engine/index.js";
import { watchedLines } from "../map.js";
import { capitalized, type Voice, weaponName } from "../voice.js";
import { causeText } from "./causes.js";

/** What one player's news means for them. It is made of their own view and events, so it adds no secret. */
export function afterwords(voice: Voice, view: View, events: readonly GameEvent[]): string[] {
  const { theme } = voice;
  const weapon = weaponName(theme);
  return events.flatMap((event) => {
    if (event.type === "traffic") return watchedLines(voice, view, event.place);
    if (event.type === "result" && event.kind === "weapon" && event.result === true) {
      if (view.map?.weapon?.destroyed) return `The raid succeeded. ${capitalized(weapon)} is no more.`;
      return view.outcome ? "The raid failed." : `The raid failed, and ${weapon} will move before the next night.`;
    }
    if (event.type !== "died" || event.seat !== view.self?.seat) return [];
    return [
      ...(event.cause ? [causeText(theme, event.cause, "you")] : []),
      ...(event.ghost && !view.outcome
        ? ["**You have died, and are now a ghost.** You can still post and vote. `/role` shows what else you can do."]
        : []),
    ];
  });
}
