import { dayShapes, type GameEvent, headsOn, type Phase, type Seat, scenesOf, type View } from "../engine/index.js";
import { ownName } from "./by-hand.js";
import { dayRuleLines } from "./day-rules.js";
import { dialectOf } from "./dialect.js";
import { narrator, retold } from "./narration.js";
import { causeText } from "./story/causes.js";
import { storyOf } from "./story/choice.js";
import { ending } from "./story/ending.js";
import { candidateName, wagonLine } from "./tally.js";
import {
  capitalized,
  names,
  type Passage,
  paragraphs,
  phaseName,
  placeName,
  revealedName,
  roleName,
  type Voice,
  weaponName,
  withThe,
} from "./voice.js";

type EventOf<T extends GameEvent["type"]> = Extract<GameEvent, { type: T }>;

/** The stories of a step: of the dusk, dawn or death that it brought, or of the night that it began. */
type Stories = (part: "close" | "nightfall") => string[];

/** What one step made public, votes aside. `wording` is a host's, and the whole story of its dusk or dawn. */
export function announce(
  voice: Voice,
  view: View,
  events: readonly GameEvent[],
  draw: string,
  wording?: string,
): Passage[] {
  const news = events.filter(({ audience }) => audience.to === "everyone");
  const scenes = scenesOf(news, view);
  const stories: Stories = (part) =>
    scenes
      .filter(({ on }) => (on === "nightfall") === (part === "nightfall"))
      .map((scene) => storyOf(voice, draw, view.scenes ?? [], scene));
  const passages = news.flatMap((event): Passage[] => {
    switch (event.type) {
      case "removed":
        return [removal(voice, event)];
      case "revived":
        return [{ title: "A player returns", text: `A host has brought **${voice.name(event.seat)}** back to life.` }];
      case "day-ended":
        return [dusk(voice, view, stories, event, news, wording)];
      case "night-ended":
        return [dawn(voice, stories, event.phase, news, wording)];
      case "phase-began":
        return [opening(voice, stories, view, event.phase, news)];
      case "game-over":
        return [ending(voice, narrator(draw), view, event.outcome)];
      default:
        return [];
    }
  });
  const place = news.some(({ type }) => type === "game-over") ? -1 : passages.length;
  return passages.toSpliced(place, 0, ...interruption(voice, view, stories, news));
}

/** What happens in mid-phase, with no dusk or dawn to tell of it. The opening post tells what the start disclosed. */
function interruption(voice: Voice, view: View, stories: Stories, news: GameEvent[]): Passage[] {
  const has = (type: GameEvent["type"]): boolean => news.some((event) => event.type === type);
  if (has("day-ended") || has("night-ended") || (has("phase-began") && !has("died"))) return [];
  const lines = [...facts(voice, news), ...gagLines(voice, news)];
  if (lines.length === 0) return [];
  if (!has("died")) return [{ title: "An announcement", text: lines.join("\n") }];
  const recount = view.settings.lynch === "plurality" ? "" : ", and the majority is counted again";
  const votes = view.phase.kind === "day" ? ` Votes by and on the dead are void${recount}.` : "";
  const goesOn = has("game-over") ? [] : [`Play goes on.${votes}`];
  return [{ title: "A sudden death", text: paragraphs([...stories("close"), [...lines, ...goesOn].join("\n")]) }];
}

function gagLines(voice: Voice, news: GameEvent[]): string[] {
  return news.flatMap((event) =>
    event.type === "gagged"
      ? `**${voice.name(event.seat)}** has been silenced, and cannot post today. They can still vote with the **Vote** button.`
      : [],
  );
}

function revealText(voice: Voice, identity: { seat: number; role?: string; team?: string }): string {
  const name = identity.role ? ownName(voice, identity.seat, identity.role) : "";
  return identity.team ? ` They were **${name}${revealedName(voice.theme, identity)}**.` : "";
}

function removal(voice: Voice, event: EventOf<"removed">): Passage {
  const why = event.misconduct ? " for misconduct" : "";
  return {
    title: "A player leaves the game",
    text: `**${voice.name(event.seat)}** has been removed${why}.${revealText(voice, event)}`,
  };
}

function dusk(
  voice: Voice,
  view: View,
  stories: Stories,
  day: EventOf<"day-ended">,
  news: GameEvent[],
  wording?: string,
): Passage {
  const condemned = news.flatMap((event) =>
    (event.type === "died" && event.how === "lynched") || event.type === "survived-lynch" ? [event.seat] : [],
  );
  const totals = day.totals?.map(({ target, total }) => `${candidateName(voice, target)} ${total}`) ?? [];
  const count = [
    day.by === "majority" ? "The votes ended the day early." : "",
    ...(day.wagons.length > 0 ? day.wagons.map((wagon) => wagonLine(voice, wagon)) : ["Nobody voted."]),
    day.idle.length > 0 ? `A vote against themselves for not voting: ${names(voice, day.idle)}` : "",
    totals.length > 0 ? `Counted totals: ${totals.join(", ")}` : "",
    surprise(voice, view, day, condemned[0]),
  ];
  const verdict = condemned.length === 0 ? [`Nobody was ${dialectOf(voice.theme).lynched}.`] : [];
  return {
    title: `Dusk of ${phaseName(day.phase)}`,
    closes: day.phase,
    text: paragraphs([
      ...(wording ? [retold(wording, names(voice, condemned))] : stories("close")),
      [...verdict, ...facts(voice, news)].join("\n"),
      count.filter(Boolean).join("\n"),
    ]),
  };
}

/** Explains a result that the list of votes does not. */
function surprise(voice: Voice, { settings }: View, day: EventOf<"day-ended">, condemned: Seat | undefined): string {
  const shapes = dayShapes(day, condemned, settings, undefined);
  if (condemned !== undefined && shapes.includes("idle"))
    return `That vote put **${voice.name(condemned)}** in the lead, with ${headsOn(day, condemned)}.`;
  const brokenTie = condemned !== undefined && shapes.includes("tie") && settings.tie === "nobody";
  return shapes.includes("upset") || brokenTie ? "-# Hidden effects made the result differ from this count." : "";
}

function dawn(voice: Voice, stories: Stories, night: Phase, news: GameEvent[], wording?: string): Passage {
  const dead = news.flatMap((event) => (event.type === "died" ? [event.seat] : []));
  return {
    title: `Dawn after ${phaseName(night)}`,
    closes: night,
    text: paragraphs([
      ...(wording ? [retold(wording, names(voice, dead))] : stories("close")),
      [...(dead.length > 0 ? [] : ["Nobody died."]), ...facts(voice, news)].join("\n"),
    ]),
  };
}

function facts(voice: Voice, news: GameEvent[]): string[] {
  const { spared, lynched } = dialectOf(voice.theme);
  return news.flatMap((event) => {
    switch (event.type) {
      case "died":
        return `**${voice.name(event.seat)}** ${event.how === "lynched" ? `was ${lynched}` : "died"}.${revealText(voice, event)}${event.cause ? ` ${causeText(voice.theme, event.cause, "they")}` : ""}${event.ghost ? " Their ghost remains, and may still post and vote." : ""}`;
      case "place-destroyed":
        return `**${placeName(voice.theme, event.place)}** has been destroyed.`;
      case "saved":
        return "Someone was attacked, and survived.";
      case "place-saved":
        return `${capitalized(weaponName(voice.theme))} came for **${placeName(voice.theme, event.place)}**, which was saved.`;
      case "weapon-destroyed":
        return `**${capitalized(weaponName(voice.theme))}** has been destroyed.`;
      case "survived-lynch":
        return `**${voice.name(event.seat)}** ${spared}.`;
      case "disclosed":
        return `It is revealed that **${voice.name(event.seat)}** is **${revealedName(voice.theme, event)}**.`;
      case "kill-report":
        return `${capitalized(withThe(roleName(voice.theme, event.role)))} killed ${event.hitMafia ? "a member of the Mafia" : "someone who was not in the Mafia"}.`;
      case "investigation-report":
        return event.found ? "An investigation found Mafia." : "No investigation found Mafia.";
      default:
        return [];
    }
  });
}

function opening(voice: Voice, stories: Stories, view: View, phase: Phase, news: GameEvent[]): Passage {
  const title = phaseName(phase);
  if (phase.kind === "night") {
    const text = "If you have an order to give, send it in private with `/act`.";
    return { title, text: paragraphs([...stories("nightfall"), text]) };
  }
  const alive = view.seats.filter(({ status }) => status === "alive").map(({ seat }) => seat);
  const lines = [
    `**Alive (${alive.length}):** ${names(voice, alive)}`,
    ...gagLines(voice, news),
    ...dayRuleLines(view),
    "Talk it over, and vote with `/vote`.",
  ];
  return { title, text: lines.join("\n") };
}
