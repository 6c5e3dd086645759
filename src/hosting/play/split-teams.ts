import type { GameState, Seat, View } from "../../engine/index.js";
import { disagreementWarning, phaseName, splitMended, type TeamDecision, teamDecisions } from "../../wording/index.js";
import {
  type Change,
  playerAt,
  publicView,
  seatView,
  speakingSeats,
  type Table,
  viewOf,
  voiceOf,
} from "../game/index.js";
import { hasThread } from "./chat-members.js";
import { postToChat } from "./chats.js";

/** A team that decides together. All that it is told is made from the view of its first member. */
interface Team {
  id: string;
  members: [Seat, ...Seat[]];
  view: View;
}

/** Tells each team that a step has split it, or has ended its split. Orders sent ahead can do so as a night opens. */
export function tellOfSplits(change: Change, stateBefore: GameState): void {
  const { game, theme } = change;
  if (game.state?.orders === stateBefore.orders || stateBefore.settings.teamKill === "latest") return;
  const earlier: Table = { theme, game: { ...game, state: stateBefore } };
  const isNewPhase = phaseName(publicView(change).phase) !== phaseName(stateBefore.phase);
  if (isNewPhase && game.state?.orders.length === 0) return;
  const voice = voiceOf(change);
  for (const team of teamsOf(change)) {
    const before = isNewPhase ? [] : teamDecisions(theme, seatView(earlier, team.members[0]));
    for (const decision of teamDecisions(theme, team.view)) {
      const wasSplit = before.some(({ ability, accord }) => ability === decision.ability && accord === "split");
      if (wasSplit === (decision.accord === "split")) continue;
      tellTeam(change, team, (wasSplit ? splitMended : disagreementWarning)(voice, team.view, decision));
    }
  }
}

/** What a player is reminded of, if their team's picks decide nothing as they stand. */
export function disagreementsOf(table: Table, view: View): string[] {
  const decidesNothing = ({ accord, compulsory }: TeamDecision): boolean =>
    accord === "split" || (accord === "short" && !compulsory);
  return teamDecisions(table.theme, view)
    .filter(decidesNothing)
    .map((decision) => disagreementWarning(voiceOf(table), view, decision));
}

/** Only in threads: a chat that goes by DM would repeat each member's own reminder. */
export function remindSplitTeams(change: Change, deadline: string): void {
  for (const team of teamsOf(change)) {
    const warnings = disagreementsOf(change, team.view);
    if (warnings.length > 0 && hasChat(team) && hasThread(change, team.id))
      postToChat(change, team.id, [...warnings, deadline].join("\n"));
  }
}

function teamsOf(table: Table): Team[] {
  const { seats } = viewOf(table, { is: "host" });
  const inPlay = speakingSeats(table);
  const hasSay = (seat: Seat): boolean => seatView(table, seat).self.abilities.some(({ source }) => source === "team");
  return table.theme.teams.flatMap(({ id, abilities }) => {
    if (abilities.length === 0) return [];
    const [first, ...others] = inPlay.filter((seat) => seats[seat]?.team === id && hasSay(seat));
    return first === undefined ? [] : [{ id, members: [first, ...others], view: seatView(table, first) }];
  });
}

function hasChat({ id, view }: Team): boolean {
  return view.chats.some((chat) => chat.id === id);
}

/** Those who joined a team from outside its chat decide for it once the chat is dead. */
function tellTeam(change: Change, team: Team, text: string): void {
  if (hasChat(team)) postToChat(change, team.id, text);
  else for (const seat of team.members) change.tell(playerAt(change.game, seat).userId, { text });
}
