export { announce } from "./announce.js";
export * from "./balance.js";
export { MANUAL_CAVEAT, ownName, rulingText } from "./by-hand.js";
export { definitionOf, describeRole, roleCard } from "./cards.js";
export { VOTES_LOCKED, voteAnnouncement } from "./day-rules.js";
export { type Dialect, dialectOf, inDialect } from "./dialect.js";
export { confirmTravel, describePlace, mapFacts, patrolRisk } from "./map.js";
export { openingPost } from "./opening.js";
export { confirmOrder, orderText, spentLines, standing, strikesSelf } from "./orders.js";
export { describeModifier } from "./powers/modifiers.js";
export { scheduleText } from "./powers/schedule.js";
export { roleReference } from "./reference.js";
export { explainRefusal } from "./refusals.js";
export { pastResults, resultText } from "./results.js";
export { describeCast, describeSettings } from "./setup.js";
export { confirmPurchase, describeItem, shopLines, walletLine } from "./shop.js";
export { afterwords } from "./story/afterwords.js";
export { fateText, whyItEnded } from "./story/ending.js";
export { tallyLines, wagonLine } from "./tally.js";
export { disagreementWarning, splitMended, type TeamDecision, teamDecisions } from "./team-decisions.js";
export { tell } from "./tell.js";
export {
  abilityName,
  capitalized,
  chatName,
  credits,
  escapeText,
  identityName,
  idName,
  type Passage,
  phaseName,
  targetName,
  type Voice,
  voiceAt,
  voiceFor,
  type Written,
  withArticle,
} from "./voice.js";
