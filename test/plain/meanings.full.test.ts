import { beforeAll, expect, test } from "vitest";
import { labelsOf, type Table } from "../../src/hosting/game/index.js";
import { readDm } from "../../src/hosting/plain/dm-text.js";
import { orderMeant, readOrder, voteMeant } from "../../src/hosting/plain/index.js";
import { readVotes } from "../../src/hosting/plain/vote-text.js";
import { type Town, useStage } from "../support/table.js";

const bot = useStage();
const CAST = {
  goon: "goon",
  doc: "doctor",
  driver: "bus-driver",
  vet: "veteran",
  bob: "vanilla",
  bobby: "vanilla",
  mary: "vanilla",
  zoe: "vanilla",
  wolf: "vanilla",
  sleepy: "vanilla",
  tally: "vanilla",
  skip: "vanilla",
  ghost: "vanilla",
};
const NICKS = {
  skip: "Skip Rogers",
  ghost: "No One",
  mary: "Mary Ann",
  zoe: "Zoë 🌙",
  wolf: "xXNightWolfXx",
  bob: "Bob",
  bobby: "Bobby Tables",
};
let town: Town;
let table: Table;

beforeAll(async () => {
  const before = async (it: Town) => {
    for (const [name, nick] of Object.entries(NICKS)) it.discord.setNick(it.guildId, it.id(name), nick);
  };
  town = await bot.game(CAST, { theme: "standard", rules: { firstPhase: "night" }, before });
  table = await town.table(town.channelId);
});

const label = (value: unknown) => (typeof value === "number" ? labelsOf(table.game)[value] : value);

test.each([
  ["**VOTE: Bob**", "Bob"],
  ["**VOTE: bobby**", "Bobby Tables"],
  ["**VOTE: Tables**", "Bobby Tables"],
  ["**vote mary ann**", "Mary Ann"],
  ["**VOTE: maryann**", "Mary Ann"],
  ["**VOTE: Ann**", "Mary Ann"],
  ["**VOTE: zoe**", "Zoë 🌙"],
  ["**__Vote: Bob__**", "Bob"],
  ["/vote @Bob", "Bob"],
  ["**VOTE: Bob!!**", "Bob"],
  ["**VOTE: Bob, obviously**", "Bob"],
  ["/vote bob because he lied", "Bob"],
  ["**VOTE: Bob (L-1)**", "Bob"],
  ["**VOTE: me**", "goon"],
  ["**VOTE: No Lynch**", "nobody"],
  ["**vote: nobody**", "nobody"],
  ["**VOTE: sleep**", "nobody"],
  ["**VOTE: sleepy**", "sleepy"],
  ["**unvote**", "withdraw"],
  ["**UNVOTE** **VOTE: Bob**", "Bob"],
  ["**VOTE: Bob**\n**VOTE: Bob**", "Bob"],
  ["**VOTE: Bbo**", "ask: Bob"],
  ["**VOTE: bo**", "ask: Bob, Bobby Tables"],
  ["**VOTE: Bob or Zoe**", "ask: Bob, Zoë 🌙"],
  ["**VOTE: Bob**\n**VOTE: Zoe**", "ask: Bob, Zoë 🌙"],
  ["**VOTE: Bob**\njk **unvote**", "ask: Bob, withdraw"],
  ["/vote bob, unless he claims", "ask: Bob"],
  ["vote bob", "ask: Bob"],
  ["**VOTE: Gandalf**", "ask: "],
  ["**VOTE:**", "ask: "],
  ["**vote Tally**", "ask: tally"],
  ["**VOTE: Tally**", "tally"],
  ["**VOTE: Skip**", "ask: Skip Rogers, nobody"],
  ["**VOTE: Skip Rogers**", "Skip Rogers"],
  ["**VOTE: no one**", "ask: No One (ghost), nobody"],
  ["**Voting Bob**", "ask: Bob"],
  ["**Lynch: Zoe** obviously", "ask: Zoë 🌙"],
  ["**Changing my vote to Bob**", "ask: Bob"],
  ["that is why I **VOTE: Bbo**", "ask: Bob"],
  ["bob is scum /vote bob because he lied", "ask: Bob"],
  ["vote bob, he lied", "ask: Bob"],
  ["unvote\nvote bob", "ask: Bob"],
  ["**unvote** and I might **vote Bob** later", "withdraw"],
  ["Mary Ann: **VOTE: Bob**", "ask: Bob"],
  ["My verdict: **VOTE: Bob**", "Bob"],
  ["I'm voting for Zoe", "ask: Zoë 🌙"],
  ["**VOTE: Tables. Rogers**", "ask: Bobby Tables, Skip Rogers"],
  ["I'm voting with my gut", undefined],
  ["**Vote count**", undefined],
  ["**Lynch all liars**", undefined],
  ["unvote him, people", undefined],
  ["vote with your gut", undefined],
  ["I vote pizza for dinner", undefined],
])("the post %j means %s", (post, expected) => {
  const meant = voteMeant(table, 0, readVotes(post));
  expect(meant && `${meant.doubt ? "ask: " : ""}${meant.ballots.map(label).join(", ")}`).toBe(expected);
});

test.each([
  ["goon", "/act bob", "kill Bob"],
  ["goon", "/act target:bob", "kill Bob"],
  ["goon", "/act ability:kill target: Mary Ann", "kill Mary Ann"],
  ["goon", "/ act  BOB ", "kill Bob"],
  ["goon", "/act tables", "kill Bobby Tables"],
  ["goon", "act bob", "kill Bob"],
  ["goon", "kill bob", "kill Bob"],
  ["goon", "/kill bob", "kill Bob"],
  ["goon", "Kill Bob.", "kill Bob"],
  ["goon", "**Kill: Bob**", "kill Bob"],
  ["goon", "nk zoe", "kill Zoë 🌙"],
  ["goon", "N1: kill bob", "kill Bob"],
  ["goon", "I’ll kill Bob tonight, thanks!", "kill Bob"],
  ["goon", "actually kill mary ann instead", "kill Mary Ann"],
  ["goon", "bob", "kill Bob?"],
  ["goon", "Mary Ann", "kill Mary Ann?"],
  ["goon", "target bob", "kill Bob?"],
  ["goon", "kill tables", "kill Bobby Tables?"],
  ["goon", "kill bbo", "kill Bob?"],
  ["goon", "kill bo", "kill Bob?, kill Bobby Tables?"],
  ["goon", "kill bob or zoe", "kill Bob?, kill Zoë 🌙?"],
  ["goon", "kill bob?", "kill Bob?"],
  ["goon", "should I kill bob", "kill Bob?"],
  ["goon", "let's kill bob", "kill Bob?"],
  ["goon", "kill bob, unless he is protected", "kill Bob?"],
  ["goon", "kill bob, actually make it zoe", "kill Bob?"],
  ["goon", "kill bob carrier:goon", "kill Bob"],
  ["goon", "target: bob", "kill Bob"],
  ["goon", "protect bob", "kill Bob?"],
  ["goon", "don't kill bob", ""],
  ["goon", "kill gandalf", ""],
  ["goon", "I think Bob is the doctor and we ought to be careful", ""],
  ["goon", "thanks", ""],
  ["doc", "protect ann", "protect Mary Ann?"],
  ["doc", "protect Mary Ann", "protect Mary Ann"],
  ["doc", "save zoë", "protect Zoë 🌙"],
  ["doc", "heal @bob pls", "protect Bob"],
  ["doc", "use protect on bob", "protect Bob"],
  ["driver", "swap bob and zoe", "swap Bob Zoë 🌙"],
  ["driver", "swap mary ann with bobby", "swap Mary Ann Bobby Tables"],
  ["driver", "/act bob second:zoe", "swap Bob Zoë 🌙"],
  ["driver", "bob, zoe", "swap Bob Zoë 🌙?"],
  ["vet", "alert", "alert"],
  ["bob", "kill zoe", ""],
])("from %s, the DM %j means %j", (name, text, expected) => {
  const written = readOrder(text);
  const readings = written ? orderMeant(table, town.id(name), written).readings : [];
  const words = readings.map(
    ({ ability, aim, isPlain }) =>
      [ability.id, label(aim.target), label(aim.second)].filter(Boolean).join(" ") + (isPlain ? "" : "?"),
  );
  expect(words.join(", ")).toBe(expected);
});

test.each([
  ["help", { is: "command", name: "help" }],
  ["HELP please!", { is: "command", name: "help" }],
  ["?", { is: "command", name: "help" }],
  ["what's my role?", { is: "command", name: "role" }],
  ["/roles doctor", { is: "command", name: "roles", rest: "doctor" }],
  ["vc", { is: "command", name: "votes" }],
  ["cancel my order", { is: "command", name: "withdraw" }],
  ["travel to Hoth", { is: "command", name: "travel", rest: "Hoth" }],
  ["/act", { is: "orders" }],
  ["/confirm", { is: "press", control: "confirm" }],
  ["I’m ready", { is: "press", control: "ready", isAsked: false }],
  ["ready?", { is: "press", isAsked: true }],
  ["withdraw?", { is: "orders" }],
  ["Will: N1 Bob\nN2 Ann", { is: "command", name: "will", rest: "N1 Bob\nN2 Ann" }],
  ["will bob be replaced?", { is: "other" }],
  ["/say who do we kill?", { is: "pass", to: "chat", words: "who do we kill?" }],
  ["/ask text: am I blocked?", { is: "pass", to: "hosts", words: "am I blocked?" }],
  ["vote bob", { is: "vote" }],
  ["help me understand the deadline", { is: "other" }],
  [" \u200b ", { is: "empty" }],
])("the DM %j asks for %j", (text, expected) => {
  expect(readDm(text)).toMatchObject(expected);
});
