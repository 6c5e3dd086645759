import { counted } from "../../themes/index.js";
import type { Hosting } from "../basics/index.js";
import { type Post, paragraphs } from "../basics/index.js";
import { finishedGames } from "./results.js";

const LISTED = 12;

export async function memberStats(hosting: Hosting, guildId: string, userId: string): Promise<Post> {
  const games = await finishedGames(hosting, guildId, userId);
  const own = games.flatMap(({ theme, drawn, finishes }) =>
    finishes.filter((finish) => finish.userId === userId).map((finish) => ({ ...finish, theme, drawn })),
  );
  const left = games.filter(({ leaverIds }) => leaverIds.includes(userId)).length;
  const wins = own.filter(({ won }) => won).length;
  const draws = own.filter(({ drawn }) => drawn).length;
  const record = `${counted(own.length, "game")} here: ${wins} won, ${own.length - wins - draws} lost, ${draws} drawn`;
  return {
    title: "A member's record",
    text: paragraphs(
      `<@${userId}> has finished ${own.length > 0 ? record : "no game here"}.`,
      left > 0 && `Replaced in ${counted(left, "game")}, which counts as neither a win nor a loss.`,
      winsBy("By team", own, ({ team }) => team),
      winsBy("By role", own, ({ role }) => role),
      winsBy("By theme", own, ({ theme }) => theme),
    ),
  };
}

export async function serverStats(hosting: Hosting, guildId: string): Promise<Post> {
  const title = "This server's record";
  const games = await finishedGames(hosting, guildId);
  if (games.length === 0) return { title, text: "No game has been played to its end here yet." };
  const seats = games.flatMap(({ finishes }) => finishes);
  // A team counts once in a game, however many members it had.
  const sides = games.flatMap(({ theme, finishes }) =>
    groups(finishes, ({ team }) => team).map(([team, members]) => ({
      theme,
      team,
      won: members.some(({ won }) => won),
    })),
  );
  const themes = groups(games, ({ theme }) => theme).map(([theme, played]) => {
    const victors = sides.filter((side) => side.theme === theme && side.won);
    const draws = played.filter(({ drawn }) => drawn).length;
    const results = groups(victors, ({ team }) => team).map(([team, wins]) => `${team} won ${wins.length}`);
    return `- ${theme}: ${counted(played.length, "game")} (${[...results, ...(draws > 0 ? [`${draws} drawn`] : [])].join(", ")})`;
  });
  const members = new Set(seats.map(({ userId }) => userId)).size;
  return {
    title,
    text: paragraphs(
      `${counted(games.length, "finished game")}, played by ${counted(members, "member")}.`,
      listed("By theme", themes),
      winsBy("By team", sides, ({ team }) => team),
      winsBy("By role, for each time it was dealt", seats, ({ role }) => role),
      winsBy("Most wins", seats, ({ userId }) => `<@${userId}>`),
      "-# `/stats member:` gives one member's record.",
    ),
  };
}

/** The largest group first. */
function groups<T>(items: T[], keyOf: (item: T) => string): [string, T[]][] {
  const found = new Map<string, T[]>();
  for (const item of items) {
    const group = found.get(keyOf(item));
    if (group) group.push(item);
    else found.set(keyOf(item), [item]);
  }
  return [...found].sort(([, a], [, b]) => b.length - a.length);
}

function winsBy<T extends { won: boolean }>(heading: string, items: T[], keyOf: (item: T) => string): string[] {
  const lines = groups(items, keyOf)
    .map(([key, group]) => ({ key, played: group.length, wins: group.filter(({ won }) => won).length }))
    .sort((a, b) => b.wins - a.wins)
    .map(({ key, played, wins }) => `- ${key}: won ${wins} of ${played} (${Math.round((100 * wins) / played)}%)`);
  return listed(heading, lines);
}

function listed(heading: string, lines: string[]): string[] {
  if (lines.length === 0) return [];
  const more = lines.length > LISTED ? [`- and ${lines.length - LISTED} more`] : [];
  return [`**${heading}**`, ...lines.slice(0, LISTED), ...more];
}
