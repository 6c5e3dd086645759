export { adoptSuggestion, balanceReport, castSuggestions } from "./balance.js";
export { pickedSeats, previewCast, rolesInCast } from "./cast.js";
export { chooseRuleSet, departures, RULE_SET_OPTIONS } from "./choose-rules.js";
export { applySetup, loadSetup, setupChoices } from "./choose-setup.js";
export {
  callForPlayers,
  checkNewLobby,
  loadTheme,
  MAX_GAMES_PER_SERVER,
  openLobby,
  TITLE_LENGTH,
  themeOptions,
} from "./lobby.js";
export { namedSetupOptions } from "./named-setups.js";
export { pasteCast } from "./paste.js";
export { reschedule } from "./reschedule.js";
export { type RoleSource, roleSources } from "./role-sources.js";
export { ruleOptions, ruleValueOptions } from "./rule-options.js";
export { forgetSetup, SETUP_NAME_LENGTH, savedSetupOptions, saveSetup } from "./saved-setups.js";
export { findSeat, hasNote, pickSeat, roleOptions, seatSuggestions } from "./seat-options.js";
export { admitToLobby, admitToTheme, ThemeCurtain } from "./secret-themes.js";
export { exportThemeFile, importThemeFile, listThemes, removeTheme } from "./server-themes.js";
export {
  addRandomSlots,
  assignRole,
  BY_LOT,
  BY_LOT_LABEL,
  changeRoleCount,
  drawCast,
  editSetup,
  roleName,
  setRule,
} from "./setup.js";
export { exportSetup, importSetup, MAX_SETUP_BYTES } from "./setup-file.js";
export { PRESET_OPTIONS, SCHEDULE_FIELDS, setSchedule, type TypedSchedule } from "./setup-schedule.js";
export { dropFromLobby, join, LONGEST_QUEUE } from "./sign-ups.js";
export { abandonStart, beginGame, requestStart } from "./start.js";
