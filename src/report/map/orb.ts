import { draw } from "../../engine/index.js";
import type { Theme } from "../../themes/index.js";
import { type Markup, markup } from "../markup.js";

export type Look = NonNullable<NonNullable<Theme["map"]>["places"][number]["look"]>;

/** Spreads hues evenly, however many places there are. */
const GOLDEN_ANGLE = 137.5;

const strokes = (path: string, colour: string, width: number): Markup =>
  markup`<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
const patches = (path: string, colour: string): Markup => markup`<path d="${path}" fill="${colour}"/>`;
/** Each is x, y and a radius. */
const spots = (colour: string, ...circles: [number, number, number][]): Markup =>
  markup`<g fill="${colour}">${circles.map(([x, y, r]) => markup`<circle cx="${x}" cy="${y}" r="${r}"/>`)}</g>`;

const BANDS = "M-22-14H22M-27 0H27M-21 14H21";
const LAND = "M-20-12q8-14 20-8t2 14-12 10-10-16M6 10q12-6 14 2t-12 12z";
const WAVES = "M-19-13q4-5 8 0t8 0 8 0M-8 1q4-5 8 0t8 0 8 0 6 0M-20 14q4-5 8 0t8 0 8 0";
const craters = (colour: string): Markup => spots(colour, [-10, -10, 8], [12, 4, 5], [-6, 15, 4], [10, -15, 3]);

/** The colour of the ground, and what lies on it. Shapes differ as well as colours, for those who confuse the colours. */
const LOOKS: Record<Look, [string, ...Markup[]]> = {
  desert: ["#e3bd72", strokes("M-22-10q12-10 22-2t20-2M-26 4q14-9 26-1t25-2M-18 17q10-7 19-1t17-2", "#bd8b42", 3)],
  ice: ["#e4f3fc", patches(LAND, "#b9dcf2"), strokes("M0-15V15M-13-7.5 13 7.5M-13 7.5 13-7.5", "#5fa5d4", 2.5)],
  forest: ["#4c9e52", patches("M-12-20l9 17h-18zM11-17l10 19h-20zM-5 0l11 21h-22zM14 6l6 12h-12z", "#1b5a30")],
  city: [
    "#69738f",
    patches("M-21 16v-20h9v-13h10v20h5v-24h10v17h8v20z", "#272d45"),
    spots(
      "#ffd66e",
      [-7, -11, 1.6],
      [-7, -3, 1.6],
      [8, -15, 1.6],
      [8, -6, 1.6],
      [-16, 3, 1.6],
      [16, 4, 1.6],
      [0, 9, 1.6],
    ),
  ],
  ocean: ["#2c78cc", strokes(WAVES, "#a9dcff", 2.5)],
  swamp: ["#667340", patches(LAND, "#34452e"), strokes("M-22 6h17M2-6h21M-14 16h14", "#b9c4a0", 2.5)],
  lava: ["#45302e", strokes("M-24-8l12 3 7-12 11 4 8-8M-12-5l5 13-8 11M-7 8l15-3 7 13M8 5l15-8", "#ff7a2e", 3)],
  clouds: ["#eeae8c", strokes(BANDS, "#fde6d2", 5), spots("#d9825f", [9, 7, 4])],
  rock: ["#b26a48", craters("#7d432e")],
  plains: ["#4b9bd6", patches(LAND, "#8fce6a"), strokes("M-20 12h12M8-8h14", "#fff", 2.5)],
  fungus: [
    "#3b9c94",
    strokes("M-9-6V8M12 7V18", "#f4ecd0", 4),
    patches("M-21-5a12 12 0 0 1 24 0zM3 8a9 9 0 0 1 18 0z", "#e394e0"),
  ],
};

/** A number from 0 to 1 that depends on the label alone, so that a picture looks the same every time. */
export function scatter(label: string): number {
  return draw("picture", label);
}

/** A place as a globe of radius 30 round the origin. It needs no ids, so a page can hold any number of them. */
export function orbSvg(position: number, look: Look | undefined): Markup {
  const [ground, ...surface] = look ? LOOKS[look] : plainLook(position);
  const tilt = Math.round(scatter(`tilt ${position}`) * 30 - 15);
  return markup`<circle r="30" fill="${ground}" stroke="#8890b5" stroke-opacity=".6"/><g transform="rotate(${tilt})">${surface}</g>
<path d="M21.2-21.2A30 30 0 0 1-21.2 21.2A36 36 0 0 0 21.2-21.2" fill="#080a1c" fill-opacity=".3"/>`;
}

/** Where the theme gives no look, the colours are too faint to claim a climate. */
function plainLook(position: number): [string, Markup] {
  const hue = Math.round(210 + position * GOLDEN_ANGLE) % 360;
  const light = `hsl(${hue}, 16%, 78%)`;
  const surface =
    position % 3 === 0 ? strokes(BANDS, light, 5) : position % 3 === 1 ? craters(light) : patches(LAND, light);
  return [`hsl(${hue}, 14%, 58%)`, surface];
}

export const RUBBLE = markup`<circle r="30" fill="none" stroke="#7d7f96" stroke-dasharray="2 6"/>
<path d="M-22-8l9-12 8 7-4 10zM3-22l13 5-5 9-8-3zM10 2l13-2-2 13-10 3zM-16 9l11-2 4 12-10 2z" fill="#7d7f96"/>
<path d="M-2-4l6 1-1 6-6-2zM20-11l4 2-3 3zM3 20l4 2-4 3z" fill="#d97757"/>`;
