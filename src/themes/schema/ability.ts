import { z } from "zod";
import type { Ability, OrderKind } from "../../engine/index.js";
import { condition, requirement, who } from "./conditions.js";
import { effects } from "./effect.js";
import { explained, flag, id, ids, name, oneOf, option, whole } from "./fields.js";

export const schedule = z.strictObject({
  phase: oneOf("night", "day", "any").default("night"),
  parity: oneOf("odd", "even").optional(),
  from: whole(1, 999, {
    min: "There is no night 0; for what happens before the first phase, use a trigger on start",
  }).optional(),
  until: whole(1, 999).optional(),
});

export const notNamed = oneOf("last-round", "ever")
  .optional()
  .describe("Not a player whom any of the user's own orders named then.");

const target = z.strictObject({
  kind: oneOf("player", "role", "place", "team", "none").default("player"),
  self: flag,
  status: oneOf("living", "dead", "any").default("living"),
  among: ids.min(1).optional(),
  repeat: oneOf("allowed", "not-twice", "never").default("allowed"),
  notNamed,
  count: whole(1, 2).optional().describe("With 2, the order has two different players as its targets."),
  destination: option.describe("The order names a second player, who is not a target."),
  implied: who.optional().describe("With kind: none, the order goes to the player who fits this."),
});

const kind = explained<OrderKind>({
  investigative: "it asks a question",
  protective: "it saves someone",
  killing: "its attack is a kill order",
  blocking: "it stops orders",
  moving: "it moves orders",
  other: "anything else",
});

const timing = explained<NonNullable<Ability["timing"]>>({
  instant: "it is carried out at once, by day",
  nightfall: "it is given by day, and carried out after the day's deaths",
  eliminated: "it lasts until its user is eliminated by the vote",
  death: "it lasts until its user dies",
});

const rank = z.number().min(0).max(99).optional();

/** What a modifier can also set. */
export const manner = {
  cooldown: whole(1, 99).optional().describe("Rounds that must pass after any order of the user's own."),
  unblockable: option,
  free: option.describe("It is not the player's one order of the night."),
  compulsive: option.describe("With no order at the deadline, the lot picks one."),
  personal: option.describe("It has no effect on a team's kill, and does not see it."),
  fails: z
    .array(condition)
    .min(1)
    .max(6)
    .optional()
    .describe("If any holds, the order has no effect but still visits."),
};

export const ability = z.strictObject({
  id,
  name: name.optional(),
  called: name.optional().describe("What its own role calls it. Other players see only its name, or its id."),
  when: schedule.prefault({}),
  target: target.prefault({}),
  effects,
  kind: kind.optional(),
  timing: timing.optional(),
  uses: whole(1, 99).optional(),
  requires: requirement.optional(),
  ...manner,
  sharedWith: id.optional().describe("A chat whose members give one such order between them."),
  namesRole: z
    .strictObject({ among: ids.min(1).optional() })
    .optional()
    .describe("The order also names a role: any, or one of `among`."),
  takesText: option.describe("The order also carries a text."),
  rank: rank.describe("Among orders that interfere, the lowest goes first."),
  rankOutsideLoops: rank.describe("Its rank where it is in no loop, if that differs."),
  noVisit: option,
  copyable: flag.describe("A mimic may copy it."),
  undeflectable: flag.describe("Nothing moves it."),
  final: flag.describe("It cannot be changed once sent."),
  optional: flag.describe("No reminder is sent for leaving it unused."),
  secret: flag.describe("Left out of the public description of the role."),
  secretNames: option.describe("The public description leaves out which roles its detect names."),
});
