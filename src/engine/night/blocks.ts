import { hasEffect } from "../lookup.js";
import type { Seat } from "../state.js";
import { isCarried } from "../targets.js";
import { type Action, about, landed, type Night } from "./night.js";

interface Block {
  by: Seat;
  on: Seat;
}

export function applyBlocks(night: Night): void {
  const blocks = landed(night, "block").map(({ action, seat }) => ({ by: action.by, on: seat }));
  const standing = standingBlocks([...new Map(blocks.map((it) => [`${it.by} ${it.on}`, it])).values()]);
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
    const reached = new Set(open.map(({ on }) => on));
    const unreached = open.filter(({ by }) => !reached.has(by));
    const holding = unreached.length > 0 ? unreached : outermostRings(open);
    standing.push(...holding);
    const stopped = new Set(holding.map(({ on }) => on));
    open = open.filter((block) => !holding.includes(block) && !stopped.has(block.by));
  }
  return standing;
}

/** The blocks of each ring that nothing outside it reaches. */
function outermostRings(open: Block[]): Block[] {
  const aims = new Map<Seat, Seat[]>();
  for (const { by, on } of open) aims.set(by, [...(aims.get(by) ?? []), on]);
  const blockers = [...aims.keys()];
  const reach = new Map(blockers.map((by) => [by, reachedFrom(aims, by)]));
  const reaches = (from: Seat, to: Seat): boolean => reach.get(from)?.has(to) ?? false;
  const outermost = blockers.filter((by) => blockers.every((other) => !reaches(other, by) || reaches(by, other)));
  return open.filter(({ by, on }) => reaches(on, by) && outermost.includes(by));
}

function reachedFrom(aims: Map<Seat, Seat[]>, start: Seat): Set<Seat> {
  const reached = new Set([start]);
  for (const seat of reached) for (const on of aims.get(seat) ?? []) reached.add(on);
  return reached;
}
