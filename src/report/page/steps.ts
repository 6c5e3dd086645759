import { type GameEvent, type View, viewFor } from "../../engine/index.js";
import { counted } from "../../themes/index.js";
import { announce, describeSettings, escapeText, openingPost, type Passage, phaseName } from "../../wording/index.js";
import { type Sliced, slicedMap } from "../../workers/index.js";
import { type Content, type Markup, markup } from "../markup.js";
import type { VoteDay } from "../vote-days.js";
import type { CastStep } from "./cast.js";
import type { Chapter, GameRecord, Sight } from "./chapters.js";
import { writtenHtml } from "./chats.js";
import { deathsHtml, deathsOf } from "./deaths.js";
import type { Detail } from "./detail.js";
import type { Dossiers } from "./dossiers.js";
import { movesHtml } from "./moves.js";
import { orderStories } from "./order-stories.js";
import { secretsHtml } from "./secrets.js";
import { Teller } from "./teller.js";
import { lanesOf, votesHtml } from "./votes.js";

/** On a page that has no room even for the days and nights. */
const MOST_INTERVENTIONS = 100;

export interface Step extends CastStep {
  kind: "day" | "night" | "frame";
  body: Markup;
}

export function openingStep(record: GameRecord, opening: Sight, detail: Detail): Step {
  const teller = new Teller(record, opening);
  const { title, text } = openingPost(teller.voice, opening.known, record.draw);
  const rules = [...describeSettings(record.theme, opening.known.settings), ...lastPairRules(record, opening.known)];
  const body = markup`<section class="panel story"><h3>${teller.line(title)}</h3>${teller.text(text)}${teller.folded("All the rules", rules)}</section>
${movesHtml(teller, opening, opening, [], detail)}`;
  return { ...opening, label: "Opening", kind: "frame", body };
}

/** In the game, only that team's cards say this. */
function lastPairRules({ theme }: GameRecord, { settings, teamSizes }: View): string[] {
  if (settings.win !== "wipeout") return [];
  return theme.teams
    .filter(({ id, winsLastPair }) => winsLastPair && teamSizes.some(({ team, size }) => team === id && size > 0))
    .filter(({ id }) => !theme.wins?.some(({ team, only }) => only && team === id))
    .map(({ name }) => `If just one townsperson and one player of **${escapeText(name)}** are left, the town loses.`);
}

export function* phaseStep(
  record: GameRecord,
  chapter: Chapter,
  day: VoteDay | undefined,
  dossiers: Dossiers,
  detail: Detail,
): Sliced<Step> {
  const { phase, steps, before, after } = chapter;
  const teller = new Teller(record, after);
  const insider = new Teller(record, after, chapter.atDeadline);
  const events = steps.flat();
  const secrets = yield* orderStories(events, (by, ability) => insider.effectsOf(by, ability));
  const deaths = yield* deathsOf(insider, chapter, secrets.stories);
  const lanes = day && detail.records ? lanesOf(day, detail) : [];
  if (day && detail.records) yield* dossiers.noteVotes(teller, day, lanes);
  if (detail.records) yield* dossiers.noteSecrets(insider, chapter, secrets, deaths);
  const news = yield* slicedMap(steps, (step) => {
    const told = step.filter(({ type }) => type !== "game-over");
    return announce(teller.voice, after.known, told, record.draw, chapter.wording).map((it) => passageHtml(teller, it));
  });
  const body = [
    news,
    willsHtml(record, teller, events),
    deathsHtml(insider, deaths),
    day && (yield* votesHtml(teller, day, lanes, detail)),
    yield* secretsHtml(insider, chapter, secrets, detail),
    movesHtml(teller, before, after, events, detail),
  ];
  return { ...after, label: phaseName(phase), kind: phase.kind, body: markup`${body}` };
}

/** A player who was revived may have changed their will, so it goes with their last death. */
function willsHtml({ wills = [], log }: GameRecord, teller: Teller, events: GameEvent[]): Content {
  return wills.map(({ seat, text }) => {
    const isDeath = (event: GameEvent): boolean => event.type === "died" && event.seat === seat;
    const death = events.findLast(isDeath);
    return (
      death &&
      log.findLast((entry) => entry.events.some(isDeath))?.events.includes(death) &&
      markup`<section class="panel"><h3>${teller.player(seat)} left a will</h3>${writtenHtml(text)}</section>`
    );
  });
}

export function endSight({ theme, state }: GameRecord): Sight {
  const view = viewFor(theme, state, { is: "host" });
  return { sequence: Number.POSITIVE_INFINITY, known: view, truth: view };
}

export function endingStep(record: GameRecord, end: Sight, detail: Detail): Step {
  const teller = new Teller(record, end);
  const ending = record.log.flatMap(({ events }) => events.filter(({ type }) => type === "game-over"));
  const news = announce(teller.voice, end.known, ending, record.draw).map(
    ({ title, text }) =>
      markup`<section class="panel story result"><h3>${teller.line(title)}</h3>${teller.linkedText(text)}</section>`,
  );
  const listed = detail.phases ? record.interventions : record.interventions.slice(0, MOST_INTERVENTIONS);
  const more = record.interventions.length - listed.length;
  const body = markup`${news}<section class="panel"><h3>What the hosts did</h3>
${teller.list(listed) || markup`<p>No host stepped in.</p>`}${more > 0 && markup`<p>This leaves out ${counted(more, "later change")}.</p>`}</section>`;
  return { label: "The end", kind: "frame", ...end, body };
}

function passageHtml(teller: Teller, { title, text }: Passage): Markup {
  return markup`<section class="panel story"><h3>${teller.line(title)}</h3>${teller.text(text)}</section>`;
}
