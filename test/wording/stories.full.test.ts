import { describe, expect, it } from "vitest";
import { viewFor } from "../../src/engine/index.js";
import { seedFrom } from "../../src/scenarios/index.js";
import { builtInThemes, planCast } from "../../src/themes/index.js";
import { announce, escapeText } from "../../src/wording/index.js";
import { playGame, randomSetup } from "../engine/support/games.js";

const USUAL_SIZE = { party: 9, classic: 13, standard: 13, simpsons: 20, "star-wars": 20 };

/** Each of a theme's stories, with a pattern that finds it in a post whatever fills its blanks. */
function storiesOf({ story: { scenes, endings: _, opening: __, draw: ___, ...lists } }) {
  const all = [...Object.entries(lists).map(([on, texts]) => ({ on, if: {}, texts })), ...scenes];
  return all.flatMap(({ texts, ...scene }) =>
    texts.map((text) => {
      const literal = escapeText(text).replace(/[\\.*+?^$()[\]|]/g, "\\$&");
      const source = literal.replace("{names}", "(?<names>P[\\dP, and]+?)").replace(/\{(names|place)\}/g, ".+");
      return { ...scene, text, pattern: new RegExp(`^${source}$`) };
    }),
  );
}

/** The stories of a whole game, found in its posts, each with the public events of its step. */
function toldIn({ theme, log }, stories, draw) {
  const voice = { theme, name: (seat) => `P${seat}` };
  return log.flatMap(({ state, events }) => {
    const news = events.filter(({ audience }) => audience.to === "everyone");
    const lines = announce(voice, viewFor(theme, state, { is: "public" }), events, draw).flatMap(({ text }) =>
      text.split("\n"),
    );
    return lines.flatMap((line) => {
      const story = stories.find(({ pattern }) => pattern.test(line));
      const seats = (story?.pattern.exec(line).groups?.names?.match(/\d+/g) ?? []).map(Number);
      return story ? [{ ...story, seats, news, settings: state.settings }] : [];
    });
  });
}

/** Whether a story's claims are borne out by the plain facts of its post. It shares no code with the choice. */
function isTrue({ on, if: claims, seats, news, settings }) {
  const of = (type) => news.filter((event) => event.type === type);
  const dead = of("died").filter(({ seat }) => seats.includes(seat));
  const [day] = of("day-ended");
  const heads = (target) =>
    (day.wagons.find((wagon) => wagon.target === target)?.voters.length ?? 0) + Number(day.idle.includes(target));
  const others = () => [...day.wagons.map(({ target }) => target), ...day.idle].filter((it) => it !== seats[0]);
  const lead = () => heads(seats[0]) - Math.max(0, ...others().map(heads));
  const killed = dead.length === seats.length && dead.every(({ how }) => how === "killed");
  const occasion = {
    nightfall: of("phase-began")[0]?.phase.kind === "night",
    deaths: killed && of("night-ended").length > 0,
    sudden: killed && of("night-ended").length === 0,
    quietNight: of("night-ended").length > 0 && [...of("died"), ...of("place-destroyed")].length === 0,
    saved: settings.tellCauses && of("saved").length > 0,
    lynch: dead[0]?.how === "lynched",
    survived: of("survived-lynch")[0]?.seat === seats[0],
    noLynch: day && of("died").length === 0,
    placeLost: of("place-destroyed").some(({ place }) => claims.place?.includes(place) ?? true),
    placeSaved: of("place-saved").length > 0,
    weaponLost: of("weapon-destroyed").length > 0,
  }[on];
  const shape = {
    landslide: () => lead() >= 3,
    close: () => lead() === 1,
    tie: () => (on === "noLynch" ? new Set(others()).size > 1 : lead() === 0),
    switch: () => lead() > 0,
    idle: () => lead() === 1 && day.idle.includes(seats[0]),
    upset: () => on === "noLynch" || lead() < 0,
    hammer: () => day.by === "majority",
    silent: () => day.wagons.length === 0,
    abstain: () => heads("nobody") > 0,
  };
  const all = (wanted, found) => !wanted || dead.every((death) => wanted.includes(found(death)));
  return Boolean(
    occasion &&
      (!claims.cause || settings.tellCauses) &&
      all(claims.cause, ({ cause }) => cause?.kind) &&
      all(claims.killers, ({ cause }) => cause?.killers) &&
      all(claims.item, ({ cause }) => cause?.item) &&
      all(claims.team, ({ team }) => team) &&
      (!claims.count || (claims.count === "one") === (seats.length === 1)) &&
      (claims.day?.some((it) => shape[it]()) ?? true),
  );
}

describe.each(builtInThemes())("the stories of $id", (theme) => {
  const stories = storiesOf(theme);

  it.each([true, false])("do not repeat in a game of the usual size, with tellCauses %s", (tellCauses) => {
    const settings = { ...theme.settings, tellCauses };
    for (let key = 0; key < 25; key++) {
      const { cast } = planCast(theme, settings, { counts: [], oneOf: [] }, USUAL_SIZE[theme.id], { draw: `${key}` });
      const game = playGame(theme, { seed: seedFrom(`${key}`), settings, cast }, key, 0);
      const told = toldIn(game, stories, `${key}`).map(({ text }) => text);
      expect(told.length).toBeGreaterThanOrEqual(game.log.filter(({ input }) => input.type === "deadline").length);
      expect(told.filter((text, at) => told.indexOf(text) < at)).toEqual([]);
    }
  });

  it("never contradict the facts, under any rules", () => {
    const told = Array.from({ length: 30 }, (_, key) =>
      toldIn(playGame(theme, randomSetup(theme, key), key), stories, `${key}`),
    ).flat();
    expect(told.filter((story) => Object.keys(story.if).length > 0).length).toBeGreaterThan(30);
    expect(told.filter((story) => !isTrue(story)).map(({ text, news }) => ({ text, news }))).toEqual([]);
  });

  it("never make several victims the subject of a singular verb", () => {
    const plural = stories.filter(({ on, if: { count } }) => ["deaths", "sudden"].includes(on) && count !== "one");
    expect(plural.filter(({ text }) => /(^|\. |but )\{names\} \w+s\b/.test(text))).toEqual([]);
  });
});
