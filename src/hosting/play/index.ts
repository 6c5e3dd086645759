export { boardState, rulesPost, tallyPost } from "./boards.js";
export { briefPlayers } from "./briefing.js";
export {
  allChats,
  boundToChat,
  chatOptions,
  chatUserIds,
  keptChatIds,
  postToChat,
  RELAY_NOTE,
  reintroduceChat,
  relayRefusedPost,
  relayWaitingPosts,
  requireChat,
  SAY_LENGTH,
  say,
  switchToRelay,
  updateChats,
} from "./chats.js";
export { CHAT_KEEPING_DAYS, cancelGame } from "./closing.js";
export { announceSeedHash, commitToSetup, recordOf } from "./fairness.js";
export { News } from "./news.js";
export { carrierPicker, menusOf, orderControls, ordersPanel, targetPicker } from "./order-controls.js";
export {
  abilityOptions,
  gamesFitting,
  giveOrder,
  standingOrders,
  type TypedOrder,
  usableAbilities,
  withdrawOrder,
} from "./orders.js";
export { applyInput, endPhase, playMove, requireOpenPhase } from "./play.js";
export { deadlineLine, publishTurn, storyDraw } from "./publish.js";
export { award, buy, give, itemOptions, parseAmount, recipientOptions, shopPost } from "./shop.js";
export { among, destinationOptions, legalTargets, placeOptions, targetOptions } from "./targets.js";
export { travel } from "./travel.js";
export { ballotHere, ballotPost, type Choice, castVote, voteHere } from "./votes.js";
