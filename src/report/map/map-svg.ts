import { drawable, fitted, textWidth, wrapped } from "../lettering.js";
import { type Content, type Markup, markup } from "../markup.js";
import { orbSvg, scatter } from "./orb.js";

/** What one viewer knows of one place. `effect` and `weapon` are in letters that the fonts have. */
export interface Spot {
  id: string;
  name: string;
  effect: string;
  destroyed: boolean;
  blockaded: boolean;
  here: boolean;
  heading: boolean;
  /** The name of the weapon, if it is known to be here. */
  weapon?: string;
}

export interface Scene {
  title: string;
  subtitle: string;
  spots: Spot[];
}

interface Point {
  x: number;
  y: number;
}

const CELL_WIDTH = 236;
const MARGIN = 24;
const TOP = 92;
const ORB_MIDDLE = 62;
const TEXT_SIZE = 13.5;
const LINE = 17;
const MOST_LINES = 10;
const STARS = 260;
const COLOURS = { back: "#0b0e20", ink: "#f1f2fc", soft: "#b3badb", you: "#ffd166", way: "#7be0c3", danger: "#ff7b87" };

/** Places stand in staggered rows, in the theme's order, so each keeps its spot on every map of a game. */
export function mapSvg({ title, subtitle, spots }: Scene): Markup {
  const columns = Math.max(3, Math.ceil(Math.sqrt(spots.length * 1.3)));
  const width = columns * CELL_WIDTH + 2 * MARGIN;
  const placed: (Point & { spot: Spot; lines: string[] })[] = [];
  let bottom = TOP;
  for (let row = 0; placed.length < spots.length; row++) {
    const inRow = spots.slice(placed.length, placed.length + columns - (row % 2));
    const texts = inRow.map(({ effect }) => wrapped(effect, CELL_WIDTH - 16, TEXT_SIZE, MOST_LINES));
    for (const [at, spot] of inRow.entries()) {
      const x = width / 2 + (at - (inRow.length - 1) / 2) * CELL_WIDTH;
      placed.push({ x, y: bottom + ORB_MIDDLE, spot, lines: texts[at] ?? [] });
    }
    bottom += ORB_MIDDLE + 82 + Math.max(...texts.map(({ length }) => length)) * LINE;
  }
  const height = bottom + MARGIN;
  const [from, to] = [placed.find(({ spot }) => spot.here), placed.find(({ spot }) => spot.heading)];
  return markup`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
${skySvg(width, height)}
<text x="${MARGIN + 6}" y="46" font-size="28" font-weight="bold" fill="${COLOURS.ink}">${fitted(drawable(title) ?? "The map", width - 3 * MARGIN, 28, true)}</text>
<text x="${MARGIN + 6}" y="72" font-size="16" fill="${COLOURS.soft}">${fitted(subtitle, width - 3 * MARGIN, 16)}</text>
${from && to && routeSvg(from, to)}
${placed.map(({ x, y, spot, lines }, position) => markup`<g transform="translate(${x} ${y})" text-anchor="middle">${spotSvg(spot, position, lines)}</g>`)}
</svg>`;
}

/** Two spiral arms of stars round a faint core. */
function skySvg(width: number, height: number): Markup {
  const stars = Array.from({ length: STARS }, (_, star) => {
    const out = scatter(`out ${star}`);
    const angle = out * 7 + (star % 2) * Math.PI + scatter(`angle ${star}`) * 0.9;
    const [x, y] = [width * (0.5 + 0.68 * out * Math.cos(angle)), height * (0.5 + 0.68 * out * Math.sin(angle))];
    return markup`<circle cx="${x}" cy="${y}" r="${0.6 + (star % 4) * 0.25}"/>`;
  });
  return markup`<radialGradient id="core" r=".7"><stop stop-color="#2c2760"/><stop offset="1" stop-color="${COLOURS.back}"/></radialGradient>
<rect width="${width}" height="${height}" fill="url(#core)"/><g fill="#fff" fill-opacity=".3">${stars}</g>`;
}

function routeSvg(from: Point, to: Point): Markup {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  // It bows to one side, to pass between the places that lie on the straight line.
  const bow = (dx < 0 ? -110 : 110) / length;
  const bend = { x: from.x + dx / 2 + dy * bow, y: from.y + dy / 2 - dx * bow };
  const rim = ({ x, y }: Point): Point => {
    const share = 47 / Math.hypot(bend.x - x, bend.y - y);
    return { x: x + (bend.x - x) * share, y: y + (bend.y - y) * share };
  };
  const [start, end] = [rim(from), rim(to)];
  return markup`<path d="M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}" fill="none" stroke="${COLOURS.way}" stroke-opacity=".7" stroke-width="3" stroke-dasharray="2 9" stroke-linecap="round"/>`;
}

function spotSvg(spot: Spot, position: number, lines: string[]): Markup {
  const name = drawable(spot.name) ?? spot.id;
  const size = Math.max(13, Math.min(19, (CELL_WIDTH - 12) / textWidth(name, 1, true)));
  const own = (spot.here && COLOURS.you) || (spot.heading && COLOURS.way);
  const tags = [
    spot.destroyed && { text: "Destroyed", colour: COLOURS.soft },
    spot.blockaded && { text: "Blockaded", colour: COLOURS.danger },
    spot.weapon !== undefined && { text: spot.weapon, colour: "#d3b3ff" },
  ].filter((tag) => tag !== false);
  return markup`${orbSvg(position, spot.destroyed)}
${spot.blockaded && markup`<circle r="37" fill="none" stroke="${COLOURS.danger}" stroke-width="4" stroke-dasharray="12 7.4"/>`}
${own && markup`<circle r="43" fill="none" stroke="${own}" stroke-width="2.5"/>${tagSvg(spot.here ? "You are here" : "Heading here", own, 0, -52, true)}`}
${tags.map(({ text, colour }, at) => tagSvg(text, colour, 48, (at - (tags.length - 1) / 2) * 24, false))}
<g stroke="#141536" stroke-width="4" stroke-linejoin="round" paint-order="stroke">
<text y="66" font-size="${size}" font-weight="bold" fill="${spot.destroyed ? COLOURS.soft : COLOURS.ink}">${fitted(name, CELL_WIDTH - 8, size, true)}</text>
${lines.map((line, at) => markup`<text y="${86 + at * LINE}" font-size="${TEXT_SIZE}" fill="${COLOURS.soft}">${line}</text>`)}</g>`;
}

function tagSvg(text: string, colour: string, x: number, y: number, centred: boolean): Content {
  const label = fitted(text, centred ? 120 : 80, 12, true);
  const width = textWidth(label, 12, true) + 12;
  const left = centred ? x - width / 2 : x;
  return markup`<rect x="${left}" y="${y - 10}" width="${width}" height="20" rx="10" fill="${colour}"/>
<text x="${left + width / 2}" y="${y + 4.3}" font-size="12" font-weight="bold" fill="${COLOURS.back}">${label}</text>`;
}
