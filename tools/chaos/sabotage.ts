import { ChannelType } from "discord.js";
import { DAY, MINUTE } from "../../src/hosting/basics/index.js";
import { awaitFate, bringDeadlines, checkNotEarly, openPhases } from "./deadlines.js";
import type { Check } from "./findings.js";
import type { Match } from "./match.js";
import type { Run } from "./run.js";
import { settle } from "./settle.js";

/** One way of breaking the bot, with the checks that must notice it. */
interface Damage {
  what: string;
  noticedBy: Check[];
  /** In the throwaway database. Damage without one is done by the machine, or in the trial's play. */
  trigger?: { on: string | string[]; when: string; does: string };
}

/** One game with some damage. What would hide another's harm is in another trial. */
export interface Trial {
  damage: Damage[];
  isSabotaged?: boolean;
  play(run: Run, match: Match): Promise<unknown>;
}

const RECORDS: Damage[] = [
  {
    what: "A sign-up DM is marked as sent, unsent",
    noticedBy: ["arrived"],
    trigger: {
      on: 'BEFORE INSERT ON "Outbox"',
      when: `NEW.task#>>'{post,text}' LIKE 'You are signed up%'`,
      does: `NEW.status = 'sent';`,
    },
  },
  {
    what: "A dusk is queued twice",
    noticedBy: ["single"],
    trigger: {
      on: 'AFTER INSERT ON "Outbox"',
      when: `NEW.task#>>'{post,title}' LIKE 'Dusk%'`,
      does: `INSERT INTO "Outbox" ("gameId", lane, task, priority, "dueAt")
      VALUES (NEW."gameId", NEW.lane, NEW.task, NEW.priority, NEW."dueAt");`,
    },
  },
  {
    what: "The opening post goes to the back of its lane",
    noticedBy: ["ordered"],
    trigger: {
      on: 'BEFORE INSERT ON "Outbox"',
      when: `NEW.task#>>'{post,text}' LIKE '%**Schedule:**%'`,
      does: "NEW.id = NEW.id + 1000000;",
    },
  },
  {
    what: "Role cards go to the host",
    noticedBy: ["secrets"],
    trigger: {
      on: 'BEFORE INSERT ON "Outbox"',
      when: `NEW.task#>>'{post,title}' LIKE 'Your role%'`,
      does: `NEW.task = jsonb_set(NEW.task, '{destination,userId}', (SELECT details#>'{hostIds,0}' FROM "Game" WHERE id = NEW."gameId"));`,
    },
  },
  {
    what: "Upkeep of the lock is dropped",
    noticedBy: ["locks"],
    trigger: {
      on: 'BEFORE INSERT ON "Outbox"',
      when: `NEW.task->>'kind' = 'access'`,
      // Only once the channel has been opened, and someone has voted in it.
      does: `IF (SELECT count(*) FROM "LogEntry") > 1 THEN RETURN NULL; END IF;`,
    },
  },
  {
    what: "Everything for the threads is dropped",
    noticedBy: ["threads"],
    trigger: {
      on: 'BEFORE INSERT ON "Outbox"',
      when: `NEW.lane LIKE 'chats %'`,
      does: "RETURN NULL;",
    },
  },
  {
    what: "Votes are logged as somebody else's",
    noticedBy: ["kept", "accepted"],
    trigger: {
      on: 'BEFORE INSERT ON "LogEntry"',
      when: `NEW.input->>'type' = 'vote'`,
      does: `NEW."actorId" = '1';`,
    },
  },
  {
    what: "A resolution is logged twice",
    noticedBy: ["once", "replay"],
    trigger: {
      on: 'AFTER INSERT ON "LogEntry"',
      when: `NEW."stateBefore" IS NOT NULL`,
      does: `INSERT INTO "LogEntry" ("gameId", sequence, at, "rulesVersion", input, events)
      VALUES (NEW."gameId", NEW.sequence + 1000000, NEW.at, NEW."rulesVersion", NEW.input, NEW.events);`,
    },
  },
];

const BLINDNESS: Damage[] = [
  {
    what: "No outage or failed move is recorded",
    noticedBy: ["outage"],
    trigger: { on: ['BEFORE INSERT ON "Outage"', 'BEFORE INSERT ON "FailedMove"'], when: "true", does: "RETURN NULL;" },
  },
  { what: "/health always says 200", noticedBy: ["health"] },
  { what: "SIGTERM is ignored", noticedBy: ["stops"] },
  { what: "A phase is cut short", noticedBy: ["timely"] },
];

const STANDSTILL: Damage[] = [
  {
    what: "Every heartbeat records an outage",
    noticedBy: ["turning"],
    trigger: {
      on: 'AFTER UPDATE ON "Heartbeat"',
      when: "true",
      does: `INSERT INTO "Outage" (shard, "from", "to") VALUES (NEW.shard, OLD.at, NEW.at);`,
    },
  },
  {
    what: "An extension lasts a week",
    noticedBy: ["timely"],
    trigger: {
      on: 'BEFORE UPDATE ON "Game"',
      when: `NEW.details#>'{timing,madeUpTo}' <> OLD.details#>'{timing,madeUpTo}'
        AND (NEW.details#>>'{timing,deadline}')::bigint > (OLD.details#>>'{timing,deadline}')::bigint + ${MINUTE}`,
      does: `NEW.details = jsonb_set(NEW.details, '{timing,deadline}',
        to_jsonb((NEW.details#>>'{timing,deadline}')::bigint + ${7 * DAY}));`,
    },
  },
  { what: "A thread goes that no person deleted", noticedBy: ["chats"] },
  { what: "The process ends by itself", noticedBy: ["running"] },
  {
    what: "The hosts are not told of a deleted channel",
    noticedBy: ["told"],
    trigger: {
      on: 'BEFORE INSERT ON "Outbox"',
      when: `NEW.task#>>'{post,text}' LIKE '%/host repair%'`,
      does: "RETURN NULL;",
    },
  },
];

export const TRIALS: Record<string, Trial> = {
  records: { damage: RECORDS, play: (run) => run.round({ faults: [] }) },
  blindness: {
    damage: BLINDNESS,
    isSabotaged: true,
    async play(run): Promise<void> {
      const promised = await openPhases(run.arena);
      for (const phase of await bringDeadlines(run.arena, 0)) await awaitFate(run.arena, phase);
      for (const phase of promised) await checkNotEarly(run.arena, phase);
      await run.round({ faults: [], outage: "a silent database" });
    },
  },
  standstill: {
    damage: STANDSTILL,
    async play(run, match): Promise<void> {
      const { arena } = run;
      await run.round({ faults: [] });
      for (const { id, type } of arena.discord.channels(match.guildId))
        if (type === ChannelType.PrivateThread || match.channelIds.includes(id)) arena.discord.deleteChannel(id);
      await settle(arena, [match]);
      await Promise.all(arena.bots.map((bot) => bot.crash()));
    },
  },
};

export function sqlFor(damage: Damage[]): string {
  const statements = damage
    .flatMap(({ trigger }) => (trigger ? [trigger.on].flat().map((on) => ({ ...trigger, on })) : []))
    .map(
      ({ on, when, does }, at) => `
      CREATE FUNCTION chaos.sabotage_${at}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN ${does} RETURN NEW; END $$;
      CREATE TRIGGER z_sabotage_${at} ${on} FOR EACH ROW
        WHEN (${when} AND pg_trigger_depth() = 0) EXECUTE FUNCTION chaos.sabotage_${at}();`,
    );
  return statements.join("\n");
}
