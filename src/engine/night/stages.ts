import { voidVotes } from "../day/voting.js";
import { kill } from "../deaths.js";
import { isAlive, living } from "../lookup.js";
import { applyTerrain } from "../map/terrain.js";
import { resolveWeapon } from "../map/weapon.js";
import type { Turn } from "../turn.js";
import { resolveAttacks, resolveRetaliation } from "./attacks.js";
import { applyBlocks } from "./blocks.js";
import { gatherOrders } from "./gather.js";
import { applyImmunity, rollChances } from "./hindrances.js";
import { deliverInformation } from "./information.js";
import { placeVoteEffects } from "./marks.js";
import type { Night } from "./night.js";
import { applyDeflection, applyMimicry } from "./redirection.js";

/** The order of the night. Orders given by day go through the same stages at dusk, before the count. */
const STAGES: ((night: Night) => void)[] = [
  gatherOrders,
  applyMimicry,
  applyDeflection,
  rollChances,
  applyImmunity,
  applyTerrain,
  applyBlocks,
  resolveAttacks,
  resolveRetaliation,
  resolveWeapon,
  placeVoteEffects,
  deliverInformation,
  announceDeaths,
];

export function resolveOrders(turn: Turn): void {
  if (turn.state.phase.kind === "day" && turn.state.orders.length === 0) return;
  const night: Night = { turn, actions: [], dying: new Set(), retaliations: [], reports: [], inStage: new Map() };
  for (const stage of STAGES) {
    stage(night);
    night.inStage.clear();
  }
}

function announceDeaths({ turn, dying, reports }: Night): void {
  const before = living(turn.state);
  kill(turn, dying);
  for (const report of reports) turn.announce(report);
  if (turn.state.phase.kind === "night") return;
  for (const { seat } of before) if (!isAlive(turn.player(seat))) voidVotes(turn, seat);
}
