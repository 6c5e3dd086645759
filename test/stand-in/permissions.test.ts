import { ChannelType, PermissionFlagsBits as Flag, OverwriteType, Routes, type TextChannel } from "discord.js";
import { expect, test } from "vitest";
import type { Overwrite } from "../../src/stand-in/index.js";
import { BOT_PERMISSIONS, codeOf, createScene, idOf } from "./scene.js";

function forRole(id: string, allow: bigint, deny: bigint): Overwrite {
  return { id, type: OverwriteType.Role, allow, deny };
}

test("overwrites apply in Discord's order, and not to the owner or administrators", async () => {
  const { discord, guild, owner, ann, bob } = await createScene();
  const alive = discord.createRole(guild, "Alive");
  const dead = discord.createRole(guild, "Dead");
  const send = Flag.SendMessages;
  const channel = discord.createChannel(guild, "town", [
    forRole(guild, 0n, send),
    forRole(alive, send, 0n),
    forRole(dead, 0n, send),
  ]);
  const posters = (): boolean[] => [owner, ann, bob].map((id) => discord.canPost(id, channel));
  discord.giveRole(guild, ann, alive);
  discord.giveRole(guild, ann, dead);
  expect(posters()).toEqual([true, true, false]);
  discord.setOverwrite(channel, { id: ann, type: OverwriteType.Member, allow: 0n, deny: send });
  discord.setMemberPermissions(guild, bob, Flag.Administrator);
  expect(posters()).toEqual([true, false, true]);
  expect(discord.post(ann, channel, "hi").refused).toMatch(/SendMessages/);
});

test("the bot is bound by channel permissions", async () => {
  const { discord, rest, send, guild, channel, ann } = await createScene();
  const denying = (deny: bigint): string => discord.createChannel(guild, "shut", [forRole(guild, 0n, deny)]);
  expect(await codeOf(send({ content: "x" }, denying(Flag.ViewChannel)))).toBe(50001);
  expect(await codeOf(send({ content: "x" }, denying(Flag.SendMessages)))).toBe(50013);
  expect(await codeOf(send({ embeds: [{ title: "x" }] }, denying(Flag.EmbedLinks)))).toBe(50013);
  const forgetful = denying(Flag.ReadMessageHistory);
  await send({ content: "x" }, forgetful);
  expect(await rest.get(Routes.channelMessages(forgetful))).toEqual([]);
  const post = discord.post(ann, channel, "mine").message?.id ?? "";
  expect(await codeOf(rest.patch(Routes.channelMessage(channel, post), { body: { content: "x" } }))).toBe(50005);
  expect(await codeOf(rest.delete(Routes.channelMessage(channel, post)))).toBe(50013);
  discord.setBotPermissions(guild, Flag.ManageMessages);
  expect(await codeOf(rest.put(Routes.channelMessagesPin(channel, post)))).toBe(50013);
});

test("the bot may set only the bits that it holds", async () => {
  const { rest, guild, channel } = await createScene();
  const deny = (bits: bigint): Promise<unknown> =>
    codeOf(
      rest.put(Routes.channelPermission(channel, guild), { body: { type: OverwriteType.Role, deny: String(bits) } }),
    );
  expect(await deny(Flag.ManageMessages)).toBe(50013);
  expect(await deny(Flag.SendMessages)).toBe("accepted");
  expect(await codeOf(rest.post(Routes.guildRoles(guild), { body: { permissions: String(Flag.BanMembers) } }))).toBe(
    50013,
  );
});

test("the bot hands out only roles below its own", async () => {
  const { discord, logIn, guild, ann, bob } = await createScene();
  const server = await (await logIn()).guilds.fetch({ guild, force: true });
  const role = await server.roles.create({ name: "Alive", permissions: [] });
  await role.edit({ name: "Living" });
  await (await server.members.fetch(ann)).roles.add(role);
  expect(discord.roles(guild)).toContainEqual({ id: role.id, name: "Living", memberIds: [ann] });
  discord.moveRoleAboveBot(guild, role.id);
  expect(await codeOf(server.members.addRole({ user: bob, role }))).toBe(50013);
  expect(await codeOf(role.delete())).toBe(50013);
  discord.leaveGuild(guild, ann);
  expect(await codeOf(server.members.fetch({ user: ann, force: true }))).toBe(10007);
});

test("a private thread is seen by its members and by thread managers", async () => {
  const { discord, logIn, guild, owner, ann, bob } = await createScene();
  const server = await (await logIn()).guilds.fetch(guild);
  const parent: TextChannel = await server.channels.create({ name: "Team Rooms" });
  const thread = await parent.threads.create({ name: "room", type: ChannelType.PrivateThread, invitable: false });
  await thread.members.add(ann);
  const { message } = discord.post(ann, thread.id, `psst <@${bob}>`);
  expect(parent.name).toBe("team-rooms");
  expect(message && discord.viewers(message)).toEqual([owner, ann]);
  expect(await codeOf(thread.members.fetch({ member: bob, force: true }))).toBe(10007);
  expect([...(await server.channels.fetchActiveThreads()).threads.keys()]).toEqual([thread.id]);

  await thread.send({ content: `<@${bob}>`, allowedMentions: { parse: [] } });
  expect(discord.canView(bob, thread.id)).toBe(true);
  await parent.permissionOverwrites.create(bob, { ViewChannel: false }, { type: OverwriteType.Member });
  await parent.permissionOverwrites.create(ann, { SendMessagesInThreads: false }, { type: OverwriteType.Member });
  expect([discord.canView(bob, thread.id), discord.canPost(ann, thread.id)]).toEqual([false, false]);
  await parent.delete();
  expect(discord.channel(thread.id)).toBeUndefined();
});

test("archived and locked threads", async () => {
  const { discord, rest, send, guild, channel, ann } = await createScene();
  const thread = await idOf(rest.post(Routes.threads(channel), { body: { name: "room" } }));
  await rest.put(Routes.threadMembers(thread, ann));
  const id = await send({ content: "x" }, thread);
  discord.archiveThread(thread);
  expect(await codeOf(rest.delete(Routes.threadMembers(thread, ann)))).toBe(50083);
  expect(await codeOf(rest.patch(Routes.channelMessage(thread, id), { body: { content: "y" } }))).toBe(50083);
  expect(await codeOf(rest.patch(Routes.channel(thread), { body: { locked: true } }))).toBe(50083);
  discord.post(ann, thread, "wake up");
  expect(discord.channel(thread)?.archived).toBe(false);
  await rest.patch(Routes.channel(thread), { body: { locked: true } });
  expect(discord.post(ann, thread, "hello?").refused).toMatch(/locked/);
  discord.setBotPermissions(guild, 0n);
  expect(await codeOf(send({ content: "x" }, thread))).toBe(160005);
});

test("pings follow allowed_mentions and Mention Everyone", async () => {
  const { discord, send, guild, ann, bob } = await createScene();
  const role = discord.createRole(guild, "Alive");
  const content = `@everyone <@&${role}> <@${ann}> <@${bob}>`;
  const pinged = async (allowed?: object): Promise<unknown> =>
    discord.message(await send({ content, allowed_mentions: allowed }))?.pinged;
  expect(await pinged()).toEqual({ users: [ann, bob], roles: [], everyone: false });
  discord.setBotPermissions(guild, BOT_PERMISSIONS | Flag.MentionEveryone);
  expect(await pinged()).toEqual({ users: [ann, bob], roles: [role], everyone: true });
  expect(await pinged({ users: [bob] })).toEqual({ users: [bob], roles: [], everyone: false });
});

test("a DM opens, but sending fails when it is closed or no guild is shared", async () => {
  const { discord, logIn, guild, ann } = await createScene();
  const { users } = await logIn();
  await users.send(ann, "hello");
  expect(discord.messages(discord.dmChannelId(ann))).toMatchObject([{ content: "hello" }]);
  discord.setDmsOpen(ann, false);
  expect(await codeOf(users.send(ann, "hello"))).toBe(50007);
  discord.leaveGuild(guild, ann);
  expect(await codeOf(users.send(ann, "hello"))).toBe(50278);
});
