import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RESTJSONErrorCodes as Code } from "discord.js";
import { HOST_PERMISSIONS, Server } from "../../../src/rehearsal/server.js";
import { Stage } from "../../../src/rehearsal/stage.js";
import { writeBackup } from "../../../src/store/index.js";
import { factsOf, type } from "../../support/mid-game.js";

const PLAYERS = ["ann", "bob", "cy", "dee", "eli"];
const MINUTE = 60_000;

/** Each leaves the game of a server of its own in a situation that a later version must take up. */
const SITUATIONS = {
  /** A day's result waits for review, in a host's own words. */
  async held(town) {
    await town.start({ review: "12h" });
    for (const name of ["ann", "bob", "cy"]) await town.type(name, "vote", { player: town.id("eli") });
    await town.type("host", "host next");
    const { discord } = town.stage;
    const review = await town.type("host", "host review");
    const button = review.components.flatMap((row) => row.components).find(({ label }) => label.startsWith("Reword"));
    const { modal } = await town.stage.act(() => discord.press(town.id("host"), review.id, button.custom_id));
    await town.stage.act(() => discord.submitModal(town.id("host"), modal, { story: "The tide took {names}." }));
  },

  async paused(town) {
    await town.start();
    await town.type("ann", "vote", { player: town.id("bob") });
    await town.type("host", "host pause");
  },

  /** The server has a theme and two saved setups. The host has seen a closed cast's picks, and has joined. */
  async lobby(town) {
    const data = readFileSync(new URL("../../../docs/examples/harbour.yaml", import.meta.url));
    await town.type("host", "theme import", { file: { name: "harbour.yaml", data } });
    await town.type("host", "game create", { theme: "harbour" });
    await town.type("host", "setup save", { name: "Plain" });
    await town.setRules({ openCast: "off", edits: "strikes", strikeLimit: "2", minPosts: "3" });
    await town.type("host", "setup add", { role: "jailer" });
    await town.type("host", "setup schedule", { day: "36 hours", night: "12 hours", hour: "8pm", zone: "berlin" });
    await town.type("host", "setup save", { name: "Strict" });
    for (const name of ["host", ...PLAYERS, "Saw", "gus"]) await town.type(name, "join");
  },

  /** People have come and gone, and the hosts have been told of it. */
  async busy(town) {
    await town.start({ openCast: "off", offTopic: "on" }, async () => {
      await town.type("host", "setup add", { role: "doctor" });
      await town.type("host", "host cohost", { member: town.id("reader") });
      await town.type("reader", "setup show");
      await town.type("host", "host cohost", { member: town.id("reader"), remove: true });
    });
    await town.type("eli", "vote", { player: town.id("ann") });
    const lounge = town.stage.discord.createChannel(town.guildId, "lounge");
    for (const name of ["newcomer", "reader", "waiting", "shy"]) await town.type(name, "join", {}, lounge);
    await town.type("shy", "leave", {}, lounge);
    await town.type("host", "host replace", { player: "eli", with: "newcomer" });
    await town.type("host", "host status");
    await town.stage.wait(MINUTE);
    await town.stage.act(() => town.stage.discord.post(town.id("owner"), town.townId, "Psst."));
  },

  /** Discord has blocked one post, and now refuses every post for want of a permission. */
  async muted(town) {
    await town.start();
    const posts = { method: "POST", path: new RegExp(`^/channels/${town.townId}/messages$`) };
    town.stage.discord.fail({ ...posts, status: 400, code: Code.MessageWasBlockedByAutomaticModeration });
    await town.type("ann", "vote", { player: town.id("bob") });
    town.stage.discord.fail({ ...posts, status: 403, code: Code.MissingPermissions, times: 1000 });
    await town.type("bob", "vote", { player: town.id("cy") });
  },

  async channelDeleted(town) {
    await town.start();
    await town.stage.act(() => town.stage.discord.deleteChannel(town.townId));
  },
};

/** Stores one backup with all of the situations, and what is needed to rebuild their servers. */
export async function captureSituations(folder) {
  const stage = await Stage.open({ seed: "situations" });
  try {
    // This one needs a day to pass, which would move the others on.
    const towns = { tooFewPosts: new Town(stage) };
    await towns.tooFewPosts.start({ review: "12h", minPosts: "2" });
    await stage.passDeadline((await towns.tooFewPosts.table()).game.id);
    for (const [name, arrange] of Object.entries(SITUATIONS)) {
      towns[name] = new Town(stage);
      await arrange(towns[name]);
    }
    const games = {};
    for (const [name, town] of Object.entries(towns)) games[name] = await town.describe();
    const { madeAt } = await writeBackup(
      stage.database.pool,
      join(folder, "situations.backup.gz"),
      new Date(stage.now),
    );
    writeFileSync(join(folder, "situations.json"), `${JSON.stringify({ madeAt, games }, undefined, 2)}\n`);
  } finally {
    await stage.close();
  }
}

class Town extends Server {
  constructor(stage) {
    super(stage);
    this.addMember("host", { permissions: HOST_PERMISSIONS });
  }

  id(name) {
    return this.people.get(name) ?? this.addMember(name);
  }

  type(name, command, options = {}, place = this.townId) {
    return type(this.stage, { userId: this.id(name), place, command, options });
  }

  async setRules(rules) {
    for (const [name, value] of Object.entries(rules)) await this.type("host", "setup rule", { name, value });
  }

  async start(rules = {}, before = async () => {}) {
    await this.type("host", "game create", { theme: "classic" });
    await this.setRules(rules);
    await before();
    for (const name of PLAYERS) await this.type(name, "join");
    await this.type("host", "game start");
  }

  async describe() {
    const { discord } = this.stage;
    const { id, state } = (await this.table()).game;
    return {
      id,
      guildId: this.guildId,
      channelId: this.townId,
      offTopicId: discord.channels(this.guildId).find(({ name }) => name.endsWith("off-topic"))?.id,
      people: [...this.people].map(([username, userId]) => ({
        userId,
        username,
        dmChannelId: discord.dmChannelId(userId),
      })),
      facts: state && (await factsOf(this.stage, id)),
    };
  }
}
