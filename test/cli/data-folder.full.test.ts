import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import dotenv from "dotenv";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startStandIn } from "../../src/stand-in/index.js";
import { holdsDatabase, openDatabase, rotateBackups } from "../../src/store/index.js";
import { filesIn } from "../support/data-folder.js";
import { nightfall, scratchFolder } from "../support/process.js";

const PATIENT = { timeout: 60_000, interval: 50 };
const HOUR = 3_600_000;
const projectFile = (name) => fs.readFileSync(new URL(`../../${name}`, import.meta.url), "utf8");
let discord;

beforeAll(async () => {
  discord = await startStandIn();
});
afterAll(() => discord.close());

function newFolder() {
  const folder = scratchFolder();
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

function begin(args, { env, ...options }) {
  const run = nightfall(args, {
    ...options,
    env: { ...env, DISCORD_API_URL: discord.apiUrl, DISCORD_TOKEN: discord.token },
  });
  onTestFinished(() => run.child.kill("SIGKILL"));
  return run;
}

async function cli(args, options) {
  const run = begin(args, options);
  return { status: await run.ended, said: run.stdout + run.stderr };
}

async function runningBot(options) {
  const run = begin(["start"], options);
  await expect.poll(() => run.stdout + run.stderr, PATIENT).not.toBe("");
  await expect.poll(() => run.stdout + run.stderr).toContain("Nightfall is running");
  return run;
}

/** Settings that run this code in the process before the command, with node:fs as `fs`. */
function withDisk(code) {
  const module = `import fs from "node:fs"; import { syncBuiltinESMExports } from "node:module"; ${code}; syncBuiltinESMExports()`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(module)}` };
}

test("every command leaves a damaged folder alone and names the newest backup, and what it says to do works", async () => {
  const cwd = newFolder();
  const folder = join(cwd, "data");
  const { db, pool, close } = await openDatabase({ folder });
  for (const hour of [1, 2]) {
    await db.server.create({ data: { guildId: String(hour) } });
    await rotateBackups(pool, { folder: join(folder, "backups"), everyHours: 1, kept: 9 }, hour * HOUR);
  }
  await close();
  fs.rmSync(join(folder, "pg", "PG_VERSION"));
  const before = filesIn(folder);
  const newest = "data/backups/rotating-19700101T020000Z.backup.gz";
  for (const args of [["start"], ["backup"], ["doctor"], ["restore", newest], ["erase", "123456789012345678"]]) {
    const { status, said } = await cli(args, { cwd });
    expect(said).toContain("is damaged: pg/PG_VERSION is missing");
    expect(said).toContain(`move the folder "data/pg" somewhere else, then run: nightfall restore "${newest}"`);
    expect(status).toBe(args[0] === "doctor" ? 1 : 2);
    expect(filesIn(folder)).toEqual(before);
  }

  fs.renameSync(join(folder, "pg"), join(cwd, "damaged"));
  // Neither a mistyped restore nor a supervisor that starts the bot meanwhile makes an empty database.
  expect((await cli(["restore", "mistyped"], { cwd })).said).toContain("there is no such file");
  expect(await cli(["start"], { cwd })).toEqual({ status: 2, said: expect.stringContaining(`restore "${newest}"`) });
  expect((await cli(["restore", newest], { cwd })).status).toBe(0);
  const restored = await openDatabase({ folder });
  onTestFinished(() => restored.close());
  expect(await restored.db.server.count()).toBe(2);
}, 300_000);

test("a first start that is killed halfway leaves no database, and the next one runs", async () => {
  const cwd = newFolder();
  const env = withDisk(`const write = fs.writeFileSync; let files = 0;
    fs.writeFileSync = (path, ...rest) =>
      String(path).includes("data/pg") && ++files === 200 ? process.kill(process.pid, "SIGKILL") : write(path, ...rest)`);
  expect(await cli(["start"], { cwd, env })).toEqual({ status: null, said: "" });
  expect(holdsDatabase(join(cwd, "data"))).toBe(false);
  await runningBot({ cwd });
});

test("a bot whose disk fills up exits and says so, and runs again once there is room", async () => {
  const cwd = newFolder();
  const env = withDisk(`const write = fs.writeSync;
    fs.writeSync = (file, ...rest) => {
      if (fs.existsSync("full") && fs.fstatSync(file).isFile()) throw Object.assign(new Error(), { code: "ENOSPC" });
      return write(file, ...rest);
    }`);
  const bot = await runningBot({ cwd, env });
  fs.writeFileSync(join(cwd, "full"), "");
  expect(await bot.ended).not.toBe(0);
  expect(bot.stderr).toMatch(/data folder .*No space left on device/);
  await runningBot({ cwd });
});

test("laid out as in the image, with .env.example's settings, the bot and a backup with no path write to the volume", async () => {
  const root = newFolder();
  const rooted = (text) => text.replace(/(?<=[ =])\/(?=app|data)/g, `${root}/`);
  const image = rooted(projectFile("Dockerfile").split("\nFROM ").at(-1));
  const instruction = (name) => image.match(new RegExp(`^${name} (.*)`, "m"))[1];
  const cwd = instruction("WORKDIR");
  fs.mkdirSync(cwd);
  execFileSync("sh", ["-c", instruction("RUN").replace("node:node", String(process.getuid()))]);
  // The image's user owns nothing but the volume. Root is held to that by taking its exemption away.
  fs.chmodSync(cwd, 0o555);
  onTestFinished(() => fs.chmodSync(cwd, 0o755));
  const through = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] : [];
  const env = dotenv.parse(`${instruction("ENV").replaceAll(" ", "\n")}\n${projectFile(".env.example")}`);

  const bot = await runningBot({ cwd, env, through });
  bot.child.kill("SIGTERM");
  expect(await bot.ended).toBe(0);
  expect(holdsDatabase(instruction("VOLUME"))).toBe(true);
  expect(await cli(["backup"], { cwd, env, through })).toEqual({ status: 0, said: expect.stringContaining("Saved") });
  expect(fs.readdirSync(join(instruction("VOLUME"), "backups"))).toContainEqual(expect.stringMatching(/^nightfall-/));
});

test("a database that opens, and then cannot store the themes, ends the start with the cause in one line", async () => {
  const cwd = newFolder();
  const { pool, close } = await openDatabase({ folder: join(cwd, "data") });
  await pool.query(`
    CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
    CREATE TRIGGER refuse BEFORE INSERT ON "Theme" EXECUTE FUNCTION refuse()`);
  await close();
  expect(await cli(["start"], { cwd })).toEqual({
    status: 2,
    said: `The data folder "data" (DATA_DIR) cannot be used: the database's disk is full.\n`,
  });
}, 120_000);
