import { PermissionFlagsBits as Can } from "discord.js";
import { expect, test, vi } from "vitest";
import { DAY, MINUTE } from "../../src/hosting/basics/schedule.js";
import { changeGame } from "../../src/hosting/game/change.js";
import { noteDeletions } from "../../src/hosting/moderation/conduct.js";
import { accepted, DM, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const CAST = { m: "mafia", a: "villager", b: "villager", c: "villager", d: "villager" };
const game = (houseRules = {}, cast = CAST) => bot.game(cast, { houseRules });
const count = (text, words) => text.split(words).length - 1;

test("house rules are set like other rules, are saved with a setup, and open the game", async () => {
  const town = await bot.lobby(Object.keys(CAST));
  const set = (name, value) => town.ok("host", "setup rule", { name, value });
  await set("Edits", " STRIKES ");
  await set("strike limit", "2");
  await set("minposts", "3");
  expect(await set("review", "90 minutes")).toContain("up to 1 hour, 30 minutes");
  await town.choose("host", "Change a rule", "Next page");
  await town.choose("host", "Change a rule", "prods (on)");
  await town.choose("host", "Choose its value", "off");
  await town.ok("host", "setup save", { name: "Strict" });
  await set("edits", "notice");
  await town.ok("host", "setup load", { name: "strict" });
  const refusal = (name, value) => town.refused("host", "setup rule", { name, value });
  expect(await refusal("edits", "ban")).toContain("tell-hosts, notice or strikes");
  expect(await refusal("strikeLimit", "0")).toContain("from 1 to 1000");
  expect(await refusal("maxPosts", "2")).toContain("cannot be more than maxPosts");
  expect(await refusal("review", "5")).toContain("needs a unit");
  expect(await refusal("offTopic", "maybe")).toContain("on or off");
  expect(await refusal("minPost", "2")).toContain('Did you mean "minPosts"?');
  await town.deal(CAST);
  expect(town.said()).toMatch(/removed at 2 strikes.*at least 3 times a day.*hold each result/s);
  expect(town.said()).not.toContain("prodded");
});

test("by default an edit is only told to the hosts, however often, and a pin is no edit", async () => {
  const town = await game();
  const post = await town.post("a", "I trust b");
  await town.stage.act(() => town.discord.pinPost(post.id));
  expect(town.dms("host")).not.toContain("edited");
  await town.edit("a", post, "I never trusted b");
  await town.stage.act(() => town.discord.pinPost(post.id));
  expect(count(town.dms("host"), `**a** edited a post: https://discord.com/channels/${town.guildId}/`)).toBe(1);
  expect(town.dms("host")).not.toContain("trust");
  for (let edit = 0; edit < 12; edit++) await town.edit("a", post, `take ${edit}`);
  expect(count(town.dms("host"), "edited a post")).toBe(10);
  expect(await town.ok("host", "host activity")).toMatch(/\*\*a\*\* 1\/0.*13 edits/);
  expect(town.said()).not.toContain("edited a post");
  expect(town.speakers(["a"])).toEqual(["a"]);
});

test("with Message Content a notice quotes the original as plain text, until the game is tidied away", async () => {
  bot.stage.options.messageContent = true;
  await bot.stage.restart();
  const town = await game({ edits: "notice" });
  const post = await town.post("a", "**b** is\nthe doctor @everyone");
  await bot.stage.restart();
  await town.edit("a", post, "hello");
  expect(town.posts().at(-1).content).toContain("It first read:\n> \\*\\*b\\*\\* is the doctor @\u200beveryone");
  const second = await town.post("b", "oops");
  await town.stage.act(() => town.discord.deleteMessage(second.id));
  expect(town.dms("host")).toContain("> oops");
  await town.ok("host", "host remove", { player: "m" });
  await bot.stage.wait(4 * DAY);
  expect((await bot.stage.db.channelPost.findMany()).map(({ text }) => text)).toEqual([null, null]);
  bot.stage.options.messageContent = false;
  await bot.stage.restart();
});

test("strikes end in removal for misconduct, a pardon lifts one, and a deletion is never one", async () => {
  const town = await game({ edits: "strikes", strikeLimit: "2" });
  const [post, other] = [await town.post("a", "one"), await town.post("a", "two")];
  await town.edit("a", post, "uno");
  expect(town.said()).toContain("That is strike 1 of 2");
  await town.stage.act(() => town.discord.deleteMessage(other.id));
  expect(town.dms("host")).toContain("a post by **a** was deleted. Discord does not say by whom.");
  expect(await town.ok("host", "host pardon", { player: "a" })).toContain("now has 0 strikes");
  expect(await town.refused("host", "host pardon", { player: "a" })).toContain("has no strike");
  await town.edit("a", post, "eins");
  expect(town.speakers(["a"])).toEqual(["a"]);
  await town.edit("a", post, "un");
  expect(town.said()).toContain("**a** has been removed for misconduct");
  expect(town.speakers(["a"])).toEqual([]);
  await town.edit("a", post, "m did it");
  expect(count(town.said(), "edited a post")).toBe(3);
  expect(count(town.dms("host"), "edited a post")).toBe(4);
});

test("a link's preview is no edit, before a real edit or after it", async () => {
  const town = await game({ edits: "strikes" });
  const post = await town.post("a", "see https://example.com");
  await bot.stage.act(() => town.discord.previewLink(post.id));
  expect(town.said()).not.toContain("edited a post");
  await town.edit("a", post, "see https://example.org");
  await bot.stage.act(() => town.discord.previewLink(post.id));
  expect(count(town.said(), "edited a post")).toBe(1);
});

test("a bulk deletion is one report, which is not given twice, and the pinned posts come back", async () => {
  const town = await game();
  const ids = [];
  for (const name of ["a", "b", "a", "host"]) ids.push((await town.post(name, "spam")).id);
  const pinned = town.posts().filter((it) => it.pinned);
  await bot.stage.act(() => town.discord.deleteInBulk(town.channelId, [...ids, ...pinned.map((it) => it.id)]));
  expect(town.posts().filter((it) => it.pinned)).toHaveLength(2);
  const { id } = await town.game();
  await bot.stage.act(() => changeGame(bot.stage.hosting(), id, undefined, (change) => noteDeletions(change, ids)));
  expect(town.dms("host").match(/: .* deleted/g)).toEqual([": 3 posts by **a**, **b** were deleted"]);
});

test("a last strike while a result is held removes the player once it is published", async () => {
  const town = await game({ edits: "strikes", strikeLimit: "1", review: "1h" });
  const post = await town.post("a", "one");
  await town.next();
  await town.edit("a", post, "uno");
  expect(town.said()).not.toContain("has been removed");
  await bot.stage.wait(61 * MINUTE);
  expect(town.said()).toMatch(/Dusk of Day 1.*\*\*a\*\* has been removed for misconduct/s);
});

test("the edit of a post made while the bot was down is noticed, and one from before the game is not", async () => {
  let early;
  const town = await bot.game(CAST, { before: async (town) => (early = await town.post("a", "hi all")) });
  await town.edit("a", early, "hello all");
  expect(town.dms("host")).not.toContain("edited");
  await bot.stage.stopBot();
  const unseen = await town.post("b", "quick");
  await bot.stage.startBot();
  await town.edit("b", unseen, "slow");
  expect(town.dms("host")).toContain("**b** edited a post");
});

test("posts past the lock are reported once a phase, but not a host's", async () => {
  const town = await bot.game(CAST, {
    before: (town) =>
      ["a", "b"].map((it) => town.discord.setMemberPermissions(town.guildId, town.id(it), Can.Administrator)),
  });
  await town.vote("m", "a");
  for (const name of ["b", "c", "d"]) await town.vote(name, "a");
  await town.next();
  await bot.stage.wait(MINUTE);
  for (const name of ["b", "b", "host", "owner"]) await town.post(name, "psst");
  await town.next();
  await bot.stage.wait(MINUTE);
  for (const name of ["a", "b"]) await town.post(name, "boo");
  expect(town.dms("host").match(/<@\d+>, who .* during \w+ \d/g)).toEqual([
    `<@${town.id("b")}>, who had to be silent, got a post past the lock during Night 1`,
    `<@${town.id("owner")}>, who has no seat, got a post past the lock during Night 1`,
    `<@${town.id("a")}>, who is out of the game, got a post past the lock during Day 2`,
  ]);
});

test("a post that arrives twice counts once, and the limits on posts are reported", async () => {
  const town = await game({ minPosts: "2", maxPosts: "3" });
  const post = await town.post("a", "once");
  await town.stage.act(() => town.discord.repeatPost(post.id));
  for (const name of ["b", "b", "b", "c", "c"]) await town.post(name, "more");
  expect(town.dms("b")).toContain("your last post for today");
  expect(town.dms("host")).not.toContain("over the limit");
  for (const name of ["b", "b"]) await town.post(name, "and more");
  expect(count(town.dms("host"), "**b** is over the limit of 3 posts")).toBe(1);
  await town.ok("d", "away", { until: "3 days" });
  await town.next();
  expect(town.dms("host")).toContain("under the minimum of 2 posts on Day 1: m (0), a (1).");
  expect(town.dms("a")).toContain("You made 1 post on Day 1");
  expect((await town.view()).seats.every(({ status }) => status === "alive")).toBe(true);
});

test("a channel without a game costs one look-up, and is watched once a game starts there", async () => {
  const town = await bot.lobby(Object.keys(CAST));
  const lookUps = vi.spyOn(bot.stage.db.game, "findUnique");
  for (let post = 0; post < 5; post++) await town.post("a", "chatter");
  expect(lookUps).toHaveBeenCalledTimes(1);
  lookUps.mockRestore();
  await town.deal(CAST);
  await town.post("a", "it begins");
  expect(await town.ok("host", "host activity")).toContain("**a** 1/0");
});

test("the dead can post in the off-topic channel, which goes when the chats do", async () => {
  const town = await game({ offTopic: "yes" });
  const offTopic = () => town.discord.channels(town.guildId).filter(({ name }) => name.endsWith("off-topic"));
  const [{ id }] = offTopic();
  expect(town.said()).toContain(`you can talk in <#${id}>`);
  await town.ok("host", "host remove", { player: "a" });
  expect([town.discord.canPost(town.id("a"), id), town.speakers(["a"])]).toEqual([true, []]);
  await town.ok("host", "host remove", { player: "m" });
  await bot.stage.wait(4 * DAY);
  expect(offTopic()).toEqual([]);
});

test("a report reaches only hosts without a seat, who then cannot take one", async () => {
  const town = await game();
  await town.ok("host", "host cohost", { member: town.id("b") });
  // As in a game from release 0.1.0, whose host is not yet barred for being in the chats.
  await town.change((change) => void Object.assign(change.game, { chatHostIds: undefined, informedIds: [] }));
  const report = { player: "M", for: "reveal", details: "told me he is **Mafia**" };
  await town.ok("a", "report", report, DM);
  expect(town.dms("host")).toContain("**a** reports **m** for revealing a character.\n\n> told me he is \\*\\*Mafia");
  expect(town.dms("b") + town.dms("m") + town.said()).not.toContain("reports");
  expect(await town.refused("host", "join")).toContain("secrets");
  expect(await town.refused("owner", "report", report)).toContain("not a player");
  for (let more = 0; more < 4; more++) await town.ok("a", "report", report);
  expect(await town.refused("a", "report", report)).toContain("5 reports a day");
});

test("when every host plays, a report loses its sender and its words", async () => {
  const town = await game({}, { ...CAST, host: "villager" });
  const outcome = await town.run("a", "report", { player: "m", for: "outside-talk", details: "my Mafia partner" });
  expect(accepted(outcome)).toContain("not your name or your words");
  expect(town.dms("host")).toContain("a player reports **m** for talking about the game outside it.");
  expect(town.dms("host")).not.toMatch(/partner|\*\*a\*\*/);
});
