export { adoptSuggestion, balanceReport, castSuggestions } from "./balance.js";
export { previewCast, roleOptions, rolesInCast } from "./cast.js";
export {
  checkNewLobby,
  dropFromLobby,
  join,
  loadTheme,
  MAX_GAMES_PER_SERVER,
  openLobby,
  TITLE_LENGTH,
  themeOptions,
} from "./lobby.js";
export { ruleOptions, ruleValueOptions } from "./rule-options.js";
export { forgetSetup, loadSetup, SETUP_NAME_LENGTH, savedSetupOptions, saveSetup } from "./saved-setups.js";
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
export { PRESET_OPTIONS, SCHEDULE_FIELDS, setSchedule } from "./setup-schedule.js";
export { abandonStart, beginGame, requestStart } from "./start.js";
