export { CHAT_NAME_LENGTH, changeableChats, changeMembers, makeChat } from "./chat-levers.js";
export { addCohost, dropCohost } from "./cohosts.js";
export { forgetPostTexts, noteDeletions, notePost, noteUpdate, pardon, type SeenPost } from "./conduct.js";
export { endByHand, proposeEnding, winnerOptions } from "./host-ending.js";
export { giveNote, hostNoteLines, NOTE_LENGTH, tellPlayer } from "./host-notes.js";
export { activityPost, secretStatusPost } from "./host-status.js";
export { NARRATION_LENGTH, narrate, removablePlayers, removePlayer, revivePlayer, skipPhase } from "./interventions.js";
export { type Care, livingOptions } from "./levers.js";
export { type Bookmark, bookmarksOn, moveBookmark } from "./missed-posts.js";
export { extendPhase, pauseGame, pauseIfAbandoned, resumeGame } from "./pauses.js";
export { OFFENCES, type PlayerReport, REPORT_LENGTH, reportPlayer } from "./player-reports.js";
export { attendQuietPlayers, prodByHost, reportTooFewPosts, setAway } from "./prods.js";
export { NO_VOTE, orderForPlayer } from "./proxy-orders.js";
export { askHosts, QUESTION_LENGTH, readersOfQuestions } from "./questions.js";
export {
  askForReplacement,
  joinQueue,
  leaveQueue,
  queueOptions,
  replacementAdvice,
  replacePlayer,
} from "./replacements.js";
export { resolutionOptions, resolutionPost } from "./resolution-log.js";
export { endReview, openReview, publishHeld, requireHeld, reviewPost, rewordHeld, WORDING_LENGTH } from "./review.js";
export { noticeThreadAccess, recordSightings, requestAudits, type Sighting } from "./roster-audit.js";
export { cancellableOrders, cancelOrder, standingRulings, takeBackRuling } from "./rulings.js";
export { CARD_LENGTHS, writeCard } from "./seat-cards.js";
export { killSeat, recastSeat, teamOptions } from "./seat-levers.js";
export {
  giveSpoilers,
  recordSpectators,
  requireSpoiled,
  type SpectatorSighting,
  spectate,
  spoilersWarning,
  stopSpectating,
} from "./spectating.js";
export { postNewLogs, revivalWarning } from "./spoilers.js";
export { proposeUndo, reopenHeld, requireNotRevealed, undo } from "./undo.js";
