import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/** Every file of the database in a data folder, with a hash of its content. */
export function filesIn(folder) {
  const root = join(folder, "pg");
  const names = readdirSync(root, { recursive: true }).filter((name) => statSync(join(root, name)).isFile());
  const hashOf = (name) =>
    createHash("sha1")
      .update(readFileSync(join(root, name)))
      .digest("hex");
  return Object.fromEntries(names.map((name) => [name, hashOf(name)]));
}
