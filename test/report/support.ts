import { startGame, step } from "../../src/engine/index.js";

export const HOSTILE_NAMES = [
  "<img src=x onerror=alert(1)>",
  "</script><script>alert(2)//",
  '" onmouseover="alert(3)',
  "山田太郎",
  "محمد علي",
  "\u202eevil\u2069\u202e",
  "W".repeat(32),
  "**bold** `x` <seat:0> \\",
  "🔪🔪🔪",
  `Z${"\u0351\u036b\u0343".repeat(10)}`,
  "Бронислава",
  "$& {names} &amp;",
];

/** The record of a game with these inputs. "next" stands for the deadline of the open phase. */
export function recordOf(theme, setup, inputs, names = setup.cast.map((_, seat) => `P${seat}`)) {
  let { state, events } = startGame(theme, setup);
  const log = [{ events }];
  for (const input of inputs) {
    const next = step(theme, state, input === "next" ? { type: "deadline", phase: state.phase } : input);
    if (next.refusal) throw new Error(`Refused: ${JSON.stringify({ input, ...next })}`);
    const resolved =
      next.state.phase !== state.phase || next.state.outcome || ["remove", "kill", "recast"].includes(input.type);
    log.push({ events: next.events, stateBefore: resolved ? state : undefined });
    state = next.state;
  }
  return {
    title: `Game 1: ${theme.name}`,
    theme,
    names,
    state,
    draw: "story",
    log: log.map((entry, sequence) => ({ ...entry, sequence, at: Date.UTC(2027, 0, 4) + sequence * 3_600_000 })),
    formerPlayers: [],
    interventions: [],
  };
}

export function recordOfPlayed({ theme, setup, log }, names?) {
  return recordOf(
    theme,
    setup,
    log.map(({ input }) => input),
    names,
  );
}

export function setupOf(theme, roles, settings = {}) {
  const assigned = roles.map((role, seat) => ({ seat, role }));
  return {
    seed: "ab".repeat(32),
    settings: { ...theme.settings, ...settings },
    cast: roles.map((role) => [role]),
    assigned,
  };
}

export const vote = (by, target) => ({ type: "vote", by, target });
export const act = (by, ability, target) => ({ type: "act", by, ability, target });

export const textOf = (html) => html.replace(/<[^>]+>/g, "").replaceAll("&#39;", "'");
export const orderCards = (page) => page.match(/<li class="\w+-\d">.*?<\/ul>/gs)?.map(textOf) ?? [];

/** The words of one step, player or other view, spoilers included. */
export function viewText(page, id) {
  const [article] = new RegExp(`<article id="${id}".*?</article>`, "s").exec(page);
  return textOf(article).replace(/\s+/g, " ");
}
