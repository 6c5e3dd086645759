import { expect, test } from "vitest";
import { readPost } from "../../src/hosting/plain/post-text.js";
import { readVotes } from "../../src/hosting/plain/vote-text.js";

const clear = (post: string, isToBot = false) =>
  readVotes(post, isToBot).flatMap(({ words, isClear }) => (isClear ? (words ?? "(unvote)") : []));

test.each([
  ["**VOTE: Bob**", "Bob"],
  ["**vote bob**", "bob"],
  ["**Vote:Bob**", "Bob"],
  ["**Vote : Bob**", "Bob"],
  ["** VOTE: Bob **", "Bob"],
  ["**VOTE:** Bob", "Bob"],
  ["**Vote** Bob", "Bob"],
  ["VOTE: **Bob**", "Bob"],
  ["***vote: bob***", "bob"],
  ["__**VOTE: Bob**__", "Bob"],
  ["**__Vote: Bob__**", "Bob__"],
  ["**VOTE - Bob**", "Bob"],
  ["**vote for Bob**", "Bob"],
  ["**VOTE: Bob", "Bob"],
  ["**VOTE: <@123456789012345678>**", "<@123456789012345678>"],
  ["**VOTE: Mary Ann**", "Mary Ann"],
  ["**VOTE: Zoë**", "Zoë"],
  ["**ＶＯＴＥ：Ｂｏｂ**", "Bob"],
  ["\ufeff**VOTE:\u00a0Bob**\r\n", "Bob"],
  ["# VOTE: Bob", "Bob"],
  ["VOTE: Bob", "Bob"],
  ["vote:bob", "bob"],
  ["[vote]bob[/vote]", "bob"],
  ["[VOTE] Bob [/VOTE]", "Bob"],
  ["[v]bob[/v]", "bob"],
  ["[vote]bob", "bob"],
  ["[b]Vote: Bob[/b]", "Bob"],
  ["[b][color=red]Vote Bob[/color][/b]", "Bob"],
  ["/vote bob", "bob"],
  ["/Vote Bob", "Bob"],
  ["/ vote bob", "bob"],
  ["/vote player:bob", "bob"],
  ["/vote @bob", "@bob"],
  ["!vote bob", "bob"],
  ["##Vote Bob", "Bob"],
  ["That claim makes no sense. **VOTE: Bob**", "Bob"],
  ["That claim makes no sense.\n\n**VOTE: Bob**\n\nFight me.", "Bob"],
  ["I don't buy it, so **vote: bob**", "bob"],
  ["I'm going to **vote Bob** for now", "Bob"],
  ["bob is scum **vote bob**", "bob"],
  ["ok fine **vote bob**", "bob"],
  ["**VOTE: Bob** because of that flip", "Bob"],
  ["**VOTE: Bob** (L-1)", "Bob"],
  ["**VOTE: Bob** Why did you lie?", "Bob"],
  ["**VOTE: Bob**\nWhy did you lie?", "Bob"],
  ["sheeping ann [vote]bob[/vote]", "bob"],
  ["> **VOTE: Ann**\nNo way. **VOTE: Bob**", "Bob"],
  ["~~**VOTE: Ann**~~ **VOTE: Bob**", "Bob"],
  ["[quote=cy]**VOTE: Ann**[/quote] **VOTE: Bob**", "Bob"],
  [">_> **VOTE: Bob**", "Bob"],
  [">:( **VOTE: Bob**", "Bob"],
  ["obvious scum.VOTE: Bob", "Bob"],
  ["hmm...vote: bob", "bob"],
  ["**VOTE: No Lynch**", "No Lynch"],
  ["**no lynch**", "no lynch"],
  ["/nolynch", "no lynch"],
  ["/noelim", "no lynch"],
  ["**No elimination**", "no lynch"],
  ["**unvote**", "(unvote)"],
  ["**UNVOTE: Bob**", "(unvote)"],
  ["**Un-vote**", "(unvote)"],
  ["unvote", "(unvote)"],
  ["Unvote.", "(unvote)"],
  ["/unvote", "(unvote)"],
  ["[unvote][/unvote]", "(unvote)"],
  ["[unvote]bob[/unvote]", "(unvote)"],
  ["Hm, I believe the claim. **Unvote** for now", "(unvote)"],
])("%j is a vote: %s", (post, words) => {
  expect(clear(post)).toEqual([words]);
});

test.each([
  "**UNVOTE** **VOTE: Bob**",
  "**unvote, vote: Bob**",
  "**Unvote: Ann**\n**Vote: Bob**",
  "/unvote /vote Bob",
  "**Unvote/Vote Bob**",
])("%j is an unvote and then a vote", (post) => {
  expect(clear(post)).toEqual(["(unvote)", "Bob"]);
});

test.each([
  "> **VOTE: Bob**",
  ">**VOTE: Bob**",
  "> **Voting Bob**",
  "`**Lynch: Bob**`",
  "voting is hard",
  ">>> Ann wrote this:\n**VOTE: Bob**",
  "[quote]**VOTE: Bob**[/quote]",
  "[quote=Ann]\n[vote]bob[/vote]\n[/quote]",
  "[quote=Ann][quote=Cy]hm[/quote]\n**VOTE: Bob**[/quote]",
  "~~**VOTE: Bob**~~",
  "**~~VOTE: Bob~~**",
  "[s]**vote bob**[/s]",
  "`**VOTE: Bob**`",
  "`/vote bob`",
  "```\n**VOTE: Bob**\n```",
  "[code][vote]bob[/vote][/code]",
  "||**VOTE: Bob**||",
  'She wrote "**VOTE: Bob**" and left',
  "“/vote bob” is how it goes",
  "https://example.com/vote/bob",
  "I might vote Bob later",
  "Why did you vote Bob?",
  "We should all vote for Bob",
  "don't vote bob",
  "my vote is on Bob",
  "I voted Bob yesterday",
  "Bob's vote was odd",
  "what a devoted townie",
  "upvote if you agree",
  "The vote count looks wrong",
  "vote count please",
  "**Votes:** Bob 3, Ann 2",
  "/votes",
  "please unvote, he is at L-1",
  "can someone unvote",
  "no lynch is a bad idea",
  "vote wisely",
])("%j is nothing at all", (post) => {
  expect(readVotes(post)).toEqual([]);
});

test.each([
  "vote bob",
  "I vote Bob",
  "Should I **vote Bob**?",
  "**VOTE: Bob**?",
  "If he lies again I will **VOTE: Bob**",
  "I would **vote Bob** but it is early",
  "Do not **vote Bob**",
  "Ann said **VOTE: Bob** an hour ago",
  "Your **vote: bob** was opportunistic",
  "**VOTE: Bob** if he does not answer",
  "**VOTE: Bob** is what scum would say",
  "just type /vote bob",
  "I'm tempted to **vote Bob**",
  "Everyone **vote Bob**!",
  "let's all **vote bob**",
  "Maybe **VOTE: Bob**",
  "You need to **unvote** now",
  "**Vote count**",
  "**Voting Bob**",
  "**Lynch: Bob**",
  "**Hammer Bob**",
  "**vtoe: bob**",
  "**VOTE-Bob**",
  "**Revote: Bob**",
  "**Unvoting**",
  "unvote for now",
])("%j may be talk, so it is never counted", (post) => {
  expect(readVotes(post)).toEqual([expect.objectContaining({ isClear: false })]);
});

test.each([
  ["vote bob", ["bob"]],
  ["I vote for Bob", ["Bob"]],
  ["unvote", ["(unvote)"]],
  ["no lynch", ["no lynch"]],
  ["how do I vote?", []],
  ["vote count", []],
  ["did my vote for bob count", []],
])("said to the bot, %j is %j", (post, votes) => {
  expect(clear(post, true)).toEqual(votes);
});

test.each([
  ["/act bob", false, "order"],
  ["/Act target:bob ability:kill", false, "order"],
  ["!kill bob", false, "order"],
  ["##shoot Bob", false, "order"],
  ["agreed\n**Kill: Bob**", false, "order"],
  ["**kill bob**", false, "order"],
  ["[b]Protect: Ann[/b]", false, "order"],
  ["protect ann", true, "order"],
  ["/role", false, "command"],
  ["/in", false, "command"],
  ["hello", true, "mention"],
  ["kill bob", false, undefined],
  ["**check this out**", false, undefined],
  ["> /act bob", false, undefined],
  ["use `/act bob` in DMs", false, undefined],
  ["/actually no", false, undefined],
  ["/shrug", false, undefined],
])("the post %j, to the bot %j, is a stray %s", (post, isToBot, kind) => {
  expect(readPost(post, isToBot, ["act", "role", "join", "vote"])?.stray?.is).toBe(kind);
});

test("only Discord's longest message is read, and only its last ten votes", () => {
  expect(clear(`${"a ".repeat(2000)}\n**VOTE: Bob**`)).toEqual([]);
  expect(clear(`${"**VOTE: Ann**\n".repeat(200)}**VOTE: Bob**`)).toEqual([...Array(9).fill("Ann"), "Bob"]);
});
