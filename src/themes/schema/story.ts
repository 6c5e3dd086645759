import { z } from "zod";
import { CAUSES, DAY_SHAPES, OCCASIONS, STAGES } from "../../engine/index.js";
import { id, oneOf, prose, tidy } from "./fields.js";

const texts = z.array(prose(600).min(1)).max(40);
const variants = texts.default([]);

function anyOf<T extends z.ZodType>(entry: T, about: string): z.ZodOptional<z.ZodArray<T>> {
  return z.array(entry).min(1).max(25).optional().describe(about);
}

const facts = z.strictObject({
  cause: anyOf(oneOf(...CAUSES), "How they died. It is known only where stories tell causes."),
  killers: anyOf(id, "The team whose kill it was."),
  item: anyOf(id, "The item that killed them."),
  place: anyOf(id, "The place that was lost or saved, or where they died."),
  team: anyOf(id, "The team that they were all shown to be on."),
  day: anyOf(oneOf(...DAY_SHAPES), "How the vote went."),
  stage: anyOf(oneOf(...STAGES), "How far the game has come."),
  count: oneOf("one", "several").optional().describe("How many players it is about."),
});

const scene = z.strictObject({
  on: z.preprocess((typed) => OCCASIONS.find((it) => tidy(it) === tidy(typed)) ?? typed, z.enum(OCCASIONS)),
  if: facts.describe("Every field that is given must hold, and a list holds if any of its entries does."),
  texts: texts.min(1),
});

/** A story is picked by what is public, so that it tells no more than the plain facts under it. */
export const story = z.strictObject({
  opening: variants,
  nightfall: variants,
  deaths: variants.describe("A dawn with deaths; {names} stands for the dead."),
  sudden: texts.optional().describe("A death by day or at dusk, but not by the vote; {names} stands for the dead."),
  quietNight: variants,
  saved: texts.optional().describe("Someone was attacked in the night, and lived."),
  lynch: variants.describe("{names} stands for the player lynched."),
  survived: variants.describe("{names} stands for the player who survived a lynch."),
  noLynch: variants,
  placeLost: variants.describe("{place} stands for the place destroyed."),
  placeSaved: texts.optional().describe("{place} stands for the place that the weapon failed to destroy."),
  weaponLost: variants,
  scenes: z.array(scene).max(200).optional().describe("Stories that are told only when the facts fit."),
  endings: z
    .array(z.strictObject({ team: id, texts: variants }))
    .max(20)
    .default([]),
  draw: variants,
});

export type Story = z.output<typeof story>;
export type StoryScene = z.output<typeof scene>;
