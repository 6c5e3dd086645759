import type { GameSetup, GameState, RoleRef, Seat, Settings } from "../engine/index.js";
import { type GameRow, type GameStatus, json } from "../store/index.js";
import type { CastPlan, Theme } from "../themes/index.js";
import type { Activity, Daylight } from "./activity.js";
import type { Person } from "./context.js";
import type { Held } from "./hold.js";
import type { HouseRules } from "./house-rules.js";
import type { Schedule } from "./schedule.js";

const DETAILS_VERSION = 1;

export interface Player extends Person {
  confirmed: boolean;
  leftServer: boolean;
  /** Kept so that an erasure can find them in stored messages. */
  earlierNames?: string[];
  activity: Activity;
}

export interface Setup {
  settings: Settings;
  houseRules: HouseRules;
  plan: CastPlan;
  /** The key from which the cast is drawn. */
  draw: string;
  /** The size that the host is planning for, until more than that have joined. */
  plannedPlayers?: number;
  assigned: { userId: string; role: RoleRef }[];
  schedule: Schedule;
  /** A deal that is taken as written, with no checks. Only a rehearsal sets it. */
  scripted?: GameSetup;
}

export interface Timing {
  startedAt: number;
  phaseStartedAt: number;
  deadline: number;
  /** Outages before this have been made up for. */
  madeUpTo: number;
  remindAt?: number;
  auditAt: number;
}

interface Details {
  /** Plain text that tells this game from a player's others. */
  title: string;
  hostIds: string[];
  /** In order of seat. */
  players: Player[];
  /** Everyone who has had a seat. They get no secret view. */
  seatedIds: string[];
  /** Everyone who knows a secret of the game. They get no seat. */
  informedIds: string[];
  /** Newcomers who are ready to take over a seat, longest waiting first. */
  queue: Person[];
  /** Those who were replaced. `until` is the log entry that did it. */
  formerPlayers: { userId: string; name: string; earlierNames?: string[]; seat: Seat; until: number }[];
  setup: Setup;
  secret: string;
  /** The id, chosen by Discord, that is mixed with the secret to make the seed. */
  startId?: string;
  /** As the opening post published it. */
  setupHash?: string;
  /** Of the latest log entry. */
  rulesVersion?: number;
  /** Why the latest start did not go through. */
  startProblem?: string;
  chatMode: "threads" | "relay";
  /** The game moved from threads to the relay. */
  hadThreads?: boolean;
  openedAt: number;
  lastActivityAt: number;
  timing?: Timing;
  pause?: { at: number };
  held?: Held;
  daylight: Daylight;
  /** How many phases in a row, up to the deadline at `since`, had no input. */
  idle?: { since: number; phases: number };
  /** Sentences for the list at the end. Some are secret until then. */
  interventions: string[];
  /** Recent interactions, because Discord may deliver one twice. */
  handledIds: string[];
  /** What the hosts have been warned of already. */
  warnings: string[];
  logLength: number;
}

export interface Game extends Details {
  id: number;
  guildId: string;
  channelId: string;
  status: GameStatus;
  themeId: number;
  state?: GameState;
}

/** A game with its theme. */
export interface Table {
  game: Game;
  theme: Theme;
}

export function isOver(game: Game): boolean {
  return game.status === "ended" || game.status === "cancelled";
}

export function gameFromRow({ id, guildId, channelId, status, themeId, details, state }: GameRow): Game {
  const { version, ...rest } = details as unknown as Details & { version: number };
  if (version !== DETAILS_VERSION) throw new Error(`Game ${id} was stored by a newer Nightfall (format ${version}).`);
  return { ...rest, id, guildId, channelId, status, themeId, state: (state ?? undefined) as GameState | undefined };
}

type Columns = Pick<GameRow, "guildId" | "channelId" | "liveChannelId" | "status" | "themeId" | "userIds"> & {
  details: ReturnType<typeof json>;
  state?: ReturnType<typeof json>;
};

export function columnsOf(game: Game): Columns {
  const { id: _id, guildId, channelId, status, themeId, state, ...details } = game;
  const people = [...game.players, ...(isOver(game) ? [] : game.queue)];
  return {
    guildId,
    channelId,
    status,
    themeId,
    liveChannelId: isOver(game) ? null : channelId,
    userIds: [...new Set([...game.hostIds, ...people.map(({ userId }) => userId)])],
    details: json({ version: DETAILS_VERSION, ...details }),
    state: state && json(state),
  };
}
