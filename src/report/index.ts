export { balancePicture } from "./balance-picture.js";
export { formerName } from "./former-players.js";
export { mapPicture } from "./map/map-picture.js";
export { plainText } from "./markdown.js";
export { narratorScript, narratorScriptInSlices } from "./narrator-script.js";
export { gamePage, gamePageInSlices } from "./page/page.js";
export { type VoteDay, type VoteMove, voteDays } from "./vote-days.js";
export { describeMove, describeVerdict } from "./vote-words.js";
export { wagonPicture } from "./wagon-picture.js";
