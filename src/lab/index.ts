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
export { BadRecordError, dealOf, type Replay, readRecord, verifyRecord } from "./verify.js";
