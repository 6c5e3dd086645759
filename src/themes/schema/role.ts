import { z } from "zod";
import type { RoleRules } from "../../engine/index.js";
import { ability } from "./ability.js";
import { aliases, explained, id, ids, name, oneOf, prose } from "./fields.js";
import { passives } from "./passive.js";

export const MAX_BORROWED = 6;

const argument = explained<NonNullable<RoleRules["argument"]>>({
  group: "a number may follow its name in brackets, and each number is a group of its own",
  role: "a role must follow its name in brackets",
  roles: "roles may follow, and the player has one use of each one's abilities",
  player: "a player may follow, in a scenario",
  text: "a text may follow, and is written on the card",
});

export const role = z.strictObject({
  id,
  name,
  aliases,
  team: id,
  alsoTeams: ids.max(8).default([]).describe("Other teams that it can be dealt to, as role@team."),
  purpose: prose(200).optional().describe("What the role is for, in a sentence. It opens the card."),
  flavour: prose(600).default(""),
  dealt: oneOf("picked", "drawn", "always")
    .default("picked")
    .describe("Whether a cast has it only when the host picks it, may draw it once, or always has one."),
  needs: z.array(ids.min(1)).max(8).default([]).describe("A cast with this role should have one role of each list."),
  tags: ids.max(10).default([]),
  abilities: z.array(ability).max(5).default([]),
  passives: passives.default([]),
  seems: id.optional().describe("The role that its player, and their teammates, believe them to have."),
  argument: argument.optional(),
  borrows: ids
    .min(1)
    .max(MAX_BORROWED)
    .optional()
    .describe("With argument: roles, those that it has when none is named."),
});
