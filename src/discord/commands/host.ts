import type { SlashCommandSubcommandBuilder } from "@discordjs/builders";
import { Refused } from "../../hosting/basics/index.js";
import { findGame, requireHost } from "../../hosting/game/index.js";
import { requireNotRevealed } from "../../hosting/moderation/index.js";
import { type Command, type CommandRequest, optional, type SuggestRequest } from "../request.js";
import { gameOption, serverCommand, suggestGames } from "./builders.js";
import { clockTools } from "./host-clock.js";
import { leverTools, TOOL_GROUPS } from "./host-levers.js";
import { peopleTools } from "./host-people.js";
import { repairTool } from "./host-repair.js";
import { secretTools } from "./host-secrets.js";
import { tellTool } from "./host-tell.js";
import type { HostTool } from "./host-tool.js";
import { awardTool } from "./shop.js";

const TOOLS: HostTool[] = [
  ...clockTools,
  ...peopleTools,
  ...secretTools,
  ...leverTools,
  tellTool,
  awardTool,
  repairTool,
];

const definition = serverCommand("host", "Step in as the host");
for (const tool of TOOLS.filter(({ group }) => !group)) definition.addSubcommand((it) => define(it, tool));
for (const [name, description] of Object.entries(TOOL_GROUPS)) {
  definition.addSubcommandGroup((group) => {
    for (const tool of TOOLS.filter((it) => it.group === name)) group.addSubcommand((it) => define(it, tool));
    return group.setName(name).setDescription(description);
  });
}

function define(
  it: SlashCommandSubcommandBuilder,
  { name, description, options }: HostTool,
): SlashCommandSubcommandBuilder {
  return (options?.(it) ?? it).setName(name).setDescription(description).addStringOption(gameOption);
}

function toolOf({ options }: CommandRequest | SuggestRequest): HostTool {
  const [group, name] = [options.getSubcommandGroup(false) ?? undefined, options.getSubcommand()];
  const tool = TOOLS.find((it) => it.name === name && it.group === group);
  if (!tool) throw new Refused("I no longer have that command. Restart Discord to refresh its list.");
  return tool;
}

export const host: Command = {
  definition,

  async run(request) {
    const { hosting, caller } = request;
    const tool = toolOf(request);
    const typedGame = optional(request, "game");
    // Otherwise, in a finished game's channel, it could fall on another of the host's games.
    if (tool.name === "undo" && typedGame === undefined)
      await requireNotRevealed(hosting, { channelId: caller.channelId });
    const table = await findGame(hosting, caller, "host", typedGame);
    requireHost(table.game, caller);
    return tool.run(request, table);
  },

  async suggest(request) {
    if (request.focused === "game") return suggestGames(request, "host");
    const table = await findGame(request.hosting, request.caller, "host", optional(request, "game"));
    requireHost(table.game, request.caller);
    return (await toolOf(request).suggest?.(request, table)) ?? [];
  },
};
