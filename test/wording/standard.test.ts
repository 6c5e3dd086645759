import { describe, expect, it } from "vitest";
import { seatProblem, startGame, viewFor } from "../../src/engine/index.js";
import { seedFrom } from "../../src/scenarios/index.js";
import { dealSetup, readThemeFile, withSetup } from "../../src/themes/index.js";
import * as wording from "../../src/wording/index.js";
import { replay, seated, themeCalled, voiceFor } from "../engine/support/games.js";
import { standard } from "../engine/support/standard-games.js";

const voice = voiceFor(standard);
const NIGHT = { start: { kind: "night", number: 1 } };
const FILLER = ["vanilla", "vanilla", "vanilla", "goon"];
const UNFINISHED = /.*(undefined|NaN|\[object|\$\{|\{names\}|\*\*\*\*| {2}| [.,]|\.\.|,,).*/;

const rulesOf = (ref, theme = standard) =>
  wording
    .describeRole(theme, theme.settings, ref)
    .text.split("\n")
    .filter((line) => line.startsWith("- "))
    .map((line) => line.slice(2));
const goalOf = (ref, theme = standard) =>
  wording.describeRole(theme, theme.settings, ref).text.match(/^\*\*You .*/m)[0];
const cardOf = (state, seat) => wording.roleCard(voice, viewFor(standard, state, { is: "seat", seat }));
const publicView = (state) => viewFor(standard, state, { is: "public" });
const act = (by, ability, aim = {}) => ({ type: "act", by, ability, ...aim });

function night(roles, orders) {
  const start = seated(standard, [...roles, ...FILLER], NIGHT);
  return replay(standard, start, [...orders, { type: "deadline", phase: start.phase }]);
}

/** Ids stand only in commands, so one with a hyphen anywhere else has slipped through. */
const rawIds = [...standard.roles, ...standard.modifiers, ...standard.statuses].flatMap(({ id }) =>
  id.includes("-") ? id : [],
);
function expectFinished(text) {
  const prose = text.replace(/`[^`]*`/g, "code");
  expect(prose.match(UNFINISHED)?.[0]).toBeUndefined();
  expect(rawIds.filter((id) => prose.includes(id))).toEqual([]);
}

describe("cards", () => {
  const seats = standard.roles.map(({ id, argument }) => (argument === "role" ? `${id}(role-cop)` : id));

  it("are finished for every role, and say how to give each order", () => {
    for (const seat of seats) {
      const state = seated(standard, [seat, ...FILLER]);
      const { title, text } = cardOf(state, 0);
      expectFinished(`${title}\n${text}`);
      expectFinished(wording.describeRole(standard, standard.settings, seat).text);
      const { abilities } = viewFor(standard, state, { is: "seat", seat: 0 }).self;
      expect(text.match(/Type `\/act /g) ?? []).toHaveLength(abilities.length);
    }
  });

  it.each(standard.modifiers.map(({ id }) => id.replace(/\bn\b/, "2")))(
    "change with %s, on every role that it fits",
    (modifier) => {
      expectFinished(wording.describeModifier(standard, modifier).text);
      const fitting = [...seats, "cop+doctor"].filter((seat) => !seatProblem(standard, `${modifier} ${seat}`));
      expect(fitting.length).toBeGreaterThan(0);
      for (const seat of fitting) {
        const rules = rulesOf(`${modifier} ${seat}`).join("\n");
        expectFinished(rules);
        expect(rules, seat).not.toBe(rulesOf(seat).join("\n"));
      }
    },
  );

  it.each([
    ["doctor", "**Protect** (every night): Name another living player. They are protected from one kill that night."],
    [
      "hider",
      "**Hide** (every night): Name another living player. You are protected from all kills that night. If they die that night, so do you.",
    ],
    [
      "desperado",
      "**Shoot** (every night, optional): Name another living player. If they are not a member of the Town, you try to kill them. Otherwise, you die, whatever protects you.",
    ],
    [
      "bus-driver",
      "**Swap** (every night): Name two living players, one of whom may be you. Every other order aimed at either of them that night goes to the other instead.",
    ],
    [
      "2-shot loyal tracker",
      "**Track** (at night, twice a game): Name another living player. You learn whom they visited that night. It fails if they are not on your team.",
    ],
    [
      "backup finder(cop)",
      "**Check** (every night): Only once another Finder has died. Name another living player. You learn whether they are a Cop.",
    ],
    ["night-3 bomb", "If another player kills you at night, you try to kill them. This works only on night 3."],
    ["lover(2)", "If another Lover of your group dies, so do you."],
  ])("word %s", (seat, words) => {
    expect(rulesOf(seat)[0]).toBe(words);
  });

  it.each([
    ["bus-driver", "`/act target:NAME second:NAME`"],
    ["commuter", "`/act ability:commute`"],
    ["inventor", "`/act target:NAME as:ROLE`"],
    ["messenger", "`/act target:NAME text:MESSAGE`"],
    ["day-cop+doctor", "`/act target:NAME ability:investigate`"],
    ["goon", "add `carrier:NAME`"],
    ["blackmailer", "can vote only by button. Everyone can see that they are silenced."],
    ["arsonist", "only one of **Douse** and **Ignite** each night"],
    ["executioner(2)", "**Your target:** P2."],
    ["informed(there is *no* Doctor)", "**You have been told:** there is \\*no\\* Doctor"],
  ])("of %s say %s", (seat, words) => {
    expect(cardOf(seated(standard, [seat, ...FILLER]), 0).text).toContain(words);
  });

  it("make an Insane Cop a Cop, and tell everyone else the truth", () => {
    const [insane, sane] = ["insane-cop", "cop"].map((seat) => cardOf(seated(standard, [seat, ...FILLER]), 0));
    expect(insane).toEqual(sane);
    expect(rulesOf("insane-cop").join(" ")).toMatch(
      /always the wrong way round.*Your own card says that you are a Cop/,
    );
  });

  it("keep an Informed player's text out of the public description", () => {
    const { title, text } = wording.describeRole(standard, standard.settings, "informed(a secret)");
    expect(title + text).not.toContain("a secret");
  });

  it("show of each chat only what it reveals", () => {
    const state = seated(standard, ["neighbor", "neighbor@mafia", "mason", "mason+cop", ...FILLER]);
    expect(cardOf(state, 0).text).toContain("**Your chat, Neighbors:** P1. It reveals nobody's role or team.");
    expect(cardOf(state, 2).text).toContain("**Your chat, Masons:** P3 is Town.");
  });

  it("list a gift", () => {
    const { state } = night(["inventor"], [act(0, "invent", { target: 1, as: "doctor" })]);
    expect(cardOf(state, 1).text).toContain("- (A gift) **Protect** (at night, once a game)");
  });

  it("state each goal, and a setup's own", () => {
    expect(goalOf("jester")).toBe("**You win** if you are eliminated by vote. The game then goes on for the others.");
    expect(goalOf("witch")).toBe("**You win** by being alive when the game ends, unless the winner is the Town.");
    expect(goalOf("amnesiac")).toMatch(/^\*\*You cannot win\*\* as you are/);
    expect(goalOf("goon", withSetup(standard, "black-flag"))).toBe(
      "**You win** with your team (Mafia), alive or dead, as soon as no more than three members of the Town are alive. Victory goes to the Town as soon as no more than one member of the Mafia is alive.",
    );
  });
});

describe("a host's own roles", () => {
  const themeWith = (more) => {
    const { theme, problems } = readThemeFile(
      Buffer.from(JSON.stringify({ id: "own", name: "Own", extends: "classic", ...more })),
    );
    expect(problems).toBeUndefined();
    return theme;
  };
  const role = (powers) => ({ roles: [{ id: "odd", name: "Odd", team: "town", ...powers }] });

  it("show only the passives that the engine heeds", () => {
    const passives = [0, 3].map((weight) => ({ type: "vote-weight", weight }));
    expect(rulesOf("odd", themeWith(role({ passives })))).toEqual(["Your vote secretly counts as 0."]);
  });

  it("promise no night that never comes, and no win that cannot be had", () => {
    const abilities = [{ id: "peek", when: { parity: "odd", from: 2, until: 2 }, effects: [{ type: "investigate" }] }];
    expect(rulesOf("odd", themeWith(role({ abilities })))[0]).toContain("(no night at all)");
    const loner = themeWith({
      teams: [{ id: "alone", name: "Alone", kind: "solo" }],
      ...role({ team: "alone", passives: [{ type: "uncounted" }] }),
    });
    expect(goalOf("odd", loner)).toMatch(/^\*\*You cannot win/);
  });

  it("have tags without an article, and keep the secret ones", () => {
    const tags = [
      { id: "armed", name: "armed", adjective: true },
      { id: "spy", name: "spy", secret: true },
    ];
    const theme = themeWith({ tags, ...role({ tags: ["armed", "spy"] }) });
    expect(rulesOf("odd", theme)).toEqual(["You are armed."]);
    expect(wording.describeRole(theme, theme.settings, "odd", "shown").text).toContain("You are armed and a spy.");
  });

  it("can have a status that spreads itself", () => {
    const mark = { type: "mark", status: "sick" };
    const statuses = [
      { id: "sick", name: "Sick", about: "sick", passives: [{ type: "trigger", on: "visited", effects: [mark] }] },
    ];
    expect(rulesOf("odd", themeWith({ statuses, ...role({ abilities: [{ id: "cough", effects: [mark] }] }) }))).toEqual(
      [
        "**Cough** (every night): Name another living player. They are sick. From then on, whenever another player visits them, that player is sick.",
      ],
    );
  });
});

describe("results", () => {
  it.each([
    ["reading", "guilty", "they read as **Guilty**"],
    ["role", "cop+doctor", "they are **Cop and Doctor**"],
    ["identity", "role-cop@mafia", "they are **Role Cop (Mafia)**"],
    ["whether", false, "**no**, they are not a member of the Town"],
    ["compared", "first", "this is your first reading, and your next will be compared with it"],
    ["compared", "different", "they read **differently** from the last player you compared"],
    ["shortlist", ["cop", "role-cop", "goon"], "they are **Cop**, **Role Cop** or **Goon**"],
    ["suspects", [2, 3, 4], "at least one of P2, P3 and P4 is a member of the Town"],
    ["visitor-roles", ["bus-driver"], "those who visited them had the role **Bus Driver**"],
    ["visited-roles", [], "they visited nobody"],
    [
      "visitor-kinds",
      ["killing", "other"],
      "they were the target of actions of these kinds: **killing** and **other**",
    ],
    ["visit-kinds", ["moving"], "they took an action of this kind: **moving**"],
    ["visit-abilities", ["give-fruit"], "they used **Give fruit**"],
    ["has-visited", true, "**yes**, they visited someone"],
  ])("word %s %j", (kind, result, words) => {
    const told = { ability: "check", phase: NIGHT.start, target: 1, who: { teams: ["town"] }, kind, result };
    expect(wording.resultText(voice, told)).toBe(`Night 1, **Check** on P1: ${words}.`);
  });

  it.each([
    ["announcing tracker", "track", {}, "Someone used **Track** on you."],
    ["loud tracker", "track", {}, "P0 used **Track** on you."],
    ["friendly-neighbor", "vouch", {}, "You had a friendly visit, and now know that the Town includes P0."],
    [
      "inventor",
      "invent",
      { as: "cop" },
      "Someone has given you one use of the **Cop**'s ability. `/role` shows how to use it.",
    ],
    [
      "messenger",
      "message",
      { text: "hi\n# <@1> {names}" },
      "Someone has sent you an unsigned message: “hi \\# \\<@\u200b1\\> {names}”",
    ],
  ])("give the notice of a %s", (seat, ability, aim, words) => {
    const { state } = night([seat], [act(0, ability, { target: 1, ...aim })]);
    expect(wording.pastResults(voice, viewFor(standard, state, { is: "seat", seat: 1 }))).toEqual([
      `Night 1: ${words}`,
    ]);
  });
});

it.each([
  [
    { what: "redirected", cause: "swap", other: 2, second: 3 },
    "P2's **Swap** sends P0's **Kill** to P3 instead of P1.",
  ],
  [{ what: "failed", cause: "rolestop", other: 2 }, "P2's **Rolestop** makes P0's **Kill** on P1 fail."],
  [{ what: "failed", other: 2 }, "P0's **Kill** on P1 fails, because P2, who enabled it, is dead."],
  [{ what: "failed" }, "P0's **Kill** on P1 fails by its own rules."],
  [{ what: "lapsed", target: undefined }, "P0's **Kill** lapses, and is not carried out."],
  [{ what: "empowered" }, "P0 empowers P1, whose orders cannot be blocked or redirected."],
  [{ what: "withstood", status: "vest" }, "P1's **Vest** stops P0's kill."],
  [{ what: "doomed", ability: "ignite" }, "P0's **Ignite** brings certain death to P1."],
  [{ what: "doomed", ability: "eliminated" }, "P0's role brings certain death to P1."],
  [{ what: "doomed", status: "poisoned" }, "P1 dies of the status **Poisoned**, which came from P0."],
  [{ what: "marked", status: "tailored", gained: "role-cop" }, "P0 gives P1 the status **Tailored**, as Role Cop."],
  [{ what: "unmarked", status: "doused" }, "P0 rids P1 of the status **Doused**."],
  [{ what: "changed", gained: "vanilla@cult" }, "P0 turns P1 into **Vanilla (Cult)**."],
  [{ what: "gifted", gained: "cop" }, "P0 gives P1 one use of the Cop's ability."],
  [{ what: "invited", gained: "cell" }, "P0 brings P1 into the chat **Jail**."],
  [{ what: "handicap-counted", amount: -1 }, "P1's own role makes their total 1 vote lower."],
  [{ what: "goal-met" }, "P0 has met their goal, and will be among the winners."],
])("explains the step %j", (trace, words) => {
  expect(wording.tell(voice, { type: "trace", by: 0, target: 1, ability: "kill", ...trace })).toBe(words);
});

describe("public news", () => {
  const said = ({ state, events }) => wording.announce(voice, publicView(state), events, "draw");
  const opening = (theme, setup) => {
    const { state } = startGame(theme, { seed: seedFrom("1"), settings: theme.settings, ...setup });
    return wording.openingPost(voiceFor(theme), viewFor(theme, state, { is: "public" }), "draw").text;
  };

  it("tells of a kill in mid-day, and not of its shooter", () => {
    const start = seated(standard, ["day-vigilante", "doctor", ...FILLER]);
    expect(said(replay(standard, start, [act(0, "shoot", { target: 1 })]))).toEqual([
      {
        title: "A sudden death",
        text: expect.stringMatching(
          /^[^*]*P1[^*]*\n\n\*\*P1\*\* died\. They were \*\*Doctor \(Town\)\*\*\.\nPlay goes on\. Votes by and on the dead are void, and the majority is counted again\.$/,
        ),
      },
    ]);
  });

  it("tells a prophecy at dawn, and a silence as the day opens", () => {
    const orders = [
      act(0, "foresee", { target: 1 }),
      act(1, "blackmail", { target: 2 }),
      act(1, "kill", { target: 0 }),
    ];
    const [dawn, day] = said(night(["oracle", "blackmailer", "vanilla", "vanilla"], orders));
    expect(dawn.text).toContain("It is revealed that **P1** is **Blackmailer (Mafia)**.");
    expect(day.text).toContain("**P2** has been silenced, and cannot post today.");
  });

  it("tells of a pardon without the Governor", () => {
    const start = seated(standard, ["governor", ...FILLER]);
    const inputs = [
      act(0, "pardon", { target: 1 }),
      { type: "vote", by: 2, target: 1 },
      { type: "deadline", phase: start.phase },
    ];
    const [{ text }] = said(replay(standard, start, inputs));
    expect(text).toContain("**P1** was voted out, but was spared.");
    expect(text).not.toMatch(/P0|lynch/);
  });

  it("opens with the Innocent Child", () => {
    const state = seated(standard, ["innocent-child", ...FILLER]);
    expect(wording.openingPost(voice, publicView(state), "draw").text).toContain("**P0** is confirmed as **Town**.");
  });

  it("opens a drawn setup in the same words, whatever was drawn", () => {
    const theme = withSetup(standard, "matrix6");
    const posts = [..."abcdef"].map((key) => opening(theme, dealSetup(standard, "matrix6", seedFrom(key))));
    expect(new Set(posts).size).toBe(1);
    expect(posts[0]).toContain("Which one it is stays secret");
    expect(posts[0]).not.toContain("The roles in play are public");
  });

  it("opens a closed game in the same words, with or without a solo player", () => {
    const classic = themeCalled("classic");
    const settings = { ...classic.settings, openCast: false };
    const [solo, none] = ["wildcard", "doctor"].map((role) =>
      opening(classic, { settings, cast: [role, "mafia", "villager", "villager", "villager"].map((it) => [it]) }),
    );
    expect(solo).toBe(none);
    expect(solo).toContain("4 are Town and 1 is Mafia. Anyone who plays alone");
  });

  it("leaves nights out of a game without them", () => {
    const theme = withSetup(standard, "nightless");
    expect(wording.describeSettings(theme, theme.settings).filter((line) => /night|kills/.test(line))).toEqual([
      "There are no nights: each day follows the last.",
    ]);
    expect(rulesOf("goon", theme)).toEqual(["You share a chat with your team."]);
  });
});

it.each([
  [
    "twice-in-a-row",
    "You named P1 last time, and cannot name the same one twice in a row, so **Protect** needs another target.",
  ],
  ["once-only", "You have named P1 before, and can do so only once a game, so **Protect** needs another target."],
])("refuses %s without saying which ability named the player", (reason, words) => {
  expect(wording.explainRefusal(voice, { reason, ability: "protect", target: 1 })).toBe(words);
});
