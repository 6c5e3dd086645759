import type { Settings } from "../../engine/index.js";
import {
  MENU_LENGTH,
  matches,
  type Named,
  type Post,
  paragraphs,
  pick,
  Refused,
  suggest,
} from "../../hosting/basics/index.js";
import { candidateGames } from "../../hosting/game/index.js";
import { loadTheme, roleOptions, themeOptions } from "../../hosting/lobby/index.js";
import { byNearness, mentionsOn, type Theme } from "../../themes/index.js";
import { describeRole, escapeText } from "../../wording/index.js";
import { inLine, inSlices, slicedMap } from "../../workers/index.js";
import { type Command, type CommandRequest, optional, type SuggestRequest } from "../request.js";
import { playerCommand, suggested } from "./builders.js";

/** A longer card would run to dozens of messages. */
const MOST_MENTIONS = 2000;

interface Source {
  theme: Theme;
  settings: Settings;
}

export const roles: Command = {
  definition: playerCommand("roles", "Have any role explained")
    .addStringOption(suggested("role", "Which role; leave it out for a list"))
    .addStringOption(suggested("theme", "Which theme, if not your game's")),

  run: async (request) => () => explain(request),

  async suggest(request) {
    const { hosting, caller, focused, typed } = request;
    if (focused === "theme") return suggest(await themeOptions(hosting, caller.member?.guildId), typed);
    const { own, all } = await sourcesFor(request);
    const options = await inSlices(slicedMap(own.length > 0 ? own : all, ({ theme }) => likeliest(theme, typed)));
    return suggest([...new Map(options.flat().map((option) => [option.token, option])).values()], typed);
  },
};

async function explain(request: CommandRequest): Promise<Post> {
  const { own, all } = await sourcesFor(request);
  const typed = optional(request, "role");
  if (typed === undefined) {
    const lists = (own.length > 0 ? own : all).map(({ theme }) => {
      return `**${escapeText(theme.name)}:** ${theme.roles.map((role) => escapeText(role.name)).join(", ")}`;
    });
    return { title: "Roles", text: paragraphs(...new Set(lists), "`/roles role:NAME` explains one.") };
  }
  const { theme, settings } = await sourceOf(typed, [...own, ...all]);
  const role = pick(roleOptions(theme), typed, "role");
  if (mentionsOn(theme, role) > MOST_MENTIONS) {
    throw new Refused("That role's rules are too long to show here. A host can read them with `/theme export`.");
  }
  const { title, text } = describeRole(theme, settings, role);
  return { title, text: paragraphs(text, `-# ${escapeText(theme.name)}`) };
}

/** The first theme that has such a role, or else the one with a role that it could be a slip for. */
async function sourceOf(typed: string, sources: Source[]): Promise<Source> {
  const has = await inSlices(slicedMap(sources, ({ theme }) => matches(roleOptions(theme), typed).length > 0));
  const found = sources[has.indexOf(true)];
  if (found) return found;
  const [nearest] = byNearness(typed, sources, ({ theme }) => theme.roles.flatMap(({ id, name }) => [id, name]));
  const source = nearest?.isClose ? nearest.option : sources[0];
  if (!source) throw new Error("No theme is stored.");
  return source;
}

/** As many of a theme's roles as could be suggested, so that the themes together are few enough to rank. */
function likeliest(theme: Theme, typed: string): Named<string>[] {
  const options = roleOptions(theme);
  const tokens = suggest(options, typed)
    .slice(0, MENU_LENGTH)
    .map(({ value }) => value);
  return options.filter(({ token }) => tokens.includes(token));
}

/** The themes of the caller's games, and all that are on offer; or only the one asked for. */
async function sourcesFor(request: CommandRequest | SuggestRequest): Promise<{ own: Source[]; all: Source[] }> {
  const { hosting, caller } = request;
  const options = await themeOptions(hosting, caller.member?.guildId);
  const typedTheme = optional(request, "theme");
  const entries = typedTheme ? [pick(options, typedTheme, "theme")] : options.map((option) => option.value);
  const themes: Theme[] = [];
  await inLine(`themes ${caller.member?.guildId}`, async () => {
    for (const entry of entries) themes.push(await loadTheme(hosting, entry));
  });
  const tables = typedTheme ? [] : await candidateGames(hosting, caller, "anyone");
  return {
    own: tables.map(({ game, theme }) => ({ theme, settings: game.setup.settings })),
    all: themes.map((theme) => ({ theme, settings: theme.settings })),
  };
}
