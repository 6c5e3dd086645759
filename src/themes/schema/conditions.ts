import { z } from "zod";
import { ids, oneOf } from "./fields.js";

const some = ids.min(1).optional();

function saysSomething(fields: object): boolean {
  return Object.keys(fields).length > 0;
}

export const who = z
  .strictObject({
    teams: some,
    roles: some,
    tags: some,
    places: some,
    with: some.describe("In the same place as a living player with one of these roles."),
    is: oneOf("alive", "ghost").optional(),
  })
  .refine(saysSomething, "expected at least one of teams, roles, tags, places, with and is");

const knowable = {
  user: who.optional(),
  gone: some.describe("Each of these roles is dead or was not dealt."),
  found: some.describe("The user has learned who has each of these roles."),
  foundDead: some.describe("The same, and those players are dead."),
};

/** Decides whether an order may be given. The player is told when it comes to hold. */
export const requirement = z.strictObject(knowable).refine(saysSomething, "expected a condition");

/** Decides in secret whether an effect happens. */
export const condition = z
  .strictObject({ ...knowable, parity: oneOf("odd", "even").optional(), aimedAt: who.optional() })
  .refine(saysSomething, "expected a condition");
