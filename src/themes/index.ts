export { builtInThemes, parseStoredTheme, storedFormOf } from "./built-in.js";
export { type CastPlan, planCast } from "./cast.js";
export { bulkProblem, mentionsOn } from "./cast-bulk.js";
export { type CastProblem, castProblems } from "./cast-problems.js";
export { check } from "./check.js";
export { MAX_THEME_BYTES } from "./compile.js";
export { exportTheme, themeJsonSchema } from "./export.js";
export { exportThemeOnThread, readThemeOnThread } from "./on-thread.js";
export { everyPassive } from "./powers.js";
export { findTheme, readThemeFile } from "./read.js";
export { roleChoices } from "./role-choices.js";
export {
  choiceRule,
  countRule,
  type ListedRule,
  listRules,
  type Rule,
  readSwitch,
  ruleCalled,
  ruleOf,
  schemaOfRules,
  switchRule,
  type ValuesOf,
} from "./rule.js";
export { whole } from "./schema/fields.js";
export { SETTINGS, settingSentence, settings as settingsSchema } from "./schema/settings.js";
export type { NamedSetup } from "./schema/setup.js";
export type { Story, StoryScene } from "./schema/story.js";
export {
  MAX_PLAYERS,
  type Modifier,
  type Place,
  type Role,
  type Team,
  type Theme,
  type ThemeAbility,
  type ThemeItem,
  type ThemePassive,
  type ThemeStatus,
} from "./schema/theme.js";
export { meaningOf, modifierCalled, roleCalled } from "./seats/lexicon.js";
export { modifierName, roleRefName } from "./seats/names.js";
export { canonicalRef, MAX_SEAT_LENGTH, readRef } from "./seats/refs.js";
export { changeSetting } from "./settings.js";
export { findSetup, setupOf, withSetup } from "./setups/apply.js";
export { readCounted } from "./setups/counted.js";
export { castsWith, type DealtCast, dealAmong, dealSetup } from "./setups/deal.js";
export { filledOut, type PossibleCast, possibleCasts } from "./setups/odds.js";
export {
  MAX_CASTS,
  MAX_PASTE_LENGTH,
  MAX_WEIGHT,
  type Pasted,
  readPasted,
  type WeightedCast,
} from "./setups/pasted.js";
export { readEntry } from "./setups/pasted-entry.js";
export { byNearness, counted, fold, listOf, suggestion } from "./text.js";
export { saysEliminate, withVoteWord } from "./vote-word.js";
export { describeFault, type Fault, type Path, readYaml, type Source } from "./yaml-file.js";
