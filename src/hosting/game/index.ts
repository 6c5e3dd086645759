export {
  checkTime,
  countsToday,
  daylightAt,
  giveGrace,
  isAway,
  isFloorOpen,
  needsReplacing,
  newPlayer,
  noteSignOfLife,
  patience,
} from "./activity.js";
export {
  isBlindToSetup,
  mayHost,
  mayWatch,
  requireHost,
  requireLobby,
  requireMayCreate,
  requireMember,
  requireRunning,
  requireServerManager,
  requireSetupAccess,
  setHostRole,
} from "./authority.js";
export { Change, changeEachGame, changeGame, NoSuchGame } from "./change.js";
export {
  AUDIT_INTERVAL,
  currentPhaseLength,
  moveDeadline,
  openPhase,
  phaseClock,
  setDeadline,
  timingOf,
} from "./clock.js";
export { capLiftTime, lastTallyTime, majorityTime } from "./day-clock.js";
export {
  type Details,
  detailsSchema,
  type Finding,
  type Held,
  type Participant,
  type Practice,
  type Setup,
  setupSchema,
} from "./details.js";
export {
  candidateGames,
  channelsOf,
  findGame,
  findOwnGame,
  gameOptions,
  type Interest,
  liveGameIdIn,
  loadTable,
  noGameHere,
  onlyGame,
  runningGames,
  serverGames,
  WhichGame,
} from "./find-game.js";
export { columnsOf, type Game, gameFromRow, isOver, type Table, tableFor } from "./game.js";
export {
  effectiveEntries,
  type Incident,
  isEngineInput,
  type LogEntry,
  readEntries,
  readInputs,
  readLog,
} from "./game-log.js";
export { holdForReview, isNightHeld, requireNothingHeld, reviewMinutes, waitsForHost } from "./hold.js";
export { intervene, listInterventions, noteForTheEnd } from "./intervention-record.js";
export { ERASED_NAME, labelsOf, noteName } from "./labels.js";
export { noticeNames } from "./name-watch.js";
export { NEEDS_A_HOST, requireSpareHost } from "./needed-host.js";
export {
  humansOf,
  isGagged,
  isQueued,
  namesOf,
  type OwnView,
  ownView,
  playerAt,
  playerOptions,
  postingSeats,
  publicView,
  requireSeat,
  requireSpeaker,
  seatOf,
  seatView,
  speakingSeats,
  talkingSeats,
  viewOf,
  voiceOf,
  whyNotAPlayer,
} from "./people.js";
export { isCapped } from "./post-cap.js";
export { postLink } from "./post-link.js";
export { botsHavePlayed, cueBots, LAST_CALL, practiceWakeTime } from "./practice-clock.js";
export { gamesWithPages, mappedGames, readableGames, watchedGames } from "./readable-games.js";
export { nextReadyCheck } from "./ready-checks.js";
export {
  admitToSecrets,
  admitToSetup,
  couldReadThreads,
  hasHadSeat,
  hasSeenSetup,
  hostsInChats,
  hostsWithoutSeat,
  markInformed,
  requireImpartialHost,
  seatsThatSawPicks,
} from "./secrets.js";
export {
  BLIND_CHAT,
  chatOfSpectator,
  hasHadSpoilers,
  hasVoice,
  promisesChats,
  SPOILERS_CHAT,
  type Spectator,
  silencedBySpoilers,
  spectatorOf,
} from "./spectators.js";
export {
  BOARDS,
  type Board,
  channelLane,
  type Destination,
  type PostTask,
  PRIORITY,
  type Task,
  THREAD_KEY,
  userLane,
} from "./tasks.js";
export { GRACE, LOBBY_IDLE_DAYS, lobbyExpiry, wakeTime } from "./wake-time.js";
export { expectedPlayers, namedCast, wholeCasts } from "./whole-casts.js";
export type { Writing } from "./writing-schema.js";
export {
  addWriting,
  CARD_PARTS,
  type CardPart,
  cardWriting,
  dropWritingsSince,
  plannedSpecials,
  resultsOfNight,
  seatWritings,
  writtenIn,
} from "./writings.js";
