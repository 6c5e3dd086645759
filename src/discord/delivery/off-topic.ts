import {
  type APIChannel,
  type APIOverwrite,
  type APITextChannel,
  PermissionFlagsBits as Can,
  RESTJSONErrorCodes as Code,
  OverwriteType,
  Routes,
} from "discord.js";
import { changeGame, silencedBySpoilers } from "../../hosting/game/index.js";
import { CHAT_KEEPING_DAYS } from "../../hosting/play/index.js";
import { SPEAKING } from "../permissions.js";
import { createBeside } from "./channel.js";
import { fetchChannel, type Job, leftByEarlierTry, unless } from "./job.js";

const KEY = "off-topic";
const TALKING = Can.SendMessages | Can.ReadMessageHistory;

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
  await updateOffTopicBars(job);
  await changeGame(job.hosting, game.id, undefined, (change) => {
    if (change.game.announcedOffTopicId === channelId) return;
    change.game.announcedOffTopicId = channelId;
    change.announce({ text: `Living or dead, you can talk in <#${channelId}> about anything but this game.` });
  });
}

/** Whoever has had spoilers can read the channel, but not write in it until they are back in the game or it is over. */
export async function updateOffTopicBars(job: Job): Promise<void> {
  const { rest, game } = job;
  const known = game.spoiledIds.length > 0 && (await job.fixtures.get(KEY));
  if (!known) return;
  const channel = await unless(
    [Code.UnknownChannel],
    rest.get(Routes.channel(known.discordId)) as Promise<APITextChannel>,
  );
  if (!channel) return;
  const silenced = silencedBySpoilers(job);
  for (const userId of game.spoiledIds) {
    const own = channel.permission_overwrites?.find(({ id }) => id === userId);
    const [allowed, denied] = [BigInt(own?.allow ?? 0), BigInt(own?.deny ?? 0)];
    const deny = silenced.includes(userId) ? denied | SPEAKING : denied & ~SPEAKING;
    if (deny === denied) continue;
    const body = { type: OverwriteType.Member, allow: String(allowed & ~deny), deny: String(deny) };
    // They may have left the server.
    const gone = [Code.UnknownMember, Code.UnknownUser, Code.UnknownPermissionOverwrite];
    await unless(gone, rest.put(Routes.channelPermission(channel.id, userId), { body }));
  }
}

async function createChannel(job: Job): Promise<string> {
  const { rest, game } = job;
  const name = `mafia-${game.id}-off-topic`;
  const route = Routes.guildChannels(game.guildId);
  const earlier = leftByEarlierTry(job, (await rest.get(route)) as APIChannel[], name);
  if (earlier) return earlier.id;
  const own = await unless([Code.UnknownChannel], fetchChannel(job));
  const channel = await createBeside(job, own, {
    name,
    topic: `Anything but the game in <#${game.channelId}>. Deleted ${CHAT_KEEPING_DAYS} days after it.`,
    permission_overwrites: sameAudience(job, own?.permission_overwrites ?? []),
  });
  return channel.id;
}

/** Whoever can see the game's channel can talk, and nobody else can look in. */
function sameAudience({ game, botId }: Job, overwrites: APIOverwrite[]): APIOverwrite[] {
  const sight = (bits = "0"): bigint => BigInt(bits) & Can.ViewChannel;
  const everyone = overwrites.find(({ id }) => id === game.guildId);
  const others = overwrites.filter(
    ({ id, allow, deny }) => id !== botId && id !== game.guildId && sight(allow) | sight(deny),
  );
  return [
    { id: botId, type: OverwriteType.Member, allow: String(Can.ViewChannel | TALKING), deny: "0" },
    {
      id: game.guildId,
      type: OverwriteType.Role,
      allow: String(sight(everyone?.allow) | TALKING),
      deny: String(sight(everyone?.deny)),
    },
    ...others.map(({ id, type, allow, deny }) => ({
      id,
      type,
      allow: String(sight(allow)),
      deny: String(sight(deny)),
    })),
  ];
}
