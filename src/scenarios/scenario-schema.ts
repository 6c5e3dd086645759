import { z } from "zod";
import type { Phase } from "../engine/index.js";
import { whole } from "../themes/index.js";

/** A player's name or an id. YAML reads `1` as a number, which is a fine name too. */
const word = z.union([z.string(), z.number()], "expected a name").transform((value) => String(value).trim());
const id = word.transform((value) => value.toLowerCase());
const words = z.array(word);
const amount = z.union([z.number(), whole(-1_000_000, 1_000_000)], "expected a number");

const PHASE = /^\s*(day|night)\s*([1-9]\d{0,2})\s*$/i;

function toPhase(text: string): Phase {
  const [, kind = "", number] = PHASE.exec(text) ?? [];
  return { kind: kind.toLowerCase() === "day" ? "day" : "night", number: Number(number) };
}

const phaseOrOver = id
  .refine((text) => text === "over" || PHASE.test(text), 'expected "day N", "night N" or "over"')
  .transform((text) => (text === "over" ? text : Object.values(toPhase(text)).join(" ")));

const expectation = z.strictObject({
  phase: phaseOrOver.optional(),
  dead: words.optional(),
  winners: words.nullable().optional(),
  told: z.array(z.strictObject({ to: word, ability: id, result: z.union([z.boolean(), id, words]) })).optional(),
  notTold: z
    .array(
      z.union([word, z.strictObject({ to: word, ability: id })], "expected a player, or { to: ..., ability: ... }"),
    )
    .optional(),
  announced: words.optional(),
  notAnnounced: words.optional(),
  heard: z.record(z.string(), words).optional(),
  revealed: z.record(z.string(), id).optional(),
  roles: z.record(z.string(), word).optional(),
  knows: z.record(z.string(), z.record(z.string(), id)).optional(),
  chats: z.record(z.string(), words).optional(),
  counted: z.record(z.string(), amount).optional(),
  at: z.record(z.string(), id).optional(),
  credits: z.record(z.string(), amount).optional(),
  items: z.record(z.string(), words).optional(),
  destroyed: words.optional(),
  deathStar: id.optional(),
});

const actions = {
  vote: z.strictObject({ by: word, target: word }),
  unvote: z.strictObject({ by: word }),
  act: z
    .strictObject({
      by: word,
      ability: id,
      target: word.optional(),
      targets: z.tuple([word, word], "expected two players, such as [ann, bob]").optional(),
      as: id.optional(),
      text: word.optional(),
      carrier: word.optional(),
    })
    .refine(({ target, targets }) => target === undefined || !targets, "expected target or targets, not both"),
  withdraw: z.strictObject({ by: word, ability: id }),
  remove: z.strictObject({ player: word, misconduct: z.boolean().optional() }),
  travel: z.strictObject({ by: word, to: id }),
  buy: z.strictObject({ by: word, item: id }),
  give: z.strictObject({ by: word, to: word, credits: amount }),
  award: z.strictObject({ to: word, credits: amount }),
  next: whole(1, 1000),
  expect: expectation,
};

const step = z
  .strictObject({ ...actions, refused: z.union([z.boolean(), z.string().min(1)]) })
  .partial()
  .refine((fields) => Object.keys(fields).filter((key) => key !== "refused").length === 1, {
    message: `expected exactly one of ${Object.keys(actions).join(", ")}`,
    when: ({ issues }) => issues.length === 0,
  })
  .refine(({ expect, refused }) => !(expect && refused), "an expectation cannot be refused");

export const scenarioFile = z.strictObject({
  name: word,
  theme: word,
  setup: id.optional(),
  seed: word.default("1"),
  rules: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).default({}),
  start: z.string().regex(PHASE, 'expected "day N" or "night N"').transform(toPhase).optional(),
  cast: z.record(z.string(), word),
  at: z.record(z.string(), id).default({}),
  everyoneAt: id.optional(),
  deathStar: id.optional(),
  credits: z.record(z.string(), whole(0, 1_000_000)).default({}),
  steps: z.array(step).min(1).max(5000),
});

export type ScenarioFile = z.output<typeof scenarioFile>;
export type Expectation = z.output<typeof expectation>;
