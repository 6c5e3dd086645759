import type { OutboxRow } from "../store/index.js";
import type { Hosting } from "./context.js";
import type { Task } from "./tasks.js";

const LEASE_SECONDS = 20;
const BATCH = 200;

export type QueuedTask = Omit<OutboxRow, "task"> & { task: Task };

/** The outbox as a deliverer sees it. A lease on a lane keeps other processes out, and lapses if its owner dies. */
export class OutboxQueue {
  constructor(
    private readonly hosting: Hosting,
    private readonly owner: string,
  ) {}

  /** Leases up to `most` lanes that have something due: the most urgent first, then the longest waiting. */
  async claimLanes(most: number, busy: string[]): Promise<string[]> {
    const rows = await this.hosting.db.$queryRaw<{ lane: string }[]>`
      INSERT INTO "LaneLease" (lane, owner, until)
      SELECT lane, ${this.owner}, now() + make_interval(secs => ${LEASE_SECONDS}) FROM (
        SELECT lane FROM "Outbox" o
        WHERE status = 'pending' AND "dueAt" <= ${new Date(this.hosting.now())} AND lane <> ALL (${busy}::text[])
          AND NOT EXISTS (SELECT FROM "LaneLease" l WHERE l.lane = o.lane AND l.until > now() AND l.owner <> ${this.owner})
        GROUP BY lane ORDER BY min(priority), min(id) LIMIT ${most}
      ) due ORDER BY lane
      ON CONFLICT (lane) DO UPDATE SET owner = excluded.owner, until = excluded.until
        WHERE "LaneLease".until <= now() OR "LaneLease".owner = excluded.owner
      RETURNING lane`;
    return rows.map((row) => row.lane);
  }

  async renew(lanes: string[]): Promise<void> {
    if (lanes.length === 0) return;
    await this.hosting.db.$executeRaw`
      UPDATE "LaneLease" SET until = now() + make_interval(secs => ${LEASE_SECONDS})
      WHERE owner = ${this.owner} AND lane = ANY (${lanes}::text[])`;
  }

  async release(lane: string): Promise<void> {
    await this.hosting.db.laneLease.deleteMany({ where: { lane, owner: this.owner } });
  }

  /** What is due in a lane, oldest first. Posts behind one that is waiting to be retried wait with it. */
  async due(lane: string): Promise<QueuedTask[]> {
    const { db } = this.hosting;
    const now = new Date(this.hosting.now());
    await db.$executeRaw`
      UPDATE "Outbox" later SET "dueAt" = waiting."dueAt" FROM (
        SELECT id, "dueAt" FROM "Outbox"
        WHERE lane = ${lane} AND status = 'pending' AND "dueAt" > ${now} AND task->>'kind' = 'post' ORDER BY id LIMIT 1
      ) waiting
      WHERE later.lane = ${lane} AND later.status = 'pending' AND later.id > waiting.id
        AND later."dueAt" <= ${now} AND later.task->>'kind' = 'post'`;
    const rows = await db.outbox.findMany({
      where: { lane, status: "pending", dueAt: { lte: now } },
      orderBy: { id: "asc" },
      take: BATCH,
    });
    return rows as unknown as QueuedTask[];
  }

  async hasDue(lane: string): Promise<boolean> {
    const where = { lane, status: "pending" as const, dueAt: { lte: new Date(this.hosting.now()) } };
    return (await this.hosting.db.outbox.findFirst({ where, select: { id: true } })) !== null;
  }

  /** Written before the request, so that after a crash the next try knows that one may have gone out. */
  async noteAttempt(row: QueuedTask): Promise<void> {
    const firstTriedAt = row.firstTriedAt ?? new Date(this.hosting.now());
    await this.hosting.db.outbox.updateMany({
      where: { id: row.id },
      data: { attempts: row.attempts + 1, firstTriedAt },
    });
  }

  async finishPost(row: QueuedTask, messageId: string | undefined): Promise<void> {
    await this.hosting.db.outbox.updateMany({
      where: { id: row.id },
      data: { status: messageId === undefined ? "refused" : "sent", messageId },
    });
  }

  async remove(rows: QueuedTask[]): Promise<void> {
    await this.hosting.db.outbox.deleteMany({ where: { id: { in: rows.map((row) => row.id) } } });
  }

  async retryIn(row: QueuedTask, delay: number): Promise<void> {
    const data = { attempts: row.attempts + 1, dueAt: new Date(this.hosting.now() + delay) };
    await this.hosting.db.outbox.updateMany({ where: { id: row.id }, data });
  }

  /** Which of these messages already stand for another row. */
  async accountedFor(lane: string, messageIds: string[]): Promise<string[]> {
    const where = { lane, status: "sent" as const, messageId: { in: messageIds } };
    const rows = await this.hosting.db.outbox.findMany({ where, select: { messageId: true } });
    return rows.flatMap((row) => row.messageId ?? []);
  }
}
