export { historyPost, pagePost } from "./history.js";
export { illustrated } from "./illustrations.js";
export { isoPost, postCountsPost, posterOptions } from "./iso.js";
export { mapPost } from "./map.js";
export { openChatsTo } from "./opened-chats.js";
export { resultOf } from "./results.js";
export { memberStats, serverStats } from "./stats.js";
export { statusPost } from "./status.js";
