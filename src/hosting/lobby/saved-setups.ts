import { seatProblem } from "../../engine/index.js";
import type { Queries } from "../../store/index.js";
import { json } from "../../store/index.js";
import { fold, withSetup } from "../../themes/index.js";
import { escapeText } from "../../wording/index.js";
import type { Caller } from "../basics/index.js";
import { type Hosting, type Named, pick, quote, Refused } from "../basics/index.js";
import type { Change } from "../game/index.js";
import { requireMember, type Setup, setupSchema } from "../game/index.js";
import { pickedSeats, previewCast } from "./cast.js";

export const SETUP_NAME_LENGTH = 60;
const MAX_SAVED_SETUPS = 100;

type Saved = Omit<Setup, "assigned"> & { version: 1 };
export interface SavedEntry {
  key: string;
  name: string;
  authorId: string;
  themeKey: string;
}

export function savedSetupOptions({ db }: Hosting, guildId: string): Promise<Named<SavedEntry>[]> {
  return savedSetupsIn(db, guildId);
}

export async function savedSetupsIn(db: Queries, guildId: string): Promise<Named<SavedEntry>[]> {
  const select = { key: true, name: true, authorId: true, themeKey: true };
  const rows = await db.savedSetup.findMany({ where: { guildId }, select, orderBy: { key: "asc" } });
  return rows.map((row) => ({
    value: row,
    label: `${row.name} (${row.themeKey})`,
    token: row.name,
    aliases: [row.name],
  }));
}

/** Saves all but what belongs to one game: who gets which role, and the start time. */
export async function saveSetup(change: Change, caller: Caller, typedName: string): Promise<string> {
  const { tx, game, theme } = change;
  const existing = await savedSetupsIn(tx, game.guildId);
  const name = existing.find(({ label }) => label === typedName)?.token ?? typedName.trim().replace(/\s+/g, " ");
  const key = fold(name);
  if (key === "") throw new Refused("A setup's name needs a letter or a digit.");
  const replaced = existing.find((option) => option.value.key === key)?.value;
  if (replaced) requireOwner(replaced, caller);
  else if (existing.length >= MAX_SAVED_SETUPS) {
    throw new Refused(`A server keeps ${MAX_SAVED_SETUPS} setups. \`/setup forget\` one first.`);
  }
  const { assigned: _assigned, schedule, ...rest } = game.setup;
  const plannedPlayers = previewCast(change, caller.userId).players;
  const saved: Saved = { version: 1, ...rest, plannedPlayers, schedule: { ...schedule, startAt: undefined } };
  const data = { name, authorId: caller.userId, themeKey: theme.id, setup: json(saved) };
  const id = { guildId: game.guildId, key };
  await tx.savedSetup.upsert({ where: { guildId_key: id }, create: { ...id, ...data }, update: data });
  return `${replaced ? "Replaced" : "Saved as"} ${quote(name)}. \`/setup load\` brings it back in any ${escapeText(theme.name)} lobby here.`;
}

export async function loadSaved(change: Change, caller: Caller, entry: SavedEntry): Promise<string> {
  const { tx, game } = change;
  const { key, name, themeKey, authorId } = entry;
  const theme = withSetup(change.theme, undefined);
  if (themeKey !== theme.id) {
    throw new Refused(`${quote(name)} is for another theme. Load it in a lobby opened with \`theme:${themeKey}\`.`);
  }
  const row = await tx.savedSetup.findUniqueOrThrow({ where: { guildId_key: { guildId: game.guildId, key } } });
  const stored = row.setup as unknown as Saved;
  // A setting that is newer than the saved setup takes the theme's value.
  const saved = setupSchema.parse({ ...stored, settings: { ...theme.settings, ...stored.settings } });
  if ((!saved.settings.openCast || saved.hasNotes) && authorId !== caller.userId) {
    const secret = saved.settings.openCast ? "a secret note" : "a closed cast";
    throw new Refused(`${quote(name)} has ${secret}, so only <@${authorId}>, who saved it, can load it.`);
  }
  const named = theme.setups?.find(({ id }) => id === saved.named);
  if (saved.named !== undefined && !named) {
    throw new Refused(`${quote(name)} uses the setup ${quote(saved.named)}, which this version of the theme lacks.`);
  }
  if (named && !saved.ownCast) saved.houseRules.maxPlayers = named.seats;
  const gone = pickedSeats(saved).find((ref) => seatProblem(theme, ref));
  if (gone) throw new Refused(`${quote(name)} uses the role ${quote(gone)}, which this version of the theme lacks.`);
  game.setup = {
    ...saved,
    assigned: game.setup.assigned,
    schedule: { ...saved.schedule, startAt: game.setup.schedule.startAt },
  };
  return `Loaded ${quote(name)}.`;
}

export async function forgetSetup({ db }: Hosting, caller: Caller, typedName: string): Promise<string> {
  const { guildId } = requireMember(caller);
  const options = await savedSetupsIn(db, guildId);
  const entry = pick(options, typedName, "saved setup");
  if (entry.key !== fold(typedName) && !options.some(({ label }) => label === typedName))
    throw new Refused(`To delete ${quote(entry.name)}, type its whole name.`);
  requireOwner(entry, caller);
  await db.savedSetup.deleteMany({ where: { guildId, key: entry.key } });
  return `Deleted ${quote(entry.name)}.`;
}

function requireOwner(entry: SavedEntry, caller: Caller): void {
  if (entry.authorId === caller.userId || caller.member?.managesServer) return;
  throw new Refused(
    `${quote(entry.name)} was saved by <@${entry.authorId}>. Only they, or Manage Server, can change it.`,
  );
}
