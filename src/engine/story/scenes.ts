import { copyOf } from "../copy.js";
import type { GameEvent } from "../events.js";
import { gathered } from "../lists.js";
import type { Settings } from "../ruleset.js";
import type { Phase } from "../state.js";
import { dayShapes } from "./day-shape.js";
import type { Chronicle, Scene } from "./facts.js";

type Died = Extract<GameEvent, { type: "died" }>;
type Draft = Omit<Scene, "phase" | "stage">;

/** What is public of a game, besides a step's events. */
export interface Backdrop {
  /** The phase in which the step was taken. */
  phase: Phase;
  settings: Settings;
  /** As they are after the step. */
  seats: readonly { status: string }[];
  /** Those told so far. */
  scenes?: readonly Scene[];
  lastSwitch?: Chronicle["lastSwitch"];
}

/** The game is late once this few are alive, and half or more are gone. */
const FEW = 6;

/** What one step gives a storyteller. It reads public events alone. */
export function scenesOf(events: readonly GameEvent[], backdrop: Backdrop): Scene[] {
  const news = events.filter(({ audience }) => audience.to === "everyone");
  const alive = backdrop.seats.filter(({ status }) => status === "alive").length;
  const staged = (phase: Phase, drafts: Draft[]): Scene[] => {
    const stage: Scene["stage"] =
      phase.number === 1 ? "early" : alive <= FEW && alive * 2 <= backdrop.seats.length ? "late" : "middle";
    return drafts.map((draft) => Object.assign({ phase, stage }, draft));
  };
  const killed = news.filter((event): event is Died => event.type === "died" && event.how !== "lynched");
  const ended = news.find((event) => event.type === "day-ended" || event.type === "night-ended");
  const began = news.find((event) => event.type === "phase-began");
  const told = !ended
    ? deaths("sudden", killed).map((draft) => copyOf(draft, { midway: true }))
    : ended.type === "day-ended"
      ? [...verdict(ended, news, killed, backdrop), ...upheavals("sudden", news, killed)]
      : dawn(news, killed);
  const phase = ended?.phase ?? backdrop.phase;
  // A story of a day or night without victims would be untrue of one that had a death while it was open.
  const isBereaved = backdrop.scenes?.some(
    (it) => it.midway && it.phase.kind === phase.kind && it.phase.number === phase.number,
  );
  const fitting = isBereaved
    ? told.filter(({ on }) => on !== "noLynch" && on !== "quietNight").map(({ quiet: _, ...draft }) => draft)
    : told;
  return [
    ...staged(phase, fitting),
    ...(began?.phase.kind === "night" ? staged(began.phase, [{ on: "nightfall" }]) : []),
  ];
}

function verdict(
  day: Extract<GameEvent, { type: "day-ended" }>,
  news: GameEvent[],
  killed: Died[],
  { settings, lastSwitch }: Backdrop,
): Draft[] {
  const out = news.find((event): event is Died => event.type === "died" && event.how === "lynched");
  const spared = news.find((event) => event.type === "survived-lynch");
  const shapes = dayShapes(day, (out ?? spared)?.seat, settings, lastSwitch);
  if (out) return [{ on: "lynch", seats: [out.seat], day: shapes, ...(out.team && { team: out.team }) }];
  if (spared) return [{ on: "survived", seats: [spared.seat], day: shapes }];
  // Such a story may say that everyone went home.
  return killed.length > 0 ? [] : [{ on: "noLynch", day: shapes }];
}

function dawn(news: GameEvent[], killed: Died[]): Draft[] {
  const drafts = upheavals("deaths", news, killed);
  const [first, ...rest] = drafts;
  if (!first) return [{ on: "quietNight" }];
  const onlySaves = drafts.every(({ on }) => on === "saved" || on === "placeSaved");
  return onlySaves ? [copyOf(first, { quiet: true }), ...rest] : drafts;
}

/** Those who died with a place are told of after it. */
function upheavals(on: "deaths" | "sudden", news: GameEvent[], killed: Died[]): Draft[] {
  const groups = deaths(on, killed);
  const withPlace = groups.filter(({ cause }) => cause?.kind === "weapon");
  const places = gathered(news, (event): Draft[] => {
    if (event.type === "place-destroyed") return [{ on: "placeLost", place: event.place }];
    if (event.type !== "place-saved") return [];
    const isTold = killed.some(({ cause }) => cause?.kind === "last-stand" && cause.place === event.place);
    return isTold ? [] : [{ on: "placeSaved", place: event.place }];
  });
  const has = (type: GameEvent["type"]): boolean => news.some((event) => event.type === type);
  return [
    ...groups.filter((group) => !withPlace.includes(group)),
    ...(on === "deaths" && has("saved") ? [{ on: "saved" } as const] : []),
    ...places,
    ...withPlace,
    ...(has("weapon-destroyed") ? [{ on: "weaponLost" } as const] : []),
  ];
}

/** One for each cause that is told, or one for all. */
function deaths(on: "deaths" | "sudden", killed: Died[]): Draft[] {
  if (killed.length === 0) return [];
  const keyOf = ({ cause }: Died): string => [cause?.kind, cause?.killers, cause?.item, cause?.place].join();
  return [...new Set(killed.map(keyOf))].map((key) => {
    const group = killed.filter((event) => keyOf(event) === key);
    const { team, cause } = group[0] ?? {};
    return {
      on,
      seats: group.map(({ seat }) => seat),
      ...(team && group.every((event) => event.team === team) && { team }),
      ...(cause && { cause }),
      ...(cause?.place && { place: cause.place }),
    };
  });
}
