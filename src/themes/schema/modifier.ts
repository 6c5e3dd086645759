import { z } from "zod";
import type { Fit } from "../../engine/index.js";
import { ability, manner, notNamed } from "./ability.js";
import { condition, requirement } from "./conditions.js";
import { effects } from "./effect.js";
import { aliases, explained, id, ids, name, oneOf, option, prose, whole } from "./fields.js";
import { passives, passiveType } from "./passive.js";

const theNumber = z.preprocess(
  (value) => (typeof value === "string" ? value.trim().toUpperCase() : value),
  z.literal("N"),
);

const numbered = z
  .union([whole(1, 99), theNumber], "expected a number from 1 to 99, or N for the number in the modifier's name")
  .optional();

const nights = z
  .strictObject({ parity: oneOf("odd", "even").optional(), from: numbered, until: numbered })
  .optional()
  .describe("It works only on these nights.");

const fit = explained<Fit>({
  nightly: "it is ordered for the night",
  repeated: "it is not a lasting order",
  "names-player": "it names a player",
  visits: "it is a visit",
  "works-alone": "it names one player, and needs no other orders",
});

const abilityChanges = z.strictObject({
  fits: z.array(fit).min(1).max(5).optional().describe("It changes only abilities of which all of these hold."),
  except: ids.min(1).optional().describe("Abilities that it leaves alone."),
  uses: numbered,
  nights,
  byDay: option.describe("It becomes an instant order for the day."),
  ...manner,
  undeflectable: option,
  self: option.describe("The user may name themself."),
  notNamed,
  requires: requirement.optional(),
  effects: effects.optional().describe("Added to the ability's own."),
});

const passiveChanges = z.strictObject({
  types: z.array(passiveType).min(1).max(50).optional().describe("It changes only passives of these types."),
  uses: numbered,
  nights,
  if: condition.optional(),
});

export const modifier = z.strictObject({
  id: id.describe("An n between hyphens stands for a number: n-shot is written 2-shot."),
  name,
  aliases,
  flavour: prose(600).optional(),
  abilities: abilityChanges.optional().describe("What it changes in the role's own abilities."),
  passives: passiveChanges.optional().describe("What it changes in the role's passives."),
  adds: z.strictObject({ abilities: z.array(ability).max(3).optional(), passives: passives.optional() }).optional(),
  combines: option.describe("The roles' orders become one, on one target."),
});

export const status = z.strictObject({
  id,
  name,
  about: prose(100).min(1).optional().describe('Finishes "They are …" on cards, such as "doused in petrol".'),
  passives: passives.optional().describe("Its bearer has these while it lasts."),
  effects: effects.optional().describe("These fall on its bearer each night, before all other orders."),
  shown: option.describe("Whoever placed it can see who bears it."),
});
