import { z } from "zod";
import { condition, requirement } from "./conditions.js";
import { chance, flag, id, ids, name, oneOf, typed, variant, whole } from "./fields.js";

const rolled = { chance: chance.optional(), if: condition.optional() };
const aimed = { ...rolled, on: oneOf("target", "self").optional() };

const joinOption = z.strictObject({ team: id, requires: requirement.optional(), chat: id.optional() });

export const effect = typed(
  z.discriminatedUnion("type", [
    variant("attack", "Kills, unless something stops it.", { ...aimed, ignoresProtection: flag, announced: flag }),
    variant("protect", "Stops every attack on the player this night.", aimed),
    variant("guard", "The user takes every attack on the player this night.", rolled),
    variant("block", "Cancels the player's orders.", rolled),
    variant("frame", "Changes what investigations read this night.", { ...aimed, reads: id }),
    variant("silence", "The player's next vote counts for nothing.", aimed),
    variant("double-vote", "Doubles the player's next vote.", aimed),
    variant("add-weight", "Adds to the player's next vote, before doublings.", { ...aimed, weight: whole(1, 10) }),
    variant("defend", "The player cannot be lynched at the next count.", aimed),
    variant("investigate", "Tells the player's reading, or their true team.", { ...rolled, trueTeam: flag }),
    variant("identify", "Tells the player's role, or only certain roles.", { ...rolled, only: ids.min(1).optional() }),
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
    variant("deflect", "Sends the orders aimed at the user to the player.", rolled),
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
  ]),
);

const schedule = z.strictObject({
  phase: oneOf("night", "day", "any").default("night"),
  parity: oneOf("odd", "even").optional(),
  from: whole(1, 999).optional(),
  until: whole(1, 999).optional(),
});

const target = z.strictObject({
  kind: oneOf("player", "role", "place", "team").default("player"),
  self: flag,
  status: oneOf("living", "dead", "any").default("living"),
  among: ids.min(1).optional(),
  repeat: oneOf("allowed", "not-twice", "never").default("allowed"),
});

export const ability = z.strictObject({
  id,
  name: name.optional(),
  when: schedule.prefault({}),
  target: target.prefault({}),
  effects: z.array(effect).min(1).max(6),
  uses: whole(1, 99).optional(),
  requires: requirement.optional(),
  sharedWith: id.optional().describe("A chat whose members give one such order between them."),
  copyable: flag.describe("A mimic may copy it."),
  undeflectable: flag,
  final: flag.describe("It cannot be changed once sent."),
  optional: flag.describe("No reminder is sent for leaving it unused."),
  secret: flag.describe("Left out of the public description of the role."),
});
