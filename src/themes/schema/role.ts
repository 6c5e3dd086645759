import { z } from "zod";
import { ability } from "./ability.js";
import { who } from "./conditions.js";
import { chance, flag, id, ids, name, oneOf, prose, typed, variant, whole } from "./fields.js";

const common = { secret: flag };

const passive = typed(
  z.discriminatedUnion("type", [
    variant("reads-as", "What investigations read, in place of the team's reading.", { ...common, reads: id }),
    variant("knows-team", "Is told who is in a team's chat.", { ...common, team: id }),
    variant("estranged", "Not in the team's chat, and has no say in its decisions.", common),
    variant("uncounted", "Left out of every count of who has won.", common),
    variant("named-when-lynched", "A lynch that reveals the team reveals the role.", common),
    variant("extra-life", "Survives attacks.", { ...common, lives: whole(1, 10).default(1), silences: flag }),
    variant("survives-lynch", "Survives being lynched.", { ...common, times: whole(1, 10).default(1) }),
    variant("bodyguard", "Takes the attacks on a role.", { ...common, role: id }),
    variant("immune", "Every order but an attack fails on this player.", common),
    variant("retaliates", "Attacks back.", {
      ...common,
      when: oneOf("attacked", "killed").default("attacked"),
      against: oneOf("one", "all").default("one"),
    }),
    variant("vote-weight", "What the vote is worth.", { ...common, weight: whole(0, 10) }),
    variant("vote-chance", "The chance that the vote counts.", {
      ...common,
      chance,
      unless: z.array(who).min(1).max(8).optional(),
    }),
    variant("breaks-ties", "The vote settles a tie.", common),
    variant("must-vote-teammate", "Earns hidden votes by not voting for a teammate.", {
      ...common,
      penalty: whole(1, 10),
    }),
    variant("wins-if-lynched", "Wins by being lynched.", { ...common, endsGame: flag }),
    variant("dies-with", "Dies when a player with that role dies.", { ...common, role: id }),
    variant("guards", "May survive each attack, and may strike back.", {
      ...common,
      survives: chance,
      retaliates: chance.default(0),
      against: who.optional(),
    }),
    variant("ghost", "Still posts, votes and acts after death, with this chance of working.", { ...common, chance }),
    variant("blockades", "Blockades the place where they end the day.", common),
    variant("lifts-blockade", "The place where they end the day is not blockaded.", common),
    variant("runs-blockades", "Ignores blockades.", common),
    variant("evacuates", "Teammates may leave a blockade.", { ...common, from: oneOf("here", "anywhere") }),
    variant("travels-with", "Starts and moves with a role.", { ...common, role: id }),
    variant("saves-place", "Dies in place of the place that the weapon strikes.", common),
    variant("rescues", "Escapes the weapon, with every teammate present.", common),
    variant("watches-place", "Is told who enters and leaves a place.", { ...common, place: id }),
    variant("sees-blockades", "Is told of the blockades.", common),
  ]),
);

export const role = z.strictObject({
  id,
  name,
  team: id,
  alsoTeams: ids.max(8).default([]).describe("Other teams that it can be dealt to, as role@team."),
  flavour: prose(600).default(""),
  dealt: oneOf("picked", "drawn", "always")
    .default("picked")
    .describe("Whether a cast has it only when the host picks it, may draw it once, or always has one."),
  needs: z.array(ids.min(1)).max(8).default([]).describe("A cast with this role should have one role of each list."),
  tags: ids.max(10).default([]),
  abilities: z.array(ability).max(5).default([]),
  passives: z.array(passive).max(10).default([]),
});
