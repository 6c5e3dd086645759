import type { Check } from "./findings.js";

/**
 * Triggers that break the outbox and the log from inside the throwaway database, with the bot unchanged. Each comes
 * with the checks that must notice it.
 */
export const SABOTAGE: {
  what: string;
  noticedBy: Check[];
  table: string;
  timing: string;
  when: string;
  does: string;
}[] = [
  {
    what: "A sign-up DM is marked as sent, unsent",
    noticedBy: ["arrived"],
    table: "Outbox",
    timing: "BEFORE",
    when: `NEW.task#>>'{post,text}' LIKE 'You are signed up%'`,
    does: `NEW.status = 'sent';`,
  },
  {
    what: "A dusk is queued twice",
    noticedBy: ["single"],
    table: "Outbox",
    timing: "AFTER",
    when: `NEW.task#>>'{post,title}' LIKE 'Dusk%'`,
    does: `INSERT INTO "Outbox" ("gameId", lane, task, priority, "dueAt")
      VALUES (NEW."gameId", NEW.lane, NEW.task, NEW.priority, NEW."dueAt");`,
  },
  {
    what: "The opening post goes to the back of its lane",
    noticedBy: ["ordered"],
    table: "Outbox",
    timing: "BEFORE",
    when: `NEW.task#>>'{post,text}' LIKE '%**Schedule:**%'`,
    does: "NEW.id = NEW.id + 1000000;",
  },
  {
    what: "Role cards go to the host",
    noticedBy: ["secrets"],
    table: "Outbox",
    timing: "BEFORE",
    when: `NEW.task#>>'{post,title}' LIKE 'Your role%'`,
    does: `NEW.task = jsonb_set(NEW.task, '{destination,userId}', (SELECT details#>'{hostIds,0}' FROM "Game" WHERE id = NEW."gameId"));`,
  },
  {
    what: "Upkeep of the lock is dropped",
    noticedBy: ["locks"],
    table: "Outbox",
    timing: "BEFORE",
    when: `NEW.task->>'kind' = 'access' AND (NEW.task ? 'recheck' OR EXISTS_RESOLUTION)`,
    does: "RETURN NULL;",
  },
  {
    what: "Everything for the threads is dropped",
    noticedBy: ["threads"],
    table: "Outbox",
    timing: "BEFORE",
    when: `NEW.lane LIKE 'chats %'`,
    does: "RETURN NULL;",
  },
  {
    what: "Votes are logged as somebody else's",
    noticedBy: ["kept", "accepted"],
    table: "LogEntry",
    timing: "BEFORE",
    when: `NEW.input->>'type' = 'vote'`,
    does: `NEW."actorId" = '1';`,
  },
  {
    what: "A resolution is logged twice",
    noticedBy: ["once", "replay"],
    table: "LogEntry",
    timing: "AFTER",
    when: `NEW."stateBefore" IS NOT NULL`,
    does: `INSERT INTO "LogEntry" ("gameId", sequence, at, "rulesVersion", input, events)
      VALUES (NEW."gameId", NEW.sequence + 1000000, NEW.at, NEW."rulesVersion", NEW.input, NEW.events);`,
  },
];

export const SABOTAGE_SQL = SABOTAGE.map(
  ({ table, timing, when, does }, at) => `
    CREATE FUNCTION chaos.sabotage_${at}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN ${does} RETURN NEW; END $$;
    CREATE TRIGGER z_sabotage_${at} ${timing} INSERT ON "${table}" FOR EACH ROW
      WHEN (${when} AND pg_trigger_depth() = 0) EXECUTE FUNCTION chaos.sabotage_${at}();`,
).join("\n");
