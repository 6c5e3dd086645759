import { requireMember } from "../../hosting/game/index.js";
import { memberStats, serverStats } from "../../hosting/reading/index.js";
import { inLine } from "../../workers/index.js";
import type { Command } from "../request.js";
import { serverCommand } from "./builders.js";

export const stats: Command = {
  definition: serverCommand("stats", "See games and wins in this server's finished games").addUserOption((option) =>
    option.setName("member").setDescription("Whose record; the whole server's if you leave it out"),
  ),
  async run({ hosting, caller, options }) {
    const { guildId } = requireMember(caller);
    const member = options.getUser("member");
    return () =>
      inLine(`stats ${guildId}`, () =>
        member ? memberStats(hosting, guildId, member.id) : serverStats(hosting, guildId),
      );
  },
};
