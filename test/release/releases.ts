import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { scratchFolder } from "../support/process.js";

const FOLDER = fileURLToPath(new URL("../fixtures/releases", import.meta.url));

/** What each release stored of itself with `npm run fixtures`. */
export const RELEASES = readdirSync(FOLDER).map((version) => {
  const path = (name) => join(FOLDER, version, name);
  const bytes = (name) => (name.endsWith(".gz") ? gunzipSync(readFileSync(path(name))) : readFileSync(path(name)));
  return {
    version,
    themeIds: readdirSync(path("exports")).map((name) => basename(name, ".yaml.gz")),
    path,
    bytes,
    json: (name) => JSON.parse(bytes(name).toString()),
    /** The path of an unzipped copy. */
    unzipped(name) {
      const copy = join(scratchFolder(), basename(name, ".gz"));
      writeFileSync(copy, bytes(name));
      return copy;
    },
  };
});
