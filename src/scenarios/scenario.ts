import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import type { GameSetup } from "../engine/index.js";
import {
  changeSetting,
  check,
  describeFault,
  type Fault,
  findSetup,
  findTheme,
  MAX_PLAYERS,
  readRef,
  readYaml,
  type Source,
  suggestion,
  type Theme,
  withSetup,
} from "../themes/index.js";
import { Names } from "./names.js";
import { type ScenarioFile, scenarioFile } from "./scenario-schema.js";
import { resolveStep, type Step } from "./scenario-steps.js";

export class ScenarioFileError extends Error {}

export interface Scenario {
  name: string;
  /** As its named setup plays it. */
  theme: Theme;
  /** Without that setup laid over it, as a lobby is opened with it. */
  baseTheme: Theme;
  /** By seat. */
  players: string[];
  setup: GameSetup;
  steps: Step[];
}

const MAX_BYTES = 1024 * 1024;

/** A game's 256-bit seed, from any text. */
export function seedFrom(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

export function loadScenarios(path: string): Scenario[] {
  const invalid = (problems: string[]): Error =>
    new ScenarioFileError(
      problems
        .slice(0, 20)
        .map((problem) => `${path}: ${problem}`)
        .join("\n"),
    );
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw invalid([`The file cannot be read (${(error as Error).message}).`]);
  }
  if (bytes.length > MAX_BYTES) throw invalid(["A scenario file can be at most 1 MiB."]);
  const file = readYaml(bytes);
  if ("problems" in file) throw invalid(file.problems);
  if (file.sources.length === 0) throw invalid(["The file holds no scenario."]);
  return file.sources.map((source) => {
    const checked = check(scenarioFile, source.data);
    const faults = "faults" in checked ? checked.faults : [];
    const scenario = "value" in checked ? resolve(checked.value, source, dirname(path), faults) : undefined;
    if (!scenario || faults.length > 0) throw invalid(faults.map((fault) => describeFault(source, fault)));
    return scenario;
  });
}

function resolve(file: ScenarioFile, source: Source, folder: string, faults: Fault[]): Scenario | undefined {
  const base = themeOf(file.theme, folder, faults);
  if (!base) return undefined;
  const named = file.setup === undefined ? undefined : findSetup(base, file.setup)?.id;
  if (file.setup !== undefined && !named) {
    const hint = suggestion(
      file.setup,
      (base.setups ?? []).map(({ id }) => id),
    );
    faults.push({ path: ["setup"], message: `there is no setup "${file.setup}". ${hint}` });
  }
  const theme = withSetup(base, named);
  const players = Object.keys(file.cast);
  if (players.length === 0 || players.length > MAX_PLAYERS) {
    faults.push({ path: ["cast"], message: `expected 1 to ${MAX_PLAYERS} players` });
  }
  const names = new Names(theme, players, faults);
  const assigned = Object.entries(file.cast).map(([player, typed], seat) => {
    const read = readRef(theme, typed, (name) => names.seatOf(name));
    if ("problem" in read) faults.push({ path: ["cast", player], message: read.problem });
    return { seat, role: "ref" in read ? read.ref : typed };
  });
  const { tellCauses: _themesOwn, ...untold } = theme.settings;
  let settings: GameSetup["settings"] = expectsSilence(file) ? untold : theme.settings;
  for (const [key, value] of Object.entries(file.rules)) {
    const changed = changeSetting(theme, settings, key, String(value));
    if ("problem" in changed) faults.push({ path: ["rules", key], message: changed.problem });
    else settings = changed.settings;
  }
  if (faults.length > 0) return undefined;
  const setup: GameSetup = {
    seed: seedFrom(file.seed),
    settings,
    cast: assigned.map(({ role }) => [role]),
    assigned,
    ...(named && { named }),
    ...(file.start && { start: file.start }),
    ...openingPosition(file, names),
  };
  const steps = file.steps.map((step, index) =>
    resolveStep(names, step, ["steps", index], source.lineOf(["steps", index])),
  );
  return { name: file.name, theme, baseTheme: base, players, setup, steps };
}

/** Such a file may be older than the telling of causes, which would break its silence. So it has to ask for that. */
function expectsSilence({ steps }: ScenarioFile): boolean {
  return steps.some(
    ({ expect }) => expect?.notAnnounced || Object.values(expect?.heard ?? {}).some((words) => words.length === 0),
  );
}

function openingPosition(file: ScenarioFile, names: Names): Pick<GameSetup, "places" | "weaponAt" | "credits"> {
  const { at, everyoneAt, deathStar, cast } = file;
  const given = new Map(
    Object.entries(at).map(([name, place]) => [names.seat(name, ["at", name]), names.place(place, ["at", name])]),
  );
  const rest = everyoneAt === undefined ? undefined : names.place(everyoneAt, ["everyoneAt"]);
  const places = Object.keys(cast).flatMap((_, seat) => {
    const place = given.get(seat) ?? rest;
    return place === undefined ? [] : [{ seat, place }];
  });
  const credits = Object.entries(file.credits).map(([name, amount]) => ({
    seat: names.seat(name, ["credits", name]),
    credits: amount,
  }));
  return {
    ...(places.length > 0 && { places }),
    ...(deathStar !== undefined && { weaponAt: names.place(deathStar, ["deathStar"]) }),
    ...(credits.length > 0 && { credits }),
  };
}

/** A path is looked for beside the scenario, then in the working folder. */
function themeOf(name: string, folder: string, faults: Fault[]): Theme | undefined {
  const found = findTheme(name, [folder, "."]);
  if ("theme" in found) return found.theme;
  faults.push(...found.problems.map((problem) => ({ path: ["theme"], message: `${name}: ${problem}` })));
  return undefined;
}
