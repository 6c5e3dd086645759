import type { Seat } from "../../engine/index.js";
import { describeMove, describeVerdict, formerName, type VoteDay, voteDays } from "../../report/index.js";
import { counted } from "../../themes/index.js";
import { escapeText, type Voice } from "../../wording/index.js";
import { inLine, inSlices, type Sliced, slicedMap } from "../../workers/index.js";
import type { Hosting } from "../basics/index.js";
import { button, type Post, paginate, Refused } from "../basics/index.js";
import type { Game, Table } from "../game/index.js";
import { channelLane, effectiveEntries, publicView, readLog, voiceOf } from "../game/index.js";
import { illustrated } from "./illustrations.js";

export interface HistoryQuery {
  day?: number;
  seat?: Seat;
  page: number;
}

/** One day's votes, the latest day's by default, or all the votes by and on one player. All of it is public. */
export async function historyPost(hosting: Hosting, table: Table, query: HistoryQuery): Promise<Post> {
  const { game } = table;
  const { seat } = query;
  // Refuses a game that has not begun.
  publicView(table);
  const log = await inLine(`logs ${game.guildId}`, () => readLog(hosting.db, game.id, { states: false }));
  const all = game.state ? voteDays(table.theme, game.state, effectiveEntries(log)) : [];
  const latest = all.at(-1)?.number;
  if (latest === undefined) throw new Refused("There has been no day yet, and so no votes.");
  const wanted = query.day ?? (seat === undefined ? latest : undefined);
  const days = all.filter(({ number }) => wanted === undefined || number === wanted);
  if (days.length === 0) throw new Refused(`There has been no Day ${wanted}. The latest is Day ${latest}.`);

  const voice = voiceOf(table);
  const links = await postLinks(hosting, game);
  const voiceAt = (sequence: number): Voice => ({
    ...voice,
    name(of: Seat): string {
      const former = formerName(game.formerPlayers, of, sequence);
      return former === undefined ? voice.name(of) : escapeText(former);
    },
  });
  let lines: string[] = [];
  for (const day of days) lines = lines.concat(await inSlices(dayLines(voiceAt, day, links, seat)));
  const subject = [seat !== undefined && voice.name(seat), wanted !== undefined && `Day ${wanted}`].filter(Boolean);
  const title = `Vote history: ${subject.join(", ")}`;
  const pages = paginate({ title, text: lines.join("\n") || "No votes by or on this player." });
  const page = Math.min(query.page, pages.length - 1);
  const id = (to: number): (string | number)[] => ["history", game.id, wanted ?? "", seat ?? "", to];
  return illustrated(hosting, table, {
    title: pages.length > 1 ? `${title} (${page + 1} of ${pages.length})` : title,
    text: pages[page]?.text ?? "",
    controls: [
      ...(page > 0 ? [button("Earlier", id(page - 1))] : []),
      ...(page < pages.length - 1 ? [button("Later", id(page + 1))] : []),
    ],
    illustration: seat === undefined && wanted !== undefined ? { chart: wanted } : undefined,
  });
}

export async function pagePost(hosting: Hosting, table: Table): Promise<Post> {
  if (table.game.status !== "ended")
    throw new Refused("The page shows every secret, so it comes when the game is over.");
  const text = `The story of **${escapeText(table.game.title)}**. Download it and open it in a browser.`;
  const post = await illustrated(hosting, table, { text, illustration: { page: true } });
  if (!post.files) throw new Refused("I could not make that page. The cause is in my log.");
  return post;
}

/** A seat goes by the name of whoever held it at the time, as in the posts that are linked. */
function* dayLines(
  voiceAt: (sequence: number) => Voice,
  day: VoteDay,
  links: Map<number, string>,
  seat: Seat | undefined,
): Sliced<string[]> {
  const moves = yield* slicedMap(day.moves, (move, index) => {
    if (seat !== undefined && move.by !== seat && move.target !== seat) return [];
    const link = links.get(move.sequence);
    const number = link ? `[#${index + 1}](${link})` : `\\#${index + 1}`;
    return `${number} ${describeMove(voiceAt(move.sequence), move)} <t:${Math.floor(move.at / 1000)}:f>`;
  });
  const lines = moves.flat();
  const voice = voiceAt(day.lastSequence);
  const verdict = describeVerdict(voice, day);
  if (seat === undefined) return [...(lines.length > 0 ? lines : ["No votes."]), ...(verdict ? ["", verdict] : [])];
  const idle = day.idle.includes(seat) ? [`${voice.name(seat)} had no vote at the deadline.`] : [];
  if (lines.length + idle.length === 0) return [];
  const cast = day.moves.filter(({ kind, by }) => kind === "vote" && by === seat).length;
  return [`**Day ${day.number}**, ${counted(cast, "vote")} cast. ${verdict}`.trim(), ...lines, ...idle, ""];
}

/** The first public post of each log entry. Delivered rows may have expired, and their votes then have no link. */
async function postLinks(hosting: Hosting, game: Game): Promise<Map<number, string>> {
  const rows = await hosting.db.$queryRaw<{ sequence: number; messageId: string }[]>`
    SELECT DISTINCT ON (1) (task->>'sequence')::int AS sequence, "messageId" FROM "Outbox"
    WHERE "gameId" = ${game.id} AND lane = ${channelLane(game)} AND "messageId" IS NOT NULL
    ORDER BY 1, id`;
  const channel = `https://discord.com/channels/${game.guildId}/${game.channelId}`;
  return new Map(rows.map(({ sequence, messageId }) => [sequence, `${channel}/${messageId}`]));
}
