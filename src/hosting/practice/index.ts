export {
  type Feature,
  type Findings,
  findingsPost,
  isSettled,
  noteFindings,
  noteTrial,
  publishFindings,
} from "./findings.js";
export { MOST_PRACTICE_PLAYERS, openPractice, practiceSize } from "./open.js";
export { triedPosts } from "./tried-posts.js";
export { attendPractice, pressNext } from "./turns.js";
