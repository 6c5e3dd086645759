import { byId, hasEffect, type Seat, type Target } from "../../engine/index.js";
import type { Theme } from "../../themes/index.js";
import { type Bots, type Look, livingSeats, type Move, ownView, speakingSeats } from "./policy.js";
import { anyOf, type Random } from "./random.js";

/** The textbook model: all vote for one living player drawn evenly, and each team kills one outsider drawn evenly. */
export function uniform(theme: Theme, random: Random): Bots {
  function* teamKills(look: Look, seat: Seat): Generator<Move> {
    const { self } = ownView(look, seat);
    for (const { id, source, targets } of self.abilities) {
      if (source !== "team" || !hasEffect(byId(byId(theme.teams, self.team).abilities, id), "attack")) continue;
      const agreed: Target | undefined = self.allyPicks.find(({ ability }) => ability === id)?.target;
      const target = agreed ?? anyOf(targets, random);
      if (target !== undefined) yield { type: "act", by: seat, ability: id, target };
    }
  }

  return function* (look: Look): Generator<Move> {
    const view = look();
    if (view.phase.kind === "night") {
      for (const seat of livingSeats(view)) yield* teamKills(look, seat);
      return;
    }
    const target = anyOf(livingSeats(view), random);
    if (target !== undefined) for (const by of speakingSeats(view)) yield { type: "vote", by, target };
  };
}
