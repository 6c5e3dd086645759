import { z } from "zod";
import { ability } from "./ability.js";
import { wins } from "./conditions.js";
import { aliases, chance, id, name, prose, whole } from "./fields.js";
import { passives } from "./passive.js";
import { changedSettings } from "./settings.js";

const cast = z
  .array(prose(310).min(1))
  .max(100)
  .default([])
  .describe('Seats, each perhaps after a count: "2 goon", "1-shot cop@mafia".');

const weight = whole(1, 1000).default(1).describe("How likely it is, beside the others.");

const letter = z.strictObject({
  letter: name,
  weight,
  gives: z
    .array(z.strictObject({ count: whole(0, 12), cast }))
    .max(13)
    .default([])
    .describe("The row with the highest count that the letter reaches is dealt."),
});

const FORMS = [["chance", "cast"], ["oneOf"], ["oneOf", "pick"], ["letters", "table"]];

const draw = z
  .strictObject({
    chance: chance.optional().describe("The chance that `cast` is dealt."),
    cast: cast.unwrap().min(1).optional(),
    oneOf: z.array(z.strictObject({ cast, weight })).min(2).max(50).optional().describe("One of these is dealt."),
    pick: whole(1, 6).optional().describe("Deals this many different ones of `oneOf`."),
    letters: whole(1, 12).optional().describe("How many letters are drawn from `table`. A letter can come again."),
    table: z.array(letter).min(2).max(12).optional(),
  })
  .refine(
    (fields) => FORMS.some((form) => form.length === Object.keys(fields).length && form.every((key) => key in fields)),
    "expected chance with cast, or oneOf and perhaps pick, or letters with table",
  )
  .refine(({ pick = 0, oneOf }) => !oneOf || pick < oneOf.length, "pick must be less than the number of oneOf");

export const namedSetup = z.strictObject({
  id,
  name,
  aliases,
  description: prose(400).default("").describe("Players read this, so it should tell of any rules of its own."),
  seats: whole(3, 100).describe("How many play. The town's plain role fills the seats that are not listed."),
  cast,
  draws: z.array(draw).max(10).default([]).describe("Each adds to the cast, independently of the others."),
  settings: changedSettings.default({}),
  wins: wins.optional(),
  teams: z
    .array(z.strictObject({ id, abilities: z.array(ability).max(3).default([]) }))
    .max(20)
    .default([])
    .describe("These teams have these abilities in place of their own."),
  roles: z
    .array(z.strictObject({ id, abilities: z.array(ability).max(5).default([]), passives: passives.default([]) }))
    .max(20)
    .default([])
    .describe("These roles have these abilities and passives besides their own."),
  ev: chance.optional().describe("The town's chance when every elimination and kill is uniformly random."),
});

export type NamedSetup = z.output<typeof namedSetup>;
export type CastDraw = NamedSetup["draws"][number];
