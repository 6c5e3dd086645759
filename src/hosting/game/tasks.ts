import type { Post } from "../basics/index.js";
import type { Game } from "./game.js";

export type Destination = { to: "channel" } | { to: "user"; userId: string } | { to: "chat"; chat: string };

/** A message that the bot keeps up to date by editing it. */
export type Board = (typeof BOARDS)[number];
export const BOARDS = ["lobby", "tally", "controls"] as const;

export interface PostTask {
  kind: "post";
  destination: Destination;
  post: Post;
  /** The log entry that it reports. */
  sequence?: number;
}

/** All but posts are upkeep: they bring Discord in line with the game as it is by then, so repeating one is safe. */
export type Task =
  | PostTask
  | { kind: "board"; board: Board; recheck?: true }
  | { kind: "prepare" }
  | { kind: "access"; recheck?: { userIds: string[] } }
  | { kind: "chat"; chat: string; recheck?: { userIds: string[] } }
  | { kind: "close-chats" }
  | { kind: "open-chats"; userId: string }
  | { kind: "spoilers" }
  | { kind: "off-topic" }
  | { kind: "repair"; categoryId?: string }
  | { kind: "audit" }
  | { kind: "practice-check"; last?: true };

/** The key of a thread's fixture is this, and then the id of its chat. */
export const THREAD_KEY = "thread ";

export const PRIORITY = { announcement: 0, result: 1, reminder: 2 } as const;

// Keyed by channel, not game, so that one game's unlocking comes before the next game's locking.
export function channelLane(game: Game): string {
  return `channel ${game.channelId}`;
}

export function userLane(game: Game, userId: string): string {
  return `user ${game.id} ${userId}`;
}

export function laneOf(game: Game, task: Task): string {
  // A game's chats share one lane because they share a parent channel.
  if (["chat", "close-chats", "open-chats", "spoilers"].includes(task.kind)) return `chats ${game.id}`;
  if (task.kind === "off-topic") return `off-topic ${game.id}`;
  if (task.kind === "audit") return `audit ${game.id}`;
  if (task.kind !== "post" || task.destination.to === "channel") return channelLane(game);
  return task.destination.to === "user" ? userLane(game, task.destination.userId) : `chats ${game.id}`;
}
