import { drawable, fitted, textWidth, wrapped } from "../lettering.js";
import { type Markup, markup } from "../markup.js";
import { type Look, orbSvg, RUBBLE, scatter } from "./orb.js";

/** What one viewer knows of one place. `captions` and `weapon` are in letters that the fonts have. */
export interface Spot {
  id: string;
  name: string;
  look?: Look;
  captions: string[];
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

/** One line under a place's globe. */
interface Label {
  text: string;
  size: number;
  colour: string;
  kind: "name" | "tag" | "caption";
}

// A phone shows the picture some 360 pixels wide, so it has few columns and large letters.
const MOST_COLUMNS = 4;
const TILE = 184;
const GAP = 8;
const MARGIN = 12;
const NAME_SIZE = 26;
const TEXT_SIZE = 22;
const LINE = 31;
const ORB_HEIGHT = 98;
const BOLD_WIDENS = textWidth("a", 1, true) / textWidth("a", 1);
const STARS = 260;
const COLOURS = {
  back: "#0b0e20",
  ink: "#f1f2fc",
  soft: "#c0c6e4",
  you: "#ffd166",
  way: "#7be0c3",
  danger: "#ff7b87",
  weapon: "#d3b3ff",
};

/** Each place has a tile that holds all that is said of it. They are in the theme's order on every map of a game. */
export function mapSvg({ title, subtitle, spots }: Scene): Markup {
  const columns = spots.length > 9 ? MOST_COLUMNS : 3;
  const width = columns * (TILE + GAP) - GAP + 2 * MARGIN;
  const subtitles = wrapped(subtitle, width - 4 * MARGIN, TEXT_SIZE + 2, 3);
  const tiles: Markup[] = [];
  let top = 72 + subtitles.length * LINE;
  for (let first = 0; first < spots.length; first += columns) {
    const row = spots.slice(first, first + columns).map((spot) => ({ spot, labels: labelsOf(spot) }));
    const height = ORB_HEIGHT + Math.max(...row.map(({ labels }) => labels.length)) * LINE + 10;
    for (const [at, { spot, labels }] of row.entries()) {
      const x = width / 2 + (at - (row.length - 1) / 2) * (TILE + GAP);
      tiles.push(markup`<g transform="translate(${x} ${top})">${tileSvg(spot, first + at, labels, height)}</g>`);
    }
    top += height + GAP;
  }
  const height = top - GAP + MARGIN;
  return markup`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
${skySvg(width, height)}
<text x="${2 * MARGIN}" y="50" font-size="34" font-weight="bold" fill="${COLOURS.ink}">${fitted(drawable(title) ?? "The map", width - 4 * MARGIN, 34, true)}</text>
${subtitles.map((line, at) => markup`<text x="${2 * MARGIN}" y="${85 + at * LINE}" font-size="${TEXT_SIZE + 2}" fill="${COLOURS.soft}">${line}</text>`)}
<g text-anchor="middle">${tiles}</g></svg>`;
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

function labelsOf(spot: Spot): Label[] {
  const name = drawable(spot.name) ?? spot.id;
  const room = (TILE - 8) / BOLD_WIDENS;
  const longestWord = Math.max(...name.split(" ").map((word) => textWidth(word, 1)));
  const size = Math.max(TEXT_SIZE, Math.min(NAME_SIZE, Math.floor(room / longestWord)));
  const colour = spot.destroyed ? COLOURS.soft : COLOURS.ink;
  const tag = (text: string | false | undefined, ground: string): Label[] =>
    (text ? wrapped(text, TILE - 22, TEXT_SIZE, 2) : []).map((line) => ({
      text: line,
      size: TEXT_SIZE,
      colour: ground,
      kind: "tag",
    }));
  return [
    ...wrapped(name, room, size, 3).map((text): Label => ({ text, size, colour, kind: "name" })),
    ...tag(spot.here && "You are here", COLOURS.you),
    ...tag(spot.heading && "Going here", COLOURS.way),
    ...tag(spot.destroyed && "Destroyed", COLOURS.soft),
    ...tag(spot.blockaded && "Blockaded", COLOURS.danger),
    ...tag(spot.weapon, COLOURS.weapon),
    ...spot.captions.map((text): Label => ({ text, size: TEXT_SIZE, colour: COLOURS.soft, kind: "caption" })),
  ];
}

function tileSvg(spot: Spot, position: number, labels: Label[], height: number): Markup {
  const own = (spot.here && COLOURS.you) || (spot.heading && COLOURS.way);
  return markup`<rect x="${-TILE / 2}" width="${TILE}" height="${height}" rx="16" fill="#1b1f42" fill-opacity=".72" stroke="${own || "#363c6b"}" stroke-width="${own ? 4 : 1}"/>
<g transform="translate(0 52) scale(1.25)">${spot.destroyed ? RUBBLE : orbSvg(position, spot.look)}
${spot.blockaded && markup`<circle r="35" fill="none" stroke="${COLOURS.danger}" stroke-width="3" stroke-dasharray="11 7.3"/>`}</g>
${labels.map((label, at) => labelSvg(label, ORB_HEIGHT + at * LINE))}`;
}

function labelSvg({ text, size, colour, kind }: Label, top: number): Markup {
  const width = textWidth(text, size) + 14;
  return markup`${kind === "tag" && markup`<rect x="${-width / 2}" y="${top + 2}" width="${width}" height="${LINE - 3}" rx="10" fill="${colour}"/>`}<text y="${top + 24}" font-size="${size}" font-weight="${kind === "name" ? "bold" : "normal"}" fill="${kind === "tag" ? COLOURS.back : colour}">${text}</text>`;
}
