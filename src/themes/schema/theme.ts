import { z } from "zod";
import { ability } from "./ability.js";
import { balance } from "./balance.js";
import { wins } from "./conditions.js";
import { aliases, flag, id, ids, name, oneOf, option, prose, whole } from "./fields.js";
import { map, shop } from "./map.js";
import { modifier, status } from "./modifier.js";
import { role } from "./role.js";
import { settings } from "./settings.js";
import { namedSetup } from "./setup.js";
import { story } from "./story.js";

export const MAX_PLAYERS = 100;
export const MAX_ROLES = 300;

const team = z.strictObject({
  id,
  name,
  aliases,
  member: name.optional().describe('Finishes "They were …" when a death shows only the team, such as "a Rebel".'),
  kind: oneOf("town", "mafia", "solo"),
  reads: id.optional().describe("What an investigation says of a member, if not the team."),
  winsLastPair: flag.describe("Wins when one member is left with one townsperson."),
  share: z
    .strictObject({ members: whole(1, 100), per: whole(1, 100), round: oneOf("down", "nearest").default("down") })
    .optional()
    .describe("How many of the players a mafia team gets. Without it, the lineups of `balance` decide."),
  plain: id.optional().describe("The role that fills the team's remaining seats."),
  abilities: z.array(ability).max(3).default([]),
});

const tag = z.strictObject({
  id,
  name,
  adjective: option.describe('Cards say "You are armed", with no "a" or "an".'),
  secret: option.describe("Left out of the public description of a role."),
});

const chat = z.strictObject({
  id,
  name,
  roles: ids.default([]).describe("Its members from the start."),
  opensLater: flag.describe("It has no members until an effect opens it."),
  reveals: oneOf("roles", "teams", "nothing").optional().describe("What members learn of each other, if not roles."),
  per: oneOf("group", "user", "order")
    .optional()
    .describe("There is one for each group of its roles, each user of its effect, or each order."),
  interrogation: option.describe("It is for one night, and the order's user is in it without a name."),
});

/** A role that the theme does not have is passed over, so a theme may extend one and drop it. */
const casting = z.strictObject({
  stars: ids.optional().describe("Drawn more often than other roles."),
  atLeastOne: z.array(ids.min(1)).max(8).optional().describe("A drawn cast has a role from each list, if it can."),
});

export const theme = z.strictObject({
  id,
  name,
  description: prose(300).default(""),
  minPlayers: whole(3, MAX_PLAYERS).default(4),
  settings: settings.prefault({}),
  tableRules: z.array(prose(300).min(1)).max(8).optional().describe("Rules that players keep, and hosts enforce."),
  readings: z.array(z.strictObject({ id, name })).max(20).default([]).describe("Answers other than a team's name."),
  tags: z.array(tag).max(20).default([]).describe("Kinds of role that rules can refer to."),
  teams: z.array(team).min(2).max(20),
  chats: z.array(chat).max(50).default([]),
  statuses: z.array(status).max(50).optional().describe("Named marks that effects put on players."),
  modifiers: z.array(modifier).max(100).optional().describe("Named changes that a cast can make to any role."),
  wins: wins.optional(),
  ringsVisit: option.describe("Players who block each other in a ring still visit."),
  map: map.optional(),
  shop: shop.optional(),
  story: story.prefault({}),
  casting: casting.optional(),
  balance: balance.optional(),
  setups: z.array(namedSetup).max(100).optional().describe("Casts with a name, and perhaps rules of their own."),
  roles: z.array(role).min(1).max(MAX_ROLES),
});

export type Theme = z.output<typeof theme>;
export type Team = Theme["teams"][number];
export type Role = Theme["roles"][number];
export type ThemeAbility = Role["abilities"][number];
export type Place = z.output<typeof map>["places"][number];
export type ThemeItem = z.output<typeof shop>["items"][number];
export type ThemePassive = Role["passives"][number];
export type Modifier = z.output<typeof modifier>;
export type ThemeStatus = z.output<typeof status>;
