import type { Seat } from "../../engine/index.js";
import { counted } from "../../themes/index.js";
import { escapeText, phaseName } from "../../wording/index.js";
import { button, type Hosting, type Named, type Post, paragraphs, Refused } from "../basics/index.js";
import { type Game, playerOptions, postLink, publicView, type Table, voiceOf } from "../game/index.js";

/** So many links fit in one message, each under a heading of its own. */
const POSTS_A_PAGE = 12;
const DISCORD_EPOCH = 1_420_070_400_000;

/** Someone who has had a seat. `holder` is 0 for whoever had the seat first, so it outlasts a replacement. */
export interface Poster {
  seat: Seat;
  holder: number;
}

export interface IsoQuery extends Poster {
  day?: number;
  page: number;
}

export function posterOptions(game: Game): Named<Poster>[] {
  const seated = playerOptions(game).map((option) => ({
    ...option,
    value: { seat: option.value, holder: holdersOf(game, option.value).length - 1 },
  }));
  const replaced = game.formerPlayers.map((former) => {
    const value = { seat: former.seat, holder: holdersOf(game, former.seat).indexOf(former) };
    const { name, userId, earlierNames = [] } = former;
    return { value, label: `${name} (replaced)`, token: `<@${userId}>`, aliases: [name, ...earlierNames] };
  });
  return [...seated, ...replaced.filter(({ token }) => !seated.some((option) => option.token === token))];
}

/** Links to one person's posts, oldest first. It quotes nothing, so it shows no more than the channel would. */
export async function isoPost({ db }: Hosting, table: Table, query: IsoQuery): Promise<Post> {
  const { game } = table;
  const { seat, holder, day } = query;
  const phase = dayMeant(table, day);
  const holders = holdersOf(game, seat);
  const person = holders[holder];
  if (!person) throw new Refused("That player is not in this game.");
  const nameOf = (at: number): string =>
    at === holders.length - 1 ? voiceOf(table).name(seat) : escapeText(holders[at]?.name ?? "?");
  const posts = await db.channelPost.findMany({
    where: { gameId: game.id, userId: person.userId, phase },
    select: { messageId: true, phase: true, editedAt: true, deleted: true },
  });
  posts.sort((a, b) => (BigInt(a.messageId) < BigInt(b.messageId) ? -1 : 1));
  const pages = Math.max(1, Math.ceil(posts.length / POSTS_A_PAGE));
  const page = Math.min(query.page, pages - 1);
  const first = page * POSTS_A_PAGE;
  const lines = posts.slice(first, first + POSTS_A_PAGE).flatMap((post, at, shown) => {
    const label = `Post ${first + at + 1}`;
    const link = post.deleted ? label : `[${label}](<${postLink(game, post.messageId)}>)`;
    const note = post.deleted ? " (deleted)" : post.editedAt ? " (edited)" : "";
    const line = `${link} <t:${secondsOf(post.messageId)}:f>${note}`;
    return shown[at - 1]?.phase === post.phase ? [line] : [`**${post.phase}**`, line];
  });
  const to = (label: string, change: Partial<IsoQuery>): ReturnType<typeof button> => {
    const next = { ...query, ...change };
    // The label keeps two buttons that lead to one page from sharing an id.
    return button(label, ["iso", game.id, seat, next.holder, day ?? "", next.page, label]);
  };
  const place = pages > 1 ? ` This is page ${page + 1} of ${pages}.` : "";
  const seatNotes = [
    holder > 0 && `They took this seat over from ${nameOf(holder - 1)}.`,
    holder < holders.length - 1 && `They were replaced by ${nameOf(holder + 1)}.`,
  ];
  const summary = `**${nameOf(holder)}** has made ${posts.length === 0 ? "no posts" : counted(posts.length, "post")}${phase ? ` on ${phase}` : ""}.${place}`;
  return {
    text: paragraphs([summary, ...seatNotes].filter(Boolean).join(" "), lines),
    controls: [
      ...(page > 1 ? [to("First", { page: 0 })] : []),
      ...(page > 0 ? [to("Earlier", { page: page - 1 })] : []),
      ...(page < pages - 1 ? [to("Later", { page: page + 1 })] : []),
      ...(page < pages - 2 ? [to("Latest", { page: pages - 1 })] : []),
      ...(holder > 0 ? [to("Former player", { holder: holder - 1, page: 0 })] : []),
      ...(holder < holders.length - 1 ? [to("Replacement", { holder: holder + 1, page: 0 })] : []),
    ],
  };
}

/** Everyone's number of posts on one day, the latest by default, and in the whole game. */
export async function postCountsPost({ db }: Hosting, table: Table, day?: number): Promise<Post> {
  const { game } = table;
  const phase = dayMeant(table, day ?? Math.max(1, latestDay(table)));
  const rows = await db.channelPost.groupBy({ by: ["userId", "phase"], where: { gameId: game.id }, _count: true });
  const { seats } = publicView(table);
  const people = posterOptions(game).map(({ label, value: { seat, holder } }) => {
    const own = rows.filter(({ userId }) => userId === holdersOf(game, seat)[holder]?.userId);
    const isOut = holder === holdersOf(game, seat).length - 1 && !seats[seat]?.maySpeak;
    return {
      name: `${escapeText(label)}${isOut ? " (out)" : ""}`,
      today: own.find((row) => row.phase === phase)?._count ?? 0,
      total: own.reduce((total, row) => total + row._count, 0),
    };
  });
  people.sort((a, b) => b.today - a.today || b.total - a.total);
  const { maxPosts } = game.setup.houseRules;
  return {
    title: `Posts on ${phase}`,
    text: paragraphs(
      people.map(({ name, today, total }) => `- ${name}: **${today}** (${total} in the game)`),
      `${maxPosts > 0 ? `The limit is ${counted(maxPosts, "post")} a day. ` : ""}Add \`player:\` for links to one player's posts.`,
    ),
  };
}

function holdersOf(game: Game, seat: Seat): { userId: string; name: string }[] {
  return [...game.formerPlayers.filter((former) => former.seat === seat), ...game.players.slice(seat, seat + 1)];
}

function latestDay(table: Table): number {
  const { phase, settings } = publicView(table);
  return phase.kind === "night" && settings.firstPhase === "night" ? phase.number - 1 : phase.number;
}

/** As a post's row names it. */
function dayMeant(table: Table, day: number | undefined): string | undefined {
  const latest = latestDay(table);
  if (day === undefined) return undefined;
  if (latest === 0) throw new Refused("There has been no day yet, and so no posts.");
  if (day > latest) throw new Refused(`There has been no Day ${day}. The latest is Day ${latest}.`);
  return phaseName({ kind: "day", number: day });
}

function secondsOf(messageId: string): number {
  return Math.floor((Number(BigInt(messageId) >> 22n) + DISCORD_EPOCH) / 1000);
}
