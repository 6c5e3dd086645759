import { hasEffect } from "../lookup.js";
import type { Seat } from "../state.js";
import { isCarried } from "../targets.js";
import { type Action, about, landed, type Night } from "./night.js";

interface Block {
  by: Seat;
  on: Seat;
}

export function applyBlocks(night: Night): void {
  const standing = standingBlocks(landed(night, "block").map(({ action, seat }) => ({ by: action.by, on: seat })));
  for (const action of night.actions) {
    const block = standing.find(({ on }) => on === action.by);
    if (!block || !canBeBlocked(action)) continue;
    action.blocked = true;
    action.effects = [];
    night.turn.trace("blocked", { other: block.by, ...about(action) });
  }
}

function canBeBlocked({ grant }: Action): boolean {
  return grant.source === "team" ? isCarried(grant) : !hasEffect(grant.ability, "join");
}

/** Settles the blockers whom no open block reaches, again and again. In a ring that remains, every block holds. */
function standingBlocks(blocks: Block[]): Block[] {
  const standing: Block[] = [];
  let open = blocks;
  while (open.length > 0) {
    const unreached = open.filter(({ by }) => !open.some(({ on }) => on === by));
    const holding = unreached.length > 0 ? unreached : outermostRings(open);
    standing.push(...holding);
    open = open.filter((block) => !holding.includes(block) && !holding.some(({ on }) => on === block.by));
  }
  return standing;
}

/** The blocks of each ring that nothing outside it reaches. */
function outermostRings(open: Block[]): Block[] {
  const reach = new Map(open.map(({ by }) => [by, reachedFrom(open, by)]));
  const reaches = (from: Seat, to: Seat): boolean => reach.get(from)?.has(to) ?? false;
  return open.filter(
    ({ by, on }) => reaches(on, by) && open.every((other) => !reaches(other.by, by) || reaches(by, other.by)),
  );
}

function reachedFrom(open: Block[], start: Seat): Set<Seat> {
  const reached = new Set([start]);
  for (const seat of reached) for (const { by, on } of open) if (by === seat) reached.add(on);
  return reached;
}
