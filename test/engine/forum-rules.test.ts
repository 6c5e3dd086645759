import { describe, expect, it } from "vitest";
import { eventsFor, step } from "../../src/engine/index.js";
import { seedFrom } from "../../src/scenarios/index.js";
import { playGame } from "../../src/simulator/games.js";
import { builtInThemes } from "../../src/themes/index.js";
import { seated, themeCalled } from "./support/games.js";

const classic = themeCalled("classic");
const NIGHT = { kind: "night", number: 1 };

/** The end of a night on which the Mafia in seats 0 to 2 named these seats. */
function nightWith(picks, teamKill, key) {
  const settings = { ...classic.settings, compulsoryKill: true, teamKill };
  const roles = ["mafia", "mafia", "mafia", ...Array(5).fill("villager")];
  const start = seated(classic, roles, { settings, start: NIGHT, seed: seedFrom(String(key)) });
  const ordered = picks.reduce(
    (state, target, by) => step(classic, state, { type: "act", by, ability: "kill", target }).state,
    start,
  );
  return step(classic, ordered, { type: "deadline", phase: NIGHT });
}

describe("a compulsory kill", () => {
  it.each([
    { picks: [], teamKill: "latest", victims: [3, 4, 5, 6, 7] },
    { picks: [3, 3, 4], teamKill: "no-dissent", victims: [3, 4] },
    { picks: [3, 3, 4], teamKill: "plurality", victims: [3] },
    { picks: [5, 6], teamKill: "plurality", victims: [5, 6] },
    { picks: [5, 6], teamKill: "latest", victims: [6] },
  ])("with picks $picks under $teamKill takes one of $victims", ({ picks, teamKill, victims }) => {
    const deaths = Array.from({ length: 40 }, (_, key) =>
      nightWith(picks, teamKill, key).state.players.flatMap(({ seat, status }) => (status === "alive" ? [] : seat)),
    );
    expect([...new Set(deaths.map(String))].sort()).toEqual(victims.map(String));
  });

  it("is known to be drawn only within the team", () => {
    const { state, events } = nightWith([], "no-dissent", 1);
    const hears = (viewer) => eventsFor(classic, state, viewer, events).some(({ type }) => type === "kill-drawn");
    expect(state.players.filter(({ seat }) => hears({ is: "seat", seat })).map(({ seat }) => seat)).toEqual([0, 1, 2]);
    expect(hears({ is: "public" })).toBe(false);
  });
});

// The simulator throws if one of its moves is refused.
it.each(builtInThemes().map(({ id }) => id))("bots play %s to its end under all the forum rules", (id) => {
  const theme = themeCalled(id);
  const forum = {
    majorityFromDay: 2,
    majorityAfterHours: 6,
    lockedVotes: true,
    noSelfVote: true,
    compulsoryKill: true,
  };
  const cast = { plan: { counts: [], oneOf: [] }, players: Math.max(9, theme.minPlayers) };
  for (const policy of ["uniform", "informed"]) {
    const trial = { theme, settings: { ...theme.settings, ...forum, lynch: "hammer" }, cast, policy, seed: id };
    for (let game = 0; game < 4; game++) expect(playGame(trial, game).state.outcome).toBeDefined();
  }
});
