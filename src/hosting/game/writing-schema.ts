import { z } from "zod";

/** One piece of a host's free text. Of those about the same thing, the latest counts, and an undo drops it. */
export const writingSchema = z.object({
  kind: z.enum(["roleName", "flavour", "notes", "power", "chat", "result"]),
  seat: z.int().min(0).optional(),
  /** In place of `seat`, until the deal. */
  userId: z.string().optional(),
  chat: z.string().optional(),
  /** The night at whose dawn a result is given. */
  night: z.int().optional(),
  /** What a power's order names. */
  takes: z.enum(["player", "words", "both", "nothing"]).optional(),
  /** Empty where a host has taken the words away. */
  wording: z.string(),
  authorId: z.string(),
  /** The log entry that it came with. */
  sequence: z.int().min(0),
});

export type Writing = z.output<typeof writingSchema>;
