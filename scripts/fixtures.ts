// Stores what this version shows, reads and writes, for the tests of every later version. Run it once for a release.
import { cpSync, existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { captureFiles } from "../test/release/capture/files.js";
import { captureGames } from "../test/release/capture/games.js";
import { captureSituations } from "../test/release/capture/situations.js";
import { scratchFolder } from "../test/support/process.js";

const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const folderIn = (parent: string): string =>
  fileURLToPath(new URL(`../test/fixtures/${parent}/${version}`, import.meta.url));
const [releaseFolder, gamesFolder] = [folderIn("releases"), folderIn("stored-games")];

const taken = [releaseFolder, gamesFolder].find(existsSync);
if (taken) {
  console.error(
    `${taken} exists already, and a release's fixtures never change. Raise the version in package.json. If ${version} has not been released, delete its folders and run this again.`,
  );
  process.exit(2);
}

// Made elsewhere first, so that a failure leaves no half-written release behind.
const [release, games] = [scratchFolder(), scratchFolder()];
await captureFiles(release);
await captureSituations(release);
await captureGames(games);
cpSync(release, releaseFolder, { recursive: true });
cpSync(games, gamesFolder, { recursive: true });
console.log(`Wrote ${releaseFolder} and ${gamesFolder}.`);
