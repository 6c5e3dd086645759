import type { APIMessage } from "discord.js";
import { button, type Control, type Post, paragraphs, Refused } from "../../hosting/basics/index.js";
import { candidateGames, ownView, publicView, requireSeat, seatOf, type Table } from "../../hosting/game/index.js";
import {
  asTextHint,
  type DmRequest,
  readDm,
  readOrder,
  voteButtons,
  voteMeant,
  type WrittenVote,
} from "../../hosting/plain/index.js";
import { ordersPanel } from "../../hosting/play/index.js";
import { escapeText } from "../../wording/index.js";
import { COMMANDS } from "../commands/index.js";
import { playerControls } from "../controls/player.js";
import { readyControls } from "../controls/ready.js";
import type { MoveFailures } from "../move-failures.js";
import { searchForNames } from "../name-search.js";
import type { Reply, Request } from "../request.js";
import { helpScreen } from "../screens/help.js";
import { runWritten } from "./dm-commands.js";
import { answerOrder } from "./dm-orders.js";
import { passOffer } from "./passing.js";

const MOST_BUTTONS = 25;
const MOST_WORDS_SEARCHED = 4;
const CHANGING_COMMANDS = ["withdraw", "travel", "will"];
const PRESSED = { ...playerControls, ...readyControls };
const LABELS = { confirm: "I have read my role", ready: "Ready", unready: "Not ready" };
const IN_WORDS =
  "You can write to me here in plain words: an ability and a name, such as `protect Ann`, or `role`, `votes`, `orders` or `withdraw`. I offer to pass anything else on.";
const NO_VOTE = "I have counted no vote. Votes are public, and living players cast them in the game's channel, by day.";
const LATE = "I was out of reach when you sent this, so I have not acted on it.";
const NO_TEXT = "I can read only text, and not files, pictures, stickers or forwarded messages.";
const NO_GAME = "I am a bot, and you are in none of my games at the moment, so there is nobody I could pass that to.";

/** The answer to a DM. One that `isLate` changes nothing by itself, since its writer may have moved on. */
export async function answerDm(
  request: Request,
  { content }: APIMessage,
  failures: MoveFailures,
  isLate = false,
): Promise<Reply> {
  const tables = await candidateGames(request.hosting, request.caller, "anyone");
  const dm: Dm = { request, content, tables, failures, isLate };
  if (!isLate) return answerTo(dm, readDm(content));
  try {
    const reply = await answerTo(dm, readDm(content));
    const post = typeof reply === "function" ? await reply() : reply;
    return { ...post, text: paragraphs(LATE, post.text) };
  } catch (error) {
    throw error instanceof Refused ? new Refused(paragraphs(LATE, error.message)) : error;
  }
}

interface Dm {
  request: Request;
  content: string;
  /** The live games that its writer hosts, plays in or queues for. */
  tables: Table[];
  failures: MoveFailures;
  isLate: boolean;
}

async function answerTo({ request, content, tables, failures, isLate }: Dm, asked: DmRequest): Promise<Reply> {
  const { caller } = request;
  const playing = tables.filter(({ game }) => game.status === "running" && seatOf(game, caller.userId) !== undefined);
  const help = (lead: string): Post => {
    const screen = helpScreen(tables, caller);
    return { ...screen, text: paragraphs(lead, screen.text) };
  };
  if (asked.is === "empty") return help(NO_TEXT);
  if (asked.is === "command") {
    if (asked.name === "help" && asked.rest === "" && playing.length > 0) return help(IN_WORDS);
    if (!isLate || !CHANGING_COMMANDS.includes(asked.name)) return runWritten(request, asked.name, asked.rest);
    return { text: "Please send it again if you still mean it." };
  }
  if (tables.length === 0) return help(NO_GAME);
  if (asked.is === "pass") return passOffer(tables, caller, asked.words, asked.to);
  if (asked.is === "orders" || asked.is === "press") {
    const [only, another] = playing;
    if (!only) return help("No game of yours is under way.");
    if (asked.is === "press") {
      const { control, isAsked } = asked;
      const pressed =
        !another &&
        !isLate &&
        !isAsked &&
        PRESSED[control]?.({ ...request, gameId: only.game.id, args: [], fields: {} });
      return (
        pressed || {
          text: "Press the button if you mean it.",
          controls: buttonPerGame(playing, LABELS[control], control),
        }
      );
    }
    if (!another) return ordersPanel(only, ownView(only, caller.userId));
    return { text: "For which game?", controls: buttonPerGame(playing, "Act", "act") };
  }
  const vote = asked.is === "vote" && voteOffer(playing, request, asked.votes);
  if (vote) return vote;
  const slash = asked.is === "other" ? asked.slash : undefined;
  if (slash && slash !== "act" && COMMANDS.some(({ definition }) => definition.name === slash)) {
    return {
      text: `${asTextHint(slash)} If it is not in the list here, use it in the game's channel.`,
    };
  }
  const order = await answerOrder(request, await withCurrentNames(request, playing, content), content, {
    mayGive: !isLate,
    onGiven: () => failures.noteSuccess(),
  });
  if (order?.isSurelyOrder) return order.post;
  const offer = passOffer(tables, caller, content);
  // At night, it may be a team's choice of victim.
  if (asked.is === "vote") return { ...offer, text: paragraphs(NO_VOTE, offer.text) };
  if (!order) return offer;
  return {
    text: paragraphs(
      order.post.text,
      offer.controls?.length ? "If it was no order, I can pass it on instead." : undefined,
    ),
    controls: [...(order.post.controls ?? []), ...(offer.controls ?? [])],
  };
}

/** A short order is a name, or a verb and a name. */
async function withCurrentNames(request: Request, playing: Table[], content: string): Promise<Table[]> {
  const written = readOrder(content);
  const words = written?.words.split(/\s+/) ?? [];
  if (words.length > MOST_WORDS_SEARCHED) return playing;
  const name = written?.options.target ? [written.options.target] : [words.slice(1).join(" "), words.join(" ")];
  if (!(await searchForNames(request, playing, [name]))) return playing;
  const tables = await candidateGames(request.hosting, request.caller, "anyone");
  return playing.map((table) => tables.find(({ game }) => game.id === table.game.id) ?? table);
}

/** A vote is public and a DM is not, so it always takes a tap. */
function voteOffer(playing: Table[], { caller }: Request, votes: WrittenVote[]): Post | undefined {
  const voting = playing.filter((table) => {
    const { phase, seats } = publicView(table);
    return phase.kind === "day" && seats[requireSeat(table.game, caller.userId)]?.maySpeak;
  });
  if (voting.length === 0) return undefined;
  const meant = voting.map((table) => {
    const seat = requireSeat(table.game, caller.userId);
    const buttons = voteButtons(table, seat, caller.interactionId, voteMeant(table, seat, votes)?.ballots ?? []);
    return buttons.map((it) => (playing.length > 1 ? { ...it, label: `Game ${table.game.id} · ${it.label}` } : it));
  });
  const games = voting.map(({ game }) => `-# ${escapeText(game.title)}, <#${game.channelId}>`);
  const buttons = meant.flat().slice(0, MOST_BUTTONS);
  return {
    text: paragraphs(
      "A vote by DM has not counted yet, because votes are public. Press a button, and I will announce it in the game's channel.",
      games,
    ),
    controls: buttons.length > 0 ? buttons : buttonPerGame(voting, "Vote", "ballot"),
  };
}

function buttonPerGame(tables: Table[], label: string, control: string): Control[] {
  return tables
    .slice(0, MOST_BUTTONS)
    .map(({ game }) => button(tables.length > 1 ? `${label}: ${game.title}` : label, [control, game.id], "primary"));
}
