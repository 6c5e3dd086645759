export { beat, settledTimes } from "./heartbeats.js";
export { makeUpForOutages } from "./outages.js";
