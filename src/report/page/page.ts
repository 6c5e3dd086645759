import { createHash } from "node:crypto";
import { atOnce, inSlices, type Sliced } from "../../workers/index.js";
import { type Content, Markup, markup } from "../markup.js";
import { voteDays } from "../vote-days.js";
import { stepAnchor } from "./anchors.js";
import { castHtml } from "./cast.js";
import { type Chapter, chaptersOf, type GameRecord, type Sight } from "./chapters.js";
import { chatLinksHtml, chatsHtml, type Transcript, transcriptOf } from "./chats.js";
import { bytesOf, DETAILS, type Detail, MOST_PAGE_BYTES } from "./detail.js";
import { Dossiers } from "./dossiers.js";
import { orbsHtml } from "./moves.js";
import { playersHtml } from "./players.js";
import { SCRIPT } from "./script.js";
import { endingStep, endSight, openingStep, phaseStep, type Step } from "./steps.js";
import { STYLE } from "./style.js";
import { Teller, tamed } from "./teller.js";

/** The browser itself refuses to load anything, or to run any script but the page's own. */
const POLICY = `default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`;

/** Of the page, what the chats may keep from the game itself. They also get whatever the game leaves. */
const CHATS_SHARE = 0.25;
/** For the chats' own heading and notes. */
const CHATS_FRAME_BYTES = 2000;
const NO_CHATS: Transcript = { chats: [], bytes: 0, cutShort: false };

/** All of the page but the chats. */
interface Telling {
  steps: Step[];
  players: Markup[];
  cast: Markup;
  detail: Detail;
}

/** A finished game as one HTML file. It shows every secret, so it is for a game that is over. */
export function gamePage(record: GameRecord, mostBytes = MOST_PAGE_BYTES): string {
  return atOnce(pageHtml(record, mostBytes));
}

/** The same page, made while the bot gets on with other work. */
export function gamePageInSlices(record: GameRecord): Promise<string> {
  return inSlices(pageHtml(record, MOST_PAGE_BYTES));
}

function* pageHtml(record: GameRecord, mostBytes: number): Sliced<string> {
  if (!record.state.outcome) throw new Error("Only a finished game has a page.");
  const { opening, chapters } = yield* chaptersOf(record);
  const teller = new Teller(record, endSight(record));
  const reserved = (yield* transcriptOf(teller, record.chats, mostBytes * CHATS_SHARE)).bytes;
  const room = mostBytes - CHATS_FRAME_BYTES;
  for (const detail of DETAILS) {
    const telling = yield* tellingOf(record, opening, detail.phases ? chapters : [], detail, room - reserved);
    if (!telling) continue;
    const left = room - bytesOf(documentHtml(record, telling, NO_CHATS, false));
    if (left < reserved && detail.phases) continue;
    const transcript = yield* transcriptOf(teller, record.chats, left);
    return documentHtml(record, telling, transcript, yield* chatsHtml(transcript)).source;
  }
  throw new Error("The least detail has no phases, so it is never passed over.");
}

/** Gives up as soon as the phases outgrow the room, so that an endless game does not take endless memory. */
function* tellingOf(
  record: GameRecord,
  opening: Sight,
  chapters: Chapter[],
  detail: Detail,
  room: number,
): Sliced<Telling | undefined> {
  const days = voteDays(record.theme, record.state, record.log);
  const dossiers = new Dossiers(detail);
  dossiers.noteStart(new Teller(record, opening), opening);
  const steps = [openingStep(record, opening, detail)];
  let bytes = 0;
  for (const chapter of chapters) {
    const { kind, number } = chapter.phase;
    const day = kind === "day" ? days.find((it) => it.number === number) : undefined;
    const step = yield* phaseStep(record, chapter, day, dossiers, detail);
    steps.push(step);
    bytes += bytesOf(step.body);
    if (bytes + dossiers.bytes > room) return undefined;
  }
  const end = endSight(record);
  steps.push(endingStep(record, end, detail));
  const players = yield* playersHtml(record, opening, end, dossiers, detail);
  return { steps, players, cast: yield* castHtml(record, steps), detail };
}

function documentHtml(
  record: GameRecord,
  { steps, players, cast, detail }: Telling,
  transcript: Transcript,
  chats: Content,
): Markup {
  const title = tamed(record.title);
  const [from = 0, to = 0] = [record.log[0]?.at, record.log.at(-1)?.at];
  const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" }).formatRange(from, to);
  const articles = steps.map(
    ({ label, kind, body }) =>
      markup`<article id="${stepAnchor(label)}" class="${kind}" data-set="steps"><h2 tabindex="-1">${label}</h2>${body}${chatLinksHtml(transcript, label)}</article>\n`,
  );
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,"><title>${title}</title><style>${new Markup(STYLE)}</style></head>
<body>${orbsHtml(record.theme)}<header><div class="wrap"><p class="eyebrow">Nightfall · the story of a game</p>
<h1><bdi>${title}</bdi></h1><p>${record.names.length} players · ${dates}</p>
${detail.apology && markup`<p>This game was too long for one file. ${detail.apology}</p>`}</div></header>
<nav aria-label="The game"><div class="wrap"><div class="shortcuts">
<label class="switch"><input id="spoilers" type="checkbox" role="switch" autocomplete="off">Spoilers</label>
<a href="#the-end">Result</a><a href="#cast">Players</a>${chats && markup`<a href="#chats">Chats</a>`}</div>
<div class="timeline"><button id="back" hidden aria-label="Previous">←</button><button id="next" hidden aria-label="Next">→</button>
<ol id="steps">${steps.map(({ kind, label }) => markup`<li><a class="${kind}" href="#${stepAnchor(label)}">${label}</a></li>`)}</ol></div></div></nav>
<div class="wrap columns"><main>
${articles}${players}${chats}
</main>${cast}</div>
<footer class="wrap aside for-screen" id="keys" hidden>The <kbd>←</kbd> and <kbd>→</kbd> keys step through the game. <span id="place" role="status"></span></footer>
<script>${new Markup(SCRIPT)}</script></body></html>
`;
}
