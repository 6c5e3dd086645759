export type { Caller, Hosting, Person } from "./context.js";
export { deadlineFrom, nextDeadline, type PhaseClock, resumedDeadline } from "./deadlines.js";
export { blockQuote, readFreeText } from "./free-text.js";
export { changeHouseRule, describeHouseRules, HOUSE_RULES, type HouseRules, houseRulesSchema } from "./house-rules.js";
export {
  type Attachment,
  type Button,
  button,
  CARD_LENGTH,
  type Control,
  chunks,
  type Illustration,
  MENU_LENGTH,
  type Menu,
  menu,
  PLAIN_LENGTH,
  type Post,
  paginate,
  paragraphs,
  TITLE_LENGTH,
} from "./post.js";
export { Question, type Reading } from "./question.js";
export { Refused } from "./refused.js";
export { RULE_SETS, type RuleSet, ruleSetOf, THEME_RULES } from "./rule-sets.js";
export {
  DAY,
  DEFAULT_SCHEDULE,
  describeMinutes,
  describeSchedule,
  HOUR,
  hourWarning,
  MINUTE,
  PRESETS,
  phaseLength,
  type Schedule,
  timestamp,
} from "./schedule.js";
export { DM_SHARD, type Shards, shardOf, UNSHARDED } from "./shards.js";
export { describeClock, parseHour } from "./typed-hour.js";
export { parseMinutes, parsePhaseMinutes } from "./typed-length.js";
export { appearanceOf, isInvisible, wordsOf } from "./typed-letters.js";
export { type Match, matchName } from "./typed-match.js";
export { parseMoment, parseReturn } from "./typed-moment.js";
export { matches, type Named, pick, quote, type Suggestion, shorten, suggest } from "./typed-name.js";
export { parseZone, suggestZones } from "./typed-zone.js";
export { addCounted, countedBetween } from "./weekends.js";
