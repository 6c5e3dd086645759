import { ChannelType } from "discord.js";
import { pino } from "pino";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { startGame, step } from "../../src/engine/index.js";
import { effectiveEntries, isEngineInput, readLog } from "../../src/hosting/game/game-log.js";
import { changeGame, newPlayer } from "../../src/hosting/game/index.js";
import { publicView } from "../../src/hosting/game/people.js";
import { DM, HOST_PERMISSIONS, refusalIn, Server, textOf, titleOf } from "../../src/rehearsal/server.js";
import { Stage } from "../../src/rehearsal/stage.js";
import { seedFrom } from "../../src/scenarios/index.js";
import { builtInThemes } from "../../src/themes/index.js";
import { phaseName } from "../../src/wording/index.js";
import { freshDatabaseUrl } from "./database.js";

export { DM, refusalIn, textOf, titleOf };

/**
 * One bot, stand-in and database for a test file. After each test its games are deleted, and it fails if the bot
 * logged an error or sent a request that broke one of Discord's limits. Without `audits`, `town.next()` puts off the
 * hourly audit, which is half of what a phase costs.
 */
export function useStage({ audits = true } = {}) {
  const errors = [];
  const handle = {
    stage: undefined as unknown as Stage,
    errors,
    /** An empty server with a member called "host". */
    server: (name?) => Object.assign(new Town(handle.stage, name), { audits }),
    /** A lobby with these people in it. */
    async lobby(players, theme = "classic") {
      const town = handle.server();
      await town.open(players, theme);
      return town;
    },
    /** A running game with exactly this cast, as in a scenario. `before` runs just before the start. */
    async game(
      cast,
      { theme = "classic", rules = {}, setup = {}, houseRules = {}, before = async (_town) => {} } = {},
    ) {
      const town = await handle.lobby(Object.keys(cast), theme);
      for (const [name, value] of Object.entries(houseRules)) await town.ok("host", "setup rule", { name, value });
      await before(town);
      await town.deal(cast, rules, setup);
      return town;
    },
  };
  let seen = 0;
  beforeAll(async () => {
    const log = pino({ level: "error" }, { write: (line) => errors.push(line) });
    handle.stage = await Stage.open({
      log,
      openApiPath: process.env.DISCORD_OPENAPI,
      databaseUrl: await freshDatabaseUrl(),
    });
  });
  afterEach(async () => {
    const { stage } = handle;
    await stage.settle();
    await stage.db.game.deleteMany();
    const malformed = stage.discord.requests
      .slice(seen)
      .filter(({ code, injected }) => !injected && [50035, 50006].includes(code));
    seen = stage.discord.requests.length;
    expect(malformed).toEqual([]);
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => handle.stage.close());
  return handle;
}

/** A server whose people are called by name. */
export class Town extends Server {
  channelId = this.townId;
  discord = this.stage.discord;
  audits = true;

  constructor(stage, name?) {
    super(stage, name);
    this.addMember("host", { permissions: HOST_PERMISSIONS });
  }

  id(name) {
    return this.people.get(name) ?? this.addMember(name);
  }

  /** Creates a game, and writes these people into its lobby as if each had joined and had the sign-up DM. */
  async open(players, theme = "classic") {
    await this.ok("host", "game create", { theme });
    if (players.length === 0) return;
    const { discord, stage } = this;
    const people = players.map((username) => {
      const userId = this.id(username);
      return { userId, username, name: discord.displayName(this.guildId, userId) };
    });
    const inboxes = people.map(({ userId }) => ({ userId, channelId: discord.dmChannelId(userId), open: true }));
    await stage.db.inbox.createMany({ data: inboxes, skipDuplicates: true });
    // Joining takes each of them a second.
    await stage.setClock(stage.now + (players.length - 1) * 1000);
    await this.change((change) => {
      change.game.players.push(...people.map(newPlayer));
      change.queue({ kind: "board", board: "lobby" });
    });
  }

  /** Each types `/join`. This is several times slower than `open`, so it is for tests of what joining does. */
  async join(players) {
    for (const name of players) await this.ok(name, "join");
  }

  /** Changes the live game from outside the bot, and waits for what follows. */
  change(work) {
    return this.stage.act(() => changeGame(this.hosting, { channelId: this.channelId }, undefined, work));
  }

  async deal(cast, rules = {}, setup = {}) {
    const assigned = Object.values(cast).map((role, seat) => ({ seat, role }));
    await this.change((change) => {
      const { game, theme } = change;
      const settings = { ...(builtInThemes().find(({ id }) => id === theme.id) ?? theme).settings, ...rules };
      const scripted = {
        seed: seedFrom("test"),
        settings,
        cast: assigned.map(({ role }) => [role]),
        assigned,
        ...setup,
      };
      game.setup = { ...game.setup, settings: scripted.settings, scripted };
      game.status = "starting";
      change.queue({ kind: "prepare" });
    });
  }

  run(name, command, options = {}, place = this.channelId) {
    return this.command(this.id(name), place, command, options);
  }

  /** The answer to a command that must be accepted. */
  async ok(name, command, options = {}, place = this.channelId) {
    return accepted(await this.run(name, command, options, place));
  }

  /** The reason for a command that must be refused. */
  async refused(name, command, options = {}, place = this.channelId) {
    const reason = refusalIn(await this.run(name, command, options, place));
    expect(reason, `/${command} should be refused`).toBeDefined();
    return reason;
  }

  vote(name, target) {
    return this.ok(name, "vote", { player: this.id(target) });
  }

  act(name, target, more = {}) {
    return this.ok(name, "act", { target, ...more }, DM);
  }

  async post(name, text) {
    const { message, refused } = await this.stage.act(() => this.discord.post(this.id(name), this.channelId, text));
    expect(refused).toBeUndefined();
    return message;
  }

  async edit(name, post, text) {
    expect(await this.stage.act(() => this.discord.editPost(this.id(name), post.id, text))).toEqual({});
  }

  /** The whole log, undos included, must lead to the stored state, and name nobody by their Discord id. */
  async expectLogToReplay() {
    const { game, theme } = await this.table(this.channelId);
    const log = await readLog(this.stage.db, game.id);
    const inputs = effectiveEntries(log).map(({ input }) => input);
    const replayed = inputs
      .filter(isEngineInput)
      .reduce((state, input) => step(theme, state, input).state, startGame(theme, inputs[0].setup).state);
    expect(JSON.parse(JSON.stringify(replayed))).toEqual(game.state);
    expect(log.map(({ sequence }) => sequence)).toEqual([...log.keys()]);
    for (const userId of this.people.values()) expect(JSON.stringify(inputs)).not.toContain(userId);
    return log;
  }

  async suggest(name, command, focused, options = {}, place = this.channelId) {
    const channelId = place === DM ? this.discord.dmChannelId(this.id(name)) : place;
    return (await this.discord.suggest(this.id(name), channelId, command, focused, options)).map((it) => it.name);
  }

  /** Presses the newest button with this label that the person can see in a place. */
  press(name, label, place = this.channelId) {
    const { message, control } = this.findControl(name, place, (it) => it.label === label);
    return this.stage.act(() => this.discord.press(this.id(name), message.id, control.custom_id));
  }

  /** Chooses an entry in the newest menu whose placeholder begins with `menu`. */
  choose(name, menu, label, place = this.channelId) {
    const entry = (control) => control.options?.find((option) => option.label.startsWith(label));
    const { message, control } = this.findControl(name, place, (it) => it.placeholder?.startsWith(menu) && entry(it));
    return this.stage.act(() =>
      this.discord.select(this.id(name), message.id, control.custom_id, [entry(control).value]),
    );
  }

  findControl(name, place, test) {
    const channelId = place === DM ? this.discord.dmChannelId(this.id(name)) : place;
    for (const message of this.discord.messages(channelId).toReversed()) {
      if (message.ephemeralFor && message.ephemeralFor !== this.id(name)) continue;
      const control = message.components.flatMap((row) => row.components).find(test);
      if (control) return { message, control };
    }
    throw new Error(`${name} sees no such control.`);
  }

  async game() {
    return (await this.table(this.channelId)).game;
  }

  async view() {
    return publicView(await this.table(this.channelId));
  }

  async phase() {
    const view = await this.view();
    return view.outcome ? "over" : phaseName(view.phase);
  }

  async next() {
    if (!this.audits) {
      await changeGame(this.hosting, { channelId: this.channelId }, undefined, ({ game: { timing } }) => {
        if (timing) timing.auditAt = timing.deadline + 60 * 60_000;
      });
    }
    await this.stage.passDeadline((await this.game()).id);
  }

  /** What everyone can read in a channel. */
  posts(channelId = this.channelId) {
    return this.discord.messages(channelId).filter((message) => !message.ephemeralFor);
  }

  said(channelId = this.channelId) {
    return this.posts(channelId).map(textOf).join("\n");
  }

  dms(name) {
    return this.said(this.discord.dmChannelId(this.id(name)));
  }

  tally() {
    return this.posts()
      .filter((message) => message.pinned && textOf(message).startsWith("Votes"))
      .map(textOf);
  }

  /** Those of these people who can post in the game's channel. */
  speakers(names) {
    return names.filter((name) => this.discord.canPost(this.id(name), this.channelId));
  }

  threads(name?) {
    const all = this.discord.channels(this.guildId).filter(({ type }) => type === ChannelType.PrivateThread);
    return name ? all.filter(({ id }) => this.discord.canView(this.id(name), id)) : all;
  }
}

export function accepted(outcome) {
  expect(refusalIn(outcome)).toBeUndefined();
  return textOf(outcome.reply);
}
