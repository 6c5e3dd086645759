import {
  type GameEvent,
  type GameSetup,
  type GameState,
  type Input,
  RULES_VERSION,
  startGame,
  step,
} from "../engine/index.js";
import {
  type DealtCast,
  dealAmong,
  type PossibleCast,
  parseStoredTheme,
  possibleCasts,
  type Theme,
  withSetup,
} from "../themes/index.js";
import {
  canonicalJson,
  type GameRecord,
  mixSeed,
  RECORD_FORMAT,
  RECORD_VERSION,
  type RecordEntry,
  recordSchema,
  seedHashOf,
  setupHashOf,
} from "./record.js";

export class BadRecordError extends Error {}
class Difference extends Error {}

/** Entries that other rules handled, and that only a version with those rules can replay. */
export interface UncheckedPart {
  from: number;
  to: number;
  rulesVersion: number;
}

export interface Replay {
  theme: Theme;
  /** Absent if the deal is in an unchecked part. */
  dealt?: GameState;
  inputs: number;
  rolls: number;
  unchecked: UncheckedPart[];
}

export function readRecord(bytes: Uint8Array): GameRecord {
  let data: unknown;
  try {
    // The round trip also refuses nesting too deep to work with.
    data = JSON.parse(canonicalJson(JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes))));
  } catch (error) {
    throw new BadRecordError(`It is not JSON in UTF-8 (${(error as Error).message}).`);
  }
  const { format, version } = (data ?? {}) as { format?: unknown; version?: unknown };
  if (format !== RECORD_FORMAT) throw new BadRecordError("It is not the record of a Nightfall game.");
  if (typeof version === "number" && version > RECORD_VERSION) {
    throw new BadRecordError(`It has format ${version}, which takes a newer Nightfall.`);
  }
  const parsed = recordSchema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new BadRecordError(`Its field ${issue?.path.join(".")} is wrong: ${issue?.message}.`);
}

/** Checks the hashes and replays the game. Returns the first difference, if there is one. */
export function verifyRecord(record: GameRecord): Replay | { difference: string } {
  try {
    const theme = checkCommitments(record);
    checkDrawnCast(record, theme);
    return replay(record, theme);
  } catch (error) {
    if (error instanceof Difference) return { difference: error.message };
    throw error;
  }
}

function checkCommitments(record: GameRecord): Theme {
  const setup = record.log[0]?.input.setup as GameSetup | undefined;
  if (record.log[0]?.input.type !== "setup" || !setup)
    throw new BadRecordError("Its log does not begin with the setup.");
  same("The hash of the seed", record.seedHash, seedHashOf(record.seed));
  same("The seed mixed with the start id", setup.seed, mixSeed(record.seed, record.startId));
  same("The hash of the theme and setup", record.setupHash, setupHashOf(record.theme, setup));
  try {
    return withSetup(parseStoredTheme(record.theme), setup.named);
  } catch {
    throw new BadRecordError("Its theme cannot be read by this version of Nightfall.");
  }
}

/** A setup that was drawn between whole casts must have the one that its seed gives. */
function checkDrawnCast(record: GameRecord, theme: Theme): void {
  const setup = record.log[0]?.input.setup as GameSetup & { casts?: PossibleCast[] };
  if (!setup.pool && !setup.casts) return;
  let drawn: DealtCast;
  try {
    const casts = setup.casts ?? possibleCasts(theme, setup.named ?? "");
    drawn = dealAmong(
      theme,
      casts,
      setup.seed,
      setup.assigned?.map(({ role }) => role),
    );
  } catch (error) {
    throw new Difference(`The cast cannot be drawn: ${(error as Error).message}`);
  }
  same("The cast that the seed draws", setup.cast, drawn.cast);
}

function replay(record: GameRecord, theme: Theme): Replay {
  const found: Replay = { theme, inputs: 0, rolls: 0, unchecked: [] };
  const statesBefore = new Map<number, GameState | undefined>();
  let state: GameState | undefined;
  for (const [position, entry] of record.log.entries()) {
    same(`The number of entry ${position}`, entry.sequence, position);
    if (entry.rulesVersion !== RULES_VERSION) {
      noteUnchecked(found.unchecked, entry);
      state = undefined;
      continue;
    }
    if (position > 0)
      state ??= trusted(record, entry.checkpoint, `Entry ${position} follows other rules without a checkpoint.`);
    statesBefore.set(position, state);
    if (entry.input.type === "undo") {
      const to = Number(entry.input.to);
      const reachesOtherRules = found.unchecked.some((part) => part.from <= to && to <= part.to);
      const problem = `Entry ${position} undoes an entry that it cannot.`;
      state = statesBefore.get(to) ?? trusted(record, reachesOtherRules ? entry.restored : undefined, problem);
    } else if (entry.input.type !== "intervention") {
      const played = play(theme, state, entry);
      compareEvents(entry, played.events);
      if (state) found.inputs += 1;
      else found.dealt = played.state;
      found.rolls += played.events.filter((event) => "roll" in event).length;
      state = played.state;
    }
  }
  if (found.dealt) same("The deal", record.deal, dealOf(found.dealt));
  if (state) same("The result", record.result, state.outcome ?? null);
  return found;
}

export function dealOf({ players }: GameState): GameRecord["deal"] {
  return players.map(({ seat, role, team }) => ({ seat, role, team }));
}

function play(
  theme: Theme,
  state: GameState | undefined,
  { input, sequence }: RecordEntry,
): { state: GameState; events: GameEvent[] } {
  let played: ReturnType<typeof step>;
  try {
    played = state ? step(theme, state, input as unknown as Input) : startGame(theme, input.setup as GameSetup);
  } catch (error) {
    throw new Difference(`Entry ${sequence} (${input.type}) cannot be played: ${(error as Error).message}`);
  }
  if ("refusal" in played)
    throw new Difference(`Entry ${sequence} (${input.type}) is refused by the rules: ${played.refusal.reason}.`);
  return played;
}

function compareEvents({ sequence, input, events }: RecordEntry, replayed: GameEvent[]): void {
  for (let at = 0; at < Math.max(events.length, replayed.length); at++) {
    same(`Event ${at} of entry ${sequence} (${input.type})`, events[at], replayed[at]);
  }
}

/** A stored state is taken on trust, since only other rules could check it, but it must carry the game's seed. */
function trusted(record: GameRecord, stored: object | undefined, problem: string): GameState {
  const state = stored as GameState | undefined;
  if (!state) throw new Difference(problem);
  same("The seed in a checkpoint", state.seed, mixSeed(record.seed, record.startId));
  return state;
}

function noteUnchecked(parts: UncheckedPart[], { sequence, rulesVersion }: RecordEntry): void {
  const last = parts.at(-1);
  if (last?.rulesVersion === rulesVersion && last.to === sequence - 1) last.to = sequence;
  else parts.push({ from: sequence, to: sequence, rulesVersion });
}

function same(what: string, recorded: unknown, computed: unknown): void {
  const [left, right] = [recorded, computed].map((value) => canonicalJson(value) ?? "nothing");
  if (left !== right) throw new Difference(`${what} differs.\n  recorded: ${left}\n  computed: ${right}`);
}
