import { type APITextChannel, ChannelType, RESTJSONErrorCodes as Code, Routes } from "discord.js";
import { paragraphs } from "../../hosting/basics/index.js";
import { loadTable } from "../../hosting/game/index.js";
import { backlogOf, hasTrouble, requestRepair } from "../../hosting/upkeep/index.js";
import { unless } from "../delivery/job.js";
import { asHost, type HostTool } from "./host-tool.js";

const PATIENCE_MS = 15_000;

export const repairTool: HostTool = {
  name: "repair",
  description: "Rebuild the game's channel, role, lock, pinned posts and threads",

  async run(request, { game: before }) {
    const { hosting, deliverer, rest, caller } = request;
    const here = (await unless([Code.MissingAccess], rest.get(Routes.channel(caller.channelId)))) as
      | APITextChannel
      | undefined;
    await asHost(request, before.id, (change) => {
      requestRepair(change, (here?.type === ChannelType.GuildText && here.parent_id) || undefined);
      return "";
    });
    await deliverer.until(async () => (await backlogOf(hosting, before.id)).due === 0, PATIENCE_MS);

    const { game } = await loadTable(hosting, before.id);
    const { due, failed } = await backlogOf(hosting, before.id);
    const outcome = hasTrouble(game)
      ? "Discord refused part of the repair. I have sent the game's hosts what to change; repair again after that."
      : due + failed > 0
        ? "The repair is not finished yet. I will keep at it."
        : `Everything that I keep for the game in <#${game.channelId}> is in order.`;
    return {
      text: paragraphs(
        game.channelId !== before.channelId &&
          `The game has a new channel, <#${game.channelId}>. If the old one was private, set who may see this one.`,
        outcome,
        game.pause && "The game is paused. `/host resume` starts the clock again.",
      ),
    };
  },
};
