import { byId, type Identity, type Seat } from "../../engine/index.js";
import { roleRefName, type Theme } from "../../themes/index.js";
import { type Sliced, slicedMap } from "../../workers/index.js";
import { type Markup, markup } from "../markup.js";
import type { GameRecord, Sight } from "./chapters.js";
import { Teller, tamed, teamColour } from "./teller.js";

/** A step of the timeline, as far as the cast cares. */
export interface CastStep extends Sight {
  label: string;
}

/**
 * A player has one card for each run of steps in which nothing about them changes. The script shows the right one,
 * and without it the first is shown, which spoils nothing.
 */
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
        markup`<li data-from="${from}" data-until="${until}" ${from > 0 && "hidden"}>${card}</li>`,
    );
  });
  return markup`<aside aria-labelledby="cast"><h2 id="cast" tabindex="-1">The cast</h2><p class="aside for-screen">Pick a name to follow that player.</p><ul class="cast">${cards}</ul></aside>`;
}

/** "Doctor · Town", or as much of it as is known. */
export function identityText(theme: Theme, { role, team }: Identity = {}): string {
  return [...new Set([role && roleRefName(theme, role), team && byId(theme.teams, team).name])]
    .filter(Boolean)
    .join(" · ");
}

function cardHtml(record: GameRecord, seat: Seat, sight: Sight, leftIn: string): Markup {
  const { theme } = record;
  const teller = new Teller(record, sight);
  const { known, truth, sequence } = sight;
  const before = record.formerPlayers.findLast((former) => former.seat === seat && former.until <= sequence);
  const open = known.seats[seat];
  const isGhost = open?.status === "dead" && open.maySpeak;
  const won = known.outcome?.winners.includes(seat);
  return markup`<div class="card ${teller.colourOf(seat)} ${leftIn && "out"}">
<span class="name">${teller.link(seat)}</span>
<span class="fate">${leftIn && `${open?.status === "removed" ? "removed" : "died"} ${leftIn}${isGhost ? ", now a ghost" : ""}`}${won && markup` <b class="won">won</b>`}</span>
<span class="role unspoiled known ${teamColour(theme, open?.team)}">${identityText(theme, open) || "Role unknown"}</span>
<span class="role spoiler">${identityText(theme, truth.seats[seat])}</span>
${before && markup`<span class="role aside">took over from <bdi>${tamed(before.name)}</bdi></span>`}</div>`;
}
