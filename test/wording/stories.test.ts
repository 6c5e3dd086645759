import { describe, expect, it } from "vitest";
import { dayShapes, eventsFor, scenesOf, step, viewFor } from "../../src/engine/index.js";
import { readThemeFile } from "../../src/themes/index.js";
import * as wording from "../../src/wording/index.js";
import { replay, seated, themeCalled, voiceFor } from "../engine/support/games.js";
import { act, NIGHT_2, vote } from "../engine/support/odds.js";

const [classic, simpsons, galaxy] = ["classic", "simpsons", "star-wars"].map(themeCalled);
const PUBLIC = { is: "public" };
const themeFrom = (file) => readThemeFile(Buffer.from(JSON.stringify({ id: "own", name: "Own", ...file })));

/** Plays these inputs and then the deadline. */
function close(theme, start, inputs) {
  const { state } = replay(theme, start, inputs);
  const stepped = step(theme, state, { type: "deadline", phase: state.phase });
  const passages = wording.announce(voiceFor(theme), viewFor(theme, stepped.state, PUBLIC), stepped.events, "draw");
  return { ...stepped, passages, text: passages[0].text, story: passages[0].text.split("\n\n")[0] };
}

const textsOf = (theme, wanted) =>
  theme.story.scenes
    .filter((scene) => Object.entries(wanted).every(([fact, value]) => scene.if[fact]?.includes(value)))
    .flatMap(({ texts }) => texts);

describe("the shape of a day", () => {
  const day = (wagons, more = {}) => ({
    by: "deadline",
    idle: [],
    wagons: wagons.map(([target, heads]) => ({ target, voters: Array(heads).fill(9) })),
    ...more,
  });
  const weighted = { totals: [4, 2].map((total, target) => ({ target, total })) };

  it.each([
    [
      "landslide",
      day([
        [0, 6],
        [1, 2],
      ]),
      0,
      undefined,
      ["landslide"],
    ],
    [
      "plain lead",
      day([
        [0, 5],
        [1, 2],
      ]),
      0,
      undefined,
      [],
    ],
    [
      "close vote",
      day([
        [0, 3],
        [1, 2],
      ]),
      0,
      undefined,
      ["close"],
    ],
    [
      "close count that the shown totals belie",
      day(
        [
          [0, 3],
          [1, 2],
        ],
        weighted,
      ),
      0,
      undefined,
      [],
    ],
    [
      "deciding switch",
      day([
        [0, 4],
        [1, 2],
      ]),
      0,
      { from: 1, to: 0 },
      ["switch"],
    ],
    [
      "switch that changed nothing",
      day([
        [0, 5],
        [1, 2],
      ]),
      0,
      { from: 1, to: 0 },
      [],
    ],
    [
      "tie",
      day([
        [0, 2],
        [1, 2],
      ]),
      undefined,
      undefined,
      ["tie"],
    ],
    [
      "idle vote",
      day(
        [
          [0, 1],
          [1, 1],
        ],
        { idle: [0] },
      ),
      0,
      undefined,
      ["idle"],
    ],
    [
      "upset",
      day([
        [0, 3],
        [1, 1],
      ]),
      1,
      undefined,
      ["upset"],
    ],
    ["day without a vote", day([]), undefined, undefined, ["silent"]],
    [
      "vote for nobody",
      day([
        ["nobody", 3],
        [1, 1],
      ]),
      undefined,
      undefined,
      ["abstain"],
    ],
  ])("is read from a %s", (_, ended, condemned, lastSwitch, shapes) => {
    expect(dayShapes(ended, condemned, { lynch: "plurality" }, lastSwitch)).toEqual(shapes);
  });
});

describe("a dusk", () => {
  const town = () =>
    seated(classic, ["mafia", "mafia", ...Array(5).fill("villager")], {
      settings: { ...classic.settings, lynch: "plurality" },
    });
  const told = (shape, name) => textsOf(classic, { day: shape }).map((text) => text.replaceAll("{names}", name));

  it("explains a lynch that an idle vote decided", () => {
    const ring = [vote(0, 1), vote(2, 3), vote(1, 4), vote(4, 5), vote(5, 0), vote(6, 2)];
    const { story, text } = close(classic, town(), ring);
    expect(told("idle", "P3")).toContain(story);
    expect(text).toContain("That vote put **P3** in the lead, with 2.");
    expect(text).not.toContain("Hidden effects");
  });

  it("remembers that the last vote was a switch", () => {
    const votes = [vote(0, 3), vote(1, 3), vote(3, 0), vote(4, 0), vote(5, 0), vote(2, 6), vote(6, 3), vote(5, 3)];
    expect(told("switch", "P3")).toContain(close(classic, town(), votes).story);
  });

  it("does not say that everyone went home after a shot at dusk", () => {
    const shoot = { id: "shoot", uses: 1, when: { phase: "day" }, effects: [{ type: "attack" }] };
    const roles = [{ id: "dayvig", name: "Day Vigilante", team: "town", abilities: [shoot] }];
    const { theme } = themeFrom({ extends: "classic", settings: { idleSelfVote: false }, roles });
    const start = seated(theme, ["dayvig", "villager", "mafia", "villager", "villager"]);
    const { story } = close(theme, start, [act(0, "shoot", 1)]);
    expect(classic.story.sudden.map((text) => text.replace("{names}", "P1"))).toContain(story);
  });

  it("calls one Rebel a Rebel", () => {
    const start = seated(galaxy, ["rebel", "rebel", "rebel", "vader", "jabba"], {
      places: [0, 1, 2, 3, 4].map((seat) => ({ seat, place: "naboo" })),
    });
    expect(close(galaxy, start, [vote(1, 0), vote(2, 0)]).text).toContain("**P0** was lynched. They were **a Rebel**.");
  });
});

describe("a dawn", () => {
  const cast = ["legs", "louie", "hibbert", "skinner", "lisa", "homer", "tatum", "bart", "moe"];
  const night = (tellCauses, inputs) =>
    close(simpsons, seated(simpsons, cast, { ...NIGHT_2, settings: { ...simpsons.settings, tellCauses } }), inputs);
  const heardBy = (seat, { state, events }) => {
    const viewer = { is: "seat", seat };
    const own = eventsFor(simpsons, state, viewer, events);
    const voice = voiceFor(simpsons);
    return [
      ...own.flatMap((event) => wording.tell(voice, event) ?? []),
      ...wording.afterwords(voice, viewFor(simpsons, state, viewer), own),
    ];
  };
  const saves = [
    [act(0, "kill", 3)],
    [act(0, "kill", 4), act(2, "protect", 4)],
    [act(1, "kill", 5), act(2, "protect", 5)],
  ];

  it("tells a mob hit as one, whoever carried it out", () => {
    const [first, second] = [0, 1].map((by) => night(true, [act(by, "kill", 4)]));
    expect(first.text).toBe(second.text);
    expect(textsOf(simpsons, { killers: "mafia" })).toContain(first.story.replace("P4", "{names}"));
    expect(first.text).toContain("**P4** died. The Mafia killed them.");
    expect(heardBy(4, first)).toEqual(["The Mafia killed you."]);
  });

  it("tells of a save in the same words, whoever was saved and however", () => {
    const [{ text, story }, ...others] = saves.map((inputs) => night(true, inputs));
    expect(others.map((other) => other.text)).toEqual([text, text]);
    expect(simpsons.story.saved).toContain(story);
    expect(text).toContain("Someone was attacked, and survived.");
  });

  it("tells a player of their own spare life, but not of a doctor's visit", () => {
    expect(heardBy(3, night(true, saves[0])).join()).toMatch(/You were attacked, and survived.*no spare life left/);
    expect(heardBy(4, night(true, saves[1]))).toEqual([]);
  });

  it("shows no cause and no save when the rule is off", () => {
    for (const inputs of saves) {
      expect(night(false, inputs).text).toBe(night(false, []).text);
      expect(heardBy(3, night(false, inputs))).toEqual([]);
    }
    const { text, story } = night(false, [act(0, "kill", 6)]);
    expect(simpsons.story.deaths).toContain(story.replace("P0 and P6", "{names}"));
    expect(text).toMatch(/\n\*\*P0\*\* died\.\n\*\*P6\*\* died\.$/);
  });

  it("tells no cause in a game that was stored before the rule, nor needs a chronicle", () => {
    const { tellCauses: _, ...settings } = simpsons.settings;
    const { chronicle: __, ...stored } = seated(simpsons, cast, { ...NIGHT_2, settings });
    const { events, story } = close(simpsons, stored, [act(0, "kill", 4)]);
    expect(events.find(({ type }) => type === "died")).not.toHaveProperty("cause");
    expect(simpsons.story.deaths).toContain(story.replace("P4", "{names}"));
  });
});

it("reads a step's scenes from its public events alone", () => {
  const start = seated(classic, ["mafia", "doctor", "villager", "villager", "villager"], NIGHT_2);
  const { events, state } = close(classic, start, [act(0, "kill", 2)]);
  const secret = { type: "died", seat: 3, how: "killed", audience: { to: "hosts" } };
  expect(scenesOf([secret, ...events], viewFor(classic, state, PUBLIC))).toEqual([
    { on: "deaths", phase: start.phase, stage: "middle", seats: [2] },
  ]);
});

describe("the ending", () => {
  it("says why the side won, and who died when and by whose hand", () => {
    const start = seated(classic, ["mafia", "villager", "villager", "villager", "villager"], NIGHT_2);
    const dawn = close(classic, start, [act(0, "kill", 3)]).state;
    const { state } = step(classic, dawn, { type: "kill", seat: 1 });
    expect(viewFor(classic, state, PUBLIC).fates).toBeUndefined();
    const { text } = close(classic, state, [vote(0, 4), vote(2, 4), vote(4, 0)]).passages.at(-1);
    expect(text).toContain("one against one is a win for the Mafia");
    expect(text.split("\n").slice(-5)).toEqual([
      "- P3: Villager (Town), died on Night 2, killed by P0 for the Mafia",
      "- P1: Villager (Town), died on Day 3, by a host's ruling",
      "- P4: Villager (Town), died on Day 3, by the vote",
      "- P0: Mafia, survived",
      "- P2: Villager (Town), survived",
    ]);
  });
});

describe("a theme that extends a built-in", () => {
  const cast = ["legs", "hibbert", "lisa", "homer", "bart"];
  const own = { deaths: ["Own death of {names}."], quietNight: ["Own quiet."], lynch: ["Own lynch of {names}."] };
  const { theme } = themeFrom({ extends: "simpsons", story: own });

  it("keeps its own stories, whatever happened", () => {
    const night = (inputs) => close(theme, seated(theme, cast, NIGHT_2), inputs).story;
    expect(night([act(0, "kill", 2)])).toBe("Own death of P2.");
    expect(night([act(0, "kill", 2), act(1, "protect", 2)])).toBe("Own quiet.");
    const landslide = [0, 1, 3, 4].map((by) => vote(by, 2));
    expect(close(theme, seated(theme, cast), landslide).story).toBe("Own lynch of P2.");
  });

  it("inherits the scenes of other occasions, but no words that may be untrue of it", () => {
    expect(new Set(theme.story.scenes.map(({ on }) => on))).toEqual(new Set(["nightfall", "noLynch"]));
    const changed = themeFrom({
      extends: "star-wars",
      teams: [{ id: "rebels", name: "Sailors" }],
      roles: [{ id: "dash", passives: [] }],
      map: { places: [{ id: "jakku", remove: true }] },
    }).theme;
    expect(changed.description).toBe("");
    expect(changed.teams[0].member).toBeUndefined();
    expect(changed.roles.filter(({ purpose }) => !purpose).map(({ id }) => id)).toEqual(["dash"]);
    expect(JSON.stringify(changed.story)).not.toMatch(/jakku/i);
  });

  it.each([
    [{ on: "lynch", if: { cause: ["team"] }, texts: ["x"] }, "never known for lynch"],
    [{ on: "deaths", if: { killers: ["mafai"] }, texts: ["x"] }, 'Did you mean \\"mafia\\"'],
    [{ on: "deaths", if: { count: "one" }, texts: ["{place}"] }, "{place} stands for nothing here"],
  ])("is told what is wrong with the scene %j", (scene, words) => {
    expect(JSON.stringify(themeFrom({ extends: "classic", story: { scenes: [scene] } }).problems)).toContain(words);
  });
});
