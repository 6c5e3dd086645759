import { suggest } from "../../hosting/basics/index.js";
import { requireServerManager } from "../../hosting/game/index.js";
import { exportThemeFile, importThemeFile, listThemes, removeTheme, themeOptions } from "../../hosting/lobby/index.js";
import { MAX_THEME_BYTES } from "../../themes/index.js";
import { inLine } from "../../workers/index.js";
import type { Command } from "../request.js";
import { download } from "./attachment.js";
import { serverCommand, suggested } from "./builders.js";

export const theme: Command = {
  definition: serverCommand("theme", "See themes, and add this server's own")
    .addSubcommand((it) => it.setName("list").setDescription("See the themes that this server can play"))
    .addSubcommand((it) =>
      it
        .setName("export")
        .setDescription("Get a theme as one YAML file")
        .addStringOption(suggested("theme", "Which theme", "required")),
    )
    .addSubcommand((it) =>
      it
        .setName("import")
        .setDescription("Add a theme, or a new version of one (takes Manage Server)")
        .addAttachmentOption((option) =>
          option.setName("file").setDescription("YAML or JSON, up to 1 MiB").setRequired(true),
        ),
    )
    .addSubcommand((it) =>
      it
        .setName("remove")
        .setDescription("Take one of this server's themes off the list (takes Manage Server)")
        .addStringOption(suggested("theme", "Which theme", "required")),
    ),

  async run({ hosting, caller, options, simulations: threads }) {
    switch (options.getSubcommand()) {
      case "export":
        return () => exportThemeFile(hosting, caller, options.getString("theme", true), threads);
      case "remove":
        return () => removeTheme(hosting, caller, options.getString("theme", true), threads);
      case "import":
        requireServerManager(caller);
        return async () => {
          const bytes = await download(
            options.getAttachment("file", true),
            MAX_THEME_BYTES,
            "A theme file can be at most 1 MiB.",
          );
          return { text: await importThemeFile(hosting, caller, bytes, threads) };
        };
      default:
        return () => inLine(`themes ${caller.member?.guildId}`, () => listThemes(hosting, caller));
    }
  },

  async suggest({ hosting, caller, options, typed }) {
    const themes = await themeOptions(hosting, caller.member?.guildId);
    return suggest(options.getSubcommand() === "remove" ? themes.filter(({ value }) => !value.builtIn) : themes, typed);
  },
};
