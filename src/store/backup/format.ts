import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { z } from "zod";

// A backup is gzipped lines of JSON: a header; for each table its heading, then its rows; and an ending.
export const FORMAT = "nightfall-backup";
export const FORMAT_VERSION = 1;
const LONGEST_LINE = 64 * 1024 * 1024;
const FOREIGN = "it is not a Nightfall backup";
export const DAMAGED = "it is cut short or damaged";

/** The file is at fault, and the message completes "it cannot be restored: ...". */
export class BadBackup extends Error {}

const headerSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  madeAt: z.iso.datetime(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
});

const lineSchema = z.union([
  // Postgres's own text for each value, which loses nothing, whatever the type.
  z.array(z.string().nullable()),
  z.object({ table: z.string(), columns: z.array(z.string()), counters: z.record(z.string(), z.string()) }),
  z.object({ end: z.literal(true), rows: z.int() }),
]);

export type Header = z.infer<typeof headerSchema>;
export type Line = z.infer<typeof lineSchema>;

export interface OpenBackup {
  header: Header;
  lines: AsyncIterable<Line>;
  close(): Promise<unknown>;
}

/** Reads the header now, and the rest as it is asked for. */
export async function openBackup(file: string): Promise<OpenBackup> {
  const texts = linesOf(file);
  const close = (): Promise<unknown> => texts.return();
  async function* lines(): AsyncGenerator<Line> {
    for await (const text of texts) yield parse(lineSchema, text, DAMAGED);
  }
  try {
    const first = (await texts.next()).value ?? "";
    const { version } = parse(headerSchema.pick({ format: true, version: true }), first, FOREIGN);
    if (version !== FORMAT_VERSION) throw new BadBackup(`a newer Nightfall made it (format ${version})`);
    return { header: parse(headerSchema, first, DAMAGED), lines: lines(), close };
  } catch (error) {
    await close();
    throw error;
  }
}

function parse<T>(schema: z.ZodType<T>, text: string, problem: string): T {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new BadBackup(problem);
  }
}

// Not node:readline, which has no limit on a line's length and also splits at U+2028.
async function* linesOf(file: string): AsyncGenerator<string, void> {
  const text = pipeline(createReadStream(file), createGunzip(), () => {}).setEncoding("utf8");
  let rest = "";
  let begun = false;
  try {
    for await (const chunk of text as AsyncIterable<string>) {
      const parts = chunk.split("\n");
      parts[0] = rest + parts[0];
      rest = parts.pop() ?? "";
      if (rest.length > LONGEST_LINE) throw new BadBackup(begun ? DAMAGED : FOREIGN);
      begun ||= parts.length > 0;
      yield* parts;
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code?.startsWith("Z_")) throw new BadBackup(message === "incorrect header check" ? FOREIGN : DAMAGED);
    throw new BadBackup(code === "ENOENT" ? "there is no such file" : message);
  }
}
