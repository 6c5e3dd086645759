import { PermissionFlagsBits as Can, ApplicationCommandOptionType as Type } from "discord.js";
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/hosting/basics/schedule.js";
import { accepted, DM, refusalIn, textOf, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const CAST = { m: "mafia", doc: "doctor", det: "detective", t: "thief", a: "villager", b: "villager" };
const NAMES = Object.keys(CAST);
const NIGHT = { rules: { firstPhase: "night" } };
const deadline = async (town) => (await town.game()).timing.deadline;
const SECRET_TOOLS = {
  status: {},
  log: {},
  review: {},
  undo: {},
  revive: { player: "a" },
  order: { player: "m", target: "a" },
  "seat kill": { player: "a" },
  "seat role": { player: "a", team: "mafia" },
  "seat card": { player: "a" },
  "chat make": { name: "Owls", players: "a" },
  "chat add": { chat: "mafia", players: "a" },
  "chat remove": { chat: "mafia", players: "m" },
  end: { winners: "town" },
};

async function undo(town) {
  const question = await town.ok("host", "host undo");
  accepted(await town.press("host", "Undo"));
  return question;
}

test("no tool is open to a player, and no secret one to a host or admin who has had a seat", async () => {
  const town = await bot.game({ ...CAST, host: "villager" }, { houseRules: { review: "1h" } });
  town.discord.setMemberPermissions(town.guildId, town.id("b"), Can.ManageGuild);
  const tools = town.discord.commands().find(({ name }) => name === "host").options;
  const leaves = tools.flatMap((tool) =>
    tool.type === Type.SubcommandGroup ? tool.options.map((it) => ({ ...it, name: `${tool.name} ${it.name}` })) : tool,
  );
  for (const { name, options = [] } of leaves) {
    const given = options.filter((it) => it.required).map((it) => [it.name, { 4: 1, 6: town.id("a") }[it.type] ?? "a"]);
    expect(await town.refused("a", `host ${name}`, Object.fromEntries(given))).toContain("Only this game's host");
  }
  accepted(await town.press("new", "Join as a replacement"));
  await town.ok("host", "host replace", { player: "host" });
  for (const name of ["host", "b"]) {
    for (const [tool, options] of Object.entries(SECRET_TOOLS)) {
      expect(await town.refused(name, `host ${tool}`, options)).toContain("You have had a seat");
    }
    expect(await town.suggest(name, "host order", "ability", { player: "m", ability: "" })).toEqual([]);
  }
  await town.next();
  expect(await town.phase()).toBe("Night 1");
});

test("a co-host can post at night and use the tools, until taken off", async () => {
  const town = await bot.game(CAST, NIGHT);
  const [co, host] = [{ member: town.id("co") }, { member: town.id("host") }];
  await town.ok("host", "host cohost", co);
  expect(town.speakers(["co", "a"])).toEqual(["co"]);
  expect(await town.ok("co", "help")).toContain("`/host status`");
  expect(await town.refused("host", "host cohost", co)).toContain("already");
  expect(await town.refused("co", "host cohost", { ...host, remove: true })).toContain("first host");
  expect(await town.refused("host", "host cohost", { member: town.discord.botId })).toContain("a person");
  await town.ok("host", "host cohost", { ...co, remove: true });
  expect(town.speakers(["co"])).toEqual([]);
  expect(await town.refused("host", "host cohost", { ...co, remove: true })).toContain("not a host");
  expect(await town.refused("host", "host cohost", { ...host, remove: true })).toContain("needs a host");
});

test("an admin who has joined cannot read a closed cast by becoming a host", async () => {
  const town = await bot.lobby(NAMES);
  await town.ok("host", "setup rule", { name: "openCast", value: "false" });
  town.discord.setMemberPermissions(town.guildId, town.id("a"), Can.ManageGuild);
  expect(await town.refused("a", "host cohost", { member: town.id("a") })).toContain("cast is closed");
});

test("a pause closes the channel and stops the clock, through an outage too", async () => {
  const town = await bot.game(CAST, { before: (town) => town.ok("host", "setup schedule", { preset: "live" }) });
  await town.vote("a", "m");
  expect(await town.refused("host", "host resume")).toContain("not paused");
  await town.press("b", "Vote");
  await town.ok("host", "host pause");
  const left = (await deadline(town)) - bot.stage.now;
  expect(town.speakers(NAMES)).toEqual([]);
  expect(refusalIn(await town.press("a", "Vote"))).toContain("paused");
  expect(refusalIn(await town.choose("b", "Vote for", "m"))).toContain("paused");
  expect(await town.refused("host", "host next")).toContain("paused");
  expect(await town.refused("host", "host pause")).toContain("paused already");
  await bot.stage.stopBot();
  await bot.stage.wait(3 * DAY);
  await bot.stage.startBot();
  await town.ok("host", "host extend", { by: "5m" });
  await town.ok("host", "host resume");
  expect((await deadline(town)) - bot.stage.now).toBe(left + 5 * MINUTE);
  await bot.stage.wait(left);
  expect([await town.phase(), town.speakers(NAMES)]).toEqual(["Day 1", NAMES]);
  expect(town.said()).not.toContain("out of reach");
  expect(town.tally()[0].replaceAll("**", "")).toContain("m (1): a");
});

test("a short pause keeps the deadline, and an extension moves it by exactly that much", async () => {
  const town = await bot.game(CAST);
  const first = await deadline(town);
  await town.ok("host", "host pause");
  await bot.stage.wait(10 * MINUTE);
  await town.ok("host", "host resume");
  await town.ok("host", "host extend", { by: "1 Day 2h" });
  expect(await deadline(town)).toBe(first + 26 * HOUR);
  expect(town.tally()[0]).toContain(`<t:${(first + 26 * HOUR) / 1000}:R>`);
  expect(await town.refused("host", "host extend", { by: "12" })).toContain("needs a unit");
  await town.ok("host", "host extend", { by: "2w" });
  expect(await town.refused("host", "host extend", { by: "2w" })).toContain("at most 28 days");
});

test("narration is the bot's own post, and stays text", async () => {
  const town = await bot.game(CAST);
  await town.ok("host", "host narrate", { text: "A storm @everyone\\n**breaks**" });
  const post = town.posts().at(-1);
  expect([post.authorId, textOf(post).replace("The narrator\n", "")]).toEqual([
    town.discord.botId,
    "A storm @\u200beveryone\n\\*\\*breaks\\*\\*",
  ]);
  expect(await town.refused("host", "host narrate", { text: "\\n" })).toContain("nothing to say");
});

test("the status shows roles, orders and who has not acted, and the log says why each order worked", async () => {
  const town = await bot.game(CAST, NIGHT);
  expect(await town.refused("host", "host log")).toContain("No phase has ended");
  await town.act("m", "a");
  await town.act("doc", "a");
  expect(await town.ok("host", "host status")).toMatch(
    /- m: Mafia\n- doc: Doctor.*orders\*\*\n- m: \*\*Kill\*\* on a\n- doc: .*Not acted yet\*\*\n- det: Investigate\n- t: Block/s,
  );
  await town.act("det", "m");
  await town.act("t", "det");
  await town.next();
  await town.vote("t", "a");
  await town.next();
  expect((await town.ok("host", "host log")).replaceAll("**", "")).toMatch(
    /By heads, a \(1\): t.*a did not vote.*a is lynched/s,
  );
  expect(await town.suggest("host", "host log", "phase", { phase: "" })).toEqual(["Day 1", "Night 1"]);
  expect(await town.ok("host", "host log", { phase: "n1" })).toMatch(
    /det's \*\*Investigate\*\* on m is blocked by t.*doc's protection saves a from m.*det is told: .*no result/s,
  );
  expect(await town.refused("host", "host log", { phase: "night 4" })).toContain("Day 1, Night 1");
});

test("a host's order for a player counts and is told to them; even a refused one bars the host from a seat", async () => {
  const town = await bot.game(CAST, NIGHT);
  // A named host is in the chats, and so is barred from the start.
  town.addMember("boss", { permissions: Can.ManageGuild });
  const lounge = town.discord.createChannel(town.guildId, "lounge");
  const abilities = () => town.suggest("boss", "host order", "ability", { player: "doc", ability: "" }, lounge);
  expect(await abilities()).toEqual([]);
  expect(await town.refused("boss", "host order", { player: "a", target: "m" }, lounge)).toContain("no ability");
  expect(await town.refused("boss", "join", {}, lounge)).toContain("secrets");
  expect(await abilities()).toEqual(["Protect"]);
  expect(await town.refused("host", "host order", { player: "m" })).toContain("Give one of");
  const posts = town.said();
  await town.ok("host", "host order", { player: "doc", target: "b" });
  await town.ok("host", "host order", { player: "doc", withdraw: true });
  await town.ok("host", "host order", { player: "m", target: "b" });
  expect(town.dms("m")).toMatch(/A host acted for you.*to kill b\./);
  expect(town.said()).toBe(posts);
  await town.next();
  await town.ok("host", "host order", { player: "a", vote: "m" });
  expect(town.said()).toMatch(/\*\*b\*\* died.*A host enters this for \*\*a\*\*:\n\*\*a\*\* votes for \*\*m/s);
  expect(await town.ok("host", "host activity")).not.toContain("last seen");
});

test("undoing a hammer drops the deciding vote, voids later orders, tells their senders and restores access", async () => {
  const town = await bot.game(CAST, { rules: { lynch: "hammer" } });
  expect(await town.refused("host", "host undo")).toContain("no resolution or removal");
  await town.vote("b", "m");
  for (const name of ["m", "doc", "det", "b"]) await town.vote(name, "a");
  await town.act("det", "m");
  expect(town.threads("a")).toHaveLength(1);
  expect(await undo(town)).toMatch(/the end of Day 1.*\*\*b\*\*'s deciding vote.*stays read/s);
  expect([await town.phase(), town.speakers(NAMES), town.threads("a")]).toEqual(["Day 1", NAMES, []]);
  expect(town.tally()[0].replaceAll("**", "")).toContain("a (3): m, doc, det\nm (1): b");
  expect(town.said()).toMatch(/taken back the end of Day 1.*Back in the game:\*\* a.*deciding vote.*stays read/s);
  expect(NAMES.filter((name) => town.dms(name).includes("voids your latest"))).toEqual(["det", "b"]);
  expect(town.dms("a")).toContain("You are back in the game");
  expect((await deadline(town)) - bot.stage.now).toBeGreaterThan(12 * HOUR);
  expect(await town.ok("host", "host log")).toContain("Undone: Day 1");
  await town.expectLogToReplay();
});

test("undos go back one step at a time, a stale confirmation is refused, and the end is final", async () => {
  const town = await bot.game(CAST);
  await town.ok("host", "host next");
  await town.ok("host", "host next");
  await town.ok("host", "host undo");
  await town.ok("host", "host remove", { player: "a" });
  expect(refusalIn(await town.press("host", "Undo"))).toContain("moved on");
  const kept = await deadline(town);
  await town.vote("b", "m");
  expect(await undo(town)).toContain("the removal of a");
  expect(town.said()).toContain("**Changes of vote since then are void:** b");
  expect([await deadline(town), town.speakers(["a"])]).toEqual([kept, ["a"]]);
  await undo(town);
  await undo(town);
  expect(await town.phase()).toBe("Day 1");
  await town.ok("host", "host remove", { player: "b" });
  await town.ok("host", "host undo");
  await town.ok("host", "host remove", { player: "m" });
  expect(refusalIn(await town.press("host", "Undo"))).toContain("roles have been revealed");
  expect(await town.refused("host", "host undo")).toContain("roles have been revealed");
  await town.expectLogToReplay();
});

test("a revived player speaks again and leaves the dead, and that too can be undone", async () => {
  const town = await bot.game(CAST);
  expect(await town.refused("host", "host revive", { player: "a" })).toContain("still alive");
  await town.ok("host", "host remove", { player: "a" });
  expect(await town.suggest("host", "host revive", "player", { player: "" })).toEqual(["a"]);
  await town.ok("host", "host revive", { player: "a" });
  expect(town.said()).toContain("brought **a** back to life");
  expect([town.speakers(["a"]), town.threads("a")]).toEqual([["a"], []]);
  await town.vote("a", "m");
  expect(await undo(town)).toContain("the revival of a");
  expect([town.speakers(["a"]), town.threads("a").length]).toEqual([[], 1]);
  await town.expectLogToReplay();
});

test("a held result shows nowhere, survives a restart, and is published in the host's words", async () => {
  const town = await bot.game(CAST, { ...NIGHT, houseRules: { review: "6h" } });
  expect(await town.refused("host", "host review")).toContain("No result is waiting");
  await town.act("m", "a");
  await town.act("det", "m");
  await bot.stage.wait(23 * HOUR);
  const known = async () => [
    NAMES.map((name) => [town.dms(name), town.threads(name).length]),
    town.speakers(NAMES),
    await town.ok("det", "role", {}, DM),
    await town.ok("a", "role", {}, DM),
    await town.suggest("doc", "act", "target", { target: "" }, DM),
    town.tally()[0].match(/Alive.*/)[0],
  ];
  const before = await known();
  await town.next();
  await bot.stage.restart();
  expect(await known()).toEqual(before);
  expect(town.said() + town.dms("host")).not.toMatch(/died|Dawn/);
  expect(await town.refused("doc", "act", { target: "a" }, DM)).toContain("its result is with the hosts");
  for (const [tool, options] of Object.entries({ next: {}, extend: { by: "1h" }, remove: { player: "b" } })) {
    expect(await town.refused("host", `host ${tool}`, options)).toContain("its result is with the hosts");
  }
  expect(accepted(await town.press("host", "Review", DM))).toMatch(/\*\*a\*\* died.*Why.*m kills a/s);
  const { modal } = await town.press("host", "Reword…", DM);
  await bot.stage.act(() => town.discord.submitModal(town.id("host"), modal, { story: "The *river* took {names}." }));
  accepted(await town.press("host", "Publish", DM));
  expect(town.said()).toContain("Dawn after Night 1\nThe \\*river\\* took a.\n\n**a** died.");
  expect(town.dms("det")).toContain("they read as **Mafia**");
  expect(refusalIn(await town.press("host", "Review", DM))).toContain("No result is waiting");
  await town.expectLogToReplay();
});

test("a held hammer is announced, can be reopened, waits out a pause, and publishes by itself", async () => {
  const town = await bot.game(CAST, { rules: { lynch: "hammer" }, houseRules: { review: "1h" } });
  for (const name of ["a", "doc", "det", "b"]) await town.vote(name, "m");
  expect(town.said()).toContain("Day 1 is over: **b**'s vote for **m** decided it");
  expect(town.speakers(NAMES)).toEqual([]);
  await town.ok("host", "host undo");
  accepted(await town.press("host", "Reopen the phase"));
  expect(town.dms("b")).toContain("voids your latest change of vote");
  await town.vote("t", "m");
  const votedAt = bot.stage.now;
  await town.ok("host", "host pause");
  await bot.stage.wait(2 * DAY);
  await town.ok("host", "host resume");
  await bot.stage.wait(58 * MINUTE);
  expect(town.said()).not.toMatch(/Dusk|Game over/);
  await bot.stage.wait(3 * MINUTE);
  expect(await town.phase()).toBe("over");
  const log = await town.expectLogToReplay();
  expect(log.at(-1)).toMatchObject({ input: { type: "vote" }, actorId: town.id("t"), at: votedAt });
});

test("a host who plays is not offered the log's entries, whose numbers count the night's orders", async () => {
  const town = await bot.game({ ...CAST, host: "villager" }, NIGHT);
  await town.next();
  expect(await town.suggest("host", "host log", "phase", { phase: "" })).toEqual([]);
});

test("while a game is paused or held, /help offers no move, and only a host is pointed to the way on", async () => {
  const town = await bot.game(CAST, { ...NIGHT, houseRules: { review: "6h" } });
  expect(await town.ok("m", "help", {}, DM)).toContain("/act");
  for (const [stop, way] of [
    ["pause", "resume"],
    ["next", "review"],
  ]) {
    await town.ok("host", `host ${stop}`);
    expect(await town.ok("m", "help", {}, DM)).not.toMatch(/\/act|nothing to do/);
    expect(await town.refused("m", "act", { target: "a" }, DM)).not.toContain("/host");
    expect(await town.refused("host", "host next")).toContain(`/host ${way}`);
    await town.ok("host", `host ${way}`);
  }
});
