import { drawOne, type Scene } from "../../engine/index.js";
import type { StoryScene, Theme } from "../../themes/index.js";
import { filledIn } from "../narration.js";
import { names, phaseName, placeName, type Voice } from "../voice.js";

/** How much a fact says of what happened. Of the stories not yet told, those that say the most come first. */
const TELLING: Record<keyof StoryScene["if"], number> = {
  cause: 4,
  killers: 4,
  item: 4,
  place: 4,
  day: 2,
  team: 1,
  stage: 1,
  count: 1,
};

/** The story of one scene. `recorded` are the game's scenes so far, whose stories are not told again while others fit. */
export function storyOf(voice: Voice, draw: string, recorded: readonly Scene[], given: Scene): string {
  const { theme } = voice;
  // The record knows more of the day than its last step does. A scene from before there was one has no past.
  const at = recorded.findLastIndex((it) => isSame(it, given));
  const scene = recorded[at] ?? given;
  const occasion = occasionOf(theme, scene);
  const told = new Map<string, number>();
  let story = "";
  for (const each of [...recorded.slice(0, Math.max(0, at)), scene]) {
    if (occasionOf(theme, each) !== occasion) continue;
    story = choose(theme, draw, each, told);
    told.set(story, (told.get(story) ?? 0) + 1);
  }
  const place = scene.place === undefined ? "" : placeName(theme, scene.place);
  return filledIn(story, scene.seats ? names(voice, scene.seats) : place, place);
}

function isSame(a: Scene, b: Scene): boolean {
  const when = ({ midway, phase }: Scene): string => (midway ? "midway" : phaseName(phase));
  return a.on === b.on && when(a) === when(b) && a.place === b.place && String(a.seats) === String(b.seats);
}

/** In a theme with no story for a save, the night was a quiet one. */
function occasionOf({ story }: Theme, { on, quiet }: Scene): Scene["on"] {
  return quiet && !story[on]?.length && !story.scenes?.some((it) => it.on === on) ? "quietNight" : on;
}

function choose(theme: Theme, draw: string, scene: Scene, told: Map<string, number>): string {
  const on = occasionOf(theme, scene);
  const fitting = (theme.story.scenes ?? []).filter((it) => it.on === on && fits(it.if, scene));
  let best: { times: number; rank: number; texts: string[] } | undefined;
  for (const { if: facts, texts } of [...fitting, { if: {}, texts: theme.story[on] ?? [] }]) {
    const rank = Math.max(0, ...Object.entries(TELLING).map(([fact, weight]) => (fact in facts ? weight : 0)));
    for (const text of texts) {
      const times = told.get(text) ?? 0;
      const lead = best ? best.times - times || rank - best.rank : 1;
      if (lead > 0) best = { times, rank, texts: [text] };
      else if (lead === 0) best?.texts.push(text);
    }
  }
  return best ? drawOne(draw, labelOf(theme, scene), best.texts) : "";
}

function fits(facts: StoryScene["if"], scene: Scene): boolean {
  const among = (wanted: string[] | undefined, ...found: (string | undefined)[]): boolean =>
    !wanted || wanted.some((it) => found.includes(it));
  return (
    among(facts.cause, scene.cause?.kind) &&
    among(facts.killers, scene.cause?.killers) &&
    among(facts.item, scene.cause?.item) &&
    among(facts.place, scene.place) &&
    among(facts.team, scene.team) &&
    among(facts.day, ...(scene.day ?? [])) &&
    among(facts.stage, scene.stage) &&
    among(facts.count && [facts.count], scene.seats?.length === 1 ? "one" : "several")
  );
}

/** Older games drew by these labels, and their pages must tell the stories that their channels had. */
function labelOf(theme: Theme, { on, phase, place }: Scene): string {
  if (on === "placeLost" && place !== undefined) return placeName(theme, place);
  if (on === "weaponLost") return "weapon";
  return on === "nightfall" ? `${phaseName(phase)} falls` : phaseName(phase);
}
