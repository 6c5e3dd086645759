import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openDatabase, ThemeShelf } from "../../src/store/index.js";
import { builtInThemes } from "../../src/themes/index.js";
import { freshDatabaseUrl } from "../support/database.js";

const folder = mkdtempSync(join(tmpdir(), "nightfall-test-"));
const [party] = builtInThemes().filter(({ id }) => id === "party");
let location;
let database;

beforeAll(async () => {
  location = { url: await freshDatabaseUrl(), folder };
  database = await openDatabase(location);
});
afterAll(async () => {
  await database.close();
  rmSync(folder, { recursive: true });
});

test("seeding stores a row for each character, once, however many do it at the same time", async () => {
  await Promise.all([1, 2, 3].map(() => new ThemeShelf(database.db).seed()));
  expect(await database.db.theme.count()).toBe(builtInThemes().length);
  expect(await database.db.roleDefinition.count()).toBe(builtInThemes().flatMap(({ roles }) => roles).length);
});

test("every built-in theme reads back from its rows as it was written", async () => {
  const shelf = new ThemeShelf(database.db);
  for (const { id, key } of await shelf.list(undefined)) {
    expect(await shelf.load(id)).toEqual(builtInThemes().find((theme) => theme.id === key));
  }
});

test("a changed theme is a new version for its server alone, and the old one stays as it was", async () => {
  const shelf = new ThemeShelf(database.db);
  const ownIn = async (guildId) => (await shelf.list(guildId)).find(({ key }) => key === "own");
  await shelf.save({ ...party, id: "own", name: "First" }, "1");
  const first = await ownIn("1");
  expect(await shelf.save({ ...party, id: "own", name: "Second" }, "1")).toEqual({ version: 2, changed: true });
  expect(await ownIn("1")).toMatchObject({ name: "Second", version: 2, builtIn: false });
  expect((await new ThemeShelf(database.db).load(first.id)).name).toBe("First");
  expect(await ownIn("2")).toBeUndefined();
});

test("what was stored is there after reopening, to the millisecond", async () => {
  const at = new Date("2027-07-01T12:34:56.789Z");
  await database.db.heartbeat.create({ data: { shard: 0, at } });
  await database.close();
  database = await openDatabase(location);
  const [{ epoch }] = await database.db
    .$queryRaw`SELECT (extract(epoch FROM at) * 1000)::bigint AS epoch FROM "Heartbeat"`;
  expect(Number(epoch)).toBe(at.getTime());
});

test.skipIf(process.env.TEST_DATABASE_URL)("a data folder that is in use is refused", async () => {
  await expect(openDatabase(location)).rejects.toThrow("another Nightfall process");
});

test("a database whose migration differs from the file is refused", async () => {
  await database.db.$executeRaw`UPDATE _prisma_migrations SET checksum = 'other'`;
  await database.close();
  database = { close() {} };
  await expect(openDatabase(location)).rejects.toThrow("changed after it was applied");
});
