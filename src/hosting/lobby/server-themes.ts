import { builtInThemes, exportTheme, exportThemeOnThread, readThemeOnThread } from "../../themes/index.js";
import { escapeText } from "../../wording/index.js";
import type { ThreadQueue } from "../../workers/index.js";
import type { Caller, Hosting } from "../basics/index.js";
import { type Post, paragraphs, pick, Refused, shorten } from "../basics/index.js";
import { requireMayCreate, requireMember, requireServerManager } from "../game/index.js";
import { themeOptions } from "./lobby.js";
import { admitToTheme, ThemeCurtain } from "./secret-themes.js";
import { refuseUnanswered } from "./thread-refusals.js";

const MAX_THEMES_PER_SERVER = 20;
const SHOWN_PROBLEMS = 6;
const NOT_READ =
  "Reading that file took more time or memory than I can spare, so nothing has changed. Try again in a minute, or send a smaller one. `nightfall theme check` lists its faults with no such limit.";
const NOT_WRITTEN =
  "Writing that theme's file took more time or memory than I can spare, so nothing has changed. Try again in a minute. If it is too large, `/theme import` a smaller one with the same `id` to replace it.";

export async function listThemes(hosting: Hosting, caller: Caller): Promise<Post> {
  const lines: string[] = [];
  const curtain = await ThemeCurtain.in(hosting, caller.member?.guildId, caller.userId);
  for (const entry of await hosting.themes.list(caller.member?.guildId)) {
    const { id, key, version, builtIn } = entry;
    const { name, description, roles, minPlayers } = await hosting.themes.load(id);
    const origin = builtIn ? "built in" : `this server's, version ${version}`;
    const size = (await curtain.hides(entry)) ? "secret roles" : `${roles.length} roles`;
    const facts = `\`${key}\`, ${size}, ${minPlayers} or more players, ${origin}`;
    lines.push(`**${escapeText(name)}** (${facts})\n${escapeText(description)}`);
  }
  const how = "To make your own, `/theme export` one, edit the file, and `/theme import` it.";
  return { title: "Themes", text: paragraphs(...lines, how) };
}

export async function exportThemeFile(
  hosting: Hosting,
  caller: Caller,
  typedTheme: string,
  threads: ThreadQueue,
): Promise<Post> {
  const entry = pick(await themeOptions(hosting, caller.member?.guildId), typedTheme, "theme");
  // A server's own theme may hold abilities that its players are not meant to read.
  if (!entry.builtIn) await requireMayCreate(hosting, caller, "A server's own theme may hold secrets, so exporting it");
  await admitToTheme(hosting, caller, entry);
  const theme = await hosting.themes.load(entry.id);
  const yaml = entry.builtIn
    ? exportTheme(theme)
    : await exportThemeOnThread(threads, requireMember(caller).guildId, theme).catch(refuseUnanswered(NOT_WRITTEN));
  const base64 = Buffer.from(yaml).toString("base64");
  return {
    text: `**${escapeText(entry.name)}**, as one file. To make a theme of your own from it, change its \`id\`, edit it, and \`/theme import\` it.`,
    files: [{ name: `${entry.key}.yaml`, base64 }],
  };
}

export async function importThemeFile(
  hosting: Hosting,
  caller: Caller,
  bytes: Uint8Array,
  threads: ThreadQueue,
): Promise<string> {
  const { guildId } = requireServerManager(caller);
  const read = await readThemeOnThread(threads, guildId, bytes).catch(refuseUnanswered(NOT_READ));
  if ("problems" in read) {
    throw new Refused(listProblems("That file is not a theme that I can use, so nothing has changed.", read.problems));
  }
  const { theme, warnings } = read;
  const caution =
    warnings !== undefined && listProblems("It can be played, but it will not do all that its cards say:", warnings);
  const others = (await hosting.themes.list(guildId)).filter(({ builtIn, key }) => !builtIn && key !== theme.id);
  if (others.length >= MAX_THEMES_PER_SERVER) {
    throw new Refused(`A server keeps ${MAX_THEMES_PER_SERVER} themes of its own. \`/theme remove\` one first.`);
  }
  const { version, changed } = await hosting.themes.save(theme, guildId);
  const name = `**${escapeText(theme.name)}**`;
  if (!changed) return paragraphs(`${name} is the same as version ${version}, which this server has already.`, caution);
  return paragraphs(
    `Imported ${name} as version ${version}, with ${theme.roles.length} roles. \`/game create theme:${theme.id}\` opens a lobby for it.`,
    version > 1 && "Games and lobbies that are already open keep the version they began with.",
    builtInThemes().some(({ id }) => id === theme.id) &&
      "It has the id of a built-in theme, and takes that one's place in this server until you `/theme remove` it.",
    caution,
  );
}

function listProblems(heading: string, problems: string[]): string {
  const shown = problems.slice(0, SHOWN_PROBLEMS).map((problem) => `- ${escapeText(shorten(problem, 300))}`);
  const more = problems.length > SHOWN_PROBLEMS ? ["There are more problems after these."] : [];
  return [heading, ...shown, ...more].join("\n");
}

export async function removeTheme(
  hosting: Hosting,
  caller: Caller,
  typedTheme: string,
  threads: ThreadQueue,
): Promise<Post> {
  const { guildId } = requireServerManager(caller);
  const entry = pick(await themeOptions(hosting, guildId), typedTheme, "theme");
  if (entry.builtIn) throw new Refused("A built-in theme cannot be removed.");
  const { files } = await exportThemeFile(hosting, caller, entry.key, threads);
  await hosting.themes.retire(guildId, entry.key);
  return {
    text: `Removed **${escapeText(entry.name)}**. Games that use it play on, and this file brings it back.`,
    files,
  };
}
