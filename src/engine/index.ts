export { isHostInput, isLever, subjectOf } from "./by-hand/inputs.js";
export { hasManualAbilities, mayNeedHost, SPECIAL_ORDER } from "./by-hand/manual.js";
export { draw, drawOne, shuffled } from "./chance.js";
export { chatKind, chatRulesOf, chatsDueTo, HOSTS_CHAT } from "./chats.js";
export { isTonightsFact } from "./conditions.js";
export { majorityWait } from "./day/majority.js";
export type { Tally } from "./day/tally.js";
export { matchSlots, sortCast } from "./deal.js";
export { MAX_CREDITS } from "./economy/credits.js";
export type { Wallet } from "./economy/items.js";
export {
  EFFECT_TRAITS,
  isKillOrder,
  isLasting,
  isManual,
  isQuestion,
  kindOf,
  STRUCTURAL_PASSIVES,
} from "./effect-traits.js";
export type * from "./events.js";
export { byId, gathered, positionIn, sum } from "./lists.js";
export type { MapView } from "./map/view.js";
export { asAsk, inspected, readingOf } from "./night/questions.js";
export { viewAhead } from "./orders-ahead.js";
export {
  everyAbility,
  hasEffect,
  hasPassive,
  hasRole,
  isHostile,
  isPlainRole,
  parseRoleRef,
  passivesOf,
  roleOf,
} from "./roles.js";
export type * from "./ruleset.js";
export { isEverScheduled, isScheduled, nextPhase } from "./schedule.js";
export { borrowedRoles } from "./seats/arguments.js";
export type { RolePart, SeatRole } from "./seats/compose.js";
export { findModifier, type Modifier } from "./seats/modify.js";
export { readSeat, type SeatPart, splitTeam, writeSeat } from "./seats/notation.js";
export { MAX_SEAT_MODIFIERS, MAX_SEAT_ROLES, type SeatProblem, seatProblem } from "./seats/problems.js";
export { type AbilityView, abilityOf, type SelfView } from "./self-view.js";
export { startGame, startUntold } from "./start.js";
export * from "./state.js";
export { step, stepUntold } from "./step.js";
export { dayShapes, headsOn } from "./story/day-shape.js";
export * from "./story/facts.js";
export { scenesOf } from "./story/scenes.js";
export { aimOf } from "./targets.js";
export { type Accord, accordOf, isCompulsory } from "./team-kill.js";
export {
  type ChatView,
  cardRole,
  eventsFor,
  type Listener,
  mayPost,
  publicCast,
  type SeatView,
  type View,
  type Viewer,
  viewFor,
} from "./view.js";
export { outcomeOf, victor } from "./win.js";
