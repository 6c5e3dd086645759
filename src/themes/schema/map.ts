import { z } from "zod";
import { ability } from "./ability.js";
import { who } from "./conditions.js";
import { effect } from "./effect.js";
import { aliases, chance, flag, id, ids, name, oneOf, prose, typed, variant, whole } from "./fields.js";

const placeEffect = typed(
  z.discriminatedUnion("type", [
    variant("mutes", "Silences these voters' votes against anyone here.", { voters: who }),
    variant("doubles", "Doubles the votes of these voters while they are here.", { voters: who }),
    variant("patrol", "May kill these players at dusk.", { against: who, chance }),
    variant("foils", "An ability fails on those who are here.", { ability: id, user: who, target: who }),
    variant("no-blockade", "Cannot be blockaded.", {}),
    variant("indestructible", "The weapon cannot be aimed at it.", {}),
    variant("never-drawn", "The lot never puts a player here.", {}),
  ]),
);

const look = oneOf(
  "desert",
  "ice",
  "forest",
  "city",
  "ocean",
  "swamp",
  "lava",
  "clouds",
  "rock",
  "plains",
  "fungus",
).describe("How the place is drawn. It changes no rule.");

export const map = z.strictObject({
  noun: name.default("place").describe("What a place is called, such as planet or island."),
  places: z
    .array(
      z.strictObject({ id, name, aliases, look: look.optional(), effects: z.array(placeEffect).max(6).default([]) }),
    )
    .min(2)
    .max(25),
  weapon: z.strictObject({ name, team: id }).optional(),
});

const item = ability.extend({
  name,
  aliases,
  price: whole(1, 1000),
  flavour: prose(200).default(""),
  effects: z.array(effect).max(6).default([]),
  stopsAttack: flag.describe("It is spent to stop an attack on its owner, with no order."),
});

export const shop = z.strictObject({
  currency: name.default("credit").describe("In the singular."),
  currencyPlural: name.optional().describe("If the plural does more than add an s."),
  items: z.array(item).min(1).max(10),
  rewards: z
    .array(z.strictObject({ teams: ids.min(1), to: oneOf("voters", "others"), credits: whole(1, 1000) }))
    .max(10)
    .default([])
    .describe("What the lynch of a member of these teams pays."),
});
