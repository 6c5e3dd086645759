import { byId, type View } from "../../engine/index.js";
import type { Theme } from "../../themes/index.js";
import { phaseName } from "../../wording/index.js";
import { drawable } from "../lettering.js";
import { toPng } from "../png.js";
import { placeCaptions } from "./captions.js";
import { mapSvg, type Scene } from "./map-svg.js";

/** The map as a PNG. It is made from the view alone, so it shows no more than its viewer may know. */
export function mapPicture(theme: Theme, view: View): Promise<Buffer> {
  return toPng(mapSvg(sceneOf(theme, view)), 1.4);
}

export function sceneOf(theme: Theme, { map, phase, self, outcome }: View): Scene {
  if (!map || !theme.map) throw new Error(`The theme ${theme.id} has no map.`);
  const { places } = theme.map;
  const weapon = drawable(theme.map.weapon?.name ?? "") ?? "weapon";
  const moment = outcome
    ? "At the end of the game"
    : `${phaseName(phase)}, as ${self ? "you know" : "everyone knows"} it`;
  return {
    title: theme.name,
    subtitle: map.weapon?.destroyed ? `${moment}. The ${weapon} has been destroyed.` : `${moment}.`,
    spots: map.places.map(({ id, destroyed, blockaded = false }) => ({
      id,
      name: byId(places, id).name,
      look: byId(places, id).look,
      captions: destroyed ? [] : placeCaptions(theme, id),
      destroyed,
      blockaded,
      here: map.here === id,
      heading: map.heading === id,
      weapon: map.weapon?.at === id ? weapon : undefined,
    })),
  };
}
