// Exits 0 if the migrations add up to schema.prisma. Otherwise prints the missing SQL and exits 2.
import { readdirSync, readFileSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { PrismaPGlite } from "pglite-prisma-adapter";

const wasm = readFileSync(new URL("schema_engine_bg.wasm", import.meta.resolve("@prisma/schema-engine-wasm")));
const { instance } = await WebAssembly.instantiate(wasm, { "./schema_engine_bg.js": bindings });
bindings.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

// Always a throwaway database: this engine is not safe to point at a real one.
const scratch = await PGlite.create();
const migrations = readdirSync("prisma/migrations").filter((name) => /^\d/.test(name));
for (const name of migrations.sort()) {
  await scratch.exec(readFileSync(`prisma/migrations/${name}/migration.sql`, "utf8"));
}

const content = readFileSync("prisma/schema.prisma", "utf8");
const files = [{ path: "schema.prisma", content }];
const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(scratch));
const engine = await bindings.SchemaEngine.new({ datamodels: [["schema.prisma", content]] }, () => {}, adapter);
const { stdout, exitCode } = await engine.diff({
  from: { tag: "schemaDatasource", files, configDir: "." },
  to: { tag: "schemaDatamodel", files },
  script: true,
  exitCode: true,
  filters: { externalTables: [], externalEnums: [] },
});
await scratch.close();
console.log(exitCode === 0 ? "The migrations match the schema." : stdout);
process.exitCode = exitCode;
