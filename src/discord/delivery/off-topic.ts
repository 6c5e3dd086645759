import {
  type APIChannel,
  PermissionFlagsBits as Can,
  ChannelType,
  RESTJSONErrorCodes as Code,
  OverwriteType,
  Routes,
} from "discord.js";
import { changeGame } from "../../hosting/change.js";
import { CHAT_KEEPING_DAYS } from "../../hosting/closing.js";
import { fetchChannel, type Job, leftByEarlierTry, unless } from "./job.js";

const KEY = "off-topic";

/** While the game runs it has an unlocked channel beside its own, for anything but the game. */
export async function updateOffTopic(job: Job): Promise<void> {
  const { rest, fixtures, game } = job;
  const known = await fixtures.get(KEY);
  if (game.status !== "running") {
    if (known) await unless([Code.UnknownChannel], rest.delete(Routes.channel(known.discordId)));
    await fixtures.forget(KEY);
    return;
  }
  const stillThere = known && (await unless([Code.UnknownChannel], rest.get(Routes.channel(known.discordId))));
  const channelId = known && stillThere ? known.discordId : await createChannel(job);
  await fixtures.set(KEY, channelId, {});
  await changeGame(job.hosting, game.id, undefined, (change) => {
    const announced = `${KEY} ${channelId}`;
    if (change.game.warnings.includes(announced)) return;
    change.game.warnings.push(announced);
    change.announce({ text: `Living or dead, you can talk in <#${channelId}> about anything but this game.` });
  });
}

async function createChannel(job: Job): Promise<string> {
  const { rest, game, botId } = job;
  const name = `mafia-${game.id}-off-topic`;
  const route = Routes.guildChannels(game.guildId);
  const earlier = leftByEarlierTry(job, (await rest.get(route)) as APIChannel[], name);
  if (earlier) return earlier.id;
  const talking = String(Can.ViewChannel | Can.SendMessages | Can.ReadMessageHistory);
  const body = {
    name,
    type: ChannelType.GuildText,
    parent_id: (await unless([Code.UnknownChannel], fetchChannel(job)))?.parent_id,
    topic: `Anything but the game in <#${game.channelId}>. Deleted ${CHAT_KEEPING_DAYS} days after it.`,
    permission_overwrites: [
      { id: botId, type: OverwriteType.Member, allow: talking, deny: "0" },
      { id: game.guildId, type: OverwriteType.Role, allow: talking, deny: "0" },
    ],
  };
  return ((await rest.post(route, { body })) as APIChannel).id;
}
