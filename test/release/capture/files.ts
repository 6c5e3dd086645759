import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { parse } from "dotenv";
import { builtInThemes } from "../../../src/themes/index.js";
import { nightfall } from "../../support/process.js";
import { commandLine, settingsFrom } from "./operating.js";

const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

/** For each variable, a value other than its default. They are only parsed: nothing connects to them. */
const VARIABLES = {
  DISCORD_TOKEN: "not-a-token",
  DATABASE_URL: "postgresql://nightfall@127.0.0.1:5432/nightfall",
  DATA_DIR: "elsewhere",
  MESSAGE_CONTENT_INTENT: "true",
  SHARD_COUNT: "8",
  SHARD_IDS: "4-7",
  LOG_LEVEL: "WARN",
  DISCORD_API_URL: "http://127.0.0.1:8080/api/v10",
  METRICS_PORT: "9100",
  METRICS_HOST: "localhost",
  BACKUP_HOURS: "0",
  BACKUPS_KEPT: "3",
  BACKUP_DIR: "saved",
  KEEP_GAMES_DAYS: "90",
  KEEP_MESSAGES_DAYS: "7",
  DISCORD_OPENAPI: "openapi.json",
};

/** Stores what this version shows to the outside, and the files that it reads and writes. */
export async function captureFiles(folder) {
  const save = (name, data) => writeFileSync(join(folder, name), name.endsWith(".gz") ? gzipSync(data) : data);
  const saveJson = (name, value) => save(name, `${JSON.stringify(value, undefined, 2)}\n`);
  const run = async (...args) => {
    const child = nightfall(args, { cwd: folder });
    if ((await child.ended) !== 0) throw new Error(`nightfall ${args.join(" ")} failed: ${child.stderr}`);
    return child.stdout;
  };
  const outputs = [];
  const keepOutput = async (args, ...more) => {
    const lines = (await run(...args, "--json", ...more)).trim().split("\n");
    outputs.push({ args: [...args, "--json"], lines: lines.map((line) => JSON.parse(line)) });
  };

  saveJson("slash-commands.json", JSON.parse(await run("commands", "--json")));
  saveJson("command-line.json", await commandLine());
  saveJson("environment.json", environment());
  cpSync(join(ROOT, "docs/examples"), join(folder, "examples"), { recursive: true });
  save("rule-scenarios.yaml.gz", ruleScenarios());
  // The one has a theme file, and the other the keys of a map and a shop.
  cpSync(join(ROOT, "test/scenarios/star-wars/shop.yaml"), join(folder, "examples/shop-scenarios.yaml"));
  await keepOutput(["scenario", "examples/harbour-scenarios.yaml", "examples/shop-scenarios.yaml"]);

  for (const name of ["exports", "records"]) mkdirSync(join(folder, name));
  for (const { id } of builtInThemes()) {
    save(`exports/${id}.yaml.gz`, await run("theme", "export", id));
    await keepOutput(["simulate", "--theme", id, "--games", "50", "--threads", "1"]);
    await keepOutput(["demo", "--theme", id], "--record", "record.json");
    save(`records/${id}.json.gz`, readFileSync(join(folder, "record.json")));
    rmSync(join(folder, "record.json"));
  }
  const flags = "--cast mafia=2,doctor,villager=6 --rule win=parity --policy uniform --seed 7 --hours 48/24 --games 50";
  await keepOutput(["simulate", "--theme", "classic", ...flags.split(" ")]);
  saveJson("outputs.json.gz", outputs);
}

function environment() {
  const missing = Object.keys(parse(readFileSync(join(ROOT, ".env.example")))).filter((name) => !(name in VARIABLES));
  if (missing.length > 0) throw new Error(`Add ${missing.join(", ")} to VARIABLES in test/release/capture/files.ts.`);
  const blank = Object.fromEntries(Object.keys(VARIABLES).map((name) => [name, ""]));
  const cases = [VARIABLES, { ...blank, DISCORD_TOKEN: VARIABLES.DISCORD_TOKEN }];
  return cases.map((variables) => ({ variables, settings: settingsFrom(variables) }));
}

function ruleScenarios() {
  const folder = join(ROOT, "test/scenarios");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".yaml"));
  return names
    .sort()
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join("---\n");
}
