import { createHash } from "node:crypto";
import { type GameEvent, type View, viewFor } from "../../engine/index.js";
import { announce, openingPost, type Passage, phaseName } from "../../wording/index.js";
import { atOnce, inSlices, type Sliced, slicedMap } from "../../workers/index.js";
import { type Content, Markup, markup } from "../markup.js";
import { voteDays } from "../vote-days.js";
import { type CastStep, castHtml } from "./cast.js";
import { chaptersOf, type GameRecord } from "./chapters.js";
import { movesHtml } from "./moves.js";
import { SCRIPT } from "./script.js";
import { secretsHtml } from "./secrets.js";
import { STYLE } from "./style.js";
import { Teller, tamed } from "./teller.js";
import { votesHtml } from "./votes.js";

interface Step extends CastStep {
  kind: "day" | "night" | "frame";
  body: Content;
}

/** The browser itself refuses to load anything, or to run any script but the page's own. */
const POLICY = `default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`;

/** A finished game as one HTML file. It shows every secret, so it is for a game that is over. */
export function gamePage(record: GameRecord): string {
  return atOnce(pageHtml(record));
}

/** The same page, made while the bot gets on with other work. */
export function gamePageInSlices(record: GameRecord): Promise<string> {
  return inSlices(pageHtml(record));
}

function* pageHtml(record: GameRecord): Sliced<string> {
  if (!record.state.outcome) throw new Error("Only a finished game has a page.");
  const steps = yield* stepsOf(record);
  const cast = yield* castHtml(record, steps);
  const title = tamed(record.title);
  const idOf = ({ label }: Step): string => label.toLowerCase().replace(" ", "-");
  const [from, to] = [record.log[0], record.log.at(-1)].map((entry) => entry?.at ?? 0);
  const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" }).formatRange(
    from ?? 0,
    to ?? 0,
  );
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,"><title>${title}</title><style>${new Markup(STYLE)}</style></head>
<body><header><div class="wrap"><p class="eyebrow">Nightfall · the story of a game</p>
<h1><bdi>${title}</bdi></h1><p>${record.names.length} players · ${dates}</p></div></header>
<nav aria-label="Timeline"><div class="wrap">
<button id="back" hidden aria-label="Previous step">←</button><button id="next" hidden aria-label="Next step">→</button>
<ol id="steps">${steps.map((step) => markup`<li><a class="${step.kind}" href="#${idOf(step)}">${step.label}</a></li>`)}</ol>
<label class="switch"><input id="spoilers" type="checkbox" role="switch" autocomplete="off">Spoilers</label></div></nav>
<div class="wrap columns"><main>
${steps.map((step) => markup`<article id="${idOf(step)}" class="${step.kind}"><h2>${step.label}</h2>${step.body}</article>\n`)}
</main>${cast}</div>
<footer class="wrap aside" id="keys" hidden>The <kbd>←</kbd> and <kbd>→</kbd> keys step through the game. <span id="place" role="status"></span></footer>
<script>${new Markup(SCRIPT)}</script></body></html>
`.source;
}

function* stepsOf(record: GameRecord): Sliced<Step[]> {
  const { opening, chapters } = yield* chaptersOf(record);
  const days = voteDays(record.theme, record.state, record.log);
  const first = new Teller(record, opening);
  const intro = [
    passageHtml(first, openingPost(first.voice, opening.known, record.draw)),
    movesHtml(first, opening, opening, []),
  ];
  const phases: Step[] = [];
  for (const [index, chapter] of chapters.entries()) {
    const { phase, steps, after } = chapter;
    const teller = new Teller(record, after);
    const news = steps.map((events) => events.filter(({ type }) => type !== "game-over"));
    const day = phase.kind === "day" ? days.find(({ number }) => number === phase.number) : undefined;
    const body = [
      yield* slicedMap(news, (events) => newsHtml(record, teller, after.known, events, chapter.wording)),
      yield* votesHtml(teller, day),
      yield* secretsHtml(new Teller(record, after, (chapters[index - 1]?.after ?? opening).truth), chapter),
      movesHtml(teller, chapters[index - 1]?.after ?? opening, after, steps.flat()),
    ];
    phases.push({ ...after, label: phaseName(phase), kind: phase.kind, body: markup`${body}` });
  }
  return [{ ...opening, label: "Opening", kind: "frame", body: intro }, ...phases, endingOf(record)];
}

function endingOf(record: GameRecord): Step {
  const view = viewFor(record.theme, record.state, { is: "host" });
  const sight = { sequence: Number.POSITIVE_INFINITY, known: view, truth: view };
  const teller = new Teller(record, sight);
  const ending = record.log.flatMap(({ events }) => events.filter(({ type }) => type === "game-over"));
  const interventions = teller.list(record.interventions);
  const body = markup`${newsHtml(record, teller, view, ending)}
<section class="panel"><h3>What the hosts did</h3>${interventions || markup`<p>No host stepped in.</p>`}</section>`;
  return { label: "The end", kind: "frame", ...sight, body };
}

function newsHtml({ draw }: GameRecord, teller: Teller, view: View, events: GameEvent[], wording?: string): Content {
  return announce(teller.voice, view, events, draw, wording).map((passage) => passageHtml(teller, passage));
}

function passageHtml(teller: Teller, { title, text }: Passage): Markup {
  return markup`<section class="panel story"><h3>${teller.line(title)}</h3>${teller.text(text)}</section>`;
}
