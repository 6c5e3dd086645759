import { describe, expect, it } from "vitest";
import { startGame, step, viewFor } from "../../src/engine/index.js";
import { dice, playGame, replay, stored } from "./support/games.js";
import { GAME_SOURCES } from "./support/themes.js";

function frozen(value) {
  if (value && typeof value === "object" && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Each night's inputs, with the state at nightfall. Nights with a removal or a gift are left out: those happen at once. */
function nightsOf({ log }) {
  const entries = log.filter(({ before }) => before.phase.kind === "night");
  const numbers = new Set(entries.map(({ before }) => before.phase.number));
  return [...numbers]
    .map((number) => entries.filter(({ before }) => before.phase.number === number))
    .filter((night) => night.every(({ input }) => !["remove", "give"].includes(input.type)));
}

describe.each(GAME_SOURCES)("random games of %s", (_, play) => {
  const games = play(40);

  it("all end", () => {
    expect(games.filter(({ state }) => !state.outcome)).toEqual([]);
  });

  it("replay from their logs to the same state, without altering any state on the way", () => {
    for (const { theme, setup, log, state } of games) {
      let now = startGame(frozen(theme), frozen(setup)).state;
      for (const { input } of log) now = step(theme, frozen(now), frozen(input)).state;
      expect(now).toStrictEqual(state);
    }
  });

  it("play the same when the state is stored as JSON between steps", () => {
    for (const { theme, log } of games.slice(0, 4)) {
      for (const { before, input, state, events } of log) {
        expect(step(theme, stored(before), stored(input))).toStrictEqual(stored({ state, events }));
      }
    }
  });

  it("come out the same whichever player sends their night orders first", () => {
    const { shuffle } = dice("order");
    const nights = games.flatMap((game) => nightsOf(game).map((night) => ({ theme: game.theme, night })));
    expect(nights.length).toBeGreaterThan(50);
    for (const { theme, night } of nights) {
      const { input: deadline, state, events } = night.at(-1);
      const inputs = night.slice(0, -1).map(({ input }) => input);
      // Of an order that two players share, the later stands: its senders keep their places.
      const shared = theme.roles.filter(({ abilities }) => abilities.some(({ sharedWith }) => sharedWith));
      const sharesOrder = ({ role, team }) =>
        shared.some(({ id }) => id === role) ||
        (state.settings.teamKill === "latest" &&
          theme.teams.some(({ id, abilities }) => id === team && abilities.length > 0));
      const sender = ({ by, to }) => (sharesOrder(night[0].before.players[by ?? to]) ? -1 : (by ?? to));
      const senders = shuffle([...new Set(inputs.map(sender))]);
      const reordered = senders.flatMap((seat) => inputs.filter((input) => sender(input) === seat));
      expect(step(theme, replay(theme, night[0].before, reordered).state, deadline)).toEqual({ state, events });
    }
  });

  it("offer exactly the targets that are accepted", () => {
    for (const { theme, log } of games.slice(0, 4)) {
      const named = [...theme.roles, ...theme.teams, ...(theme.map?.places ?? [])].map(({ id }) => id);
      for (const { before } of log.filter(({ input }) => input.type === "deadline")) {
        const everything = [...before.players.keys(), ...new Set(named)];
        for (const by of before.players.keys()) {
          for (const ability of viewFor(theme, before, { is: "seat", seat: by }).self.abilities) {
            const { id, targets, copies, second, roles, takesText } = ability;
            for (const offer of copies ?? [{ targets }]) {
              const act = { type: "act", by, ability: id, as: offer.role ?? roles?.[0], text: takesText && "Hello" };
              const aimedAt = (target) => ({ ...act, target, second: second?.among.find((seat) => seat !== target) });
              if (second?.among.length < 2) continue;
              const accepted = everything.filter((target) => !step(theme, before, aimedAt(target)).refusal);
              expect(new Set(offer.targets)).toEqual(new Set(accepted));
            }
          }
        }
      }
    }
  });

  it("never refuse a scripted player", () => {
    for (const { theme, setup } of games.slice(0, 15)) expect(playGame(theme, setup, "tame", 0).refused).toEqual([]);
  });
});
