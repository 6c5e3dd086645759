export { onThread } from "./thread.js";
export { NoAnswer, THREAD_LIMITS, ThreadQueue } from "./thread-queue.js";
export { atOnce, inLine, inSlices, type Sliced, slicedMap } from "./turns.js";
