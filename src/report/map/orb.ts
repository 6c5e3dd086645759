import { draw } from "../../engine/index.js";
import { type Markup, markup } from "../markup.js";

/** Spreads hues evenly, however many places there are. */
const GOLDEN_ANGLE = 137.5;

/** A number from 0 to 1 that depends on the label alone, so that a picture looks the same every time. */
export function scatter(label: string): number {
  return draw("picture", label);
}

/** A place as a globe of radius 30 round the origin. It needs no ids, so a page can hold any number of them. */
export function orbSvg(position: number, destroyed: boolean): Markup {
  const hue = Math.round(28 + position * GOLDEN_ANGLE) % 360;
  const tilt = Math.round(scatter(`tilt ${position}`) * 60 - 30);
  if (destroyed) return rubbleSvg(tilt);
  const [base, light] = [58, 76].map((lightness) => `hsl(${hue}, 52%, ${lightness}%)`);
  const surface = [
    markup`<path d="M-25-13H25M-28 1H28M-23 15H23" stroke="${light}" stroke-width="5" stroke-linecap="round"/>`,
    markup`<g fill="${light}"><circle cx="-10" cy="-10" r="8"/><circle cx="12" cy="4" r="5"/><circle cx="-6" cy="15" r="4"/></g>`,
    markup`<path d="M-20-12q8-14 20-8t2 14-12 10-10-16M6 10q12-6 14 2t-12 12z" fill="${light}"/>`,
  ][position % 3];
  const ring =
    position % 4 === 1 && markup`<path d="M-28-7C-70 14 70 14 28-7" fill="none" stroke="${light}" stroke-width="3"/>`;
  return markup`<circle r="30" fill="${base}"/><g transform="rotate(${tilt})">${surface}</g>
<path d="M21.2-21.2A30 30 0 0 1-21.2 21.2A36 36 0 0 0 21.2-21.2" fill="#080a1c" fill-opacity=".35"/><g transform="rotate(${tilt})">${ring}</g>`;
}

function rubbleSvg(tilt: number): Markup {
  return markup`<g transform="rotate(${tilt})"><circle r="30" fill="none" stroke="#7d7f96" stroke-dasharray="2 6"/>
<path d="M-22-8l9-12 8 7-4 10zM3-22l13 5-5 9-8-3zM10 2l13-2-2 13-10 3zM-16 9l11-2 4 12-10 2z" fill="#7d7f96"/>
<path d="M-2-4l6 1-1 6-6-2zM20-11l4 2-3 3zM3 20l4 2-4 3z" fill="#d97757"/></g>`;
}
