import { expect, test } from "vitest";
import { startUntold, stepUntold } from "../../src/engine/index.js";
import { randomGames, themeCalled } from "./support/games.js";
import { standardGames } from "./support/standard-games.js";

const gamesOf = (id) => (id === "standard" ? standardGames(20) : randomGames(() => themeCalled(id), 4));

test.each(["party", "classic", "simpsons", "star-wars", "standard"])(
  "the simulator's steps play the same %s game as the real ones, but for the stories",
  (id) => {
    for (const { theme, setup, log } of gamesOf(id)) {
      let { state } = startUntold(theme, setup);
      for (const { input, before, state: real } of log) {
        ({ state } = stepUntold(theme, state, input));
        if (real.phase !== before.phase || real.outcome) expect(state).toEqual({ ...real, chronicle: undefined });
      }
      expect(state.outcome).toBeDefined();
    }
  },
);
