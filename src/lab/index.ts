export { informed } from "./bots/informed.js";
export { seededRandom } from "./bots/random.js";
export {
  type GameRecord,
  MAX_RECORD_BYTES,
  mixSeed,
  RECORD_FORMAT,
  RECORD_VERSION,
  seedHashOf,
  setupHashOf,
} from "./record.js";
export { engineTable, runScenario, type ScenarioReport, type Table } from "./run-scenario.js";
export { loadScenarios, type Scenario, ScenarioFileError, seedFrom } from "./scenario.js";
export { scriptedMoves } from "./scripted.js";
export { figuresOf, type PhaseHours } from "./simulate/figures.js";
export { POLICIES, type PolicyName, type Trial } from "./simulate/games.js";
export { NotSimulated, SimulationQueue } from "./simulate/queue.js";
export { MAX_GAMES, simulate } from "./simulate/simulate.js";
export { type Swap, swapped } from "./simulate/suggest.js";
export { BadRecordError, dealOf, type Replay, readRecord, verifyRecord } from "./verify.js";
