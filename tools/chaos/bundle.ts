import { readFile } from "node:fs/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build, type Plugin } from "esbuild";
import { builtInThemes } from "../../src/themes/index.js";

export const BUNDLE = fileURLToPath(new URL("../../.cache/chaos/bot.js", import.meta.url));

/** The source finds prisma/ from its own place. */
async function withItsPlace(path: string): Promise<string> {
  return (await readFile(path, "utf8")).replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path)));
}

const keepPlaces: Plugin = {
  name: "keep places",
  setup(bundler): void {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      loader: "ts",
      contents: await withItsPlace(path),
    }));
  },
};

/** Reading their YAML would be a quarter of every start. */
const readThemesOnce: Plugin = {
  name: "read themes once",
  setup(bundler): void {
    bundler.onLoad({ filter: /src\/themes\/built-in\.ts$/ }, async ({ path }) => {
      const themes = `JSON.parse(${JSON.stringify(JSON.stringify(builtInThemes()))})`;
      const known = `for (const known of ${themes}) BUILT_IN.set(known.id, () => known);`;
      return { loader: "ts", contents: `${await withItsPlace(path)}\n${known}` };
    });
  },
};

/** One file loads in a fraction of the time, and a long run starts the bot hundreds of times. */
export async function bundleBot(): Promise<void> {
  await build({
    entryPoints: [fileURLToPath(new URL("inside/main.ts", import.meta.url))],
    outfile: BUNDLE,
    bundle: true,
    minifyWhitespace: true,
    lineLimit: 200,
    legalComments: "none",
    platform: "node",
    format: "esm",
    external: ["@resvg/resvg-js", "@electric-sql/*", "fs-native-extensions"],
    banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
    plugins: [readThemesOnce, keepPlaces],
    logLevel: "error",
  });
}
