import { voteDays } from "../../report/index.js";
import type { Hosting } from "../basics/index.js";
import { effectiveEntries, type Game, type PostTask, readLog } from "../game/index.js";
export interface TriedPost {
  /** Null unless Discord took it. */
  messageId: string | null;
  isWaiting: boolean;
}

/** Of a game's posts that have been tried, the first of each kind that the check reads back. */
export async function triedPosts(
  { db, themes }: Hosting,
  game: Game,
): Promise<Partial<Record<"dm" | "picture" | "file", TriedPost>>> {
  const rows = await db.outbox.findMany({
    where: { gameId: game.id, attempts: { gt: 0 }, task: { path: ["kind"], equals: "post" } },
    orderBy: { id: "asc" },
  });
  // A day that ended before the bots had voted has no chart.
  const log = effectiveEntries(await readLog(db, game.id));
  const days = game.state ? voteDays(await themes.load(game.themeId), game.state, log) : [];
  const charted = days.find(({ moves }) => moves.length > 0)?.number;
  const first = (test: (task: PostTask) => boolean): TriedPost | undefined => {
    const row = rows.find(({ task }) => test(task as unknown as PostTask));
    return row && { messageId: row.messageId, isWaiting: row.status === "pending" };
  };
  return {
    dm: first(({ destination }) => destination.to === "user"),
    picture: first(
      ({ post }) =>
        post.illustration !== undefined && "chart" in post.illustration && post.illustration.chart === charted,
    ),
    file: first(({ post }) => post.illustration !== undefined && "record" in post.illustration),
  };
}
