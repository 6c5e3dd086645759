import { byId, type Identity, type Seat } from "../../engine/index.js";
import { roleRefName } from "../../themes/index.js";
import { type Sliced, slicedMap } from "../../workers/index.js";
import { type Markup, markup } from "../markup.js";
import type { GameRecord, Sight } from "./chapters.js";
import { Teller, tamed, teamColour } from "./teller.js";

/** A step of the timeline, as far as the cast cares. */
export interface CastStep extends Sight {
  label: string;
}

/** A player has one card for each run of steps in which nothing about them changes. The script shows the right one. */
export function* castHtml(record: GameRecord, steps: CastStep[]): Sliced<Markup> {
  const cards = yield* slicedMap(record.names, (_, seat) => {
    const runs: { card: Markup; from: number; until: number }[] = [];
    let leftIn = "";
    for (const [index, step] of steps.entries()) {
      leftIn = step.known.seats[seat]?.status === "alive" ? "" : leftIn || step.label;
      const card = cardHtml(record, seat, step, leftIn);
      const run = runs.at(-1);
      if (run?.card.source === card.source) run.until = index;
      else runs.push({ card, from: index, until: index });
    }
    return runs.map(
      ({ card, from, until }) =>
        markup`<li data-from="${from}" data-until="${until}" ${until < steps.length - 1 && "hidden"}>${card}</li>`,
    );
  });
  return markup`<aside aria-labelledby="cast"><h2 id="cast">The cast</h2><ul class="cast">${cards}</ul></aside>`;
}

function cardHtml(record: GameRecord, seat: Seat, sight: Sight, leftIn: string): Markup {
  const { theme } = record;
  const teller = new Teller(record, sight);
  const { known, truth, sequence } = sight;
  const before = record.formerPlayers.findLast((former) => former.seat === seat && former.until <= sequence);
  const identity = ({ role, team }: Identity = {}): string =>
    [...new Set([role && roleRefName(theme, role), team && byId(theme.teams, team).name])].filter(Boolean).join(" · ");
  const open = known.seats[seat];
  const won = known.outcome?.winners.includes(seat);
  return markup`<div class="card ${teller.colourOf(seat)} ${leftIn && "out"}">
<span class="name">${teller.player(seat)}</span>
<span class="fate">${leftIn && `${open?.status === "removed" ? "removed" : "died"} ${leftIn}`}${won && markup` <b class="won">won</b>`}</span>
<span class="role unspoiled known ${teamColour(theme, open?.team)}">${identity(open) || "Role unknown"}</span>
<span class="role spoiler">${identity(truth.seats[seat])}</span>
${before && markup`<span class="role aside">took over from <bdi>${tamed(before.name)}</bdi></span>`}</div>`;
}
