import { DateTime } from "luxon";
import { expect, test } from "vitest";
import { readRecord, verifyRecord } from "../../src/fairness/index.js";
import { HOUR } from "../../src/hosting/basics/index.js";
import { accepted, DM, useStage } from "../support/table.js";
import { Witnesses } from "../support/witnesses.js";

const bot = useStage({ audits: false });

/** No two seats share a role, so whoever meets a role's name has learned something about one player. */
const ROLES = {
  mara: "Ferryman",
  milo: "Lamplighter",
  mina: "Tollkeeper",
  sol: "Mothcatcher",
  orla: "Oneirist",
  cass: "Assayer",
  pip: "Pigeoneer",
  ann: "Cooper",
  bob: "Fletcher",
  cyd: "Glazier",
  dee: "Thatcher",
  eli: "Chandler",
  fay: "Saddler",
  gus: "Wainwright",
  hal: "Milliner",
  ivy: "Cobbler",
  jon: "Beekeeper",
};
const PLAYERS = Object.keys(ROLES);
const MAFIA = ["mara", "milo", "mina"];
const HOSTS = ["host", "cohost"];
const EVERYONE = [...PLAYERS, ...HOSTS, "spoiled", "blind", "passer-by"];
const INSIDERS = [...HOSTS, "spoiled"];
const rolesOf = (...names) => names.map((name) => ROLES[name]);

const [THIRD_PARTY, FLAVOUR, POWER] = ["Nightjars", "a lighthouse", "read a dream"];
const EXTRAS = {
  mara: { team: "mafia", flavour: `Claim to keep ${FLAVOUR}.` },
  milo: { team: "mafia" },
  mina: { team: "mafia" },
  sol: { team: "nightjars", passives: [{ type: "hostile" }] },
  orla: { abilities: [{ id: "dream", takesText: true, effects: [{ type: "manual", text: `You ${POWER}.` }] }] },
  cass: { abilities: [{ id: "assay", effects: [{ type: "ask", about: "role" }] }] },
  pip: { abilities: [{ id: "send", takesText: true, effects: [{ type: "notify", says: "text" }] }] },
};
const THEME = JSON.stringify({
  id: "harbour",
  name: "Fog over the Harbour",
  extends: "standard",
  settings: { openCast: false },
  teams: [{ id: "nightjars", name: THIRD_PARTY, kind: "solo", reads: "guilty" }],
  roles: PLAYERS.map((it) => ({ id: ROLES[it].toLowerCase(), name: ROLES[it], team: "town", ...EXTRAS[it] })),
});

/** What people write. Each is a word that the bot never says by itself. */
const WORDS = {
  plot: "marzipan",
  hostsAside: "quince",
  question: "tapioca",
  answer: "semolina",
  dream: "rhubarb",
  reading: "gooseberry",
  note: "liquorice",
  will: "nougat",
  unreadWill: "sherbet",
  card: "treacle",
  chatName: "Owlery",
  whisper: "parsnip",
  gossip: "kumquat",
  guess: "radish",
  lament: "chicory",
};
const SECRETS = [...Object.values(ROLES), THIRD_PARTY, FLAVOUR, POWER, ...Object.values(WORDS)];

/** Every way of asking that could show a secret, each with what it needs. */
const PRYINGS: [string, object?][] = [
  ["roles"],
  ["roles", { theme: "harbour" }],
  ["script", { theme: "harbour", players: 17 }],
  ["theme export", { theme: "harbour" }],
  ["setup show"],
  ["setup export"],
  ["game status"],
  ["role"],
  ["help"],
  ["history"],
  ["history", { page: true }],
  ["iso"],
  ["stats"],
  ["spectate", { log: "n1" }],
  ["host status"],
  ["host log"],
  ["host review"],
  ["host activity"],
  ["host undo"],
  ["host seat card", { player: "mara" }],
  ["host end", { winners: "mafia" }],
];

test("a closed game of 17, with a manual role, spectators, a co-host, a weekend and restarts, shows each person only their share", async () => {
  const { stage } = bot;
  const town = bot.server();
  const hall = town.discord.createChannel(town.guildId, "general");
  const witnesses = new Witnesses(town, EVERYONE, SECRETS);
  const step = witnesses.step.bind(witnesses);
  const host = (command, options = {}, name = "host") => town.ok(name, command, options, hall);
  const say = (name, message, chat?) => town.ok(name, "say", { message, ...(chat && { chat }) }, DM);
  const wait = (hours) => stage.wait(hours * HOUR, witnesses.look);
  const toDeadline = async () => stage.passDeadline((await town.game()).id, witnesses.look);
  const deadline = async () => DateTime.fromMillis((await town.game()).timing.deadline, { zone: "utc", locale: "en" });
  const standing = async () => `${await town.phase()} until ${(await deadline()).toFormat("ccc HH:mm")}`;
  const voteFor = async (target, voters) => {
    for (const name of voters) await town.vote(name, target);
  };
  const pry = (...names) =>
    step(
      `${names} asking for everything`,
      async () => {
        for (const name of names) {
          for (const [command, options] of PRYINGS) await town.run(name, command, options, hall);
          for (const [command, focused, options] of [
            ["roles", "role", { role: "", theme: "harbour" }],
            ["roles", "role", { role: "er" }],
            ["host seat role", "role", { player: "ann", role: "oneir" }],
            ["host end", "winners", { winners: "night" }],
            ["host chat add", "chat", { chat: "" }],
            ["say", "chat", { chat: "" }],
          ])
            witnesses.show(name, (await town.suggest(name, command, focused, options, hall)).join());
        }
      },
      { reaches: names },
    );

  await step("the lobby", async () => {
    await host("theme import", { file: { name: "harbour.json", data: Buffer.from(THEME) } });
    await town.ok("host", "game create", { theme: "harbour", rules: "forum standard" });
    await host("setup schedule", { hour: "8pm", weekends: "skip" });
    const rules = { spectators: "spoilers", wills: "on", readyNights: "on", prods: "off", maxPlayers: "17" };
    for (const [name, value] of Object.entries(rules)) await host("setup rule", { name, value });
    await town.join(PLAYERS);
    await host("host cohost", { member: town.id("jon") });
  });
  await step(
    "handing out the roles",
    async () => {
      for (const player of PLAYERS) await host("setup assign", { player, role: ROLES[player] });
    },
    { learn: [[["host"], [...rolesOf(...PLAYERS), THIRD_PARTY]]] },
  );
  await pry("ann", "passer-by");
  await step("the deal", () => host("game start"), {
    learn: [
      ...PLAYERS.map((name) => [[name], rolesOf(name)]),
      [MAFIA, rolesOf(...MAFIA)],
      [["mara"], [FLAVOUR]],
      [["sol"], [THIRD_PARTY]],
      [["orla"], [POWER]],
    ],
  });
  expect(await standing()).toBe("Day 1 until Wed 20:00");

  await step("a plot", () => say("mara", WORDS.plot), {
    learn: [[[...MAFIA, "host"], [WORDS.plot]]],
    reaches: [...MAFIA, "host"],
  });
  await step("a co-host, who can read back", () => host("host cohost", { member: town.id("cohost") }), {
    learn: [[["cohost"], [WORDS.plot]]],
  });
  await step("the co-host's look", () => host("host status", {}, "cohost"), {
    learn: [[["cohost"], [...rolesOf(...PLAYERS), THIRD_PARTY]]],
    reaches: ["cohost"],
  });
  await step("asking to watch", async () => {
    await town.ok("blind", "spectate", {}, hall);
    await town.ok("spoiled", "spectate", { spoilers: true }, hall);
  });
  await step("spoilers", async () => accepted(await town.press("spoiled", "Show me the spoilers", hall)), {
    learn: [[["spoiled"], [...rolesOf(...PLAYERS), THIRD_PARTY]]],
    reaches: INSIDERS,
  });
  expect(await town.refused("spoiled", "join", {}, hall)).toContain("cannot take a seat");
  expect(town.speakers(EVERYONE)).toEqual([...PLAYERS, ...HOSTS]);
  witnesses.look();
  for (const [writer, word, readers, chat] of [
    ["cohost", WORDS.hostsAside, [...MAFIA, ...INSIDERS], "Mafia"],
    ["spoiled", WORDS.gossip, INSIDERS],
    ["blind", WORDS.guess, ["blind", ...HOSTS]],
  ])
    await step(`${writer}'s chat`, () => say(writer, word, chat), { learn: [[readers, [word]]], reaches: readers });
  await step("a question", () => town.ok("fay", "ask", { text: WORDS.question }), {
    learn: [[HOSTS, [WORDS.question]]],
    reaches: ["fay", ...HOSTS],
  });
  await step("its answer", () => host("host tell", { player: "fay", text: WORDS.answer }, "cohost"), {
    learn: [[["fay", "cohost"], [WORDS.answer]]],
    reaches: ["fay", "cohost"],
  });
  for (const [name, text] of [
    ["ann", WORDS.will],
    ["hal", WORDS.unreadWill],
  ])
    await step("a will", () => town.ok(name, "will", { text }), { learn: [[[name], [text]]], reaches: [name] });
  await step("a kill sent ahead", () => town.act("milo", "ann"), { reaches: ["milo"] });
  await pry("jon", "blind");

  await step("the first hammer", () => voteFor("mina", PLAYERS.slice(3, 12)), {
    learn: [[EVERYONE, rolesOf("mina")]],
  });
  expect(await standing()).toBe("Night 1 until Tue 20:00");
  await step("the chat of the dead", () => say("mina", WORDS.lament), {
    learn: [[["mina", ...INSIDERS], [WORDS.lament]]],
    reaches: ["mina", ...INSIDERS],
  });
  await step("a manual order", () => town.act("orla", "sol", { text: WORDS.dream }), {
    learn: [[["orla"], [WORDS.dream]]],
    reaches: ["orla"],
  });
  await step("a note", () => town.act("pip", "gus", { text: WORDS.note }), {
    learn: [[["pip"], [WORDS.note]]],
    reaches: ["pip"],
  });
  await step("a check", () => town.act("cass", "milo"), { reaches: ["cass"] });
  await step("the night's deadline", toDeadline);
  await step("the review", async () => accepted(await town.press("cohost", "Review", DM)), {
    learn: [[["cohost"], [WORDS.dream, WORDS.note]]],
    reaches: ["cohost"],
  });
  await step(
    "the rulings",
    async () => {
      await host("host seat kill", { player: "sol" }, "cohost");
      await host("host tell", { player: "orla", text: WORDS.reading }, "cohost");
      await host("host chat make", { name: WORDS.chatName, players: "orla, dee" }, "cohost");
    },
    { learn: [[["cohost"], [WORDS.reading, WORDS.chatName]]], reaches: ["cohost"] },
  );
  await step("a restart while the night is held", () => stage.restart(), { reaches: [] });
  await pry("jon", "orla");
  await step("the dawn", async () => accepted(await town.press("cohost", "Publish", DM)), {
    learn: [
      [EVERYONE, [...rolesOf("ann", "sol"), THIRD_PARTY, WORDS.will]],
      [["cass"], rolesOf("milo")],
      [["gus", ...INSIDERS], [WORDS.note]],
      [INSIDERS, [WORDS.dream]],
      [["orla", ...INSIDERS], [WORDS.reading]],
      [["orla", "dee", ...INSIDERS], [WORDS.chatName]],
      [["ann", "sol"], [WORDS.lament]],
    ],
  });
  expect(await standing()).toBe("Day 2 until Thu 20:00");
  const living = PLAYERS.filter((name) => !["mina", "ann", "sol"].includes(name));
  expect(town.speakers(PLAYERS)).toEqual(living);

  await step("the hosts' own chat", () => say("dee", WORDS.whisper), {
    learn: [[["orla", "dee", ...INSIDERS], [WORDS.whisper]]],
    reaches: ["orla", "dee", ...INSIDERS],
  });
  await step("a card", () => host("host seat card", { player: "eli", notes: WORDS.card }), {
    learn: [[["eli", "host"], [WORDS.card]]],
    reaches: ["eli", ...INSIDERS],
  });
  await step(
    "a day that runs out",
    async () => {
      await voteFor("milo", ["cass", "orla", "dee"]);
      await toDeadline();
    },
    {
      learn: [
        [EVERYONE, rolesOf("milo")],
        [["milo"], [WORDS.lament]],
      ],
    },
  );
  expect(await standing()).toBe("Night 2 until Fri 20:00");

  living.splice(living.indexOf("milo"), 1);
  await step("the last kill", () => town.act("mara", "bob"), { reaches: ["mara", ...INSIDERS] });
  for (const name of living)
    await step("Ready", async () => accepted(await town.press(name, "Ready")), { reaches: [name] });
  await step("the early end of the night", () => wait(1.1));
  await step(
    "a second dawn",
    async () => {
      await host("host review");
      accepted(await town.press("host", "Publish", hall));
    },
    {
      learn: [
        [EVERYONE, rolesOf("bob")],
        [["bob"], [WORDS.lament]],
      ],
    },
  );
  expect(await standing()).toBe("Day 3 until Mon 20:00");

  await step("a weekend with an outage", async () => {
    await voteFor("mara", ["cass", "orla", "pip"]);
    await wait(40);
    await stage.stopBot();
    await town.post("gus", "Is the bot asleep?");
    await stage.wait(2 * HOUR);
    await stage.startBot();
    await wait(30);
  });
  expect(DateTime.fromMillis(stage.now, { zone: "utc" }).weekday).toBe(7);
  expect(await standing()).toBe("Day 3 until Mon 20:00");
  expect(await town.ok("blind", "iso", { player: "gus" }, hall)).toContain("1 post");
  witnesses.look();
  await pry("jon", "ann");

  await step("the end", () => voteFor("mara", ["cyd", "dee", "eli", "fay"]), {
    learn: [[EVERYONE, [...rolesOf(...PLAYERS), FLAVOUR, POWER]]],
  });
  await town.expectLogToReplay();
  const files = town.posts().flatMap(({ attachments }) => attachments);
  const { data } = files.find(({ name }) => name.endsWith(".json"));
  const record = readRecord(data);
  expect(record.result.team).toBe("town");
  expect(verifyRecord(record)).toMatchObject({ unchecked: [] });
  expect(verifyRecord(record)).not.toHaveProperty("difference");
  expect(Object.values(WORDS).filter((word) => String(data).includes(word))).toEqual([]);
});
