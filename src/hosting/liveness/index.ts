export { nextWake, whatIsStuck } from "./backlog.js";
export type { FailedMove } from "./failed-moves.js";
export { beat, forgetFutureBeats, ShardCountClash, settledTimes } from "./heartbeats.js";
export { makeUpForOutages } from "./outages.js";
export { storageFault } from "./storage-faults.js";
