import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { step } from "../../src/engine/index.js";
import { seated, themeCalled } from "./support/games.js";

const shared = process.env.NIGHTFALL_SHARED;

it.skipIf(!shared)("ends each day from a real forum game after the same vote, with the same result", () => {
  const { days } = JSON.parse(readFileSync(join(shared, "reference/real-days.json"), "utf8"));
  const theme = themeCalled("classic");
  expect(days).toHaveLength(30);
  for (const { id, players, noLynchVote, events, endsAfter, lynched } of days) {
    const settings = { ...theme.settings, lynch: "majority", noLynchVote, idleSelfVote: false };
    let state = seated(
      theme,
      players.map((_, seat) => (seat === 0 ? "mafia" : "villager")),
      { settings },
    );
    let endedAfter = null;
    for (const [index, { voter, target }] of events.entries()) {
      const by = players.indexOf(voter);
      const vote = { type: "vote", by, target: target === "nobody" ? target : players.indexOf(target) };
      const next = step(theme, state, target === null ? { type: "unvote", by } : vote);
      if (next.refusal?.reason === "no-vote") continue;
      expect(next.refusal !== undefined, `${id}, event ${index + 1}`).toBe(endedAfter !== null);
      state = next.state ?? state;
      if (state.outcome || state.phase.kind === "night") endedAfter ??= index + 1;
    }
    if (endedAfter === null) ({ state } = step(theme, state, { type: "deadline", phase: state.phase }));
    const dead = state.players.filter(({ status }) => status === "dead").map(({ seat }) => players[seat]);
    expect({ id, endedAfter, dead }).toEqual({
      id,
      endedAfter: endsAfter,
      dead: players.includes(lynched) ? [lynched] : [],
    });
  }
});
