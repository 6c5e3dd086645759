export { engineVenue, runScenario, type ScenarioReport, type Venue } from "./run-scenario.js";
export { loadScenarios, type Scenario, ScenarioFileError, seedFrom } from "./scenario.js";
