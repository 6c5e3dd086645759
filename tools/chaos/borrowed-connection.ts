import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { PrismaClient } from "../../src/generated/prisma/client.js";
import type { Db } from "../../src/store/index.js";
import type { BotProcess } from "./bot-process.js";

/** A client for the embedded Postgres inside a bot. It has no transactions, and works only while that process runs. */
export function borrowConnection(bot: BotProcess): Db {
  const query = async ({ text, values, types = pg.types }: pg.QueryConfig): Promise<object> => {
    const { fields, rows, rowCount } = await bot.query({ text, values });
    const parsers = fields.map(({ dataTypeID }) => types.getTypeParser(dataTypeID, "text"));
    const parsed = rows.map((row) => row.map((value, at) => (value === null ? null : parsers[at]?.(value))));
    return { fields, rows: parsed, rowCount };
  };
  return new PrismaClient({ adapter: new PrismaPg(Object.assign(new pg.Pool(), { query })) });
}
