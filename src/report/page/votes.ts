import type { Candidate, Seat } from "../../engine/index.js";
import { counted } from "../../themes/index.js";
import { type Sliced, slicedMap } from "../../workers/index.js";
import { type Content, type Markup, markup } from "../markup.js";
import type { VoteDay } from "../vote-days.js";
import { describeMove } from "../vote-words.js";
import { type Lane, laneSummary, type Ride, wagonLanes } from "../wagons.js";
import type { Detail } from "./detail.js";
import type { Teller } from "./teller.js";

/** A day's wagons, with the votes that moved on if the page has room for them. */
export function lanesOf(day: VoteDay, { everyMove }: Detail): Lane[] {
  const lanes = wagonLanes(day);
  if (everyMove) return lanes;
  return lanes
    .map((lane) => ({ ...lane, rides: lane.rides.filter(({ stands }) => stands) }))
    .filter(({ rides, idle }) => rides.length > 0 || idle);
}

export function candidateHtml(teller: Teller, { dialect }: VoteDay, target: Candidate): Markup {
  return target === "nobody" ? markup`No ${dialect.lynch}` : teller.player(target);
}

/** The chart is HTML, so that it fits a phone and the reader's own fonts draw every name. */
export function* votesHtml(teller: Teller, day: VoteDay, lanes: Lane[], { everyMove }: Detail): Sliced<Content> {
  if (lanes.length === 0) return false;
  const moves = yield* slicedMap(
    everyMove ? day.moves : [],
    (move) => markup`<li>${teller.line(describeMove(teller.voice, move))}</li>`,
  );
  const drawn: Markup[] = [];
  for (const lane of lanes) drawn.push(yield* laneHtml(teller, day, lane));
  return markup`<section class="panel"><h3>How the wagons moved</h3>
<p class="aside">Each bar is a vote, from when it was cast. Solid bars stood until dusk, and hollow ones moved on. <span class="spoiler">The colour is the voter's team.</span></p>
${drawn}
${moves.length > 0 && markup`<details><summary>In order: ${counted(moves.length, "move")}</summary><ol>${moves}</ol></details>`}</section>`;
}

/** A voter has one row in a lane, with their name beside the bars, since a short bar has no room for one. */
function* laneHtml(teller: Teller, day: VoteDay, lane: Lane): Sliced<Markup> {
  const byVoter = new Map<Seat, Ride[]>();
  for (const ride of lane.rides) {
    if (!byVoter.has(ride.by)) byVoter.set(ride.by, []);
    byVoter.get(ride.by)?.push(ride);
  }
  const rows = yield* slicedMap([...byVoter], ([by, rides]) => {
    const moved = !rides.some(({ stands }) => stands) && markup`<span class="unseen">, who moved on</span>`;
    return rowHtml(teller.colourOf(by), markup`${teller.player(by)}${moved}`, rides);
  });
  return markup`<div class="lane${lane.target === (day.lynched ?? day.survived) && " condemned"}">
<h4>${candidateHtml(teller, day, lane.target)} <span class="aside">${laneSummary(day, lane)}</span></h4>
<ul>${rows}${lane.idle && rowHtml("idle", markup`<em>for not voting</em>`, [lane.idle])}</ul></div>`;
}

function rowHtml(kind: string, label: Markup, rides: Ride[]): Markup {
  const bars = rides.map(
    ({ from, to, stands }) =>
      markup`<i${stands && markup` class="stands"`} style="left:${from * 100}%;width:${(to - from) * 100}%"></i>`,
  );
  return markup`<li class="ride ${kind}"><span>${label}</span><span class="track">${bars}</span></li>`;
}
