import type { SlashCommandStringOption } from "@discordjs/builders";
import { button, type Post, Refused, suggest } from "../../hosting/basics/index.js";
import { changeGame, findGame, requireHost, setHostRole } from "../../hosting/game/index.js";
import { RULE_SET_OPTIONS, requestStart, setupChoices, themeOptions } from "../../hosting/lobby/index.js";
import { cancelGame } from "../../hosting/play/index.js";
import { MOST_PRACTICE_PLAYERS } from "../../hosting/practice/index.js";
import { statusPost } from "../../hosting/reading/index.js";
import { type Command, optional, type Request } from "../request.js";
import { gameOption, serverCommand, suggested, suggestGames } from "./builders.js";
import { afterStarting, createGame, createPractice } from "./game-create.js";

export async function startGame(request: Request, gameId: number): Promise<Post> {
  const { hosting, caller } = request;
  await changeGame(hosting, gameId, caller, (change) => {
    requireHost(change.game, caller);
    requestStart(change, caller.interactionId);
  });
  const game = await afterStarting(request, gameId);
  if (game.status === "lobby") throw new Refused(`The game did not start. ${game.startProblem}`);
  if (game.status === "starting")
    return { text: "I am still preparing the channel. The game opens there as soon as that is done." };
  if (game.status === "cancelled") throw new Refused("The game was cancelled before it could start.");
  return { text: `The game has started in <#${game.channelId}>, and the role cards are on their way.` };
}

export async function cancel({ hosting, caller }: Request, gameId: number, confirmed: boolean): Promise<Post> {
  return changeGame(hosting, gameId, caller, (change) => {
    requireHost(change.game, caller);
    if (change.game.status === "running" && !confirmed) {
      const text = "The game is under way. Cancelling ends it for everyone, with no winner, and cannot be undone.";
      return { text, controls: [button("Cancel the game", ["cancel", gameId], "danger")] };
    }
    cancelGame(change, `<@${caller.userId}> has cancelled this game.`);
    return { text: "The game is cancelled." };
  });
}

function whereOption(option: SlashCommandStringOption): SlashCommandStringOption {
  return option
    .setName("where")
    .setDescription("The channel to play in, which will be locked for the game")
    .addChoices({ name: "here", value: "here" }, { name: "new", value: "new" });
}

export const game: Command = {
  definition: serverCommand("game", "Open, start and end games")
    .addSubcommand((it) =>
      it
        .setName("create")
        .setDescription("Open a lobby")
        .addStringOption(suggested("theme", "The set of roles and stories; a setup brings its own"))
        .addStringOption(whereOption)
        .addStringOption(suggested("setup", "A known setup, such as NewD3, or one that this server has saved"))
        .addStringOption(suggested("rules", "A set of rules, such as forum or quick; the theme's own if left out"))
        .addRoleOption((option) => option.setName("ping").setDescription("A role to tell that sign-ups are open")),
    )
    .addSubcommand((it) =>
      it
        .setName("practice")
        .setDescription("Play a five-minute game among bots, and check that everything works in this server")
        .addStringOption(suggested("theme", "The set of roles and stories; Classic if you leave it out"))
        .addIntegerOption((option) =>
          option
            .setName("players")
            .setDescription("How many play, counting you")
            .setMinValue(1)
            .setMaxValue(MOST_PRACTICE_PLAYERS),
        )
        .addStringOption(whereOption),
    )
    .addSubcommand((it) => it.setName("start").setDescription("Deal the roles and begin").addStringOption(gameOption))
    .addSubcommand((it) => it.setName("status").setDescription("See how the game stands").addStringOption(gameOption))
    .addSubcommand((it) =>
      it.setName("cancel").setDescription("End the game without a winner").addStringOption(gameOption),
    )
    .addSubcommand((it) =>
      it
        .setName("host-role")
        .setDescription("Choose a role whose members may open games (takes Manage Server)")
        .addRoleOption((option) => option.setName("role").setDescription("Leave it out to have no host role")),
    ),

  async run(request) {
    const { hosting, caller, options } = request;
    const subcommand = options.getSubcommand();
    if (subcommand === "create") return createGame(request);
    if (subcommand === "practice") return createPractice(request);
    if (subcommand === "host-role") {
      const roleId = options.getRole("role")?.id ?? null;
      await setHostRole(hosting, caller, roleId);
      return {
        text: roleId ? `Members with <@&${roleId}> can now open games.` : "Opening a game now takes Manage Channels.",
      };
    }
    const table = await findGame(hosting, caller, "host", optional(request, "game"));
    requireHost(table.game, caller);
    if (subcommand === "start") return startGame(request, table.game.id);
    return subcommand === "cancel" ? cancel(request, table.game.id, false) : statusPost(hosting, table);
  },

  async suggest(request) {
    if (request.focused === "game") return suggestGames(request, "host");
    if (request.focused === "rules") return suggest(RULE_SET_OPTIONS, request.typed);
    if (request.focused === "setup") {
      return suggest(
        (await setupChoices(request.hosting, request.caller, optional(request, "theme"))).options,
        request.typed,
      );
    }
    return suggest(await themeOptions(request.hosting, request.caller.member?.guildId), request.typed);
  },
};
