// The bot as `nightfall start` wires it, but on the shared clock and with short waits.
import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { pino } from "pino";
import { startBot } from "../../src/discord/bot.js";
import { openDatabase, ThemeShelf } from "../../src/store/index.js";
import { readClock } from "./clock.js";
import type { ProcessSettings } from "./fleet.js";

const TICK_MS = 250;

process.on("disconnect", () => process.exit(0));
const { name, seed, databaseUrl, api, token, shards, clockFile, timeoutMs, leaseMs }: ProcessSettings = JSON.parse(
  process.env.CHAOS_SETTINGS ?? "",
);
const { db } = await openDatabase({ url: `${databaseUrl}?application_name=${name}` });
const log = pino({ level: "warn", base: { name } }, process.stderr);
let secrets = 0;
const bot = await startBot({
  token,
  rest: { api, timeout: timeoutMs, userAgentAppendix: name, globalRequestsPerSecond: Number.POSITIVE_INFINITY },
  hosting: {
    db,
    themes: new ThemeShelf(db),
    log,
    now: (): number => readClock(clockFile),
    newSecret: (): string => createHash("sha256").update(`${seed} ${name} ${secrets++}`).digest("hex"),
  },
  shards,
  leaseMs,
  manualTicks: true,
});
process.send?.("ready");
for (;;) {
  await sleep(TICK_MS);
  await bot.tick().catch((error: unknown) => log.error({ err: error }, "A tick failed"));
}
