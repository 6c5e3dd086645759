import { DAY } from "../basics/index.js";
import { checkTime } from "./activity.js";
import { dayWakeTime } from "./day-clock.js";
import type { Game } from "./game.js";
import { practiceWakeTime } from "./practice-clock.js";

/** How long past a deadline the sweep waits for orders that are still on their way. */
export const GRACE = 5000;
export const LOBBY_IDLE_DAYS = 7;

export function lobbyExpiry(game: Game): number {
  return game.lastActivityAt + LOBBY_IDLE_DAYS * DAY;
}

/** When the sweep next has to look at this game. */
export function wakeTime(game: Game): number | undefined {
  if (game.status === "lobby") return game.setup.schedule.startAt ?? lobbyExpiry(game);
  if (game.status !== "running" || !game.timing) return undefined;
  const { deadline, remindAt, auditAt } = game.timing;
  if (game.pause) return Math.min(game.pause.until ?? auditAt, auditAt);
  if (game.held) return Math.min(game.held.publishAt, auditAt);
  const checks = game.players.flatMap((player) => checkTime(game, player) ?? []).filter((at) => at < deadline);
  checks.push(dayWakeTime(game, GRACE));
  return Math.min(
    Math.min(deadline, game.timing.ready?.checkAt ?? deadline) + GRACE,
    remindAt ?? Number.POSITIVE_INFINITY,
    auditAt,
    practiceWakeTime(game),
    ...checks,
  );
}
