import { z } from "zod";
import type { Occasion } from "../../engine/index.js";
import { schedule } from "./ability.js";
import { condition, who } from "./conditions.js";
import { effects } from "./effect.js";
import { chance, explained, flag, id, ids, name, oneOf, option, prose, tidy, typed, variant, whole } from "./fields.js";

const common = {
  secret: flag,
  called: name.optional().describe("Its name on a card."),
  during: schedule.optional().describe("It works only then."),
  if: condition.optional().describe("It works only while this holds."),
  uses: whole(1, 99).optional().describe("For stops-kills, strong, unseen and trigger."),
};

const occasion = explained<Occasion>({
  start: "the game starts",
  "role-taken": "the game starts, or the player comes to have the role",
  dawn: "each dawn",
  visited: "another player visits them",
  attacked: "they are attacked, whether or not it is stopped",
  killed: "an attack on them gets through",
  eliminated: "they die by the vote",
  death: "they die in any way but a removal",
  "other-death": "another player dies or is removed",
  expiry: "a status's last phase ends",
});

const FOR_OTHER_OCCASIONS =
  "expected attacked or killed. For any other occasion, write { type: trigger, on: visited, effects: [{ type: attack }] }";

const anyPassive = z.discriminatedUnion("type", [
  variant("trigger", "Effects that happen by themselves.", {
    ...common,
    id: id.optional().describe("Its results and notices are told under this, as if it were an ability."),
    name: name.optional(),
    on: occasion,
    one: option.describe("Of several attackers or visitors, only one, by lot."),
    effects,
  }),
  variant("reads-as", "What investigations read, in place of the team's reading.", { ...common, reads: id }),
  variant("knows-team", "Is told who is in a team's chat: without `team`, their own team's.", {
    ...common,
    team: id.optional(),
  }),
  variant("estranged", "Not in the team's chat, and has no say in its decisions.", common),
  variant("uncounted", "Left out of every count of who has won.", common),
  variant("named-when-lynched", "A lynch that reveals the team reveals the role.", common),
  variant("extra-life", "Survives attacks.", {
    ...common,
    lives: whole(1, 10, { max: "To survive any number of attacks, use stops-kills" }).default(1),
    silences: flag,
    whenSpent: prose(200).optional().describe("What they are told of losing one, where stories tell causes."),
  }),
  variant("survives-lynch", "Survives being lynched.", { ...common, times: whole(1, 10).default(1) }),
  variant("bodyguard", "Takes the attacks on a role.", { ...common, role: id }),
  variant("immune", "An order loses its effects on this player, except attacks.", {
    ...common,
    wholeOrder: option.describe("Any order but a kill fails outright."),
  }),
  variant("stops-kills", "Stops every kill, or as many as `uses`.", common),
  variant("unprotectable", "Other players' protection and guarding stop no attack on them.", common),
  variant("strong", "Their kill orders pierce, and cannot be blocked.", common),
  variant("unseen", "No question sees their visits.", common),
  variant("enables", "After their death, the orders of this role, or of the argument's, fail.", {
    ...common,
    role: id.optional(),
  }),
  variant("hostile", "A solo player who is a side to be beaten, where `win` is last-side.", common),
  variant("wins-if-alive", "Wins if alive at the end.", {
    ...common,
    unlessTeams: ids.min(1).optional().describe("Not if one of these teams wins."),
  }),
  variant("hides-role", "Their death reveals nothing.", common),
  variant("shows-as", "Their death shows this role or, in a status, the one that its order named.", {
    ...common,
    role: id.optional(),
  }),
  variant("votes-against", "Added to their total, if any vote is on them.", { ...common, amount: whole(-10, 10) }),
  variant("posts-when-dead", "Can still post once dead, but not vote.", common),
  variant("gagged", "Can vote but not post, and everyone can see it.", common),
  variant("opens-chats", "While they live, their chats are open by day.", common),
  variant("retaliates", "Attacks back.", {
    ...common,
    when: z.preprocess(tidy, z.enum(["attacked", "killed"], FOR_OTHER_OCCASIONS)).default("attacked"),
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
  variant("watches-place", "Is told who enters and leaves a place.", {
    ...common,
    place: id,
    knowsWho: option.describe("They also know who is there, from the start."),
  }),
  variant("sees-blockades", "Is told of the blockades.", common),
]);

export const passive = typed(anyPassive.meta({ id: "passive" }));

export const passives = z.array(passive).max(10);

export const passiveType = z.preprocess(tidy, z.enum(anyPassive.options.map(({ shape }) => shape.type.value)));
