import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** Throws if there is none, so that a missing browser cannot pass for a green test. */
export function launchChromium() {
  const places = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = places.find((place) => existsSync(place));
  if (!executablePath) throw new Error(`These tests need one of ${NAMES.join(", ")} on PATH.`);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
