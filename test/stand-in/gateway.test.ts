import { once } from "node:events";
import { Events, GatewayIntentBits as Intent, Routes } from "discord.js";
import { expect, test } from "vitest";
import { codeOf, createScene } from "./scene.js";

test("a client logs in again and again, and is offline in between", async () => {
  const { discord, logIn, register, ann, guild, channel } = await createScene();
  await register({ name: "ping", description: "Ping" });
  for (let round = 0; round < 20; round++) {
    const client = await logIn();
    expect(client.guilds.cache.get(guild)?.members.me?.id).toBe(discord.botId);
    expect(client.channels.cache.has(channel)).toBe(true);
    await client.destroy();
    expect((await discord.command(ann, channel, "ping")).refused).toMatch(/offline/);
  }
});

test("a bad token is refused by REST and by the gateway", async () => {
  const { discord, newClient, rest } = await createScene();
  expect(await codeOf(newClient().login("wrong"))).toBe("TokenInvalid");
  expect(discord.rejected()).toMatchObject([{ path: "/gateway/bot", status: 401 }]);

  const client = newClient();
  const gatewayInfo = await rest.get(Routes.gatewayBot());
  client.rest.get = async (): Promise<unknown> => gatewayInfo;
  await expect(client.login("wrong")).rejects.toThrow(/authentication failed/i);
});

test("a privileged intent must be switched on", async () => {
  const { discord, newClient } = await createScene();
  await expect(newClient({ intents: [Intent.MessageContent] }).login(discord.token)).rejects.toThrow(
    /disallowed intents/i,
  );
});

test("intents decide whether messages arrive, and whether with their text", async () => {
  const { discord, logIn, ann, guild, channel } = await createScene({ messageContentIntent: true });
  const deaf = await logIn({ intents: [Intent.Guilds] });
  const blind = await logIn();
  const reader = await logIn({ intents: [Intent.Guilds, Intent.GuildMessages, Intent.MessageContent] });
  const heardByDeaf: unknown[] = [];
  deaf.on(Events.MessageCreate, (message) => heardByDeaf.push(message));
  discord.post(ann, channel, "hello");
  discord.createChannel(guild, "marker");
  const [[blank], [full]] = await Promise.all([
    once(blind, Events.MessageCreate),
    once(reader, Events.MessageCreate),
    once(deaf, Events.ChannelCreate),
  ]);
  expect([blank.content, full.content, heardByDeaf]).toEqual(["", "hello", []]);
});

test("edits and deletions reach the bot", async () => {
  const { discord, logIn, ann, bob, channel } = await createScene();
  const client = await logIn();
  const id = discord.post(ann, channel, "first").message?.id ?? "";
  expect(discord.editPost(bob, id, "forged").refused).toMatch(/author/);
  discord.editPost(ann, id, "second");
  const [, edited] = await once(client, Events.MessageUpdate);
  expect(edited.editedTimestamp).toBe(discord.message(id)?.editedAt);
  discord.deleteMessage(id);
  expect((await once(client, Events.MessageDelete))[0].id).toBe(id);
});

test("a resume replays what was missed, and a fresh identify does not", async () => {
  const { discord, logIn, ann, channel } = await createScene();
  const client = await logIn();
  const heard: string[] = [];
  client.on(Events.MessageCreate, (message) => heard.push(message.id));
  discord.forceResume();
  const missed = discord.post(ann, channel, "replayed").message?.id;
  await once(client, Events.ShardResume);
  discord.forceReidentify();
  discord.post(ann, channel, "lost");
  await once(client, Events.ShardReady);
  expect(heard).toEqual([missed]);
});

test("guilds go to their own shard, and DMs to shard 0", async () => {
  let time = Date.UTC(2030, 0, 1);
  const { discord, logIn, register, owner, guild, channel } = await createScene({ now: () => time });
  await register({ name: "ping", description: "Ping" });
  time += 1;
  const oddGuild = discord.createGuild({ name: "Odd", ownerId: owner, botPermissions: 0n });
  const second = await logIn({ shards: [1], shardCount: 2 });
  expect([...second.guilds.cache.keys()]).toEqual([oddGuild]);
  expect((await discord.command(owner, channel, "ping")).refused).toMatch(/offline/);
  expect((await discord.command(owner, discord.dmChannelId(owner), "ping")).refused).toMatch(/offline/);
  const first = await logIn({ shards: [0], shardCount: 2 });
  expect([...first.guilds.cache.keys()]).toEqual([guild]);
});

test("the bot hears of joining and leaving a guild", async () => {
  const { discord, logIn, rest, owner } = await createScene();
  const client = await logIn();
  const guild = discord.createGuild({ name: "New", ownerId: owner, botPermissions: 0n });
  expect((await once(client, Events.GuildCreate))[0].name).toBe("New");
  discord.removeBot(guild);
  await once(client, Events.GuildDelete);
  expect(await codeOf(rest.get(Routes.guild(guild)))).toBe(10004);
});
