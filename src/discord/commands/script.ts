import { type Post, paragraphs, pick, Refused, suggest } from "../../hosting/basics/index.js";
import { admitToTheme, loadTheme, themeOptions } from "../../hosting/lobby/index.js";
import { narratorScriptInSlices } from "../../report/index.js";
import { MAX_PLAYERS } from "../../themes/index.js";
import { escapeText } from "../../wording/index.js";
import { inLine } from "../../workers/index.js";
import { type Command, type CommandRequest, optional } from "../request.js";
import { playerCommand, suggested } from "./builders.js";

/** Some fifty messages. */
const MOST_CHARACTERS = 200_000;

export const script: Command = {
  definition: playerCommand("script", "Get the deal and a narrator's script, for playing round a table")
    .addIntegerOption((option) =>
      option
        .setName("players")
        .setDescription("How many play, not counting the narrator")
        .setRequired(true)
        .setMinValue(1)
        .setMaxValue(MAX_PLAYERS),
    )
    .addStringOption(suggested("theme", "Which theme; Party if you leave it out")),

  run: async (request) => () =>
    inLine(`script ${request.caller.member?.guildId ?? request.caller.userId}`, () => write(request)),

  suggest: async ({ hosting, caller, typed }) => suggest(await themeOptions(hosting, caller.member?.guildId), typed),
};

async function write(request: CommandRequest): Promise<Post> {
  const { hosting, caller, options } = request;
  const entry = pick(
    await themeOptions(hosting, caller.member?.guildId),
    optional(request, "theme") ?? "party",
    "theme",
  );
  await admitToTheme(hosting, caller, entry);
  const theme = await loadTheme(hosting, entry);
  const players = options.getInteger("players", true);
  if (players < theme.minPlayers)
    throw new Refused(`${escapeText(theme.name)} takes ${theme.minPlayers} or more players.`);
  // A server's own theme may be in play, with secrets that `/roles` keeps.
  const secrets = entry.builtIn || caller.member?.managesServer ? "shown" : "hidden";
  const passages = await narratorScriptInSlices(theme, { players, draw: caller.interactionId, secrets });
  if (passages.reduce((length, { text }) => length + text.length, 0) > MOST_CHARACTERS) {
    throw new Refused(
      "That script is too long to send here. Ask for fewer players, or print it from the theme's file with `nightfall script`.",
    );
  }
  const [deal, ...rest] = passages;
  return {
    title: deal?.title,
    text: paragraphs(
      deal?.text,
      secrets === "hidden" && "-# Any secret powers are left out. A member with Manage Server gets them too.",
      ...rest.map(({ title, text }) => `### ${title}\n${text}`),
    ),
  };
}
