import { type Hosting, MINUTE, type Person } from "../basics/index.js";
import { changeEachGame } from "./change.js";
import { noteName } from "./labels.js";

const REMEMBERED = { people: 20_000, for: 30 * MINUTE };
const lookedAt = new WeakMap<Hosting, Map<string, { names: string; at: number }>>();

/** Brings a server's games up to date with the names that an interaction has shown. Most cost no query. */
export async function noticeNames(hosting: Hosting, guildId: string, people: Person[]): Promise<void> {
  const seen = lookedAt.get(hosting) ?? new Map<string, { names: string; at: number }>();
  lookedAt.set(hosting, seen);
  for (const { userId, username, name } of people) {
    const [key, names, at] = [`${guildId} ${userId}`, `${username} ${name}`, hosting.now()];
    const last = seen.get(key);
    if (last?.names === names && at - last.at < REMEMBERED.for) continue;
    const games = await hosting.db.game.findMany({
      where: {
        guildId,
        status: { in: ["lobby", "running"] },
        details: { path: ["players"], array_contains: [{ userId }] },
        NOT: { details: { path: ["players"], array_contains: [{ userId, username, name }] } },
      },
      select: { id: true },
    });
    await changeEachGame(hosting, games, ({ game }) => noteName(game, { userId, username, name }));
    if (seen.size >= REMEMBERED.people) seen.clear();
    seen.set(key, { names, at });
  }
}
