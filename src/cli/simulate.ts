import type { RoleRef, Settings, Slot } from "../engine/index.js";
import { hasManualAbilities, mayNeedHost } from "../engine/index.js";
import { plainText } from "../report/markdown.js";
import {
  figuresOf,
  MAX_GAMES,
  type PhaseHours,
  POLICIES,
  type PolicyName,
  playersOf,
  setupTrial,
  simulate,
  type Trial,
} from "../simulator/index.js";
import {
  builtInThemes,
  type CastProblem,
  castProblems,
  changeSetting,
  findSetup,
  fold,
  listOf,
  MAX_PLAYERS,
  planCast,
  readCounted,
  roleChoices,
  setupOf,
  suggestion,
  type Theme,
} from "../themes/index.js";
import {
  BOTS_CAVEAT,
  balanceVerdict,
  describeCast,
  type Figures,
  gameCount,
  intervalText,
  lengthSentence,
  MANUAL_CAVEAT,
  outcomeRows,
  percent,
} from "../wording/index.js";
import { UsageError } from "./environment.js";
import { progressBar } from "./progress-bar.js";
import { playerCount, themeOrFile } from "./theme-argument.js";

export interface SimulateArguments {
  theme?: string;
  setup?: string;
  players?: string;
  cast?: string;
  rule?: string[];
  policy: string;
  games: string;
  seed: string;
  hours: string;
  threads?: string;
  json?: boolean;
}

const USUAL_PLAYERS = 13;
const MOST_THREADS = 256;

export async function simulateCommand(options: SimulateArguments): Promise<void> {
  const games = wholeNumber("--games", options.games, MAX_GAMES);
  const threads = options.threads === undefined ? undefined : wholeNumber("--threads", options.threads, MOST_THREADS);
  const hours = readHours(options.hours);
  const trial: Trial = { ...chooseGame(options), policy: readPolicy(options.policy), seed: options.seed };

  const bar = progressBar(process.stderr, games);
  const results = await simulate(trial, games, { threads, onProgress: bar.show }).finally(bar.clear);
  const figures = figuresOf(trial, results, hours);
  console.log(options.json ? JSON.stringify(asJson(trial, figures)) : asText(trial, figures));
}

function chooseGame(options: SimulateArguments): Pick<Trial, "theme" | "settings" | "cast"> {
  const rules = options.rule ?? [];
  if (options.setup !== undefined) {
    const { theme, cast } = namedSetup(options.setup, options.theme);
    const settings = readRules(theme, rules);
    const casts = Array.isArray(cast) ? [cast] : "casts" in cast ? cast.casts.map((it) => it.cast) : [];
    // The setup was checked with its own rules when its theme was read.
    for (const each of rules.length > 0 ? casts : []) refuseBlocked(castProblems(theme, settings, each, each.length));
    return { theme, settings, cast };
  }
  if (options.theme === undefined)
    throw new UsageError("Say what to play, with --theme or --setup: for example --theme classic, or --setup matrix6.");
  const theme = themeOrFile(options.theme);
  const settings = readRules(theme, rules);
  return { theme, settings, cast: chooseCast(theme, settings, options) };
}

/** Without a theme, it is looked for among the built-in ones. */
function namedSetup(typed: string, themeName: string | undefined): ReturnType<typeof setupTrial> {
  const themes = themeName === undefined ? builtInThemes() : [themeOrFile(themeName)];
  for (const theme of themes) {
    const setup = findSetup(theme, typed);
    if (setup) return setupTrial(theme, setup.id);
  }
  const ids = themes.flatMap(({ setups = [] }) => setups.map(({ id }) => id));
  if (ids.length === 0) throw new UsageError(`${themes[0]?.name} has no named setups. Use --cast or --players.`);
  throw new UsageError(`There is no setup "${typed}". ${suggestion(typed, ids)}`);
}

function refuseBlocked(problems: CastProblem[]): void {
  const blocking = problems.find((problem) => problem.blocking);
  if (blocking) throw new UsageError(blocking.text);
}

function wholeNumber(option: string, typed: string, most: number): number {
  const number = /^\d{1,3}([,_ ]\d{3})+$/.test(typed.trim()) ? Number(typed.replace(/\D/g, "")) : Number(typed);
  if (Number.isInteger(number) && number >= 1 && number <= most) return number;
  throw new UsageError(`${option} takes a whole number from 1 to ${most.toLocaleString("en-US")}, not "${typed}".`);
}

function readHours(typed: string): PhaseHours {
  const [day = 0, night = day, ...more] = typed.split("/").map((part) => Number(part.replace(/h\s*$/i, "")));
  if (more.length === 0 && [day, night].every((hours) => hours > 0 && hours <= 14 * 24)) return { day, night };
  throw new UsageError(`--hours takes the lengths of a day and a night, such as 48/24, up to 336, not "${typed}".`);
}

function readPolicy(typed: string): PolicyName {
  const names = Object.keys(POLICIES) as PolicyName[];
  const policy = names.find((name) => name === fold(typed));
  if (!policy) throw new UsageError(`There is no policy "${typed}". Use ${listOf(names, "or")}.`);
  return policy;
}

function readRules(theme: Theme, rules: string[]): Settings {
  return rules.reduce((settings, rule) => {
    const [key = "", value, ...more] = rule.split("=");
    if (value === undefined || more.length > 0)
      throw new UsageError(`--rule takes key=value, such as win=parity, not "${rule}".`);
    const changed = changeSetting(theme, settings, key, value);
    if ("problem" in changed) throw new UsageError(changed.problem);
    return changed.settings;
  }, theme.settings);
}

/** A theme that draws its cast draws it afresh for each game, so that the figures are the theme's, not one draw's. */
function chooseCast(theme: Theme, settings: Settings, options: SimulateArguments): Trial["cast"] {
  const typed = options.cast === undefined ? undefined : readCast(theme, options.cast);
  const players = typed?.length ?? playerCount(theme, options.players ?? Math.max(USUAL_PLAYERS, theme.minPlayers));
  if (players < theme.minPlayers)
    throw new UsageError(`${theme.name} needs at least ${theme.minPlayers} players, and this cast has ${players}.`);
  const plan = { counts: [], oneOf: [] };
  const cast = typed ?? planCast(theme, settings, plan, players, { draw: options.seed }).cast;
  const problems = castProblems(theme, settings, cast, players);
  refuseBlocked(problems);
  for (const { text } of problems) console.error(`Warning: ${text}`);
  const drawn = theme.roles.filter(({ dealt }) => dealt === "drawn");
  return typed || drawn.every(({ id }) => cast.flat().includes(id)) ? cast : { plan, players };
}

/** A comma inside brackets belongs to a role's argument. */
function readCast(theme: Theme, typed: string): Slot[] {
  const entries = typed.split(/,(?![^()]*\))/).filter((entry) => entry.trim());
  const cast = entries.flatMap((entry) => readEntry(theme, entry).map((ref) => [ref]));
  if (cast.length > MAX_PLAYERS) throw new UsageError(`A cast holds at most ${MAX_PLAYERS} roles.`);
  return cast;
}

/** "goon=2", or as a host would write it: "2x Mafia Goon". */
function readEntry(theme: Theme, entry: string): RoleRef[] {
  const [name = "", count = "1", ...more] = entry.split("=").map((part) => part.trim());
  const choices = roleChoices(theme);
  const role =
    choices.find(({ ref }) => fold(ref) === fold(name)) ?? choices.find((it) => fold(it.name) === fold(name));
  const read = role ? { refs: [role.ref] } : readCounted(theme, name);
  if ("problem" in read) throw new UsageError(read.problem);
  if (!/^\d+$/.test(count) || more.length > 0)
    throw new UsageError(`--cast takes roles with whole numbers, such as mafia=2,villager=7, not "${entry}".`);
  return Array.from({ length: Math.min(Number(count), MAX_PLAYERS + 1) }, () => read.refs).flat();
}

function asJson(trial: Trial, { games, teams, draws, phases, days }: Figures): object {
  // A custom theme may have a team called "draw".
  const rows = [
    ...teams.map((it) => ({ ...it, id: it.id === "draw" ? "team:draw" : it.id })),
    { ...draws, id: "draw" },
  ];
  const short = (value: number): number => Number(value.toFixed(4));
  return {
    theme: trial.theme.id,
    setup: setupOf(trial.theme)?.id,
    players: playersOf(trial),
    policy: trial.policy,
    seed: trial.seed,
    games,
    wins: Object.fromEntries(rows.map(({ id, count }) => [id, count])),
    intervals: Object.fromEntries(rows.map(({ id, low, high }) => [id, [short(low), short(high)]])),
    phases: { ...phases, mean: short(phases.mean) },
    days: { mean: short(days.mean), low: short(days.low), high: short(days.high) },
  };
}

function asText(trial: Trial, figures: Figures): string {
  const { theme, cast, policy } = trial;
  const rows = outcomeRows(figures);
  const width = Math.max(...rows.map(({ name }) => name.length)) + 2;
  return [
    `${(setupOf(theme) ?? theme).name}, ${playersOf(trial)} players: ${gameCount(figures.games)} by ${policy} bots`,
    ...(Array.isArray(cast) ? describeCast(theme, cast).map(plainText) : ["The cast is drawn afresh for each game."]),
    "",
    `${"".padEnd(width)}  wins  95% interval`,
    ...rows.map((row) => `${row.name.padEnd(width)}${percent(row.rate, 1).padStart(6)}  ${intervalText(row, 1)}`),
    "",
    `${balanceVerdict(figures)} ${lengthSentence(figures)}`,
    ...((Array.isArray(cast) ? mayNeedHost(theme, cast.flat()) : hasManualAbilities(theme)) ? [MANUAL_CAVEAT] : []),
    BOTS_CAVEAT,
  ].join("\n");
}
