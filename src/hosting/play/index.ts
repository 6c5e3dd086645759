export { boardState, rulesPost, tallyPost } from "./boards.js";
export { briefPlayers, sendCard } from "./briefing.js";
export { admitHostsToChats, dismissSpectator, guardOffTopic, refreshChats, settleSpectators } from "./chat-guests.js";
export {
  allChats,
  boundToChat,
  chatOptions,
  chatUserIds,
  DEAD_CHAT,
  hasThread,
  isChatClosed,
  isChatGone,
  keptChatIds,
} from "./chat-members.js";
export { shutOutMentioned } from "./chat-mentions.js";
export {
  postSpoiler,
  postToChat,
  RELAY_NOTE,
  reintroduceChat,
  relayRefusedPost,
  relayWaitingPosts,
  switchToRelay,
  updateChats,
} from "./chats.js";
export { CHAT_KEEPING_DAYS, cancelGame } from "./closing.js";
export { announceSeedHash, commitToSetup, recordOf } from "./fairness.js";
export { postFreshTally, postTallyIfDue } from "./fresh-tally.js";
export { howToVote, settlePostedVotes } from "./how-to-vote.js";
export { forgetLines, type KeptChat, type KeptChats, keptChats, rewriteLine } from "./kept-chats.js";
export { News } from "./news.js";
export { carrierPicker, menusOf, orderControls, ordersPanel, targetPicker } from "./order-controls.js";
export { draftId, nextStep, readDraft } from "./order-steps.js";
export { mapOrderTexts, withoutOrderTexts } from "./order-texts.js";
export { giveOrder, standingOrders, withdrawOrder } from "./orders.js";
export { markedDestinations, markedTargets, unmarked } from "./perils.js";
export { applyInput, endPhase, playMove, requireOpenPhase } from "./play.js";
export { deadlineLine, publishTurn, storyDraw } from "./publish.js";
export { askAgainWhoIsReady, unreadyTheAffected } from "./readiness.js";
export { endNightIfReady, setReady } from "./ready.js";
export { overhear, requireChat, SAY_LENGTH, say } from "./saying.js";
export { describeCasts, namedSetupPost, publicCasts, setupLine } from "./setup-posts.js";
export { award, buy, give, itemOptions, parseAmount, recipientOptions, shopPost } from "./shop.js";
export { disagreementsOf, remindSplitTeams, tellOfSplits } from "./split-teams.js";
export {
  among,
  destinationOptions,
  isOrderable,
  legalTargets,
  placeOptions,
  roleOptions,
  secondOptions,
  targetOptions,
  unusedAbilities,
} from "./targets.js";
export { travel } from "./travel.js";
export {
  abilityOptions,
  aimMeant,
  gamesFitting,
  isBlank,
  ORDER_OPTIONS,
  obviousAbility,
  type TypedOrder,
  typedFrom,
  usableAbilities,
} from "./typed-order.js";
export { ballotHere, ballotPost, type Choice, castVote, voteHere } from "./votes.js";
export { WILL_LENGTH, willPost, willsReadOut, writeWill } from "./wills.js";
