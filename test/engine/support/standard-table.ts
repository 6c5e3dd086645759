import { seedFrom } from "../../../src/scenarios/index.js";
import { replay, seated } from "./games.js";
import { next } from "./odds.js";
import { standard } from "./standard-games.js";

export const NIGHT_1 = { start: { kind: "night", number: 1 } };

/** A standard game with these seats, after these inputs. */
export function played(cast, inputs, setup = {}, theme = standard) {
  return inputs.reduce(
    ({ state, events }, input) => {
      const after = replay(theme, state, [input === next ? { ...next, phase: state.phase } : input]);
      return { state: after.state, events: [...events, ...after.events] };
    },
    { state: seated(theme, cast, setup), events: [] },
  );
}

/** Each different thing that `look` sees in the same game under many seeds, as sorted text. */
export function everyOutcome(cast, inputs, setup, look, theme = standard) {
  const seen = Array.from({ length: 80 }, (_, key) =>
    String(look(played(cast, inputs, { ...setup, seed: seedFrom(`${key}`) }, theme).state)),
  );
  return [...new Set(seen)].sort();
}
