import { setTimeout as sleep } from "node:timers/promises";
import { PermissionFlagsBits as Can, ChannelType, DefaultRestOptions, OverwriteType } from "discord.js";
import { INVITE_PERMISSIONS } from "../../src/discord/permissions.js";
import type { Game } from "../../src/hosting/game/index.js";
import { textOf } from "../../src/rehearsal/server.js";
import type { FailRule, HoldRule } from "../../src/stand-in/index.js";
import { real } from "./clock.js";
import type { Match } from "./match.js";
import { ANSWERS, DELIVERIES, type Fault, oneOf, type Scene, waylay } from "./scene.js";

const LOSSES = [Can.ManageRoles, Can.ManageChannels, Can.SendMessages | Can.EmbedLinks, INVITE_PERMISSIONS];
/** Discord calls the first two temporary, the next two are Cloudflare's, and nobody knows the rest. */
const PASSING = [
  { status: 400, code: 40_004 },
  { status: 403, code: 40_006 },
  { status: 403, code: 40_333 },
  { status: 403, html: true },
  { status: 400, code: 49_999 },
  { status: 404, code: 0 },
  { status: 408, code: 0 },
];
const THREAD_UPKEEP = /\/(threads|thread-members\/\d+)$|^\/channels\/\d+$/;
/** Servers in which the bot's standing is being tampered with. */
const occupied = new WeakSet<Match>();

function anyRequest({ random }: Scene): HoldRule {
  return oneOf([...DELIVERIES, ...ANSWERS], random) ?? { path: /./ };
}

/** Fails the next request of some kind, and those like it that follow, for a second at most. */
function failing(failure: (scene: Scene) => Omit<FailRule, "path">, which = anyRequest): Fault {
  return (scene) => {
    const rule = which(scene);
    return waylay(scene, rule, async (_, hold) => {
      const withdraw = scene.arena.discord.fail({ ...rule, ...failure(scene) });
      hold.release();
      await sleep(1000);
      withdraw();
      return true;
    });
  };
}

/** Damage to one running game, and its undoing if a person would undo it. */
function inGame(damage: (scene: Scene, match: Match, game: Game) => boolean | Promise<boolean>): Fault {
  return async (scene) => {
    const match = oneOf(scene.matches, scene.random);
    const game = (await match?.table())?.game;
    if (!match || game?.status !== "running" || occupied.has(match) || !scene.arena.discord.channel(game.channelId))
      return false;
    occupied.add(match);
    match.damaged = true;
    const struck = await damage(scene, match, game);
    occupied.delete(match);
    return struck;
  };
}

function aWhile({ random }: Scene): Promise<void> {
  return sleep(500 + random() * 2500);
}

export const DISCORD_FAULTS = {
  // The longer wait makes the lane give up its turn.
  "a 429": failing(({ random }) => ({ status: 429, times: 3, retryAfter: random() < 0.1 ? 6 : 0.3 })),
  "a 5xx": failing(({ random }) => ({ status: oneOf([500, 502, 503], random) ?? 500, times: Math.ceil(random() * 8) })),
  "an answer lost after the request took effect": failing(({ random }) => ({
    status: 502,
    afterEffect: true,
    times: Math.ceil(random() * 3),
  })),
  "a passing 4xx": failing(
    ({ random }) => ({ status: 400, ...oneOf(PASSING, random), times: Math.ceil(random() * 30) }),
    (scene) =>
      oneOf([anyRequest(scene), { path: THREAD_UPKEEP }, { path: /^\/(channels|guilds|users)\// }], scene.random) ??
      anyRequest(scene),
  ),

  "a time-out": (scene): Promise<boolean> =>
    waylay(scene, { ...anyRequest(scene), afterEffect: scene.random() < 0.5 }, async () => {
      // It may take effect after the bot has given up on it, and after the bot's next try.
      await sleep(real(DefaultRestOptions.timeout) + scene.random() * 1500);
      return true;
    }),

  "a gateway resume": async ({ arena }): Promise<boolean> => arena.discord.forceResume() > 0,
  "a fresh login": async ({ arena }): Promise<boolean> => arena.discord.forceReidentify() > 0,

  async "a repeated interaction"({ arena, matches, random }): Promise<boolean> {
    const sent = oneOf(matches, random)?.interactionIds ?? [];
    const id = random() < 0.5 ? sent.at(-1) : oneOf(sent, random);
    if (!id || !arena.bots.every(({ isUp }) => isUp)) return false;
    arena.discord.redeliver(id);
    return true;
  },

  "a deleted tally": inGame(({ arena: { discord } }, _, { channelId }) => {
    const tally = discord.messages(channelId).find((it) => it.pinned && textOf(it).startsWith("Votes"));
    if (tally) discord.deleteMessage(tally.id);
    return tally !== undefined;
  }),

  "a deleted thread": inGame(({ arena: { discord }, random }, { guildId, deletedThreadIds }) => {
    const threads = discord.channels(guildId).filter(({ type }) => type === ChannelType.PrivateThread);
    const thread = oneOf(threads, random);
    if (thread) discord.deleteChannel((random() < 0.3 && thread.parentId) || thread.id);
    deletedThreadIds.push(...threads.flatMap(({ id }) => (discord.channel(id) ? [] : id)));
    return thread !== undefined;
  }),

  "a deleted channel": inGame(({ arena }, match, { channelId }) => {
    arena.discord.deleteChannel(channelId);
    match.stoppages["channel was deleted"] += 1;
    return true;
  }),

  "permissions taken away and given back": inGame(async (scene, { guildId }, { channelId }) => {
    const { discord } = scene.arena;
    const lost = oneOf(LOSSES, scene.random) ?? 0n;
    // The bot's own overwrite would otherwise outrank its role.
    const own = discord.channel(channelId)?.overwrites.find(({ id }) => id === discord.botId);
    const overwrite = { id: discord.botId, type: OverwriteType.Member, allow: own?.allow ?? 0n, deny: 0n };
    discord.setOverwrite(channelId, { ...overwrite, allow: overwrite.allow & ~lost });
    discord.setBotPermissions(guildId, INVITE_PERMISSIONS & ~lost);
    await aWhile(scene);
    discord.setOverwrite(channelId, overwrite);
    discord.setBotPermissions(guildId, INVITE_PERMISSIONS);
    return true;
  }),

  "the bot removed from a server": inGame(async (scene, match) => {
    scene.arena.discord.removeBot(match.guildId);
    match.stoppages["removed from the server"] += 1;
    await aWhile(scene);
    scene.arena.discord.addBot(match.guildId, INVITE_PERMISSIONS);
    return true;
  }),
} satisfies Record<string, Fault>;
