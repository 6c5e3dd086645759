export { engineTable, runScenario, type ScenarioReport, type Table } from "./run-scenario.js";
export { loadScenarios, type Scenario, ScenarioFileError, seedFrom } from "./scenario.js";
export { scriptedMoves } from "./scripted.js";
