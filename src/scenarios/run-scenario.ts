import { type Input, startGame, step } from "../engine/index.js";
import { explainRefusal } from "../wording/index.js";
import { type Facts, factsOf, type Sight, says, unmet, voiceOf } from "./expectations.js";
import type { Scenario } from "./scenario.js";
import type { Step } from "./scenario-steps.js";

/** Where a scenario is played. */
export interface Venue {
  send(input: Input): Promise<{ refused?: string }>;
  /** `events` are those of the latest resolution; each of `faults` is a failure. */
  look(): Promise<Sight & { faults: string[] }>;
}

export interface ScenarioReport {
  name: string;
  ok: boolean;
  failures: string[];
  final: Facts;
}

export function engineVenue(scenario: Scenario): Venue {
  let { state, events } = startGame(scenario.theme, scenario.setup);
  return {
    async send(input) {
      const next = step(scenario.theme, state, input);
      if ("refusal" in next) return { refused: explainRefusal(voiceOf(scenario), next.refusal) };
      state = next.state;
      if (next.events.some(({ type }) => type === "day-ended" || type === "night-ended")) events = next.events;
      else if (input.type === "remove") events = [...events, ...next.events];
      return {};
    },
    look: async () => ({ state, events, faults: [] }),
  };
}

export async function runScenario(scenario: Scenario, venue: Venue): Promise<ScenarioReport> {
  const failures: string[] = [];
  const faults = new Set<string>();
  const look = async (): Promise<Sight> => {
    const sight = await venue.look();
    for (const fault of sight.faults) faults.add(fault);
    return sight;
  };
  for (const step of scenario.steps) {
    const found =
      "expect" in step ? unmet(step.expect, factsOf(scenario, await look())) : await play(step, venue, look);
    failures.push(...found.map((failure) => `line ${step.line}: ${failure}`));
  }
  const final = factsOf(scenario, await look());
  failures.push(...faults);
  return { name: scenario.name, ok: failures.length === 0, failures, final };
}

async function play(
  step: Exclude<Step, { expect: unknown }>,
  venue: Venue,
  look: () => Promise<Sight>,
): Promise<string[]> {
  let refused: string | undefined;
  if ("input" in step) ({ refused } = await venue.send(step.input));
  const deadlines = "next" in step ? step.next : 0;
  for (let passed = 0; passed < deadlines && refused === undefined; passed++) {
    ({ refused } = await venue.send({ type: "deadline", phase: (await look()).state.phase }));
  }
  if (refused === undefined) return step.refused ? ["expected a refusal, but the step was accepted"] : [];
  if (!step.refused) return [`the step was refused: ${refused}`];
  const fits = step.refused === true || says([refused], step.refused);
  return fits ? [] : [`expected a refusal that says "${step.refused}", but it said: ${refused}`];
}
