import { counted } from "../../themes/index.js";
import { type Sliced, slicedMap } from "../../workers/index.js";
import { type Content, type Markup, markup } from "../markup.js";
import type { VoteDay } from "../vote-days.js";
import { describeMove } from "../vote-words.js";
import { type Lane, laneSummary, wagonLanes } from "../wagons.js";
import type { Teller } from "./teller.js";

/** The chart is HTML, so that it fits a phone and the reader's own fonts draw every name. */
export function* votesHtml(teller: Teller, day: VoteDay | undefined): Sliced<Content> {
  if (!day?.moves.length) return false;
  const moves = yield* slicedMap(
    day.moves,
    (move) => markup`<li>${teller.line(describeMove(teller.voice, move))}</li>`,
  );
  const lanes: Markup[] = [];
  for (const lane of wagonLanes(day)) lanes.push(yield* laneHtml(teller, day, lane));
  return markup`<section class="panel"><h3>How the wagons moved</h3>
<p class="aside">Each bar is a vote, for as long as it stood. Hollow bars moved on. <span class="spoiler">Its colour is the voter's team.</span></p>
<div role="img" aria-label="A chart of the votes that are listed below">${lanes}
<div class="lane axis"><div></div><div><span>first vote →</span><span>dusk</span></div></div></div>
<details><summary>In order: ${counted(moves.length, "move")}</summary><ol>${moves}</ol></details></section>`;
}

function* laneHtml(teller: Teller, day: VoteDay, lane: Lane): Sliced<Markup> {
  const rides = yield* slicedMap(
    lane.rides,
    ({ by, from, to, row, stands }) =>
      markup`<div class="ride ${teller.colourOf(by)} ${stands && "stands"}" title="${teller.name(by)}" style="left:${from * 100}%;width:${(to - from) * 100}%;--row:${row}"><bdi>${teller.name(by)}</bdi></div>`,
  );
  return markup`<div class="lane ${lane.target === (day.lynched ?? day.survived) && "condemned"}">
<div><strong>${lane.target === "nobody" ? `No ${day.dialect.lynch}` : teller.player(lane.target)}</strong> <span class="aside">${laneSummary(day, lane)}</span></div>
<div class="track" style="--rows:${lane.peak}">${rides}</div></div>`;
}
