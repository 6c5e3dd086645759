// The games that capture/situations.ts left, taken up by this version. Only what people can see is checked, so that
// the way in which a game is stored is free to change.
import { RESTJSONErrorCodes as Code, PermissionFlagsBits } from "discord.js";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { eraseUser } from "../../src/hosting/jobs/index.js";
import { HOST_PERMISSIONS, textOf } from "../../src/rehearsal/server.js";
import { factsOf, type } from "../support/mid-game.js";
import { restoredStage } from "../support/stored-games.js";
import { RELEASES } from "./releases.js";

const MINUTE = 60_000;
const count = (text, words) => text.split(words).length - 1;

describe.each(RELEASES)("in the backup of $version", (release) => {
  const { madeAt, games } = release.json("situations.json");
  const postsInMuted = { method: "POST", path: new RegExp(`^/channels/${games.muted.channelId}/messages$`) };
  const noPermission = { ...postsInMuted, status: 403, code: Code.MissingPermissions, times: 1000 };
  let stage;
  let errors;
  let unmute;

  beforeAll(async () => {
    const stored = { backup: release.path("situations.backup.gz"), madeAt, games: Object.values(games) };
    ({ stage, errors } = await restoredStage(stored, (discord) => {
      discord.deleteChannel(games.channelDeleted.channelId);
      unmute = discord.fail(noPermission);
    }));
  });
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  afterAll(() => stage.close());

  /** A stored game's server. Its channels hold only what has been sent since the restore. */
  function serverOf({ guildId, channelId, people }) {
    const { discord } = stage;
    const ids = new Map(people.map(({ username, userId }) => [username, userId]));
    const id = (name) => {
      if (!ids.has(name)) discord.addMember(guildId, ids.set(name, discord.createUser(name)).get(name));
      return ids.get(name);
    };
    const read = (place) =>
      discord
        .messages(place)
        .flatMap((message) => (message.ephemeralFor ? [] : textOf(message)))
        .join("\n");
    const send = (name, command, options = {}, place = channelId) =>
      type(stage, { userId: id(name), place, command, options });
    return {
      id,
      async pressInReview(label) {
        const review = await send("host", "host review");
        const button = review.components.flatMap((row) => row.components).find((it) => it.label === label);
        await stage.act(() => discord.press(id("host"), review.id, button.custom_id));
      },
      lounge: discord.createChannel(guildId, "lounge"),
      ok: async (...typed) => textOf(await send(...typed)),
      said: (place = channelId) => read(place),
      dms: (name) => read(discord.dmChannelId(id(name))),
    };
  }

  test("every game has its roles, votes and deadline", async () => {
    for (const { id, facts } of Object.values(games)) if (facts) expect(await factsOf(stage, id)).toEqual(facts);
  });

  test("a host who has looked at the secrets is not logged again, and gets no seat", async () => {
    const { ok, id, lounge } = serverOf(games.busy);
    const entries = async () => (await factsOf(stage, games.busy.id)).logEntries;
    await ok("host", "host status");
    expect(await entries()).toBe(games.busy.facts.logEntries);
    await expect(ok("host", "join", {}, lounge)).rejects.toThrow("secrets");
    await ok("host", "host cohost", { member: id("helper") });
    const before = await entries();
    await ok("helper", "host status");
    expect(await entries()).toBe(before + 1);
  });

  test("the queue keeps its order, and the hosts hear of nobody twice", async () => {
    const { ok, dms, lounge } = serverOf(games.busy);
    expect(await ok("host", "game status")).toMatch(/queue.*reader, waiting/i);
    expect(await ok("shy", "join", {}, lounge)).toContain("number 3 in the queue");
    await ok("fresh", "join", {}, lounge);
    expect(dms("host").match(/\w+(?=\*\* is ready to replace)/g)).toEqual(["fresh"]);
  });

  test("a replaced player stays out, and the newcomer has the seat", async () => {
    const { ok, lounge } = serverOf(games.busy);
    await expect(ok("eli", "join", {}, lounge)).rejects.toThrow("have had a seat");
    expect(await ok("newcomer", "role")).toContain("Your role");
    expect(await ok("host", "history")).toContain("eli");
  });

  test("the table is told when someone who saw the setup takes a seat", async () => {
    const { ok, said } = serverOf(games.busy);
    await ok("host", "host replace", { player: "bob", with: "reader" });
    await ok("host", "host replace", { player: "cy", with: "waiting" });
    expect(said().match(/\w+(?=\*\* replaces.*seen the setup)/g)).toEqual(["reader"]);
  });

  test("a post past the lock that has been reported in this phase is not reported again", async () => {
    const { id, dms } = serverOf(games.busy);
    stage.discord.setMemberPermissions(games.busy.guildId, id("admin"), PermissionFlagsBits.Administrator);
    for (const name of ["owner", "admin"])
      await stage.act(() => stage.discord.post(id(name), games.busy.channelId, "Hi."));
    expect(dms("host").match(/\d+(?=>, who has no seat)/g)).toEqual([id("admin")]);
  });

  test("the off-topic channel is announced again only if it is a new one", async () => {
    const { ok, said } = serverOf(games.busy);
    await ok("host", "host repair");
    expect(count(said(), "anything but this game")).toBe(0);
    await stage.act(() => stage.discord.deleteChannel(games.busy.offTopicId));
    await ok("host", "host repair");
    expect(count(said(), "anything but this game")).toBe(1);
  });

  test("the server has its own theme and its saved setups", async () => {
    const { ok, id, lounge } = serverOf(games.lobby);
    stage.discord.setMemberPermissions(games.lobby.guildId, id("host"), HOST_PERMISSIONS);
    expect(await ok("ann", "theme list")).toContain("Saltmarsh Harbour");
    await ok("host", "game create", { theme: "harbour" }, lounge);
    const strict = await ok("host", "setup load", { name: "Strict" }, lounge);
    for (const words of ["Jailer", "2 strikes", "3 times a day", "36 hours", "Berlin"]) expect(strict).toContain(words);
    expect(await ok("host", "setup load", { name: "Plain" }, lounge)).not.toMatch(/strikes|36 hours/);
  });

  test("the lobby starts as it was set up, and names who saw the setup, even after a player called Saw is erased", async () => {
    const { ok, id, said, dms } = serverOf(games.lobby);
    await eraseUser(stage.hosting(), stage.database.pool, id("Saw"));
    await ok("host", "game start");
    for (const words of [
      "Saltmarsh Harbour",
      "Players (7)",
      "2 strikes",
      "36 hours",
      "have seen its setup: host (player).",
    ])
      expect(said()).toContain(words);
    const cards = ["host", "ann", "bob", "cy", "dee", "eli", "gus"].map(dms).join("\n");
    expect([count(cards, "Your role: "), count(cards, "Your role: Jailer")]).toEqual([7, 1]);
  });

  test("a paused game takes no vote until it is resumed, and then has its time back", async () => {
    const { ok, id } = serverOf(games.paused);
    await expect(ok("bob", "vote", { player: id("ann") })).rejects.toThrow("paused");
    await ok("host", "host resume");
    await ok("bob", "vote", { player: id("ann") });
    const { phase, votes, deadline } = await factsOf(stage, games.paused.id);
    expect([phase, votes.sort()]).toEqual(["day 1", ["ann: bob", "bob: ann"]]);
    expect(Date.parse(deadline) - stage.now).toBeGreaterThan(23 * 60 * MINUTE);
  });

  test("a trouble that the hosts know of is told again only after it has ended", async () => {
    const { ok, id, said, dms } = serverOf(games.muted);
    await stage.wait(MINUTE);
    expect(stage.discord.requests.filter(({ injected }) => injected)).not.toEqual([]);
    expect(dms("host")).toBe("");
    unmute();
    await stage.wait(5 * MINUTE);
    expect(said()).toContain("**bob** votes for **cy**");
    stage.discord.fail({ ...noPermission, times: 1 });
    await ok("cy", "vote", { player: id("ann") });
    expect(count(dms("host"), "I cannot post there")).toBe(1);
    await stage.wait(MINUTE);
  });

  test("a refusal by Discord that the hosts know of is not told again", async () => {
    const { ok, id, dms } = serverOf(games.muted);
    stage.discord.fail({ ...postsInMuted, status: 400, code: Code.MessageWasBlockedByAutomaticModeration });
    await ok("dee", "vote", { player: id("ann") });
    expect(stage.discord.requests.findLast(({ injected }) => injected).status).toBe(400);
    expect(dms("host")).not.toContain("refused one of my updates");
  });

  test("a game whose channel was deleted does not say so again, and is repaired", async () => {
    const { ok, said, dms, lounge } = serverOf(games.channelDeleted);
    expect(dms("host")).not.toContain("was deleted");
    const [, channelId] = (await ok("host", "host repair", {}, lounge)).match(/new channel, <#(\d+)>/);
    expect(said(channelId)).toContain("so I paused the game");
    await ok("host", "host resume", {}, channelId);
  });

  test("a held result stays held, and is published in the host's words", async () => {
    const { ok, pressInReview, id, said } = serverOf(games.held);
    await expect(ok("dee", "vote", { player: id("ann") })).rejects.toThrow("with the hosts");
    expect(said()).not.toContain("lynched");
    await pressInReview("Publish");
    expect(said()).toMatch(/The tide took eli\..*\*\*eli\*\* was lynched/s);
  });

  test("a day that is reopened does not report too few posts a second time", async () => {
    const { ok, pressInReview, said, dms } = serverOf(games.tooFewPosts);
    await pressInReview("Reopen the phase");
    await stage.passDeadline(games.tooFewPosts.id);
    expect(said()).toContain("A host is checking the result");
    expect(dms("host")).not.toContain("under the minimum");
    expect(await ok("host", "host review")).toContain("Review of Day 1");
  });
});
