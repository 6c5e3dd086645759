import type { Seat } from "../../engine/index.js";
import type { Person } from "../basics/index.js";
import { addCounted, countedBetween, HOUR, MINUTE } from "../basics/index.js";
import { type Activity, type Participant, participantSchema } from "./details.js";
import type { Game, Table } from "./game.js";
import { playerAt, publicView } from "./people.js";

const LONGEST_PATIENCE = 48 * HOUR;

export function newPlayer({ userId, username, name }: Person): Participant {
  return participantSchema.parse({ userId, username, name });
}

function noCounts(day: number): Activity["today"] {
  return { day, posts: 0, votes: 0, notices: 0, reports: 0 };
}

export function countsToday(game: Game, { activity }: Participant): Activity["today"] {
  const day = game.state?.phase.number ?? 0;
  if (activity.today.day !== day) activity.today = noCounts(day);
  return activity.today;
}

/** Whether the channel is open to the living. */
export function isFloorOpen(game: Game): boolean {
  return game.status === "running" && game.state?.phase.kind === "day" && !game.pause && !game.held;
}

/** Starts or stops the daylight clock to match the game. */
export function windDaylight(game: Game, now: number): void {
  if (isFloorOpen(game)) game.daylight.runningSince ??= now;
  else game.daylight = { banked: daylightAt(game, now) };
}

export function daylightAt({ daylight: { banked, runningSince }, setup }: Game, now: number): number {
  return banked + (runningSince === undefined ? 0 : countedBetween(setup.schedule, runningSince, now));
}

/** When the daylight clock will show this, if it is running. */
export function wallTimeOf(game: Game, daylight: number): number | undefined {
  const { banked, runningSince } = game.daylight;
  return runningSince === undefined ? undefined : addCounted(game.setup.schedule, runningSince, daylight - banked);
}

/** How long a player may say nothing after dawn. After a post, a vote or a prod they have twice that. */
export function patience(game: Game): number {
  const today = game.state?.phase.kind === "day" ? game.timing?.length : undefined;
  return Math.min((today ?? game.setup.schedule.dayMinutes * MINUTE) / 2, LONGEST_PATIENCE);
}

export function noteSignOfLife(game: Game, seat: Seat, what: "posts" | "votes", now: number): void {
  const player = playerAt(game, seat);
  countsToday(game, player)[what] += 1;
  const checkAt = daylightAt(game, now) + 2 * patience(game);
  Object.assign(player.activity, { lastSeenAt: now, quiet: undefined, checkAt });
}

/** For someone who could not have been posting until now. */
export function giveGrace(game: Game, { activity }: Participant, now: number): void {
  if (activity.quiet === "flagged") return;
  activity.checkAt = Math.max(activity.checkAt ?? 0, daylightAt(game, now) + patience(game));
}

export function watchFromDawn(table: Table, now: number): void {
  const { game } = table;
  const { seats, settings } = publicView(table);
  game.floor = { postsSinceTally: 0 };
  if (settings.majorityAfterHours) game.floor.majorityAt = daylightAt(game, now) + settings.majorityAfterHours * HOUR;
  for (const { seat, maySpeak } of seats) {
    const { activity } = playerAt(game, seat);
    if (activity.awayUntil !== undefined && activity.awayUntil <= now) activity.awayUntil = undefined;
    if (!activity.quiet) activity.checkAt = maySpeak ? daylightAt(game, now) + patience(game) : undefined;
  }
}

/** When this player's silence next has to be looked at, by the wall clock. */
export function checkTime(game: Game, { activity }: Participant): number | undefined {
  const { runningSince } = game.daylight;
  if (!game.setup.houseRules.prods || runningSince === undefined || activity.checkAt === undefined) return undefined;
  return activity.awayUntil ?? wallTimeOf(game, activity.checkAt);
}

export function isAway({ activity }: Participant, now: number): boolean {
  return (activity.awayUntil ?? 0) > now;
}

export function needsReplacing({ activity, leftServer }: Participant): boolean {
  return leftServer || activity.quiet === "flagged" || activity.wantsReplacement === true;
}
