import pg from "pg";
import { real } from "../clock.js";
import { machine } from "./machine.js";
import { type Order, type Query, type RawResult, RESOLUTION_NOTICE, type Word } from "./orders.js";

const TIME_LIMIT = /(?<=SET LOCAL \w+_timeout = )\d+/g;
const AS_TEXT = { getTypeParser: () => (text: string) => text };

function say(word: Word): void {
  process.send?.(word);
}

/** A server keeps real time, so the limits that the bot gives it are shortened like the bot's own. */
export function hurryServerLimits(): void {
  pg.Client.prototype.query = new Proxy(pg.Client.prototype.query, {
    apply(query, self, [text, ...rest]): unknown {
      const hurried = typeof text === "string" && text.replace(TIME_LIMIT, (it) => String(Math.ceil(real(Number(it)))));
      return Reflect.apply(query, self, [hurried || text, ...rest]);
    },
  });
}

export function stopInResolutionWhenTold(): void {
  pg.Client.prototype.emit = new Proxy(pg.Client.prototype.emit, {
    apply(emit, self, values): unknown {
      if (machine.stopsInResolution && values[0] === "notice" && values[1].message === RESOLUTION_NOTICE) {
        say({ stoppedInResolution: true });
        // Until it is killed.
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60_000);
      }
      return Reflect.apply(emit, self, values);
    },
  });
}

/** Embedded Postgres has one session, so the run's queries take their turn in the bot's own pool. */
export function answerQueries(): void {
  let pool: pg.Pool | undefined;
  pg.Pool.prototype.connect = new Proxy(pg.Pool.prototype.connect, {
    apply(connect, self, values): unknown {
      pool = self;
      return Reflect.apply(connect, self, values);
    },
  });
  const run = async ({ text, values }: Query): Promise<RawResult> => {
    if (!pool) throw new Error("The bot has not opened its database.");
    const { fields = [], rows = [], rowCount } = await pool.query({ text, values, rowMode: "array", types: AS_TEXT });
    return { fields, rows, rowCount };
  };
  process.on("message", (order: Order) => {
    if (!("query" in order)) return;
    const { id } = order.query;
    run(order.query).then(
      (result) => say({ id, result }),
      (error: unknown) => say({ id, error: String(error) }),
    );
  });
}
