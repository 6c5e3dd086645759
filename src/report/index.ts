export { type VoteDay, type VoteMove, voteDays } from "./vote-days.js";
export { describeMove, describeVerdict } from "./vote-words.js";
export { wagonPicture } from "./wagon-picture.js";
