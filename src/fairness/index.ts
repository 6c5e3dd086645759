export {
  type GameRecord,
  MAX_RECORD_BYTES,
  mixSeed,
  RECORD_FORMAT,
  RECORD_VERSION,
  seedHashOf,
  setupHashOf,
} from "./record.js";
export { BadRecordError, dealOf, type Replay, readRecord, verifyRecord } from "./verify.js";
