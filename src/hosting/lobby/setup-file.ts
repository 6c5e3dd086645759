import { Document } from "yaml";
import { z } from "zod";
import type { Slot } from "../../engine/index.js";
import {
  check,
  describeFault,
  type Fault,
  findSetup,
  fold,
  MAX_CASTS,
  MAX_PLAYERS,
  MAX_WEIGHT,
  type Path,
  readEntry,
  readYaml,
  SETTINGS,
  type Source,
  suggestion,
  whole,
  withSetup,
} from "../../themes/index.js";
import { escapeText } from "../../wording/index.js";
import { HOUSE_RULES, type Post, Refused, shorten } from "../basics/index.js";
import { type Change, expectedPlayers, namedCast, setupSchema, type Table } from "../game/index.js";
import { chooseNamedSetup, planOf, setOwnCasts } from "./named-setups.js";
import { RULE_SET, SPLIT } from "./rule-options.js";
import { setRule } from "./setup.js";
import { setSchedule } from "./setup-schedule.js";

export const MAX_SETUP_BYTES = 64 * 1024;
const SHOWN_FAULTS = 5;

const word = z
  .union([z.string(), z.number(), z.boolean()], "expected a word or a number")
  .transform((value) => String(value).trim());
const entries = z.array(word).max(MAX_PLAYERS);

const setupFile = z.strictObject({
  theme: word,
  setup: word.optional(),
  players: whole(1, MAX_PLAYERS).optional(),
  cast: entries.optional(),
  oneOf: z
    .array(z.strictObject({ weight: whole(1, MAX_WEIGHT).default(1), cast: entries }))
    .min(2)
    .max(MAX_CASTS)
    .optional(),
  /** With this key, the seats that `cast` leaves are drawn as they are in a new lobby. */
  draw: word.pipe(z.string().regex(/^[\w-]{1,64}$/, "expected up to 64 letters and digits")).optional(),
  without: z.array(word).max(600).optional(),
  rules: z.record(z.string(), word).optional(),
  schedule: z
    .strictObject({ day: word, night: word, hour: word, zone: word, "first-day": word, weekends: word })
    .partial()
    .optional(),
});

type SetupFile = z.output<typeof setupFile>;

/** All that a saved setup keeps, in the words that the commands take. */
export function exportSetup(table: Table): Post {
  const { game, theme } = table;
  const { named, settings, houseRules, plan, schedule } = game.setup;
  const { dayMinutes, nightMinutes, firstDayMinutes, endsAt, zone, skipWeekends } = schedule;
  const length = (minutes: number): string => (minutes % 60 === 0 ? `${minutes / 60}h` : `${minutes}m`);
  const hour = endsAt === undefined ? "none" : new Date(endsAt * 60_000).toISOString().slice(11, 16);
  const rules = [
    ...(game.setup.ruleSet === undefined ? [] : [[RULE_SET, game.setup.ruleSet]]),
    ...SETTINGS.filter(({ key }) => settings[key] !== undefined).map(({ key, show }) => [key, show(settings[key])]),
    ...HOUSE_RULES.map(({ key, show }) => [key, show(houseRules[key])]),
    ...(plan.split === undefined ? [] : [[SPLIT, String(plan.split)]]),
  ].map(([key, value = ""]) => [key, /^(true|false|\d+)$/.test(value) ? JSON.parse(value) : value]);
  const file: SetupFile = {
    theme: theme.id,
    setup: named,
    ...(!namedCast(table) && { players: expectedPlayers(table), ...castFields(table) }),
    rules: Object.fromEntries(rules),
    schedule: {
      day: length(dayMinutes),
      night: length(nightMinutes),
      hour,
      zone,
      "first-day": firstDayMinutes ? length(firstDayMinutes) : "none",
      weekends: skipWeekends ? "skip" : "count",
    },
  };
  const yaml = new Document(file).toString({ lineWidth: 0 });
  return {
    text: "This file has the cast, rules and schedule. `/setup import` reads it in a lobby of the same theme, in any server.",
    files: [{ name: `setup-${game.id}.yaml`, base64: Buffer.from(yaml).toString("base64") }],
  };
}

function castFields({ game }: Table): Partial<SetupFile> {
  const { casts, plan, draw } = game.setup;
  if (casts) return { oneOf: casts.map(({ weight, cast }) => ({ weight, cast: entriesOf(cast) })) };
  const picked = plan.counts.flatMap(({ role, count }) => Array<Slot>(count).fill([role]));
  const cast = entriesOf([...picked, ...plan.oneOf]);
  const without = plan.counts.filter(({ count }) => count === 0).map(({ role }) => role);
  return { cast, ...(!plan.exact && { draw }), ...(without.length > 0 && { without }) };
}

function entriesOf(cast: Slot[]): string[] {
  const written = cast.map((slot) => slot.join(" or "));
  return [...new Set(written)].map((one) => `${written.filter((other) => other === one).length}x ${one}`);
}

/** Replaces the lobby's setup. A refusal rolls the change back, so a bad file changes nothing. */
export function importSetup(change: Change, bytes: Uint8Array): string {
  const { file, source } = readSetupFile(bytes);
  const { game } = change;
  const theme = withSetup(change.theme, undefined);
  const refuse = (path: Path, message: string): never => refuseFile([describeFault(source, { path, message })]);
  const at = (path: Path, apply: () => unknown): void => {
    try {
      apply();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      throw new Refused(`${NOT_A_SETUP}\n- Line ${source.lineOf(path)}: ${error.message}`);
    }
  };
  const slotsOf = (list: string[] = [], ...path: Path): Slot[] => {
    const slots = list.flatMap((entry, index) => {
      const read = readEntry(theme, entry);
      return "slots" in read ? read.slots : refuse([...path, index], read.problem);
    });
    return slots.length <= MAX_PLAYERS ? slots : refuse(path, `a cast holds at most ${MAX_PLAYERS} roles`);
  };
  if (![theme.id, theme.name].map(fold).includes(fold(file.theme)))
    refuse(["theme"], `this lobby's theme is ${theme.id}. Open a lobby with the file's theme, and import it there`);

  const { assigned, schedule, draw } = game.setup;
  game.setup = setupSchema.parse({ settings: theme.settings, draw: file.draw ?? draw, assigned, schedule });
  const ids = (theme.setups ?? []).map(({ id }) => id);
  const named =
    file.setup === undefined
      ? undefined
      : (findSetup(theme, file.setup) ?? refuse(["setup"], `there is no such setup. ${suggestion(file.setup, ids)}`));
  const hasCast = file.cast !== undefined || file.oneOf !== undefined;
  if (named && !hasCast) at(["setup"], () => chooseNamedSetup(change, named));
  else if (named) Object.assign(game.setup, { named: named.id, settings: withSetup(theme, named.id).settings });
  if (hasCast) {
    const shared = slotsOf(file.cast, "cast");
    const casts = file.oneOf?.map(({ weight, cast }, index) => ({
      weight,
      cast: [...shared, ...slotsOf(cast, "oneOf", index, "cast")],
    }));
    if (casts?.some(({ cast }) => cast.length > MAX_PLAYERS))
      refuse(["oneOf"], `a cast holds at most ${MAX_PLAYERS} roles`);
    setOwnCasts(change, casts ?? [{ weight: 1, cast: shared }]);
    if (!casts && file.draw !== undefined) game.setup.plan = { ...planOf(shared), exact: undefined };
  }
  if (!namedCast(change)) {
    const { counts } = game.setup.plan;
    for (const [index, entry] of (file.without ?? []).entries()) {
      const [role] = slotsOf([entry], "without", index).flat();
      if (role && !counts.some((one) => one.role === role)) counts.push({ role, count: 0 });
    }
    game.setup.plannedPlayers = file.players ?? game.setup.plannedPlayers;
  }
  // A rule set comes first, wherever it is written, so that the other rules change it.
  const isSet = ([name]: [string, string]): number => Number(fold(name) === fold(RULE_SET));
  const rules = Object.entries(file.rules ?? {}).sort((a, b) => isSet(b) - isSet(a));
  for (const [name, value] of rules) at(["rules", name], () => setRule(change, name, value));
  for (const [field, value] of Object.entries(file.schedule ?? {}))
    at(["schedule", field], () => setSchedule(change, { [field]: value }));
  // An hour may name a zone, which must agree with the file's.
  const { hour, zone } = file.schedule ?? {};
  if (hour && zone) at(["schedule", "hour"], () => setSchedule(change, { hour, zone }));
  return "The setup is imported. `/setup save` keeps it for later games in this server.";
}

const NOT_A_SETUP = "That file is not a setup that I can use, so nothing has changed.";

function readSetupFile(bytes: Uint8Array): { file: SetupFile; source: Source } {
  const yaml = readYaml(bytes);
  if ("problems" in yaml) return refuseFile(yaml.problems);
  const [source, second] = yaml.sources;
  if (!source) return refuseFile(["The file is empty."]);
  if (second) return refuseFile([`Line ${second.lineOf([])}: a setup is one document. Take out the --- above.`]);
  const checked = check(setupFile, source.data);
  if ("value" in checked) return { file: checked.value, source };
  return refuseFile(checked.faults.slice(0, SHOWN_FAULTS).map((fault: Fault) => describeFault(source, fault)));
}

function refuseFile(problems: string[]): never {
  throw new Refused([NOT_A_SETUP, ...problems.map((problem) => `- ${escapeText(shorten(problem, 300))}`)].join("\n"));
}
