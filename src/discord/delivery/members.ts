/** Who holds a role or is in a thread, as far as the bot knows. */
export interface Members {
  userIds: string[];
  /** A request about each of these may or may not have taken effect. */
  unsureIds?: string[];
}

interface Group {
  add(userId: string): Promise<unknown>;
  remove(userId: string): Promise<unknown>;
  record(members: Members): Promise<void>;
}

export function misplaced(known: Members, wanted: string[], doubtful: string[]): string[] {
  const unsure = [...doubtful, ...(known.unsureIds ?? [])];
  return [...new Set([...known.userIds, ...wanted, ...unsure])].filter(
    (userId) => unsure.includes(userId) || known.userIds.includes(userId) !== wanted.includes(userId),
  );
}

/**
 * Makes a group hold exactly the `wanted`, leavers first. The doubt is recorded before the requests: someone added
 * just before a crash, and dead by the next try, must still be taken out.
 */
export async function setMembers(group: Group, known: Members, wanted: string[], doubtful: string[]): Promise<void> {
  const left = new Set(misplaced(known, wanted, doubtful));
  if (left.size === 0) return;
  await group.record({ userIds: known.userIds, unsureIds: [...left] });
  try {
    for (const userId of [...left].sort((a, b) => Number(wanted.includes(a)) - Number(wanted.includes(b)))) {
      await (wanted.includes(userId) ? group.add(userId) : group.remove(userId));
      left.delete(userId);
    }
  } finally {
    await group.record({ userIds: wanted, unsureIds: [...left] });
  }
}
