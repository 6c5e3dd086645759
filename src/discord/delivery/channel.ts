import {
  type APIChannel,
  type APITextChannel,
  ChannelType,
  RESTJSONErrorCodes as Code,
  type RESTPostAPIGuildChannelJSONBody,
  Routes,
} from "discord.js";
import { changeGame, isOver } from "../../hosting/game/index.js";
import { repairAround } from "../../hosting/upkeep/index.js";
import { isRefusal } from "./errors.js";
import { fetchChannel, type Job, leftByEarlierTry, unless } from "./job.js";

/** Makes the game a new channel if its own is gone, and then has everything else looked at. */
export async function repairGame(job: Job, categoryId: string | undefined): Promise<void> {
  const { game, hosting } = job;
  if (isOver(game)) return;
  const channel = (await unless([Code.UnknownChannel], fetchChannel(job))) ?? (await createChannel(job, categoryId));
  await changeGame(hosting, game.id, undefined, async (change) => {
    if (change.game.channelId === game.channelId && !isOver(change.game)) await repairAround(change, channel.id);
  });
}

async function createChannel(job: Job, categoryId: string | undefined): Promise<APIChannel> {
  const { rest, game } = job;
  const route = Routes.guildChannels(game.guildId);
  const channels = (await rest.get(route)) as APIChannel[];
  const category = channels.find(({ id }) => id === categoryId);
  const body = { name: `mafia-game-${game.id}`, type: ChannelType.GuildText, parent_id: category?.id ?? null };
  return leftByEarlierTry(job, channels, body.name) ?? ((await rest.post(route, { body })) as APIChannel);
}

/** Makes a channel that sets its own permissions: in the category of the game's, unless that is full or closed to the bot. */
export async function createBeside(
  { rest, game }: Job,
  neighbour: APITextChannel | undefined,
  fields: RESTPostAPIGuildChannelJSONBody,
): Promise<APIChannel> {
  const create = (categoryId?: string | null): Promise<APIChannel> => {
    const body = { ...fields, type: ChannelType.GuildText, parent_id: categoryId };
    return rest.post(Routes.guildChannels(game.guildId), { body }) as Promise<APIChannel>;
  };
  return create(neighbour?.parent_id).catch((error: unknown) => {
    if (!neighbour?.parent_id || !isRefusal(error)) throw error;
    return create();
  });
}
