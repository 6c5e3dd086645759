import { counted } from "../../themes/index.js";
import type { Hosting } from "../basics/index.js";
import { type Post, paragraphs } from "../basics/index.js";
import { finishedGames } from "./results.js";

const LISTED = 12;

/** Games played and won by each of many things, in the order that they first came up. */
class Scores extends Map<string, { played: number; wins: number }> {
  add(key: string, won: boolean): void {
    const { played = 0, wins = 0 } = this.get(key) ?? {};
    this.set(key, { played: played + 1, wins: wins + Number(won) });
  }

  /** Most wins first, then most games. */
  lines(heading: string): string[] {
    const lines = [...this]
      .sort(([, a], [, b]) => b.wins - a.wins || b.played - a.played)
      .map(([key, { played, wins }]) => `- ${key}: won ${wins} of ${played} (${Math.round((100 * wins) / played)}%)`);
    return listed(heading, lines);
  }
}

// Both count as they read, since a server may have more finished games than are worth holding at once.

export async function memberStats(hosting: Hosting, guildId: string, userId: string): Promise<Post> {
  const [teams, roles, themes] = [new Scores(), new Scores(), new Scores()];
  let [played, wins, draws, left] = [0, 0, 0, 0];
  for await (const { theme, drawn, finishes, leaverIds } of finishedGames(hosting, guildId, userId)) {
    if (leaverIds.includes(userId)) left += 1;
    for (const { team, role, won } of finishes.filter((finish) => finish.userId === userId)) {
      played += 1;
      if (won) wins += 1;
      if (drawn) draws += 1;
      teams.add(team, won);
      roles.add(role, won);
      themes.add(theme, won);
    }
  }
  const record = `${counted(played, "game")} here: ${wins} won, ${played - wins - draws} lost, ${draws} drawn`;
  return {
    title: "A member's record",
    text: paragraphs(
      `<@${userId}> has finished ${played > 0 ? record : "no game here"}.`,
      left > 0 && `Replaced in ${counted(left, "game")}, which counts as neither a win nor a loss.`,
      teams.lines("By team"),
      roles.lines("By role"),
      themes.lines("By theme"),
    ),
  };
}

interface ThemeRecord {
  played: number;
  draws: number;
  /** By team. */
  wins: Map<string, number>;
}

export async function serverStats(hosting: Hosting, guildId: string): Promise<Post> {
  const title = "This server's record";
  const [teams, roles, members] = [new Scores(), new Scores(), new Scores()];
  const themes = new Map<string, ThemeRecord>();
  let games = 0;
  for await (const { theme, drawn, finishes } of finishedGames(hosting, guildId)) {
    const record = themes.get(theme) ?? { played: 0, draws: 0, wins: new Map() };
    themes.set(theme, record);
    games += 1;
    record.played += 1;
    if (drawn) record.draws += 1;
    const sides = new Scores();
    for (const { userId, team, role, won } of finishes) {
      sides.add(team, won);
      roles.add(role, won);
      members.add(`<@${userId}>`, won);
    }
    // A team counts once in a game, however many members it had.
    for (const [team, { wins }] of [...sides].sort(([, a], [, b]) => b.played - a.played)) {
      teams.add(team, wins > 0);
      if (wins > 0) record.wins.set(team, (record.wins.get(team) ?? 0) + 1);
    }
  }
  if (games === 0) return { title, text: "No game has been played to its end here yet." };
  return {
    title,
    text: paragraphs(
      `${counted(games, "finished game")}, played by ${counted(members.size, "member")}.`,
      listed("By theme", [...themes].sort(([, a], [, b]) => b.played - a.played).map(themeLine)),
      teams.lines("By team"),
      roles.lines("By role, for each time it was dealt"),
      members.lines("Most wins"),
      "-# `/stats member:` gives one member's record.",
    ),
  };
}

function themeLine([theme, { played, draws, wins }]: [string, ThemeRecord]): string {
  const results = [...wins].sort(([, a], [, b]) => b - a).map(([team, count]) => `${team} won ${count}`);
  return `- ${theme}: ${counted(played, "game")} (${[...results, ...(draws > 0 ? [`${draws} drawn`] : [])].join(", ")})`;
}

function listed(heading: string, lines: string[]): string[] {
  if (lines.length === 0) return [];
  const more = lines.length > LISTED ? [`- and ${lines.length - LISTED} more`] : [];
  return [`**${heading}**`, ...lines.slice(0, LISTED), ...more];
}
