import { z } from "zod";
import type { GameSetup, Input } from "../../engine/index.js";
import type { Memory } from "../../simulator/index.js";
import { settingsSchema } from "../../themes/index.js";
import { DEFAULT_SCHEDULE, houseRulesSchema, type Schedule } from "../basics/index.js";
import { writingSchema } from "./writing-schema.js";

// A new field needs a default or `optional()`, and every stored game then has it. Any other change needs a step in
// details-upgrade.ts. Times are milliseconds since 1970.

const time = z.number();
const count = z.int().min(0);
const texts = z.array(z.string()).default(() => []);

/** The engine checks these itself, and they follow the version of the rules. */
function ofTheEngine<T>(): z.ZodType<T> {
  return z.custom<T>((value) => typeof value === "object" && value !== null);
}

const person = z.object({ userId: z.string(), username: z.string(), name: z.string() });

/**
 * How one person has been taking part. Only what everyone can see counts, posts and votes: if orders did, who is
 * prodded would show who has a night action.
 */
const activity = z.object({
  /** Counts for one day and the night of the same number. */
  today: z
    .object({
      day: count.default(0),
      posts: count.default(0),
      votes: count.default(0),
      notices: count.default(0),
      reports: count.default(0),
    })
    .prefault({}),
  lastSeenAt: time.optional(),
  /** On the daylight clock: when silence leads to the next step. */
  checkAt: time.optional(),
  quiet: z.enum(["prodded", "flagged"]).optional(),
  awayUntil: time.optional(),
  /** The ids of their latest post whose vote was counted or answered, and of one whose vote is about to be. */
  lastVotePost: z.string().optional(),
  awaitedVotePost: z.string().optional(),
  /** How often they have been told on that day that a post did not count. */
  voteReplies: z.object({ day: count, count }).optional(),
  wantsReplacement: z.boolean().optional(),
  strikes: count.default(0),
  /** The last strike came while a result was held, so the removal waits for it. */
  struckOut: z.boolean().optional(),
});

/** They still find the player, and an erasure looks for them in stored messages. */
const earlierNames = z.array(z.string()).optional();

export const participantSchema = person.extend({
  confirmed: z.boolean().default(false),
  leftServer: z.boolean().default(false),
  /** A seat that the bot plays itself, in a practice game. Its id is none of Discord's. */
  isBot: z.literal(true).optional(),
  earlierNames,
  /** They changed to a name that was another player's, which goes on meaning that player. */
  nameIsTaken: z.literal(true).optional(),
  activity: activity.prefault({}),
  will: z.string().optional(),
  /** When they sent their latest questions to the hosts. */
  askedAt: z.array(time).optional(),
});

const schedule: z.ZodType<Schedule, Schedule> = z.object({
  dayMinutes: z.number(),
  nightMinutes: z.number(),
  firstDayMinutes: z.number().optional(),
  endsAt: count.optional(),
  looseHour: z.boolean().optional(),
  skipWeekends: z.boolean().optional(),
  zone: z.string(),
  startAt: time.optional(),
});

export const setupSchema = z.object({
  settings: settingsSchema,
  houseRules: houseRulesSchema.prefault({}),
  /** The rule set that those two began from, if not the theme's own. */
  ruleSet: z.string().optional(),
  plan: z
    .object({
      counts: z.array(z.object({ role: z.string(), count })).default(() => []),
      oneOf: z.array(z.array(z.string())).default(() => []),
      split: z.union([z.enum(["three", "third"]), count]).optional(),
      exact: z.boolean().optional(),
    })
    .prefault({}),
  /** The theme's named setup whose rules are played. */
  named: z.string().optional(),
  /** The host has replaced that setup's cast. */
  ownCast: z.boolean().optional(),
  /** Whole casts between which the start draws, in place of the plan. */
  casts: z.array(z.object({ weight: z.int().min(1), cast: z.array(z.array(z.string())) })).optional(),
  /** A seat has a note that is for its card alone, so the setup is as secret as a closed cast's. */
  hasNotes: z.boolean().optional(),
  /** The key from which the cast is drawn. */
  draw: z.string(),
  /** The size that the host is planning for, until more than that have joined. */
  plannedPlayers: count.optional(),
  assigned: z.array(z.object({ userId: z.string(), role: z.string() })).default(() => []),
  schedule: schedule.prefault(DEFAULT_SCHEDULE),
  /** A deal that is taken as written, with no checks. Only a rehearsal sets it. */
  scripted: ofTheEngine<GameSetup>().optional(),
});

const timing = z.object({
  startedAt: time,
  phaseStartedAt: time,
  deadline: time,
  /** Outages before this have been made up for. */
  madeUpTo: time,
  remindAt: time.optional(),
  /** The usual length of this phase when it began, if the schedule has been changed since. */
  length: z.number().optional(),
  /** Who has pressed Ready tonight, which nobody is shown, and when to look whether that is everybody. */
  ready: z.object({ userIds: texts, checkAt: time.optional() }).optional(),
  auditAt: time,
});

/**
 * The input that ends a phase, kept back from the engine until a host has reviewed it. The stored state does not
 * hold the result, so no view can leak it; the engine is deterministic, so a preview shows what will happen.
 */
const held = z.object({
  input: ofTheEngine<Input>(),
  at: time,
  actorId: z.string().optional(),
  publishAt: time,
  /** A host's own story, in place of the theme's. */
  wording: z.string().optional(),
  /** The start of the pause that I made because no host came to resolve the night. */
  pausedAt: time.optional(),
});

const finding = z.object({ outcome: z.enum(["worked", "unproven", "failed"]), note: z.string().optional() });

/** A game of one person among bots. */
const practice = z.object({
  /** The phase, as in "Day 2", in which the bots last took their turn. */
  playedPhase: z.string().optional(),
  /** What the person has done that the bots have yet to answer. `move` is their vote, or their order by night. */
  cue: z.object({ what: z.enum(["errand", "move", "next"]), at: time }).optional(),
  /** Bots' votes that would end the day before the person has had a say. */
  waitingVotes: z.array(ofTheEngine<Input>()).default(() => []),
  /** What the bots remember of what was said and done in public. */
  memory: ofTheEngine<Memory>().optional(),
  /** What the check of this server has found so far, by feature. */
  findings: z.record(z.string(), finding).default(() => ({})),
});

/** Everything about a game but its columns and the engine's state. */
export const detailsSchema = z.object({
  /** Plain text that tells this game from a player's others. */
  title: z.string().default(""),
  hostIds: texts,
  /** In order of seat. */
  players: z.array(participantSchema).default(() => []),
  /** Everyone who has had a seat. They get no secret view. */
  seatedIds: texts,
  /** Everyone who knows a secret of the game. They get no seat. */
  informedIds: texts,
  /** Everyone who has seen the lobby's setup. They may still join, and the opening post then says so. */
  sawSetupIds: texts,
  /** The hosts whose first look at the secrets is in the log. */
  lookedIds: texts,
  /** Newcomers who are ready to take over a seat, longest waiting first. In a full lobby, the waiting list. */
  queue: z.array(person).default(() => []),
  /** Those who were replaced. `until` is the log entry that did it. */
  formerPlayers: z
    .array(z.object({ userId: z.string(), name: z.string(), earlierNames, seat: count, until: count }))
    .default(() => []),
  /** What the hosts have told each seat in private. `phase` is as in "Day 2". */
  hostNotes: z
    .array(z.object({ seat: count, phase: z.string(), words: z.string(), authorId: z.string() }))
    .default(() => []),
  /** What the hosts have written for cards, chats and dawns, oldest first. */
  writings: z.array(writingSchema).default(() => []),
  setup: setupSchema,
  secret: z.string(),
  /** The id, chosen by Discord, that is mixed with the secret to make the seed. */
  startId: z.string().optional(),
  /** As the opening post published it. */
  setupHash: z.string().optional(),
  /** Of the latest log entry. */
  rulesVersion: count.optional(),
  /** Why the latest start did not go through. */
  startProblem: z.string().optional(),
  chatMode: z.enum(["threads", "relay"]).default("threads"),
  /** Which posts can be votes, as the opening post said. Without it, none can. */
  postedVotes: z.enum(["any", "mentions"]).optional(),
  /** The game moved from threads to the relay. */
  hadThreads: z.boolean().optional(),
  /** The hosts who have been let into every chat. A game that began under release 0.1.0 has no list until its next audit. */
  chatHostIds: z.array(z.string()).optional(),
  /** Those who are in an onlookers' chat now. */
  spectators: z.array(person.extend({ spoiled: z.boolean() })).default(() => []),
  /** Everyone who has had the spoilers, even if they have stopped watching. */
  spoiledIds: texts,
  /** The first log entry that the spoiled spectators have not had. */
  spoiledUpTo: count.default(0),
  /** The opening post said that the chats would be opened at the end. */
  promisedChats: z.boolean().optional(),
  /** How much of the chats' text has been kept for then. */
  keptCharacters: count.default(0),
  /** The off-topic channel that players have been told of. */
  announcedOffTopicId: z.string().optional(),
  openedAt: time,
  lastActivityAt: time,
  timing: timing.optional(),
  pause: z.object({ at: time, until: time.optional() }).optional(),
  held: held.optional(),
  /** A clock that runs only while players can post, so that nobody is prodded for a night or a pause. */
  daylight: z.object({ banked: z.number().default(0), runningSince: time.optional() }).prefault({}),
  /** What is kept about the open phase's talk. Each phase starts it afresh. */
  floor: z
    .object({
      /** On the daylight clock: when a majority starts to end the day. */
      majorityAt: time.optional(),
      postsSinceTally: count.default(0),
      /** When the latest of the tallies before the deadline was posted. */
      lastTallyAt: time.optional(),
      capLifted: z.boolean().optional(),
    })
    .prefault({}),
  /** The id of a message in the channel, up to which no post has been missed. */
  postsReadUpTo: z.string().optional(),
  /** How many phases in a row, up to the deadline at `since`, had no input. */
  idle: z.object({ since: time, phases: count }).optional(),
  /** Sentences for the list at the end. Some are secret until then. */
  interventions: texts,
  /** Recent interactions, because Discord may deliver one twice. */
  handledIds: texts,
  /** Keys of the notices that the hosts get only once. They hold ids, and never a name. */
  noticeKeys: texts,
  /** What the hosts have been asked to mend, for as long as it lasts. */
  troubles: texts,
  practice: practice.optional(),
  logLength: count.default(0),
});

export type Details = z.output<typeof detailsSchema>;
export type Participant = Details["players"][number];
export type Activity = Participant["activity"];
export type Setup = Details["setup"];
export type Timing = z.output<typeof timing>;
export type Held = z.output<typeof held>;
export type Practice = z.output<typeof practice>;
export type Finding = z.output<typeof finding>;
