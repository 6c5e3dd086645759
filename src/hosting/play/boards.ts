import { listOf } from "../../themes/index.js";
import { describeSettings, escapeText, phaseName, tallyLines, type Voice } from "../../wording/index.js";
import {
  button,
  CARD_LENGTH,
  describeHouseRules,
  describeSchedule,
  type Post,
  paragraphs,
  shorten,
  timestamp,
} from "../basics/index.js";
import {
  type Board,
  type Game,
  isOver,
  majorityTime,
  namedCast,
  namesOf,
  publicView,
  type Table,
  voiceOf,
} from "../game/index.js";
import { deadlineLine } from "./publish.js";
import { readyButton } from "./readiness.js";
import { publicCasts, ruleSetLine, setupLine } from "./setup-posts.js";

const NAME_LENGTHS = [80, 24, 16, 12, 8];

export interface BoardState {
  post: Post;
  pinned: boolean;
  /** Whether to post it if it is not there. */
  wanted: boolean;
}

/** What a board should show now. All of it is public. */
export function boardState(table: Table, board: Board): BoardState {
  const running = table.game.status === "running";
  if (board === "lobby") {
    const wanted = table.game.status === "lobby";
    return {
      post: fitted(table, "`/game status` has all of it.", (voice) => lobbyPost(table, voice)),
      pinned: false,
      wanted,
    };
  }
  const post =
    board === "tally"
      ? fitted(table, "`/votes` has all of it.", (voice) => tallyPost(table, voice))
      : controlsPost(table);
  return { post, pinned: running, wanted: running };
}

export function tallyPost(table: Table, voice: Voice = voiceOf(table)): Post {
  const { game } = table;
  if (game.status !== "running")
    return { title: "Votes", text: isOver(game) ? "The game is over." : "The game has not started yet." };
  const view = publicView(table);
  if (view.phase.kind === "night") {
    const living = view.seats.filter(({ status }) => status === "alive").map(({ seat }) => seat);
    const text = paragraphs(
      "Nobody votes at night.",
      `Alive (${living.length}): ${namesOf(voice, living)}`,
      deadlineLine(game, view),
    );
    return { title: `Votes, ${phaseName(view.phase)}`, text };
  }
  return {
    title: `Votes, ${phaseName(view.phase)}`,
    text: paragraphs(tallyLines(voice, view, majorityStamp(game)), deadlineLine(game, view)),
    controls: [button("Vote", ["ballot", game.id])],
  };
}

export function majorityStamp(game: Game): string | undefined {
  const at = majorityTime(game);
  return at === undefined ? undefined : timestamp(at);
}

function lobbyPost(table: Table, voice: Voice): Post {
  const { game, theme } = table;
  const title = `${escapeText(theme.name)}: game ${game.id}`;
  const players = `**Players (${game.players.length}):** ${namesOf(voice, [...game.players.keys()]) || "nobody yet"}`;
  if (game.status !== "lobby" && game.status !== "starting")
    return { title, text: paragraphs("Sign-ups are closed.", players) };
  return {
    title,
    text: paragraphs(
      setupLine(table) ?? escapeText(theme.description),
      ruleSetLine(table),
      publicCasts(table).length > 0 && "The **Rules** button shows what could be dealt.",
      `${listOf(game.hostIds.map((id) => `<@${id}>`)) || "Nobody"} ${game.hostIds.length > 1 ? "are" : "is"} hosting. It takes ${seatsOnOffer(table)} players.`,
      players,
      game.queue.length > 0 &&
        `**Waiting list (${game.queue.length}):** ${game.queue.map(({ name }) => escapeText(shorten(name, 24))).join(", ")}`,
      describeSchedule(game.setup.schedule, game.setup.settings),
    ),
    controls: [
      button("Join", ["join", game.id], "primary"),
      button("Leave", ["leave", game.id]),
      button("Rules", ["rules", game.id]),
    ],
  };
}

function seatsOnOffer(table: Table): string {
  const { maxPlayers } = table.game.setup.houseRules;
  const fewest = namedCast(table)?.seats ?? table.theme.minPlayers;
  if (maxPlayers === 0) return `${fewest} or more`;
  return maxPlayers > fewest ? `${fewest} to ${maxPlayers}` : `exactly ${fewest}`;
}

export function rulesPost(table: Table): Post {
  const { game, theme } = table;
  const lines = [...describeSettings(theme, game.setup.settings), ...describeHouseRules(game.setup.houseRules)].map(
    (line) => `- ${line}`,
  );
  return {
    title: "Rules of this game",
    text: paragraphs(
      setupLine(table),
      publicCasts(table),
      ruleSetLine(table),
      lines,
      describeSchedule(game.setup.schedule, game.setup.settings),
    ),
  };
}

function controlsPost({ game }: Table): Post {
  if (game.status !== "running") return { title: "Your private buttons", text: "The game is over." };
  const { spectators, deadSpoilers } = game.setup.houseRules;
  const maySpectate = !game.practice && (spectators !== "off" || deadSpoilers);
  return {
    title: "Your private buttons",
    text: "These work at night, and with your DMs closed. Only you see the answer, and nobody sees that you pressed.",
    controls: [
      button("Role", ["role", game.id], "primary"),
      button("Act", ["act", game.id], "primary"),
      ...(game.setup.houseRules.readyNights ? [readyButton(game)] : []),
      button("Messages", ["inbox", game.id]),
      button("Say", ["say", game.id]),
      ...(game.practice ? [] : [button("Ask the hosts", ["ask", game.id])]),
      ...(game.setup.houseRules.wills ? [button("Will", ["will", game.id])] : []),
      button("Help", ["help", game.id]),
      ...(game.practice ? [] : [button("Join as a replacement", ["join", game.id])]),
      ...(maySpectate ? [button("Spectate", ["spectate", game.id])] : []),
    ],
  };
}

/** A board is one message, so a crowd with long names gets them shortened. */
function fitted(table: Table, whereInFull: string, render: (voice: Voice) => Post): Post {
  let post = render(voiceOf(table));
  for (const length of NAME_LENGTHS) {
    if (post.text.length <= CARD_LENGTH) return post;
    post = render(voiceOf(table, length));
  }
  if (post.text.length <= CARD_LENGTH) return post;
  // The last paragraph has the deadline or the schedule, and is kept, unless it is the long list itself.
  const lastBreak = post.text.lastIndexOf("\n\n");
  const last = post.text.length - lastBreak > CARD_LENGTH / 2 ? post.text.length : lastBreak;
  const ending = `\n-# The list is too long for one message. ${whereInFull}${post.text.slice(last)}`;
  return { ...post, text: shorten(post.text.slice(0, last), CARD_LENGTH - ending.length) + ending };
}
