import type { SlashCommandIntegerOption, SlashCommandSubcommandBuilder } from "@discordjs/builders";
import type { Post } from "../../hosting/basics/index.js";
import type { Change } from "../../hosting/game/index.js";
import { findGame } from "../../hosting/game/index.js";
import {
  addRandomSlots,
  admitToLobby,
  assignRole,
  balanceReport,
  castSuggestions,
  changeRoleCount,
  drawCast,
  editSetup,
  exportSetup,
  forgetSetup,
  importSetup,
  loadSetup,
  MAX_SETUP_BYTES,
  reschedule,
  SETUP_NAME_LENGTH,
  saveSetup,
  setRule,
  setSchedule,
} from "../../hosting/lobby/index.js";
import { MAX_PASTE_LENGTH, MAX_PLAYERS } from "../../themes/index.js";
import { type Command, type CommandRequest, optional } from "../request.js";
import { setupPanel } from "../screens/setup.js";
import { download } from "./attachment.js";
import { serverCommand, suggested } from "./builders.js";
import { typedSchedule } from "./host-clock.js";
import { asHost } from "./host-tool.js";
import { paste } from "./setup-paste.js";
import { suggestForSetup } from "./setup-suggestions.js";

function whole(name: string, description: string): (option: SlashCommandIntegerOption) => SlashCommandIntegerOption {
  return (option) =>
    option.setName(name).setDescription(description).setMinValue(1).setMaxValue(MAX_PLAYERS).setAutocomplete(true);
}

function named(it: SlashCommandSubcommandBuilder, name: string, description: string): SlashCommandSubcommandBuilder {
  return it.setName(name).setDescription(description);
}

export const setup: Command = {
  definition: serverCommand("setup", "Shape the cast, rules and schedule of a lobby, in private")
    .addSubcommand((it) => named(it, "show", "See the setup, with menus to change it"))
    .addSubcommand((it) =>
      named(it, "add", "Add a role to the cast")
        .addStringOption(suggested("role", "Which role", "required"))
        .addIntegerOption(whole("count", "How many; one if left out"))
        .addStringOption(suggested("or", "Other roles that the seat could be instead, by lot, with commas between")),
    )
    .addSubcommand((it) =>
      named(it, "remove", "Take a role out of the cast")
        .addStringOption(suggested("role", "Which role", "required"))
        .addIntegerOption(whole("count", "How many; one if left out")),
    )
    .addSubcommand((it) =>
      named(it, "paste", "Replace the cast with a list of your own").addStringOption((option) =>
        option
          .setName("text")
          .setDescription("Such as: 2x Mafia Goon, Cop, 6 VT. Leave it out for a form that takes several lines")
          .setMaxLength(MAX_PASTE_LENGTH),
      ),
    )
    .addSubcommand((it) =>
      named(it, "draw", "Replace the cast with a fresh one").addIntegerOption(whole("players", "For how many players")),
    )
    .addSubcommand((it) => named(it, "balance", "See who wins when simple bots play this setup"))
    .addSubcommand((it) => named(it, "suggest", "Find the nearest casts to an even game"))
    .addSubcommand((it) =>
      named(it, "assign", "Hand a role to a player. You then cannot play, and the opening post says so")
        .addStringOption(suggested("player", "Who gets it", "required"))
        .addStringOption(suggested("role", "Which role", "required")),
    )
    .addSubcommand((it) =>
      named(it, "rule", "Change a rule")
        .addStringOption(suggested("name", "Which rule", "required"))
        .addStringOption(suggested("value", "Its new value", "required")),
    )
    .addSubcommand((it) =>
      named(it, "schedule", "Set how long phases last, and when they end")
        .addStringOption(suggested("preset", "Day and night lengths together"))
        .addStringOption(suggested("day", "How long a day lasts, such as 48h or 1d12h"))
        .addStringOption(suggested("night", "How long a night lasts"))
        .addStringOption(suggested("hour", "When days end, such as 8pm or 20:00"))
        .addStringOption(suggested("zone", "Your time zone, or a city in it"))
        .addStringOption(suggested("start", "When the game starts by itself, such as friday 8pm"))
        .addStringOption(suggested("first-day", "How long Day 1 lasts, if not as long as other days"))
        .addStringOption(suggested("weekends", "Whether Saturdays and Sundays count, or the clock skips them")),
    )
    .addSubcommand((it) =>
      named(it, "save", "Keep this setup for later games in this server").addStringOption((option) =>
        suggested("name", "What to call it", "required")(option).setMaxLength(SETUP_NAME_LENGTH),
      ),
    )
    .addSubcommand((it) =>
      named(it, "load", "Use a saved setup, or one that comes with the theme").addStringOption(
        suggested("name", "Which one", "required"),
      ),
    )
    .addSubcommand((it) =>
      named(it, "forget", "Delete a saved setup").addStringOption(suggested("name", "Which one", "required")),
    )
    .addSubcommand((it) => named(it, "export", "Get this setup as a file"))
    .addSubcommand((it) =>
      named(it, "import", "Use a setup from a file").addAttachmentOption((option) =>
        option.setName("file").setDescription("As `/setup export` writes it").setRequired(true),
      ),
    ),

  // A form must open at once, so its game is found when it is sent.
  opensForm: (options) => (options.getSubcommand() === "paste" && !options.getString("text") ? "paste:0" : undefined),

  async run(request) {
    const { hosting, caller, options } = request;
    const subcommand = options.getSubcommand();
    if (subcommand === "forget") return { text: await forgetSetup(hosting, caller, options.getString("name", true)) };
    if (subcommand === "paste") return paste(request, options.getString("text", true));
    const found = await findGame(hosting, caller, "host");
    if (subcommand === "schedule" && found.game.status === "running")
      return asHost(request, found.game.id, (change) => reschedule(change, caller, typedSchedule(request)));
    await admitToLobby(hosting, found, caller);
    if (subcommand === "show") return setupPanel(found, caller.userId);
    if (subcommand === "export") return exportSetup(found);
    if (subcommand === "import") return () => importFile(request, found.game.id);
    if (subcommand === "balance") return () => balanceReport(request.simulations, found, caller.userId);
    if (subcommand === "suggest") return () => castSuggestions(request.simulations, found, caller.userId);
    const { table, done } = await editSetup(hosting, caller, found.game.id, (change) => edit(change, request));
    return setupPanel(table, caller.userId, { done });
  },

  suggest: suggestForSetup,
};

async function importFile({ hosting, caller, options }: CommandRequest, gameId: number): Promise<Post> {
  const tooLarge = `A setup file can be at most ${MAX_SETUP_BYTES / 1024} KiB.`;
  const bytes = await download(options.getAttachment("file", true), MAX_SETUP_BYTES, tooLarge);
  const { table, done } = await editSetup(hosting, caller, gameId, (change) => importSetup(change, bytes));
  return setupPanel(table, caller.userId, { done });
}

function edit(change: Change, request: CommandRequest): string | Promise<string> {
  const { caller, options } = request;
  const text = (name: string): string => options.getString(name, true);
  const count = options.getInteger("count") ?? 1;
  switch (options.getSubcommand()) {
    case "add": {
      const others = optional(request, "or")
        ?.split(/,(?![^(]*\))/)
        .filter((name) => name.trim());
      return others
        ? addRandomSlots(change, [text("role"), ...others], count)
        : changeRoleCount(change, caller.userId, text("role"), count);
    }
    case "remove":
      return changeRoleCount(change, caller.userId, text("role"), -count);
    case "draw":
      return drawCast(change, options.getInteger("players") ?? undefined);
    case "assign":
      return assignRole(change, caller, text("player"), text("role"));
    case "rule":
      return setRule(change, text("name"), text("value"));
    case "save":
      return saveSetup(change, caller, text("name"));
    case "load":
      return loadSetup(change, caller, text("name"));
    default:
      return setSchedule(change, typedSchedule(request));
  }
}
