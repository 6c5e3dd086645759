import { type GameEvent, type Input, majorityWait, startGame, step } from "../engine/index.js";
import { explainRefusal, voiceAt } from "../wording/index.js";
import { eventsInSight } from "./events-in-sight.js";
import { cardedVoice, type Facts, factsOf, type Sight, says, unmetIn, voiceOf } from "./expectations.js";
import { formerRefusal } from "./former-words.js";
import type { Scenario } from "./scenario.js";
import type { Step } from "./scenario-steps.js";

/** Where a scenario is played. */
export interface Venue {
  /**
   * `events` are those of this input. Each of `faults` is a failure, whatever the scenario expects. `alsoAs` has the
   * other words in which the refusal may be quoted.
   */
  send(input: Input): Promise<{ refused?: string; alsoAs?: string[]; events: GameEvent[]; faults?: string[] }>;
  /** `events` are those of the latest resolution. */
  look(): Promise<Sight>;
}

export interface ScenarioReport {
  name: string;
  ok: boolean;
  failures: string[];
  final: Facts;
}

export function engineVenue(scenario: Scenario): Venue {
  const start = startGame(scenario.theme, scenario.setup);
  let { state } = start;
  const steps = [start.events];
  return {
    async send(input) {
      const next = step(scenario.theme, state, input);
      if ("refusal" in next) {
        const own = voiceAt(cardedVoice(scenario, state), "by" in input ? input.by : undefined);
        const plain = voiceOf(scenario);
        const alsoAs = [explainRefusal(plain, next.refusal), ...formerRefusal(plain, next.refusal)];
        return { refused: explainRefusal(own, next.refusal), alsoAs, events: [] };
      }
      state = next.state;
      steps.push(next.events);
      return { events: next.events };
    },
    look: async () => ({ state, events: eventsInSight(steps) }),
  };
}

export async function runScenario(scenario: Scenario, venue: Venue): Promise<ScenarioReport> {
  const failures: string[] = [];
  for (const step of scenario.steps) {
    const found = "expect" in step ? unmetIn(scenario, await venue.look(), step.expect) : await play(step, venue);
    failures.push(...found.map((failure) => `line ${step.line}: ${failure}`));
  }
  return { name: scenario.name, ok: failures.length === 0, failures, final: factsOf(scenario, await venue.look()) };
}

async function play(step: Exclude<Step, { expect: unknown }>, venue: Venue): Promise<string[]> {
  const faults: string[] = [];
  let refused: string | undefined;
  let alsoAs: string[] | undefined;
  const inputs = "next" in step ? step.next : 1;
  for (let sent = 0; sent < inputs && refused === undefined; sent++) {
    const answer = await ("input" in step ? venue.send(step.input) : letPhasePass(venue));
    ({ refused, alsoAs } = answer);
    faults.push(...(answer.faults ?? []));
  }
  return [...faults, ...unmetRefusal(step.refused, refused, alsoAs)];
}

/** On the way to its deadline a day may reach its hour for majorities, and end there. */
async function letPhasePass(venue: Venue): ReturnType<Venue["send"]> {
  const { state } = await venue.look();
  const { phase } = state;
  if (!state.outcome && majorityWait(state) === "hour") {
    const answer = await venue.send({ type: "majority-hour", phase });
    if (answer.faults?.length || answer.events.some(({ type }) => type === "day-ended")) return answer;
  }
  return venue.send({ type: "deadline", phase });
}

function unmetRefusal(expected: boolean | string, refused: string | undefined, alsoAs: string[] = []): string[] {
  if (refused === undefined) return expected ? ["expected a refusal, but the step was accepted"] : [];
  if (!expected) return [`the step was refused: ${refused}`];
  const fits = expected === true || says([refused, ...alsoAs], expected);
  return fits ? [] : [`expected a refusal that says "${expected}", but it said: ${refused}`];
}
