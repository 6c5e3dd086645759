import { PermissionFlagsBits as Can } from "discord.js";
import { expect, test } from "vitest";
import { codeOf, createScene } from "./scene.js";

const POSTS = { method: "POST", path: /\/messages$/ };

test("an unknown route is a rejected 404", async () => {
  const { discord, rest } = await createScene();
  await codeOf(rest.get("/nowhere"));
  expect(discord.rejected()).toEqual([
    { method: "GET", path: "/nowhere", status: 404, code: 0, reason: "Unknown route GET /nowhere" },
  ]);
});

test("a failure lasts as long as it is told to", async () => {
  const { discord, send } = await createScene();
  const attempt = (): Promise<unknown> => codeOf(send({ content: "x" }));
  discord.fail({ ...POSTS, status: 400, code: 200000, times: 2 });
  expect([await attempt(), await attempt(), await attempt()]).toEqual([200000, 200000, "accepted"]);
  discord.fail({ ...POSTS, status: 403, times: Infinity })();
  expect(await attempt()).toBe("accepted");
});

test("the client's retry doubles a post whose answer was lost, but not one that was rate limited", async () => {
  const { discord, send, channel } = await createScene();
  discord.fail({ ...POSTS, status: 502, afterEffect: true });
  await send({ content: "lost" });
  discord.fail({ ...POSTS, status: 429, retryAfter: 0.01 });
  await send({ content: "limited" });
  expect(discord.messages(channel).map(({ content }) => content)).toEqual(["lost", "lost", "limited"]);
});

test.each([false, true])("a held request waits for its release (afterEffect: %s)", async (afterEffect) => {
  const { discord, send, channel } = await createScene();
  const hold = discord.hold({ ...POSTS, afterEffect });
  const sent = send({ content: "x" });
  await hold.reached;
  expect(discord.messages(channel)).toHaveLength(afterEffect ? 1 : 0);
  hold.release();
  await sent;
  expect(discord.messages(channel)).toHaveLength(1);
});

test("an observer hears of changes until it unsubscribes", async () => {
  const { discord, send, guild } = await createScene();
  const kinds: string[] = [];
  const stop = discord.onEvent(({ kind }) => kinds.push(kind));
  discord.deleteMessage(await send({ content: "x" }));
  discord.createChannel(guild, "new");
  stop();
  await send({ content: "unheard" });
  expect(kinds).toEqual(["message", "delete", "channel"]);
});

test("a refusal can be a web page, which has no code", async () => {
  const { discord, send } = await createScene();
  discord.fail({ ...POSTS, status: 403, html: true });
  await expect(send({ content: "x" })).rejects.toMatchObject({ status: 403, code: undefined });
});

test("a quarantined bot can post in a server, and DM nobody", async () => {
  const { discord, send, ann } = await createScene();
  discord.setBotQuarantined(true);
  const places = [undefined, discord.dmChannelId(ann)];
  expect(await Promise.all(places.map((id) => codeOf(send({ content: "x" }, id))))).toEqual(["accepted", 20026]);
});

test("the fourth edit in six seconds to an old message is a 429, which says how long to wait", async () => {
  let now = Date.UTC(2027, 0, 1);
  const { discord, send, rest, channel } = await createScene({ now: () => now });
  rest.options.rejectOnRateLimit = () => true;
  discord.setOldEditsCapped(true);
  const id = await send({ content: "x" });
  const edit = () => rest.patch(`/channels/${channel}/messages/${id}`, { body: { content: "y" } });
  for (let count = 0; count < 4; count++) await edit();
  now += 3_601_000;
  for (let count = 0; count < 3; count++) await edit();
  now += 2000;
  await expect(edit()).rejects.toMatchObject({ retryAfter: 4000 });
  expect(discord.rejected()).toMatchObject([{ status: 429, code: 30046 }]);
  now += 4000;
  await edit();
});

test("onboarding keeps its default channels readable, and five of them writable", async () => {
  const { discord, rest, guild } = await createScene();
  const ids = [..."abcdef"].map((name) => discord.createChannel(guild, name));
  discord.setOnboardingChannels(guild, ids);
  const deny = (id, bits) =>
    codeOf(rest.put(`/channels/${id}/permissions/${guild}`, { body: { type: 0, deny: String(bits) } }));
  expect(await deny(ids[0], Can.ViewChannel)).toBe(350003);
  expect([await deny(ids[0], Can.SendMessages), await deny(ids[1], Can.SendMessages)]).toEqual(["accepted", 350001]);
});
