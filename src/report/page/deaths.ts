import {
  type Effect,
  type GameEvent,
  hasPassive,
  passivesOf,
  roleOf,
  type Seat,
  type Trace,
} from "../../engine/index.js";
import { listOf } from "../../themes/index.js";
import { dialectOf, escapeText, targetName } from "../../wording/index.js";
import { type Sliced, slicedMap } from "../../workers/index.js";
import { type Markup, markup } from "../markup.js";
import type { Chapter } from "./chapters.js";
import type { OrderStory } from "./order-stories.js";
import { landingOf, tracesOf } from "./orders.js";
import type { Teller } from "./teller.js";

/** Of those who could have helped and were elsewhere, or did nothing. */
const MOST_BYSTANDERS = 6;
const SAVING: Effect["type"][] = ["protect", "guard"];

/** A death that no vote brought: how it came about, and why nothing prevented it. */
export interface Death {
  seat: Seat;
  html: Markup;
}

interface Scene {
  teller: Teller;
  chapter: Chapter;
  /** Of the one input that the death came from. */
  events: GameEvent[];
  stories: OrderStory[];
  seat: Seat;
}

export function* deathsOf(teller: Teller, chapter: Chapter, all: OrderStory[]): Sliced<Death[]> {
  const scenes = chapter.steps.flatMap((events) =>
    events.flatMap((event) => (event.type === "died" && event.how === "killed" ? { events, seat: event.seat } : [])),
  );
  return yield* slicedMap(scenes, ({ events, seat }) => {
    const orders = tracesOf(events, "ordered");
    const stories = all.filter(({ order }) => orders.some((it) => isSameOrder(it, order)));
    const scene = { teller, chapter, events, stories, seat };
    const how = teller.told(howItCame(scene)).join(" ");
    const why = [...new Set(whyUnsaved(scene))];
    return { seat, html: markup`<p>${teller.line(how)}</p>${teller.list(why)}` };
  });
}

export function deathsHtml(teller: Teller, deaths: Death[]): Markup | false {
  const cards = deaths.map(
    ({ seat, html }) =>
      markup`<div class="death ${teller.colourOf(seat)}"><h4>${teller.link(seat)} <span class="aside">${teller.roleOf(seat)}</span></h4>${html}</div>`,
  );
  return (
    cards.length > 0 &&
    markup`<section class="panel spoiler"><h3>Who died, and why nothing saved them</h3>${cards}</section>`
  );
}

function isSameOrder(a: Trace, b: Trace): boolean {
  return a.by === b.by && a.ability === b.ability && a.target === b.target;
}

function fatalTraces({ events, seat }: Scene): (GameEvent & Trace)[] {
  return tracesOf(events, "killed", "doomed", "slain", "patrolled", "followed", "perished", "place-saved").filter(
    ({ what, by, target, roll }) =>
      (["followed", "perished", "place-saved"].includes(what) ? by : target) === seat &&
      (!roll || roll.rolled < roll.chance),
  );
}

/** What killed them, after whatever brought it their way. */
function howItCame(scene: Scene): GameEvent[] {
  const { events, stories, seat } = scene;
  const fatal = fatalTraces(scene);
  const moves = stories
    .filter(({ sequel }) => fatal.some((trace) => sequel.includes(trace)))
    .flatMap(({ order, sequel }) => tracesOf(sequel, "redirected", "deflected").filter(({ by }) => by === order.by));
  const taken = tracesOf(events, "intercepted").filter(({ other }) => other === seat);
  const provoked = tracesOf(events, "retaliated").filter(({ target }) => target === seat);
  return [...moves, ...taken, ...provoked, ...fatal];
}

function whyUnsaved(scene: Scene): string[] {
  return fatalTraces(scene).flatMap((trace) => {
    switch (trace.what) {
      case "killed":
        return whyAttackLanded(scene, trace);
      case "perished":
      case "place-saved":
        return whyPlaceWasHit(scene, String(trace.target));
      case "slain":
        return "Nothing protects against a host's ruling.";
      case "patrolled":
        return "Nothing protects against a patrol.";
      default:
        return "No protection stops a death of this kind.";
    }
  });
}

function whyPlaceWasHit({ teller, stories }: Scene, place: string): string[] {
  const { voice } = teller;
  const name = targetName(voice, place);
  const shields = stories.filter(({ effects }) => effects.includes("shield-place"));
  const attempts = shields.flatMap(({ order, sequel }) =>
    order.target === place
      ? teller.told(sequel)
      : `${voice.name(order.by)} shielded ${targetName(voice, order.target ?? "")} instead.`,
  );
  return [
    ...(shields.some(({ order }) => order.target === place) ? [] : [`Nobody shielded ${name}.`]),
    ...attempts.slice(0, MOST_BYSTANDERS),
    `A player's own protection is no help against a strike on ${name}.`,
  ];
}

function whyAttackLanded(scene: Scene, kill: GameEvent & Trace): string[] {
  const { teller, events, stories, seat } = scene;
  const name = teller.voice.name(seat);
  const own = tracesOf(events, "guarded", "life-lost", "item-spent", "withstood").filter((it) => it.target === seat);
  const ownDefences = teller.told(own);
  if (!events.some(({ type }) => type === "night-ended"))
    return [...ownDefences, "It did not come with the night's orders, so no other player could protect them."];
  const helpers = stories.filter(({ effects }) => effects.some((type) => SAVING.includes(type)));
  const meant = helpers.filter(
    (story) => wardOf(teller, story) === seat || (story.order.target === seat && !isSelfish(teller, story)),
  );
  if (meant.length > 0) return [...meant.flatMap((story) => whyHelpFailed(scene, story, kill)), ...ownDefences];
  const elsewhere = helpers.flatMap((story) => {
    const { by } = story.order;
    const ward = wardOf(teller, story);
    if (ward === undefined || story.verdict === "failed") return [];
    return `${teller.voice.name(by)} protected ${ward === by ? "themselves" : teller.voice.name(ward)} instead.`;
  });
  return [
    `Nobody chose to protect ${name}.`,
    ...[...elsewhere, ...absentHelpers(scene, helpers), ...lostBodyguards(scene)].slice(0, MOST_BYSTANDERS),
    ...ownDefences,
  ];
}

/** Whom a protection or a guard was for in the end. */
function wardOf(teller: Teller, story: OrderStory): Seat | undefined {
  return isSelfish(teller, story) ? story.order.by : landingOf(story);
}

/** It protects its own user, whomever it names. */
function isSelfish(teller: Teller, { order: { by, ability = "" } }: OrderStory): boolean {
  return teller.abilityOf(by, ability)?.effects.find(({ type }) => SAVING.includes(type))?.on === "self";
}

function whyHelpFailed(scene: Scene, story: OrderStory, kill: GameEvent & Trace): string[] {
  const { teller, chapter, stories, seat } = scene;
  const { theme, voice } = teller;
  const { order, sequel, verdict } = story;
  if (verdict === "failed" || wardOf(teller, story) !== seat)
    return teller.told(sequel.filter(({ type }) => type === "trace"));
  const help = `${voice.name(order.by)}'s **${escapeText(teller.abilityName(order.by, order.ability ?? ""))}**`;
  if (sequel.includes(kill)) return [`${help} was itself what killed them.`];
  const { attack } = dialectOf(theme);
  const has = (who: Seat | undefined, passive: "strong" | "unprotectable"): boolean => {
    const role = who === undefined ? undefined : chapter.atDeadline.seats[who]?.role;
    return role !== undefined && hasPassive(theme, { role }, passive);
  };
  const killer = stories.find((it) => it.sequel.includes(kill))?.order;
  const effects = (killer && teller.abilityOf(killer.by, killer.ability ?? "")?.effects) ?? [];
  const blow = `${targetName(voice, kill.by ?? seat)}'s ${attack}`;
  if (has(kill.by, "strong") || effects.some((it) => it.type === "attack" && (it.pierces || it.ignoresProtection)))
    return [`${help} was in place, but ${blow} goes through protection.`];
  if (order.by !== seat && has(seat, "unprotectable"))
    return [`${help} was no help, because ${voice.name(seat)}'s role cannot be protected.`];
  if (tracesOf(sequel, "protected", "intercepted").length > 0) return [`${help} was used up on another ${attack}.`];
  return [`${help} does not work against ${blow}.`];
}

/** Those whose roles can protect, and who gave no such order. */
function absentHelpers({ teller, chapter, seat }: Scene, helpers: OrderStory[]): string[] {
  const absent = chapter.atDeadline.seats.filter(
    (it) =>
      it.seat !== seat &&
      it.role !== undefined &&
      !helpers.some(({ order }) => order.by === it.seat) &&
      roleOf(teller.theme, { role: it.role }).abilities.some(({ effects }) =>
        effects.some((effect: Effect) => SAVING.includes(effect.type) && effect.on !== "self"),
      ),
  );
  return [true, false].flatMap((playing) => {
    const named = absent
      .filter(({ maySpeak }) => maySpeak === playing)
      .slice(0, MOST_BYSTANDERS)
      .map((it) => `${teller.voice.name(it.seat)} (${escapeText(teller.roleOf(it.seat))})`);
    if (named.length === 0) return [];
    const gone = `${named.length > 1 ? "were" : "was"} already out of the game`;
    return `${listOf(named)} ${playing ? "protected nobody" : gone}.`;
  });
}

/** A sworn bodyguard needs no order, so only their absence explains it. */
function lostBodyguards({ teller, chapter, seat }: Scene): string[] {
  const { theme, voice } = teller;
  const { seats } = chapter.atDeadline;
  const { ids } = roleOf(theme, { role: seats[seat]?.role ?? "" });
  return seats
    .filter(
      ({ status, role = "" }) =>
        status !== "alive" && passivesOf(theme, { role }, "bodyguard").some((it) => ids.includes(it.role)),
    )
    .map((guard) => `Their bodyguard, ${voice.name(guard.seat)}, was already out of the game.`);
}
