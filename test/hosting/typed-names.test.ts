import { describe, expect, test } from "vitest";
import { pick } from "../../src/hosting/basics/index.js";
import { labelsOf, noteName, playerOptions } from "../../src/hosting/game/index.js";
import { roleOptions, targetOptions } from "../../src/hosting/play/targets.js";
import { builtInThemes } from "../../src/themes/index.js";
import { answers, rows } from "../support/typed.js";

/** From usernames and the names that Discord shows. */
function gameOf(names) {
  const players = Object.entries(names).map(([username, name], seat) => ({ userId: `${seat + 100}`, username, name }));
  return { players, formerPlayers: [], queue: [], interventions: [] };
}

function rename(game, username, name) {
  noteName(game, { ...game.players.find((player) => player.username === username), name });
}

const finder = (game, care) => (text) => game.players[pick(playerOptions(game), text, "player", care)].username;

describe("a player is found", () => {
  const game = gameOf({
    sk92: "Søren",
    wookie: "Łukasz",
    edge: "xX_Shade_Xx",
    birder: "TheGreyHeron",
    hats: "Mr. Red Cap",
    jm: "Jürgen Straße",
    fancy: "𝓛𝓾𝓷𝓪 🌙",
    tiny: "ᴍᴏᴛʜ",
    vanya: "Иван",
    yuki: "雪だるま",
    "zoe.b": "Zoë [she/her]",
    alan: "alan",
    alice: "alice",
    ann: "Ann",
    annabel: "Annabel",
    n7: "O'Brien-99",
  });

  test.each(
    rows(`
      sk92 = soren | SØREN | soeren | sør | sk92 | @sk92 | <@100> | <@!100>
      wookie = lukasz | Łukasz | luk | wookie
      edge = shade | xx_shade_xx | xXShadeXx | **Shade**
      birder = heron | grey | grey heron | the grey heron | thegrey | eron
      hats = red cap | redcap | mr red cap | cap | Mr. Red | RED  CAP
      jm = jurgen | juergen | strasse | Jürgen Straße
      fancy = luna | Luna 🌙 | 🌙
      tiny = moth | ᴍᴏᴛʜ
      vanya = иван | ivan
      yuki = 雪 | だるま
      zoe.b = zoe | Zoë | zoe.b | @Zoë [she/her]
      ann = ann | ANN | Ann. | @ann
      annabel = anna | bel
      n7 = obrien | o’brien | brien | 99
    `),
  )("by %s", (text, username) => expect(finder(game)(text)).toBe(username));

  test("among the legal targets by a part, and among everyone by a whole name", () => {
    const living = finder(game, { prefer: [11, 14] });
    expect(["al", "alice", "an", "ann"].map(living)).toEqual(["alan", "alice", "annabel", "ann"]);
    expect(answers(finder(game), "al")).toEqual({ alan: "alan", alice: "alice" });
  });

  test.each(rows("alice = alcie | allice\nedge = shdae\nbirder = herron\nwookie = lucasz\nsk92 = sorne"))(
    "only after a question by %s",
    (text, username) => expect(Object.values(answers(finder(game), text))).toEqual([username]),
  );

  test("only after a question by inner letters, for what is final", () => {
    expect(answers(finder(game, { final: true }), "eron")).toEqual({ TheGreyHeron: "birder" });
  });

  test.each(["", "  ", "<@999>", "zzz", "?"])("never by %j", (text) =>
    expect(() => finder(game)(text)).toThrow("There is no player called"),
  );
});

test("a new nickname and an earlier one both find the player, and neither captures another's name", () => {
  const game = gameOf({ eli: "eli", renata: "renata", dee: "Owl", bob: "bob" });
  rename(game, "eli", "Ren");
  rename(game, "dee", "Moth");
  expect(["Ren", "rena", "owl", "moth"].map(finder(game))).toEqual(["eli", "renata", "dee", "dee"]);
  rename(game, "eli", "bob");
  expect(finder(game)("bob")).toBe("bob");
  expect(answers(finder(game), "ren")).toEqual({ "bob (eli)": "eli", renata: "renata" });
});

test("a former holder's name asks about their seat, and never finds a look-alike", () => {
  const game = gameOf({ sub: "sub", danny: "danny" });
  game.formerPlayers.push({ userId: "7", name: "dan", seat: 0 });
  for (const text of ["dan", "<@7>"]) expect(answers(finder(game), text)).toEqual({ sub: "sub" });
  expect(() => finder(game)("da")).toThrow("sub has replaced dan");
});

test.each([
  [{ ann: "Sam", bob: "sam" }, ["Sam (ann)", "sam (bob)"]],
  [{ ann: "Sam", bob: "Sam", cy: "Sam (ann)" }, ["Sam (ann)", "Sam (bob)", "Sam (ann) (cy)"]],
  [{ ann: "Bill", bob: "BiII", cy: "Вill" }, ["Bill (ann)", "BiII (bob)", "Вill (cy)"]],
  [{ ann: "\u3164", bob: "\u2800\u200b", cy: "..." }, ["(ann)", "(bob)", "... (cy)"]],
  [{ ann: "Nobody", bob: "No Lynch", nobody: "\u3164" }, ["Nobody (ann)", "No Lynch (bob)", "nobody (player)"]],
  [{ ann: "🦊", bob: "🐺", cy: "Tim", dee: "Tom" }, ["🦊", "🐺", "Tim", "Tom"]],
])("the names %j are shown as %j, and each label finds its owner", (names, labels) => {
  const game = gameOf(names);
  expect(labelsOf(game)).toEqual(labels);
  expect(labels.map(finder(game))).toEqual(Object.keys(names));
});

describe("in a theme", () => {
  const table = (id) => ({ theme: builtInThemes().find((theme) => theme.id === id) });
  const role = (id) => (text) => pick(roleOptions(table(id)), text, "role");
  const place = (text) => pick(targetOptions(table("star-wars"), "place"), text, "planet");

  test.each(rows("chewbacca = chewie\nr2-d2 = artoo | r2d2 | R2\nc-3po = C-3P0 | threepio | c3po"))(
    "%s is the character %s",
    (text, id) => expect(role("star-wars")(text)).toBe(id),
  );

  test.each(rows("yavin-iv = yavin 4 | Yavin\ncato-neimoidia = Cato Neimodia\nbespin = cloud city"))(
    "%s is the place %s",
    (text, id) => expect(place(text)).toBe(id),
  );

  test.each([
    ["star-wars", "Anakin Skywalker", "vader"],
    ["star-wars", "skywalker", "luke"],
    ["star-wars", "master yoda", "yoda"],
    ["star-wars", "general", "rieekan"],
    ["simpsons", "Principal Skinner", "skinner"],
    ["simpsons", "grandpa simpson", "abe"],
    ["simpsons", "Mr. Smithers", "smithers"],
  ])("in %s, a fan's %j is %s", (theme, text, id) => expect(role(theme)(text)).toBe(id));

  test("a near miss gets a question", () => {
    expect(Object.values(answers(place, "tattooine"))).toEqual(["tatooine"]);
    expect(Object.values(answers(role("classic"), "detectvie"))).toEqual(["detective"]);
  });
});
