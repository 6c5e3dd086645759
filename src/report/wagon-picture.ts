import { counted } from "../themes/index.js";
import { drawableNames, fitted, type Person } from "./lettering.js";
import { type Markup, markup } from "./markup.js";
import { PALETTE, toPng } from "./png.js";
import type { VoteDay } from "./vote-days.js";
import { type Lane, laneSummary, type Ride, wagonLanes } from "./wagons.js";

const WIDTH = 720;
const MARGIN = 24;
const TRACK_LEFT = 210;
const TRACK_WIDTH = WIDTH - MARGIN - TRACK_LEFT;
const TOP = 76;
const MOST_LANES = 10;
/** Rows get thinner once there are too many to fit this height. */
const ROWS_HEIGHT = 640;
const ROW = 25;
const THINNEST_NAMED_ROW = 13;

export function wagonPicture(day: VoteDay, people: readonly Person[]): Promise<Buffer> {
  return toPng(wagonSvg(day, people), 1.5);
}

/** One lane for each candidate, and in it one bar for each vote, as long as that vote stood. */
export function wagonSvg(day: VoteDay, people: readonly Person[]): Markup {
  const names = drawableNames(people);
  const all = wagonLanes(day);
  const lanes = all.slice(0, MOST_LANES);
  const row = Math.min(ROW, ROWS_HEIGHT / lanes.reduce((rows, { peak }) => rows + peak, 0));
  let bottom = TOP;
  const drawn = lanes.map((lane) => {
    const top = bottom;
    bottom += Math.max(40, lane.peak * row) + 18;
    return markup`<g transform="translate(0 ${top})">${laneSvg(day, lane, row, names)}</g>`;
  });
  const leftOut = all.length > lanes.length && `${counted(all.length - lanes.length, "smaller wagon")} left out`;
  const height = Math.ceil(bottom + 38);
  return markup`<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" font-size="13" fill="${PALETTE.soft}">
<rect width="${WIDTH}" height="${height}" fill="${PALETTE.back}"/>
<text x="${MARGIN}" y="38" font-size="21" font-weight="bold" fill="${PALETTE.ink}">Day ${day.number}: how the wagons moved</text>
<text x="${MARGIN}" y="60">Each bar is a vote, for as long as it stood. Hollow bars moved on.</text>
${drawn}
<path d="M${MARGIN} ${bottom}H${WIDTH - MARGIN}" stroke="${PALETTE.line}"/>
<g transform="translate(0 ${bottom + 22})" font-size="12"><text x="${MARGIN}">${leftOut}</text>
<text x="${TRACK_LEFT}">first vote →</text><text x="${WIDTH - MARGIN}" text-anchor="end">${day.ended ? "dusk" : "now"}</text></g>
</svg>`;
}

function laneSvg(day: VoteDay, lane: Lane, row: number, names: string[]): Markup {
  const condemned = lane.target === (day.lynched ?? day.survived);
  const name = lane.target === "nobody" ? `No ${day.dialect.lynch}` : (names[lane.target] ?? "");
  const colour = condemned ? PALETTE.hot : PALETTE.vote;
  return markup`<path d="M${MARGIN} 0H${WIDTH - MARGIN}" stroke="${PALETTE.line}"/>
<text x="${MARGIN}" y="27" font-size="17" font-weight="bold" fill="${condemned ? PALETTE.hot : PALETTE.ink}">${fitted(name, TRACK_LEFT - MARGIN - 10, 17, true)}</text>
<text x="${MARGIN}" y="45" font-size="12">${laneSummary(day, lane)}</text>
${lane.rides.map((ride) => rideSvg(ride, row, colour, names[ride.by] ?? ""))}
${lane.idle && rideSvg(lane.idle, row, PALETTE.soft, "for not voting")}`;
}

function rideSvg({ from, to, row: place, stands }: Ride, row: number, colour: string, name: string): Markup {
  const [x, y] = [TRACK_LEFT + from * TRACK_WIDTH, 10 + place * row];
  const width = Math.max(1, (to - from) * TRACK_WIDTH - 3);
  const height = row * 0.84;
  const size = Math.min(14, row * 0.7);
  const label = row >= THINNEST_NAMED_ROW && fitted(name, width - 10, size);
  return markup`<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${height / 5}" fill="${colour}" fill-opacity="${stands ? 1 : 0.1}" stroke="${colour}" stroke-opacity="${stands ? 0 : 0.6}"/>${
    label &&
    markup`<text x="${x + 6}" y="${y + height / 2 + size * 0.36}" font-size="${size}" fill="${stands ? PALETTE.back : PALETTE.ink}">${label}</text>`
  }`;
}
