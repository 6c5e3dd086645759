import type { Seat } from "../../engine/index.js";
import { capitalized, escapeText, fateText, ownName } from "../../wording/index.js";
import { type Sliced, slicedMap } from "../../workers/index.js";
import { type Content, type Markup, markup } from "../markup.js";
import { playerAnchor } from "./anchors.js";
import { identityText } from "./cast.js";
import type { GameRecord, Sight } from "./chapters.js";
import type { Detail } from "./detail.js";
import type { Dossiers, Topic } from "./dossiers.js";
import { teaserHtml } from "./secrets.js";
import { Teller, tamed } from "./teller.js";

const SECRET_TOPICS: [Topic, string][] = [
  ["death", "Why nothing saved them"],
  ["orders", "Their orders"],
  ["told", "What they were told"],
  ["suffered", "What was done to them"],
  ["journey", "Their journey"],
];

/** A view of each player's whole game. Only the votes were public, so all else waits for spoilers. */
export function playersHtml(
  record: GameRecord,
  opening: Sight,
  end: Sight,
  dossiers: Dossiers,
  detail: Detail,
): Sliced<Markup[]> {
  const teller = new Teller(record, end);
  return slicedMap(record.names, (_, seat) => {
    const panel = (topic: Topic, title: string, otherwise?: string): Content => {
      const rows = dossiers.rowsOf(seat, topic);
      const body =
        rows.length > 0 ? markup`<dl>${rows}</dl>` : otherwise && detail.records && markup`<p>${otherwise}</p>`;
      return body && markup`<section class="panel"><h3>${title}</h3>${body}</section>`;
    };
    return markup`<article id="${playerAnchor(seat)}" data-set="players"><h2 tabindex="-1">${teller.player(seat)}</h2>${formerHtml(record, seat)}
${teaserHtml("this player's role, fate, orders and results")}
<div class="spoiler">${roleHtml(record, teller, seat, opening, end)}${SECRET_TOPICS.map(([topic, title]) => panel(topic, title))}</div>
${panel("cast", "Their votes", "They never voted.")}${panel("against", "Votes for them", "Nobody voted for them.")}</article>\n`;
  });
}

function roleHtml({ theme }: GameRecord, teller: Teller, seat: Seat, opening: Sight, { truth }: Sight): Markup {
  const [dealt, last] = [opening.truth, truth].map(({ seats }) => identityText(theme, seats[seat]));
  const won = truth.outcome?.winners.includes(seat);
  return markup`<section class="panel"><h3>${teller.line(`${ownName(teller.voice, seat)}${escapeText(last ?? "")}`)}${won && markup` <b class="won">won</b>`}</h3>
<p>${dealt !== last && `Began as ${dealt}. `}${teller.line(capitalized(fateText(teller.voice, truth, seat)))}.</p></section>`;
}

function formerHtml({ formerPlayers }: GameRecord, seat: Seat): Content {
  const names = formerPlayers.filter((former) => former.seat === seat).map(({ name }) => tamed(name));
  const listed = names.map((name, at) => markup`${at > 0 && ", "}<bdi>${name}</bdi>`);
  return names.length > 0 && markup`<p class="aside lead">This seat was earlier held by ${listed}.</p>`;
}
