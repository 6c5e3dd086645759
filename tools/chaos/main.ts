import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { closeArenas } from "./arena.js";
import { bundleBot } from "./bundle.js";
import { type Campaign, runCampaign } from "./campaign.js";
import { proveChecks } from "./proof.js";

// A run spends most of its time waiting for an outage to pass, so the long one has several going at once.
const LONG: Campaign = {
  goal: { faults: 1000, ofEachKind: 30 },
  arenas: { server: [2, 2, 1], embedded: [1] },
  rounds: 120,
};
const SHORT: Campaign = { goal: { faults: 30, ofEachKind: 1 }, arenas: { server: [2], embedded: [1] }, rounds: 20 };
const FOLDER = fileURLToPath(new URL("../../.cache/chaos/", import.meta.url));

const { short, sabotage, seed } = new Command("chaos")
  .description("Play games against real bot processes while breaking things. docs/reliability.md has the method.")
  .option("--short", "every kind of fault at least once, for CI")
  .option("--sabotage", "only show that the checks can fail")
  .option("--seed <seed>", "any text; it chooses the faults and the players' moves", "1")
  .parse()
  .opts<{ short?: boolean; sabotage?: boolean; seed: string }>();

// The bots exit when this process does. The Postgres servers would not.
process.once("SIGINT", () => void closeArenas().finally(() => process.exit(130)));
process.once("SIGTERM", () => void closeArenas().finally(() => process.exit(143)));
let isClean = false;
try {
  await bundleBot();
  isClean = (await proveChecks(FOLDER, seed)) && (sabotage || (await runCampaign(short ? SHORT : LONG, FOLDER, seed)));
} catch (error) {
  console.error(error);
}
await closeArenas();
// After an error, the games of the other arenas would play on.
process.exit(isClean ? 0 : 1);
