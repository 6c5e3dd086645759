import type { Settings } from "../../engine/index.js";
import { matches, paragraphs, pick, suggest } from "../../hosting/basics/index.js";
import { candidateGames } from "../../hosting/game/index.js";
import { loadTheme, roleOptions, themeOptions } from "../../hosting/lobby/index.js";
import { byNearness, type Theme } from "../../themes/index.js";
import { describeRole, escapeText } from "../../wording/index.js";
import { type Command, type CommandRequest, optional, type SuggestRequest } from "../request.js";
import { playerCommand, suggested } from "./builders.js";

interface Source {
  theme: Theme;
  settings: Settings;
}

export const roles: Command = {
  definition: playerCommand("roles", "Have any role explained")
    .addStringOption(suggested("role", "Which role; leave it out for a list"))
    .addStringOption(suggested("theme", "Which theme, if not your game's")),

  async run(request) {
    const { own, all } = await sourcesFor(request);
    const typed = optional(request, "role");
    if (typed === undefined) {
      const lists = (own.length > 0 ? own : all).map(({ theme }) => {
        return `**${escapeText(theme.name)}:** ${theme.roles.map((role) => escapeText(role.name)).join(", ")}`;
      });
      return { title: "Roles", text: paragraphs(...new Set(lists), "`/roles role:NAME` explains one.") };
    }
    const sources = [...own, ...all];
    const [nearest] = byNearness(typed, sources, ({ theme }) => theme.roles.flatMap(({ id, name }) => [id, name]));
    const source =
      sources.find(({ theme }) => matches(roleOptions(theme), typed).length > 0) ??
      (nearest?.isClose ? nearest.option : sources[0]);
    if (!source) throw new Error("No theme is stored.");
    const { title, text } = describeRole(source.theme, source.settings, pick(roleOptions(source.theme), typed, "role"));
    return { title, text: paragraphs(text, `-# ${escapeText(source.theme.name)}`) };
  },

  async suggest(request) {
    const { hosting, caller, focused, typed } = request;
    if (focused === "theme") return suggest(await themeOptions(hosting, caller.member?.guildId), typed);
    const { own, all } = await sourcesFor(request);
    const options = (own.length > 0 ? own : all).flatMap(({ theme }) => roleOptions(theme));
    return suggest([...new Map(options.map((option) => [option.token, option])).values()], typed);
  },
};

/** The themes of the caller's games, and all that are on offer; or only the one asked for. */
async function sourcesFor(request: CommandRequest | SuggestRequest): Promise<{ own: Source[]; all: Source[] }> {
  const { hosting, caller } = request;
  const options = await themeOptions(hosting, caller.member?.guildId);
  const typedTheme = optional(request, "theme");
  const entries = typedTheme ? [pick(options, typedTheme, "theme")] : options.map((option) => option.value);
  const themes = await Promise.all(entries.map((entry) => loadTheme(hosting, entry)));
  const tables = typedTheme ? [] : await candidateGames(hosting, caller, "anyone");
  return {
    own: tables.map(({ game, theme }) => ({ theme, settings: game.setup.settings })),
    all: themes.map((theme) => ({ theme, settings: theme.settings })),
  };
}
