import { expect } from "vitest";
import { builtInThemes, readThemeFile } from "../../src/themes/index.js";

/** Advice and caveats that are no longer given, each with what is left of its line. */
const DROPPED = [/^-# The tally shows heads\..*/, /^The night calls, living or dead: [^.]+\. /];

/** A team that a death reveals is now said as one of its members. */
const MEMBERS = { "They were Rogues.": "They were a Rogue.", "They were Empire.": "They were an Imperial." };

/** Lines that explain a result, which a release did not have. */
const ADDED = /^(That vote put |-# Hidden effects made |Every other side was out of the game\.)/;

/** What told causes add to a player's private news. */
const OWN_DEED = /^Your \w+ did not kill \w+\.$/;

const textsIn = (value) => (typeof value === "string" ? [value] : Object.values(value).flatMap(textsIn));

/** A built-in's stories are free to change. A host's own are not, so they are not among these. */
function storiesOf(themes) {
  const patterns = themes
    .flatMap(({ story: { scenes = [], endings, ...lists } }) =>
      textsIn([lists, [...scenes, ...endings].map(({ texts }) => texts)]),
    )
    .map((text) => text.replace(/[.*+?^$()|[\]\\]/g, "\\$&").replace(/\{\w+\}/g, ".+"));
  return new RegExp(`^(${patterns.join("|")})$`);
}

const isRole = (line) => line.startsWith("- ");

/** The list of roles is now in the order of leaving, and says when and how. */
function withRolesAsReleased(lines) {
  const roles = lines.filter(isRole).map((line) => line.replace(/, died on .*/, ", died"));
  return [...lines.filter((line) => !isRole(line)), ...roles.sort()];
}

function withFinal(line, announced, heard) {
  if (!line.final?.announced) return line;
  const { final } = line;
  const own = Object.entries(final.heard).map(([name, lines]) => [name, heard(lines)]);
  const posts = withRolesAsReleased(announced(final.announced));
  return { ...line, final: { ...final, announced: posts, heard: Object.fromEntries(own) } };
}

/** Holds lines of JSON to a release's. In a scenario's report, only what is listed above may differ. */
export function expectAsReleased(release, printed, released) {
  const exported = release.themeIds.map((id) => readThemeFile(release.bytes(`exports/${id}.yaml.gz`)).theme);
  const [oldStory, newStory] = [exported, builtInThemes()].map(storiesOf);
  const reworded = (line) =>
    DROPPED.reduce((text, gone) => text.replace(gone, ""), line).replace(/They were \w+\.$/, (it) => MEMBERS[it] ?? it);
  const promised = (lines) => lines.filter((it) => !oldStory.test(it)).flatMap((it) => reworded(it) || []);
  const kept = (lines) => lines.filter((it) => !newStory.test(it) && !ADDED.test(it));
  expect(
    printed.map((line) => withFinal(line, kept, (lines) => lines.filter((it) => !OWN_DEED.test(it)))),
  ).toMatchObject(released.map((line) => withFinal(line, promised, (lines) => lines)));
}
