import { json, type OutboxRow } from "../../store/index.js";
import { type Hosting, MINUTE } from "../basics/index.js";
import { PRIORITY, type Task } from "../game/index.js";

const BATCH = 200;

export type QueuedTask = Omit<OutboxRow, "task"> & { task: Task };

/** Whether a request may have gone out for this row. Its `attempts` leave out those that ended in a rate limit. */
export function wasTried({ attempts, firstTriedAt }: QueuedTask): boolean {
  return attempts > 0 || firstTriedAt !== null;
}

export interface Claim {
  lane: string;
  priority: number;
}

/** The outbox as a deliverer sees it. A lease on a lane keeps other processes out, and lapses if its owner dies. */
export class OutboxQueue {
  constructor(
    private readonly hosting: Hosting,
    readonly owner: string,
    private readonly leaseMs: number,
  ) {}

  /**
   * Leases up to `most` lanes that have something due, and no more than `mostReminders` of the least urgent kind.
   * The most urgent go first; then games take turns, counting the lanes that each is being served in already.
   */
  claimLanes(most: number, mostReminders: number, busy: string[]): Promise<Claim[]> {
    // One that ends later than this was taken before the database's clock was set back, and its owner may be gone.
    const furthest = (this.leaseMs + MINUTE) / 1000;
    return this.hosting.db.$queryRaw<Claim[]>`
      WITH due AS (
        SELECT o.lane, min(o."gameId") AS game, min(o.priority) AS priority, min(o.id) AS oldest,
          o.lane = ANY (${busy}::text[]) OR bool_or(l.lane IS NOT NULL) AS served
        FROM "Outbox" o LEFT JOIN "LaneLease" l ON l.lane = o.lane AND l.owner <> ${this.owner}
          AND l.until > now() AND l.until <= now() + make_interval(secs => ${furthest})
        WHERE o.status = 'pending' AND o."dueAt" <= ${new Date(this.hosting.now())} GROUP BY o.lane
      ), turns AS (
        SELECT *, row_number() OVER (PARTITION BY game ORDER BY served DESC, priority, oldest) AS turn FROM due
      ), front AS (
        SELECT lane, priority, turn, oldest FROM turns WHERE NOT served ORDER BY priority, turn, oldest LIMIT ${most}
      ), chosen AS (
        SELECT lane, priority, row_number() OVER (PARTITION BY priority ORDER BY turn, oldest) AS place FROM front
      ), leased AS (
        INSERT INTO "LaneLease" (lane, owner, until)
        SELECT lane, ${this.owner}, now() + make_interval(secs => ${this.leaseMs / 1000}) FROM chosen
        WHERE priority < ${PRIORITY.reminder} OR place <= ${mostReminders} ORDER BY lane
        ON CONFLICT (lane) DO UPDATE SET owner = excluded.owner, until = excluded.until
          WHERE "LaneLease".until <= now() OR "LaneLease".owner = excluded.owner
            OR "LaneLease".until > now() + make_interval(secs => ${furthest})
        RETURNING lane
      ) SELECT lane, priority FROM leased JOIN chosen USING (lane) ORDER BY priority, place`;
  }

  /** Returns the lanes that are still this process's. */
  async renew(lanes: string[]): Promise<string[]> {
    const rows = await this.hosting.db.$queryRaw<{ lane: string }[]>`
      UPDATE "LaneLease" SET until = now() + make_interval(secs => ${this.leaseMs / 1000})
      WHERE owner = ${this.owner} AND lane = ANY (${lanes}::text[]) RETURNING lane`;
    return rows.map((row) => row.lane);
  }

  async release(lane: string): Promise<void> {
    await this.hosting.db.laneLease.deleteMany({ where: { lane, owner: this.owner } });
  }

  /** What is due in a lane, oldest first. Posts behind one that is waiting to be retried wait with it. */
  async due(lane: string): Promise<QueuedTask[]> {
    const { db } = this.hosting;
    const now = new Date(this.hosting.now());
    // One statement, so that a post committed meanwhile cannot slip past the one that waits.
    return db.$queryRaw<QueuedTask[]>`
      WITH waiting AS (
        SELECT id, "dueAt" FROM "Outbox"
        WHERE lane = ${lane} AND status = 'pending' AND "dueAt" > ${now} AND task->>'kind' = 'post' ORDER BY id LIMIT 1
      ), held AS (
        UPDATE "Outbox" later SET "dueAt" = waiting."dueAt" FROM waiting
        WHERE later.lane = ${lane} AND later.status = 'pending' AND later.id > waiting.id
          AND later."dueAt" <= ${now} AND later.task->>'kind' = 'post'
      )
      SELECT id, "gameId", lane, task, priority, status::text, "dueAt", attempts, "firstTriedAt", "messageId"
      FROM "Outbox" o WHERE lane = ${lane} AND status = 'pending' AND "dueAt" <= ${now}
        AND NOT (task->>'kind' = 'post' AND EXISTS (SELECT FROM waiting WHERE waiting.id < o.id))
      ORDER BY id LIMIT ${BATCH}`;
  }

  async hasDue(lane: string): Promise<boolean> {
    const where = { lane, status: "pending" as const, dueAt: { lte: new Date(this.hosting.now()) } };
    return (await this.hosting.db.outbox.findFirst({ where, select: { id: true } })) !== null;
  }

  /**
   * Written before any request, so that after a crash the next try knows that one may have gone out.
   * Returns false if the row or its lane has passed into other hands.
   */
  async begin({ id, lane }: QueuedTask): Promise<boolean> {
    const count = await this.hosting.db.$executeRaw`
      UPDATE "Outbox" SET attempts = attempts + 1,
        "firstTriedAt" = coalesce("firstTriedAt", ${new Date(this.hosting.now())})
      WHERE id = ${id} AND lane = ${lane} AND status = 'pending'
        AND EXISTS (SELECT FROM "LaneLease" WHERE lane = ${lane} AND owner = ${this.owner})`;
    return count > 0;
  }

  async finishPost({ id, lane }: QueuedTask, messageId: string | undefined): Promise<void> {
    await this.hosting.db.outbox.updateMany({
      where: { id, lane, status: "pending" },
      data: { status: messageId === undefined ? "refused" : "sent", messageId },
    });
  }

  /** Returns false if another process has struck any of them off already. */
  async remove(rows: QueuedTask[]): Promise<boolean> {
    const { count } = await this.hosting.db.outbox.deleteMany({ where: { id: { in: rows.map((row) => row.id) } } });
    return count === rows.length;
  }

  async retryIn({ id, lane }: QueuedTask, delay: number): Promise<void> {
    const data = { dueAt: new Date(this.hosting.now() + delay) };
    await this.hosting.db.outbox.updateMany({ where: { id, lane, status: "pending" }, data });
  }

  /** Waiting for a rate limit is no failed attempt, so this takes back the one that `begin` counted. */
  async waitOut({ id, lane, attempts }: QueuedTask, delay: number): Promise<void> {
    const data = { dueAt: new Date(this.hosting.now() + delay), attempts };
    await this.hosting.db.outbox.updateMany({ where: { id, lane, status: "pending" }, data });
  }

  /** Whether the same upkeep has been tried for this game, and will be again. */
  hasWaitingTwin(row: QueuedTask): Promise<boolean> {
    return this.hasTwin(row, { attempts: { gt: 0 } });
  }

  /** Whether the same upkeep has met nothing but a rate limit, and is waiting it out. */
  hasLimitedTwin(row: QueuedTask): Promise<boolean> {
    return this.hasTwin(row, { attempts: 0, firstTriedAt: { not: null }, dueAt: { gt: new Date(this.hosting.now()) } });
  }

  hasLaterTwin(row: QueuedTask): Promise<boolean> {
    return this.hasTwin(row, { id: { gt: row.id } });
  }

  private async hasTwin({ id, gameId, lane, task }: QueuedTask, also: object): Promise<boolean> {
    const where = { id: { not: id }, gameId, lane, status: "pending" as const, task: { equals: json(task) }, ...also };
    return (await this.hosting.db.outbox.findFirst({ where, select: { id: true } })) !== null;
  }

  /** Whether an earlier game in this channel has yet to give it back. */
  async awaitsUnlocking({ lane, gameId }: QueuedTask): Promise<boolean> {
    const task = { path: ["kind"], equals: "access" };
    const where = { lane, status: "pending" as const, gameId: { not: gameId }, task };
    return (await this.hosting.db.outbox.findFirst({ where, select: { id: true } })) !== null;
  }

  /** Which of these messages already stand for another row. */
  async accountedFor(gameId: number, messageIds: string[]): Promise<string[]> {
    const where = { gameId, status: "sent" as const, messageId: { in: messageIds } };
    const rows = await this.hosting.db.outbox.findMany({ where, select: { messageId: true } });
    return rows.flatMap((row) => row.messageId ?? []);
  }
}
