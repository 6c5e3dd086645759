import { z } from "zod";
import type { Ask, Selector } from "../../engine/index.js";
import { condition, requirement, who } from "./conditions.js";
import { chance, explained, flag, id, ids, oneOf, option, prose, typed, variant, whole } from "./fields.js";

const selector = explained<Selector>({
  target: "the player whom the order names, or a trigger's other party",
  self: "the user",
  visitors: "each other player who visits the user",
  everyone: "every other player",
  anyone: "one other player, by lot",
});

const rolled = { chance: chance.optional(), if: condition.optional() };
const aimed = {
  ...rolled,
  on: selector.optional(),
  among: who.optional().describe("Narrows `on` to these players."),
  despiteFailure: option.describe("It happens even if the order fails, unless the order is blocked."),
};
const charges = whole(1, 99).optional();

const joinOption = z.strictObject({ team: id, requires: requirement.optional(), chat: id.optional() });

const ask = {
  about: explained<Ask["about"]>({
    reading: "what the player reads as",
    team: "their true team",
    role: "their role, without modifiers",
    identity: "their role and team",
    whether: "whether they fit `who`",
    visits: "the visits that they made",
    visitors: "the visits to them by anyone but the user",
    suspects: "three other living players, at least one of whom fits `who`",
  }),
  who: who.optional(),
  form: explained<NonNullable<Ask["form"]>>({
    opposite: "of a reading, the other one",
    compared: "of a reading, whether it is the same as the last",
    shortlist: "of a role, three that include it",
    roles: "of visits, the other parties' roles",
    kinds: "of visits, their kinds",
    abilities: "of visits, their abilities",
    any: "of visits, whether there were any",
  }).optional(),
  tells: oneOf("card", "everyone").optional().describe("Who hears a team or an identity, if not the user at dawn."),
  quiet: option.describe("Where there is no answer, nothing is said."),
};

export const effect = typed(
  z
    .discriminatedUnion("type", [
      variant("attack", "Kills, unless something stops it.", {
        ...aimed,
        ignoresProtection: flag,
        announced: flag,
        pierces: option.describe("It meets no defence at all."),
      }),
      variant("die", "Certain death.", aimed),
      variant("protect", "Stops attacks on the player this night: every one, or as many as `charges`.", {
        ...aimed,
        charges,
      }),
      variant("guard", "The user takes attacks on the player this night: every one, or as many as `charges`.", {
        ...aimed,
        charges,
        strikesBack: option,
      }),
      variant("block", "Cancels the player's orders.", aimed),
      variant("stop", "Every other order that ends on the player fails.", {
        ...aimed,
        absolute: option.describe("It also stops a kill that pierces."),
      }),
      variant("empower", "The player's orders cannot be blocked or moved.", aimed),
      variant("swap", "Orders aimed at either of the two targets move to the other.", rolled),
      variant("redirect", "The player's orders move to the destination.", rolled),
      variant("divert", "Orders aimed at the user move to the player.", rolled),
      variant("attract", "Every other player's order moves to the user.", rolled),
      variant("deflect", "A divert that is settled before all else, and leaves protection where it is.", rolled),
      variant("frame", "Changes what investigations read this night.", { ...aimed, reads: id }),
      variant("silence", "The player's next vote counts for nothing.", aimed),
      variant("double-vote", "Doubles the player's next vote.", aimed),
      variant("add-weight", "Adds to the player's next vote, before doublings.", { ...aimed, weight: whole(1, 10) }),
      variant("defend", "The player cannot be lynched at the next count.", aimed),
      variant("ask", "A question. What is asked, the answer's form and who hears it are chosen apart.", {
        ...aimed,
        ...ask,
      }),
      variant("investigate", "Tells the player's reading, or their true team.", { ...rolled, trueTeam: flag }),
      variant("identify", "Tells the player's role, or only certain roles.", {
        ...rolled,
        only: ids.min(1).optional(),
      }),
      variant("track", "Tells whom the player visited.", rolled),
      variant("watch", "Tells of the visits to the player.", {
        ...rolled,
        learns: oneOf("whether", "abilities", "visitors").default("whether"),
      }),
      variant("sense", "Tells whether the player has a night order to give.", rolled),
      variant("detect", "Tells whether the player's role has a tag.", {
        ...rolled,
        tag: id,
        names: ids.min(1).optional().describe("Roles that are recognized outright."),
        opens: id.optional().describe("A chat that opens with a player who is recognized."),
      }),
      variant("become", "The player changes role, team or both.", {
        ...aimed,
        role: id.optional(),
        team: id.optional(),
        copies: oneOf("role", "dealt-seat")
          .optional()
          .describe("The target's present role, or the seat they were dealt."),
      }),
      variant("give", "The player gains one use of a role's first ability.", {
        ...aimed,
        role: id.optional().describe("Without it, the role that the order names."),
      }),
      variant("chat", "The player joins a chat.", { ...aimed, chat: id }),
      variant("mark", "Puts a status on the player.", {
        ...aimed,
        status: id,
        lasts: whole(1, 99).optional().describe("Phases, counting this one. Without it, for good."),
        charges: charges.describe("How often the status's passives can be spent before it is gone."),
        afterDeaths: option.describe("It is placed after the night's deaths, and only on those who survive."),
        sole: option.describe("The user's earlier marks of this status are taken off everyone."),
      }),
      variant("unmark", "Takes a status off the player.", { ...aimed, status: id }),
      variant("notify", "Tells the player that it happened, who did it, or the order's role or text.", {
        ...aimed,
        says: oneOf("that", "who", "as", "text").default("that"),
        words: prose(200).min(1).optional().describe("The theme's own sentence for it."),
      }),
      variant("win", "The player has met a goal of their own.", aimed),
      variant("manual", "A host without a seat resolves the order by hand, while the night is held for them.", {
        ...rolled,
        text: prose(600).min(1).optional().describe("What the card says that it does."),
      }),
      variant("visit", "Nothing but the order itself.", {}),
      variant("mimic", "Becomes the copyable ability of the role named by `as`.", {}),
      variant("join", "The user changes team.", { options: z.array(joinOption).min(1).max(8) }),
      variant("strike", "The weapon destroys the place.", rolled),
      variant("station", "The weapon moves to the place: on the first day, or after it was found.", {}),
      variant("shield-place", "The weapon cannot harm the place this night.", rolled),
      variant("search", "Tells whether the weapon is at the place, and may destroy it.", {
        ...rolled,
        destroys: chance,
        destroysTogether: chance.optional(),
      }),
    ])
    .meta({ id: "effect" }),
);

export const effects = z.array(effect).min(1, "expected at least one effect; { type: visit } does nothing").max(6);
