import { parentPort, workerData } from "node:worker_threads";
import { exportTheme } from "./export.js";
import type { ThemeErrand } from "./on-thread.js";
import { readThemeFile } from "./read.js";

const errand = workerData as ThemeErrand;

parentPort?.postMessage(
  errand.kind === "read" ? readThemeFile(errand.bytes, { forServer: true }) : exportTheme(errand.theme),
);
