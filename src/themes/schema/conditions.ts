import { z } from "zod";
import type { Condition, Fact, Headcount, Who } from "../../engine/index.js";
import { explained, id, ids, oneOf, option, whole } from "./fields.js";

/** Counted in `{ }`: how many one condition may have, and how deep inside each other. */
const MOST = { parts: 24, levels: 5 };

export type WrittenWho = Omit<Who, "seats">;
type ShapeOf<T> = { [Key in keyof T]-?: z.ZodType<T[Key]> };

const some = ids.min(1).optional();

function saysSomething(fields: object): boolean {
  return Object.keys(fields).length > 0;
}

/** Measured before it is read, since reading it recurses. */
function bounded<T>(schema: z.ZodType<T>): z.ZodType<T> {
  return z.preprocess((written, context) => {
    let parts = 0;
    const excessOf = (value: unknown, level: number): string | undefined => {
      if (typeof value !== "object" || value === null) return undefined;
      const isList = Array.isArray(value);
      if (!isList && level > MOST.levels) return `a condition can be nested at most ${MOST.levels} levels deep`;
      if (!isList && ++parts > MOST.parts) return `a condition can have at most ${MOST.parts} parts in { }`;
      for (const inner of Object.values(value)) {
        const excess = isList && Array.isArray(inner) ? undefined : excessOf(inner, isList ? level : level + 1);
        if (excess) return excess;
      }
      return undefined;
    };
    const message = excessOf(written, 1);
    if (message) context.addIssue({ code: "custom", message });
    return written;
  }, schema);
}

const fact = explained<Fact>({
  alive: "is not a ghost",
  ghost: "is dead, but still plays",
  user: "has the ability or passive that asks",
  teammate: "is on the user's side",
  plain: "has only roles that fill a team's spare seats",
  hostile: "is on a side that the town must beat",
  eliminated: "died by the vote",
  "in-chat": "is in a private chat",
  "in-company": "shares a private chat with another living player",
  killer: "has carried out a kill order that was not blocked",
  named: "fits the role's argument or, in a modifier, has the modified role",
  visiting: "visits someone tonight",
  visited: "is visited tonight by anyone but the user",
  attacked: "is where a kill order ends tonight, unless that is blocked or fails",
  dying: "dies tonight",
});

const anyWho: z.ZodType<WrittenWho> = z.lazy(() =>
  z
    .strictObject({
      teams: some,
      roles: some,
      tags: some,
      places: some,
      with: some.describe("In the same place as a living player with one of these roles."),
      is: fact.optional(),
      marked: id.optional().describe("Has this status."),
      markedByUser: id.optional().describe("Has this status from the user."),
      ordered: id.optional().describe("Has an order of this ability standing."),
      anyOf: z.array(anyWho).min(1).max(8).optional(),
      not: anyWho.optional(),
      life: oneOf("living", "dead", "any").optional().describe("Among whom a selector or a count looks."),
    } satisfies ShapeOf<WrittenWho>)
    .refine(saysSomething, "expected at least one field, such as teams, roles, tags, places, with or is"),
);

const headcount = z
  .strictObject({
    of: anyWho,
    atLeast: whole(0, 100).optional(),
    atMost: whole(0, 100).optional(),
    half: option.describe("They are at least half of the living."),
  } satisfies ShapeOf<Headcount>)
  .refine((count) => Object.keys(count).length > 1, "expected atLeast, atMost or half")
  .refine(({ atLeast = 0, atMost = 100 }) => atLeast <= atMost, "atLeast cannot be more than atMost");

const anyCondition: z.ZodType<Condition> = z.lazy(() =>
  z
    .strictObject({ ...knowable, ...ofTheOrder } satisfies ShapeOf<Condition>)
    .refine(saysSomething, "expected a condition"),
);

const knowable = {
  user: anyWho.optional(),
  gone: some.describe("Each of these roles is dead or was not dealt."),
  found: some.describe("The user has learned who has each of these roles."),
  foundDead: some.describe("The same, and those players are dead."),
  count: headcount.optional().describe("How many players of a kind there are."),
  allOf: z.array(anyCondition).min(1).max(8).optional(),
  not: anyCondition.optional(),
};

const ofTheOrder = { parity: oneOf("odd", "even").optional(), aimedAt: anyWho.optional() };

/** A kind of player. */
export const who = bounded(anyWho);

/** Decides whether an order may be given. The player is told when it comes to hold. */
export const requirement: z.ZodType<Condition> = bounded(
  z.strictObject(knowable).refine(saysSomething, "expected a condition"),
);

/** Decides in secret whether something happens. */
export const condition = bounded(anyCondition);

export const winRule = z.strictObject({
  team: id,
  if: requirement,
  only: option.describe("The team cannot win by the `win` setting."),
});

export const wins = z.array(winRule).max(10).describe("Further ways to win, tried in order before the `win` setting.");
