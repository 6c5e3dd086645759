import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { startStandIn } from "../../src/stand-in/index.js";
import { nightfall, scratchFolder } from "../support/process.js";

const cwd = scratchFolder();
const PATIENT = { timeout: 90_000, interval: 100 };
const RUNNING = "Nightfall is running";

afterAll(() => rmSync(cwd, { recursive: true }));

/** `arrange` prepares Discord before the process starts, and what it returns is passed on. */
async function start(arrange = (_discord) => {}, env = {}, through = []) {
  const discord = await startStandIn();
  const arranged = arrange(discord);
  const run = nightfall(["start"], {
    cwd,
    through,
    env: { DISCORD_API_URL: discord.apiUrl, DISCORD_TOKEN: discord.token, ...env },
  });
  onTestFinished(async () => {
    run.child.kill("SIGKILL");
    await run.ended;
    await discord.close();
  });
  return { discord, run, arranged };
}

async function expectToEndOnSigterm(run) {
  run.child.kill("SIGTERM");
  expect(await Promise.race([run.ended, sleep(20_000, "still running", { ref: false })])).toBe(0);
}

test("after a 502 at login it tries again with longer waits, leaves no connection behind, and identifies once a shard", async () => {
  const { discord, run, arranged: mend } = await start((it) => it.refuseGateway(502), { SHARD_COUNT: "2" });
  await expect
    .poll(() => run.stdout + run.stderr, PATIENT)
    .toMatch(/502\. Trying again in 4 seconds|Could not log in.*502\.\n/);
  expect(run.stdout).toContain("Trying again in 2 seconds");
  await sleep(1500);
  expect(discord.gatewayCounts().connections).toBeLessThanOrEqual(4);
  mend();
  await expect.poll(() => run.stdout, PATIENT).toContain(RUNNING);
  expect(discord.gatewayCounts().identifies).toBe(2);
  await expectToEndOnSigterm(run);
}, 120_000);

test.each([502, "nothing"])(
  "SIGTERM ends a login to which the gateway answers %s",
  async (answer) => {
    const { discord, run } = await start((it) => it.refuseGateway(answer));
    await expect.poll(() => discord.gatewayCounts().connections, PATIENT).toBeGreaterThan(0);
    await expectToEndOnSigterm(run);
  },
  120_000,
);

test("SIGTERM ends a start-up that is waiting for Discord's API", async () => {
  const { run, arranged } = await start((it) => it.hold({ method: "PUT", path: /\/commands$/ }));
  await arranged.reached;
  await expectToEndOnSigterm(run);
  expect(run.stdout).not.toContain(RUNNING);
}, 120_000);

test("SIGTERM ends a bot whose gateway is silent", async () => {
  const { discord, run } = await start();
  await expect.poll(() => run.stdout, PATIENT).toContain(RUNNING);
  discord.silenceGateway();
  await expectToEndOnSigterm(run);
}, 120_000);

const FILL_THE_PIPE = `--import=data:text/javascript,process.stdout.write('x'.repeat(900000))`;

test.each([
  ["is on a full disk", {}, ["sh", "-c", 'exec "$@" >/dev/full', "sh"]],
  ["is a pipe that nobody reads", { NODE_OPTIONS: FILL_THE_PIPE }, []],
])("a bot whose log %s goes on, and ends on SIGTERM", async (_, env, through) => {
  // The refused login gives it something to log.
  const { discord, run, arranged: mend } = await start((it) => it.refuseGateway(502), env, through);
  run.child.stdout.pause();
  await expect.poll(() => discord.gatewayCounts().connections, PATIENT).toBeGreaterThan(0);
  mend();
  await expect.poll(() => discord.gatewayCounts().identifies, { timeout: 30_000 }).toBe(1);
  await expectToEndOnSigterm(run);
});
