import {
  type APIOverwrite,
  PermissionFlagsBits as Can,
  RESTJSONErrorCodes as Code,
  OverwriteType,
  Routes,
} from "discord.js";
import { POSTING, SPEAKING } from "../permissions.js";
import { fetchChannel, type Job, unless } from "./job.js";

const KEY = "lock";
const DAY_RIGHTS = Can.SendMessages | Can.AddReactions | Can.UseApplicationCommands;

/** Within `mask`, what an overwrite should allow and deny. Its other bits are the server's business. */
interface Edit {
  id: string;
  type: OverwriteType;
  mask: bigint;
  allow: bigint;
  deny: bigint;
}

interface Lock {
  /** The overwrites as they were before the game, for the bits that it changes. */
  saved: (APIOverwrite & { mask: string; existed: boolean })[];
  open?: boolean;
}

/** The overwrites that have to change, the bot's own first so that it cannot lock itself out. */
export function lockEdits({ game, botId }: Job, overwrites: APIOverwrite[], roleId?: string): Edit[] {
  const grant = (id: string, bits: bigint): Edit => ({
    id,
    type: OverwriteType.Member,
    mask: bits,
    allow: bits,
    deny: 0n,
  });
  const own: Edit[] = [
    grant(botId, POSTING | SPEAKING),
    ...game.hostIds.map((id) => grant(id, DAY_RIGHTS)),
    { id: game.guildId, type: OverwriteType.Role, mask: SPEAKING, allow: 0n, deny: SPEAKING },
  ];
  // Any other allow would beat the deny on @everyone.
  const others = overwrites
    .filter(({ id, allow }) => id !== roleId && !own.some((edit) => edit.id === id) && BigInt(allow) & SPEAKING)
    .map(({ id, type, deny }) => ({ id, type, mask: SPEAKING, allow: 0n, deny: BigInt(deny) & SPEAKING }));
  return [...own, ...others];
}

/** Reads the channel and mends whatever differs from a locked game channel. */
export async function lockChannel(job: Job, roleId: string, open: boolean): Promise<void> {
  const { fixtures, game } = job;
  const overwrites = (await fetchChannel(job)).permission_overwrites ?? [];
  const saved = (await fixtures.get<Lock>(KEY))?.data.saved ?? [];
  const edits = lockEdits(job, overwrites, roleId);
  for (const { id, type, mask } of edits.filter((edit) => !saved.some((it) => it.id === edit.id))) {
    const original = overwrites.find((overwrite) => overwrite.id === id);
    saved.push({ id, type, allow: "0", deny: "0", ...original, mask: String(mask), existed: original !== undefined });
  }
  await fixtures.set(KEY, game.channelId, { saved });
  for (const edit of [...edits, roleEdit(roleId, open)]) await applyEdit(job, overwrites, edit);
  await fixtures.set(KEY, game.channelId, { saved, open });
}

/** The one request that a change of phase needs. Returns false if the lock is not known to be in place. */
export async function turnLock(job: Job, roleId: string, open: boolean): Promise<boolean> {
  const lock = await job.fixtures.get<Lock>(KEY);
  if (lock?.data.open === undefined) return false;
  if (lock.data.open === open) return true;
  // If the answer is lost, the next try must not trust the old record.
  await job.fixtures.set(KEY, lock.discordId, { saved: lock.data.saved });
  await applyEdit(job, [], roleEdit(roleId, open));
  await job.fixtures.set(KEY, lock.discordId, { ...lock.data, open });
  return true;
}

/** Whether the channel was last left open to the living. Undefined if the lock is not known to be in place. */
export async function recordedLock(job: Job): Promise<boolean | undefined> {
  return (await job.fixtures.get<Lock>(KEY))?.data.open;
}

/** Puts back the bits that the game changed, and keeps any other change that the server has made since. */
export async function restoreChannel(job: Job): Promise<void> {
  const lock = await job.fixtures.get<Lock>(KEY);
  if (!lock) return;
  const channel = await unless([Code.UnknownChannel], fetchChannel(job));
  const overwrites = channel?.permission_overwrites ?? [];
  // The bot's own overwrite is first in the list, and has to go last.
  for (const { id, type, existed, ...bits } of lock.data.saved.toReversed()) {
    const mask = BigInt(bits.mask);
    const edit = { id, type, mask, allow: BigInt(bits.allow) & mask, deny: BigInt(bits.deny) & mask };
    if (overwrites.some((overwrite) => overwrite.id === id)) await applyEdit(job, overwrites, edit, !existed);
  }
  await job.fixtures.forget(KEY);
}

function roleEdit(roleId: string, open: boolean): Edit {
  return {
    id: roleId,
    type: OverwriteType.Role,
    mask: DAY_RIGHTS | Can.ViewChannel,
    // A replacement may come from outside a private channel.
    allow: Can.ViewChannel | (open ? DAY_RIGHTS : 0n),
    deny: open ? 0n : Can.SendMessages,
  };
}

async function applyEdit(
  { rest, game }: Job,
  overwrites: APIOverwrite[],
  edit: Edit,
  dropIfEmpty = false,
): Promise<void> {
  const current = overwrites.find((overwrite) => overwrite.id === edit.id);
  const allow = String((BigInt(current?.allow ?? 0) & ~edit.mask) | edit.allow);
  const deny = String((BigInt(current?.deny ?? 0) & ~edit.mask) | edit.deny);
  const route = Routes.channelPermission(game.channelId, edit.id);
  if (dropIfEmpty && allow === "0" && deny === "0") await rest.delete(route);
  else if (current?.allow !== allow || current.deny !== deny) {
    // A host may have left the server.
    await unless([Code.UnknownMember], rest.put(route, { body: { type: edit.type, allow, deny } }));
  }
}
