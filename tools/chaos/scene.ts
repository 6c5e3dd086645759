import type { Hold, HoldRule } from "../../src/stand-in/index.js";
import type { Arena } from "./arena.js";
import type { Match } from "./match.js";

/** What a fault has to work with. */
export interface Scene {
  arena: Arena;
  matches: Match[];
  random(): number;
  /** Resolves when its part of the round is over. A fault that is still waiting for its moment then gives up. */
  ending: Promise<undefined>;
}

/** Does its damage, and undoes what a person or a supervisor would. Returns false if it never got to strike. */
export type Fault = (scene: Scene) => Promise<boolean>;

export function oneOf<T>(options: readonly T[], random: () => number): T | undefined {
  return options[Math.floor(random() * options.length)];
}

/** Parks the next request of this kind and hands it to `strike`, unless the round ends first. */
export async function waylay(
  { arena, ending }: Scene,
  rule: HoldRule,
  strike: (userAgent: string, hold: Hold) => boolean | Promise<boolean>,
): Promise<boolean> {
  const hold = arena.discord.hold(rule);
  try {
    const userAgent = await Promise.race([hold.reached, ending]);
    return userAgent !== undefined && (await strike(userAgent, hold));
  } finally {
    hold.release();
  }
}

const POST = { method: "POST", path: /^\/channels\/\d+\/messages$/ };

/** What the outbox asks of Discord. Posts are the commonest, so they are listed more than once. */
export const DELIVERIES: HoldRule[] = [
  POST,
  POST,
  POST,
  POST,
  { method: "PATCH", path: /^\/channels\/\d+\/messages\/\d+$/ },
  { method: "PUT", path: /\/permissions\/\d+$/ },
  { path: /\/members\/\d+\/roles\/\d+$/ },
  { path: /\/thread-members\/\d+$/ },
  { method: "POST", path: /\/(threads|roles|channels)$/ },
  { path: /\/pins\/\d+$/ },
  { method: "GET", path: /^\/(guilds|channels)\// },
];

export const ANSWERS: HoldRule[] = [
  { method: "POST", path: /\/callback$/ },
  { method: "PATCH", path: /^\/webhooks\// },
];
