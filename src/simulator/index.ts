export { informed, type Memory } from "./bots/informed.js";
export { seededRandom } from "./bots/random.js";
export { scriptedMoves } from "./bots/scripted.js";
export { figuresOf, type PhaseHours } from "./figures.js";
export { POLICIES, type PolicyName, playersOf, setupTrial, type Trial } from "./games.js";
export { NotSimulated, SimulationQueue } from "./queue.js";
export { MAX_GAMES, simulate } from "./simulate.js";
export { type Swap, swapped } from "./suggest.js";
