// Runs the Prisma commands that need no native engine, without the download that the CLI would try first.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";

const args = process.argv.slice(2);
// With the placeholder engine, `migrate diff` would report success without looking.
if (!["generate", "validate", "format"].includes(args[0])) {
  console.error("Only generate, validate and format run here. For migrations, use `npm run drift`.");
  process.exit(2);
}
const cli = createRequire(import.meta.url).resolve("prisma/build/index.js");
const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" };
process.exit(spawnSync(process.execPath, [cli, ...args], { env, stdio: "inherit" }).status ?? 1);
