import { z } from "zod";
import { abilities } from "./ability.js";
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
    variant("vote-chance", "The chance that the vote counts.", { ...common, chance }),
    variant("breaks-ties", "The vote settles a tie.", common),
    variant("must-vote-teammate", "Earns hidden votes by not voting for a teammate.", {
      ...common,
      penalty: whole(1, 10),
    }),
    variant("wins-if-lynched", "Wins by being lynched.", { ...common, endsGame: flag }),
    variant("dies-with", "Dies when a player with that role dies.", { ...common, role: id }),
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
  abilities,
  passives: z.array(passive).max(10).default([]),
});
