import { expect } from "vitest";
import { seedFrom } from "../../../src/scenarios/index.js";
import { replay, seated, themeCalled } from "./games.js";

export const NIGHT_2 = { start: { kind: "night", number: 2 } };

export const act = (by, ability, target) => ({ type: "act", by, ability, target });
export const vote = (by, target) => ({ type: "vote", by, target });
export const next = { type: "deadline" };

/** The same inputs played under many seeds. */
export function outcomes(themeId, roles, setup, inputs) {
  const theme = themeCalled(themeId);
  return Array.from({ length: 1000 }, (_, key) =>
    inputs.reduce(
      (state, input) => replay(theme, state, [input === next ? { ...next, phase: state.phase } : input]).state,
      seated(theme, roles, { ...setup, seed: seedFrom(`${key}`) }),
    ),
  );
}

/** Within three and a half standard errors, which makes a chance of 0 or 1 exact. */
export function expectOdds(states, happened, chance) {
  const share = states.filter(happened).length / states.length;
  expect(Math.abs(share - chance), `${share} against ${chance}`).toBeLessThanOrEqual(
    3.5 * Math.sqrt((chance * (1 - chance)) / states.length),
  );
}
