import { isEverScheduled, type Occasion, type Passive, STRUCTURAL_PASSIVES, type Trigger } from "../../engine/index.js";
import { type Owner, placedPassives } from "../powers.js";
import type { Theme } from "../schema/theme.js";
import { listOf } from "../text.js";
import type { Fault } from "../yaml-file.js";
import { conditionFaults } from "./conditions.js";
import { type Carrier, effectFaults } from "./effects.js";

const MAP_PASSIVES: Passive["type"][] = [
  "blockades",
  "lifts-blockade",
  "runs-blockades",
  "evacuates",
  "travels-with",
  "saves-place",
  "rescues",
  "sees-blockades",
];

export const SPENT_PASSIVES: Passive["type"][] = ["stops-kills", "strong", "unseen", "trigger"];

/** Whether each has another party, and whether it comes before the night's attacks. */
const OCCASIONS: Record<Occasion, { party?: true; early?: true }> = {
  start: {},
  "role-taken": {},
  dawn: {},
  visited: { party: true, early: true },
  attacked: { party: true },
  killed: { party: true },
  eliminated: { party: true },
  death: {},
  "other-death": { party: true },
  expiry: { early: true },
};

export function* passiveFaults(theme: Theme, passives = placedPassives(theme)): Generator<Fault> {
  for (const { power: passive, owner, path } of passives) {
    for (const [field, message] of [...limitProblems(passive, owner), ...ownProblems(theme, passive, owner)])
      yield { path: [...path, field], message };
    const carrier = passive.type === "trigger" ? carrierOf(passive, owner) : undefined;
    const hasTarget = carrier !== undefined && !carrier.untargeted;
    yield* conditionFaults(passive, path, { owner, hasTarget, seesTonight: false }, "effects");
    if (carrier && passive.type === "trigger")
      yield* effectFaults(theme, passive.effects, [...path, "effects"], carrier);
  }
}

function carrierOf({ on }: Trigger, owner: Owner): Carrier {
  const { party, early } = OCCASIONS[on];
  return {
    owner,
    untargeted: party || owner.is === "status" ? undefined : `a trigger on ${on} has no other party`,
    afterOrders: "a trigger",
    afterAttacks: early ? undefined : `a trigger on ${on}`,
  };
}

type Found = Generator<[field: string, message: string]>;

function* limitProblems(passive: Passive, owner: Owner): Found {
  const { type, uses, during } = passive;
  if (STRUCTURAL_PASSIVES.includes(type)) {
    if (owner.is === "status") yield ["type", `${type} says what a player is, so no status can lend it`];
    const limit = (["during", "if", "uses"] as const).find((key) => passive[key] !== undefined);
    if (limit) yield [limit, `${type} says what a player is, so it cannot be limited`];
  } else if (uses !== undefined && owner.is === "status") {
    yield ["uses", "a status is used up by the charges of the mark that places it"];
  } else if (uses !== undefined && !SPENT_PASSIVES.includes(type)) {
    yield ["uses", `only ${listOf(SPENT_PASSIVES)} are used up`];
  }
  if (during && !isEverScheduled(during)) yield ["during", "no phase fits this"];
}

function* ownProblems(theme: Theme, passive: Passive, owner: Owner): Found {
  const role = owner.is === "role" ? owner.role : undefined;
  if (!theme.map && MAP_PASSIVES.includes(passive.type)) yield ["type", `${passive.type} needs a map`];
  switch (passive.type) {
    case "knows-team":
      if (theme.teams.some(({ id, kind }) => id === passive.team && kind !== "mafia"))
        yield ["team", "only a team of kind mafia has a chat whose members can be known"];
      break;
    case "guards":
      if (passive.retaliates > passive.survives)
        yield ["retaliates", "guards strike back only when they hold, so this cannot be more than survives"];
      break;
    case "travels-with":
      if (
        !theme.chats.some(
          ({ roles, opensLater }) => !opensLater && roles.includes(role?.id ?? "") && roles.includes(passive.role),
        )
      )
        yield ["role", "companions learn of each other's travel, so they must share a chat"];
      break;
    case "enables":
      if (!passive.role && role?.argument !== "role") yield ["role", "missing; expected a role, or argument: role"];
      break;
    case "shows-as":
      if (!passive.role && owner.is !== "status") yield ["role", "missing; expected the role that their death shows"];
      break;
    case "hostile":
      if (role && !theme.teams.some(({ id, kind }) => kind === "solo" && [role.team, ...role.alsoTeams].includes(id)))
        yield ["type", "only a role on a team of kind solo can be a side of its own"];
      break;
    case "trigger":
      if (passive.on === "expiry" && owner.is !== "status") yield ["on", "only a status expires"];
      if (["start", "role-taken"].includes(passive.on) && owner.is === "status")
        yield ["on", `${passive.on} is for a role or a modifier, not a status`];
      break;
  }
}
