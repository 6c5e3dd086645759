import { applyHostInput, isHostInput, isLever } from "./by-hand/inputs.js";
import { copyOf, copyWithEveryField, type PlayerCopier } from "./copy.js";
import { makeLastCall } from "./day/last-call.js";
import { castVote, withdrawVote } from "./day/voting.js";
import { awardCredits, giveCredits } from "./economy/credits.js";
import { buyItem } from "./economy/items.js";
import type { Refusal, RefusedInput, Stepped } from "./events.js";
import { tellOfNewAbilities } from "./grants.js";
import { orderTravel } from "./map/travel.js";
import { giveOrder, withdrawOrder } from "./orders.js";
import { enterOrdersAhead, sendAhead, withdrawAhead } from "./orders-ahead.js";
import { endDayOnMajority, endPhase, reachMajorityHour } from "./phases.js";
import { removePlayer } from "./removal.js";
import { revivePlayer } from "./revival.js";
import type { Ruleset } from "./ruleset.js";
import { samePhase } from "./schedule.js";
import type { GameState, Input } from "./state.js";
import { chronicled } from "./story/chronicle.js";
import { Turn } from "./turn.js";

/** The whole game: one input in, the next state and its events out. The arguments are left as they were. */
export function step(rules: Ruleset, state: GameState, input: Input): Stepped | RefusedInput {
  const played = play(rules, state, input, copyOf);
  return played instanceof Turn ? chronicled(played, state) : played;
}

/** The same play, with nothing kept for stories. It is for games that nobody reads or stores. */
export function stepUntold(rules: Ruleset, state: GameState, input: Input): Stepped | RefusedInput {
  const played = play(rules, state, input, copyWithEveryField);
  return played instanceof Turn ? played.done() : played;
}

function play(rules: Ruleset, state: GameState, input: Input, copyPlayer: PlayerCopier): Turn | RefusedInput {
  if (state.outcome) return { refusal: { reason: "game-over" } };
  const turn = new Turn(rules, state, copyPlayer);
  const refusal = apply(turn, input);
  if (refusal) return { refusal };
  const changed =
    turn.state.phase !== state.phase ||
    input.type === "remove" ||
    input.type === "revive" ||
    isLever(input) ||
    (input.type === "act" && turn.state.players !== state.players);
  if (changed && !turn.state.outcome) tellOfNewAbilities(turn, state);
  if (turn.state.ahead && turn.state.phase.kind === "night") enterOrdersAhead(turn);
  return turn;
}

function apply(turn: Turn, input: Input): Refusal | undefined {
  if (isHostInput(input)) return applyHostInput(turn, input);
  switch (input.type) {
    case "vote": {
      const refusal = castVote(turn, input);
      if (refusal) return refusal;
      const { phase } = turn.state;
      endDayOnMajority(turn);
      if (input.target !== "nobody" && turn.state.phase === phase && !turn.state.outcome)
        makeLastCall(turn, input.target);
      return undefined;
    }
    case "unvote":
      return withdrawVote(turn, input);
    case "majority-hour":
      return reachMajorityHour(turn, input);
    case "act":
      return input.ahead ? sendAhead(turn, input) : giveOrder(turn, input);
    case "withdraw":
      return input.ahead ? withdrawAhead(turn, input) : withdrawOrder(turn, input);
    case "remove":
      return removePlayer(turn, input);
    case "revive":
      return revivePlayer(turn, input);
    case "travel":
      return orderTravel(turn, input);
    case "buy":
      return buyItem(turn, input);
    case "give":
      return giveCredits(turn, input);
    case "award":
      return awardCredits(turn, input);
    case "deadline":
      if (!samePhase(input.phase, turn.state.phase)) return { reason: "stale-deadline" };
      endPhase(turn);
      return undefined;
  }
}
