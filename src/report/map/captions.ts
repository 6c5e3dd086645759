import { byId, type PlaceEffect } from "../../engine/index.js";
import type { Theme } from "../../themes/index.js";

const CAPTIONS: Record<PlaceEffect["type"], string> = {
  patrol: "Deadly patrol",
  mutes: "Muted votes",
  doubles: "Double votes",
  foils: "Foils a power",
  "no-blockade": "No blockade",
  indestructible: "Indestructible",
  "never-drawn": "",
};

/** A reminder of each rule that matters once the game has begun, short enough to be read on a phone. */
export function placeCaptions(theme: Theme, id: string): string[] {
  const { effects } = byId(theme.map?.places ?? [], id);
  return [...new Set(effects.map(({ type }) => CAPTIONS[type]))].filter(Boolean);
}
