import { readFile } from "node:fs/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build, type Plugin } from "esbuild";

export const BUNDLE = fileURLToPath(new URL("../../.cache/chaos/bot.js", import.meta.url));

/** The source finds prisma/ from its own place. */
const keepPlaces: Plugin = {
  name: "keep places",
  setup(bundler): void {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      loader: "ts",
      contents: (await readFile(path, "utf8")).replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path))),
    }));
  },
};

/** One file loads in a fraction of the time, and a long run starts the bot hundreds of times. */
export async function bundleBot(): Promise<void> {
  await build({
    entryPoints: [fileURLToPath(new URL("inside/main.ts", import.meta.url))],
    outfile: BUNDLE,
    bundle: true,
    platform: "node",
    format: "esm",
    external: ["@resvg/resvg-js", "@electric-sql/*", "fs-native-extensions"],
    banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
    plugins: [keepPlaces],
    logLevel: "error",
  });
}
