import { z } from "zod";
import { ids, whole } from "./fields.js";

const logOdds = z.number().min(-20).max(20);
const players = whole(3, 100);
const powers = z
  .strictObject({ town: whole(0, 100), mafia: whole(0, 49) })
  .optional()
  .describe("Roles are drawn only until a side has this many that are not plain.");

/** Measured by simulation. A role that the theme does not have is passed over, so a theme may extend one and drop it. */
export const balance = z.strictObject({
  sways: z
    .array(z.strictObject({ role: z.string().max(80), sway: logOdds }))
    .max(600)
    .default([])
    .describe("How far each role moves the town's log-odds of winning."),
  leans: z
    .array(z.strictObject({ players, lean: logOdds }))
    .max(100)
    .default([])
    .describe("The town's log-odds at a size, before the sways of its cast. A draw aims at a total of 0."),
  lineups: z
    .array(z.strictObject({ players, mafia: whole(1, 49), roles: ids.max(10).default([]), powers }))
    .max(100)
    .default([])
    .describe("From this size up to the next: the members of a mafia team with no share, and roles to deal besides."),
});
