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
