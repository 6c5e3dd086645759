import { type GameEvent, type GameState, type Phase, type Seat, type View, viewFor } from "../../engine/index.js";
import type { Theme } from "../../themes/index.js";
import type { Written } from "../../wording/index.js";
import type { Sliced } from "../../workers/index.js";
import type { FormerPlayer } from "../former-players.js";
import type { Moment } from "../vote-days.js";

/** All that the page is made from. */
export interface GameRecord {
  title: string;
  theme: Theme;
  /** Plain text, by seat. */
  names: string[];
  formerPlayers: FormerPlayer[];
  /** The state at the end. */
  state: GameState;
  /** Without what was undone. `wording` is a host's story for the entry's result. */
  log: (Moment & { stateBefore?: GameState; wording?: string })[];
  /** Picks the story's variants, as it did in the channel. */
  draw: string;
  /** What the hosts did, a line of Markdown each. */
  interventions: string[];
  /** Of what the hosts wrote, only what the channel was told. */
  written?: Written;
  /** Those that were read out, as plain text. */
  wills?: { seat: Seat; text: string }[];
  /** Only where the opening post promised to open them. */
  chats?: Chats;
}

/** All of it is plain text. A line with no seat is a host's. */
export interface Chats {
  chats: { name: string; lines: { at: number; phase: string; name: string; seat?: Seat; text: string }[] }[];
  /** The bot had stopped keeping them before the end. */
  cutShort: boolean;
}

/** The game at one moment, as the players knew it and as it was. */
export interface Sight {
  /** The last entry of the log by then. */
  sequence: number;
  known: View;
  truth: View;
}

export interface Chapter {
  phase: Phase;
  /** The events of each input, in order. */
  steps: GameEvent[][];
  before: Sight;
  /** The truth as its deadline came, after whatever a host changed on the way. */
  atDeadline: View;
  after: Sight;
  wording?: string;
}

/** Cuts the log into its days and nights. */
export function* chaptersOf({ theme, log, state }: GameRecord): Sliced<{ opening: Sight; chapters: Chapter[] }> {
  const sightAfter = (index: number): Sight => {
    const next = log.find(({ stateBefore }, at) => at > index && stateBefore)?.stateBefore ?? state;
    // An outcome reveals every role, and that is for the last step of the page.
    const undecided = { ...next, outcome: undefined };
    return {
      sequence: log[index]?.sequence ?? 0,
      known: viewFor(theme, undecided, { is: "public" }),
      truth: viewFor(theme, undecided, { is: "host" }),
    };
  };
  const drafts: { phase: Phase; steps: GameEvent[][]; lastEntry: number; wording?: string }[] = [];
  for (const [index, { events, wording }] of log.entries()) {
    let step: GameEvent[] = [];
    const open = drafts.at(-1);
    if (open) open.lastEntry = index;
    if (open && wording) open.wording = wording;
    open?.steps.push(step);
    for (const event of events) {
      if (event.type !== "phase-began") step.push(event);
      else {
        step = [];
        drafts.push({ phase: event.phase, steps: [step], lastEntry: index });
      }
    }
  }
  const opening = sightAfter(0);
  const chapters: Chapter[] = [];
  for (const { phase, steps, lastEntry, wording } of drafts) {
    const before = chapters.at(-1)?.after ?? opening;
    const last = log[lastEntry]?.stateBefore;
    const atDeadline = last ? viewFor(theme, last, { is: "host" }) : before.truth;
    chapters.push({ phase, steps, before, atDeadline, after: sightAfter(lastEntry), wording });
    yield;
  }
  return { opening, chapters };
}
