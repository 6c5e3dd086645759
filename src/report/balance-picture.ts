import {
  balanceVerdict,
  type Figures,
  gameCount,
  intervalText,
  lengthSentence,
  outcomeRows,
  percent,
} from "../wording/index.js";
import { drawable, fitted, wrapped } from "./lettering.js";
import { type Markup, markup } from "./markup.js";
import { PALETTE, toPng } from "./png.js";

const WIDTH = 720;
const MARGIN = 24;
const TRACK_LEFT = 170;
const TRACK_WIDTH = 390;
const TOP = 96;
const ROW = 42;

export function balancePicture(figures: Figures): Promise<Buffer> {
  return toPng(balanceSvg(figures), 1.5);
}

/** A bar for each team's wins and for the draws, with a whisker for its interval. */
export function balanceSvg(figures: Figures): Markup {
  const rows = outcomeRows(figures);
  const x = (share: number): number => TRACK_LEFT + share * TRACK_WIDTH;
  const bottom = TOP + rows.length * ROW;
  const length = wrapped(lengthSentence(figures), WIDTH - 2 * MARGIN, 13, 2);
  const height = bottom + 52 + length.length * 20;
  const grid = [0, 0.25, 0.5, 0.75, 1].map(
    (share) =>
      markup`<path d="M${x(share)} ${TOP - 4}V${bottom}" stroke="${share === 0.5 ? PALETTE.soft : PALETTE.line}"/>
<text x="${x(share)}" y="${TOP - 10}" font-size="11" text-anchor="middle">${percent(share)}</text>`,
  );
  const bars = rows.map((row, at) => {
    const colour = row.kind === "town" ? PALETTE.vote : row.kind ? PALETTE.hot : PALETTE.soft;
    const name = fitted(drawable(row.name) ?? `Team ${at + 1}`, TRACK_LEFT - MARGIN - 10, 16, true);
    return markup`<g transform="translate(0 ${TOP + at * ROW + ROW / 2})">
<text x="${MARGIN}" y="6" font-size="16" font-weight="bold" fill="${PALETTE.ink}">${name}</text>
<rect x="${TRACK_LEFT}" y="-13" width="${row.rate * TRACK_WIDTH}" height="26" rx="3" fill="${colour}" fill-opacity="0.8"/>
<path d="M${x(row.low)} -6v12m0 -6H${x(row.high)}m0 -6v12" fill="none" stroke="${PALETTE.ink}" stroke-width="1.5"/>
<text x="${x(1) + 62}" y="6" font-size="17" font-weight="bold" text-anchor="end" fill="${PALETTE.ink}">${percent(row.rate)}</text>
<text x="${WIDTH - MARGIN}" y="5" font-size="12" text-anchor="end">${intervalText(row)}</text></g>`;
  });
  return markup`<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" font-size="13" fill="${PALETTE.soft}">
<rect width="${WIDTH}" height="${height}" fill="${PALETTE.back}"/>
<text x="${MARGIN}" y="38" font-size="21" font-weight="bold" fill="${PALETTE.ink}">${balanceVerdict(figures)}</text>
<text x="${MARGIN}" y="60">Wins in ${gameCount(figures.games)}, each with its 95% interval.</text>
${grid}${bars}
${length.map((line, at) => markup`<text x="${MARGIN}" y="${bottom + 28 + at * 20}" fill="${PALETTE.ink}">${line}</text>`)}
<text x="${MARGIN}" y="${height - 22}">Played by simple bots, not people.</text>
</svg>`;
}
