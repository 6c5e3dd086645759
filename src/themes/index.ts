export { builtInThemes, parseStoredTheme } from "./built-in.js";
export { type CastPlan, planCast } from "./cast.js";
export type { CastProblem } from "./cast-problems.js";
export { canonicalRef, roleChoices, roleRefName } from "./role-choices.js";
export { MAX_PLAYERS, type Role, type Story, type Team, type Theme, type ThemeAbility } from "./schema/theme.js";
export { changeSetting, SETTINGS, type Setting } from "./settings.js";
export { counted, fold, listOf, suggestion } from "./text.js";
export { check, describeFault, type Fault, type Path, readYaml, type Source } from "./yaml-file.js";
