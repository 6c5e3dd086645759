import { type GameSetup, startGame } from "../../engine/index.js";
import { mixSeed } from "../../fairness/index.js";
import { escapeText, openingPost, roleCard } from "../../wording/index.js";
import {
  button,
  describeHouseRules,
  describeSchedule,
  houseRulesSchema,
  paragraphs,
  Refused,
} from "../basics/index.js";
import {
  type Change,
  type Game,
  hasSeenSetup,
  isBlindToSetup,
  namedCast,
  namesOf,
  openPhase,
  publicView,
  requireLobby,
  requireSeat,
  seatsThatSawPicks,
  seatView,
  seatWritings,
  voiceOf,
} from "../game/index.js";
import {
  cancelGame,
  commitToSetup,
  howToVote,
  News,
  publicCasts,
  publishTurn,
  RELAY_NOTE,
  settlePostedVotes,
  setupLine,
  storyDraw,
} from "../play/index.js";
import { dealCast, finalCast } from "./cast.js";
import { requireHostForManualAbilities } from "./manual-start.js";
import { dropFromLobby, tellWaitingListOfStart } from "./sign-ups.js";

/** First half of a start: closes the lobby and asks for the channel to be prepared. Nothing is dealt yet. */
export function requestStart(change: Change, startId?: string): void {
  const { game } = change;
  requireLobby(game);
  if (!game.setup.scripted) requireSoundCast(change);
  if (!game.setup.scripted) requireHostForManualAbilities(change);
  game.status = "starting";
  game.startId = startId;
  game.startProblem = undefined;
  change.queue({ kind: "prepare" });
}

function requireSoundCast(change: Change): void {
  const { game, theme, caller } = change;
  const named = namedCast(change);
  if (named && game.players.length !== named.seats) {
    const joined = `${game.players.length} ${game.players.length === 1 ? "has" : "have"} joined`;
    throw new Refused(`${escapeText(named.name)} takes exactly ${named.seats} players, and ${joined}.`);
  }
  if (game.players.length < theme.minPlayers) {
    const joined = `${game.players.length} ${game.players.length === 1 ? "has" : "have"} joined`;
    throw new Refused(`${escapeText(theme.name)} needs at least ${theme.minPlayers} players, and ${joined}.`);
  }
  const blocking = finalCast(change).problems.filter((problem) => problem.blocking);
  if (blocking.length > 0) {
    // These sentences could name a role that was handed out, or one of a closed cast.
    const readerId = caller?.userId ?? "";
    const knowsHandouts = game.setup.assigned.length === 0 || game.informedIds.includes(readerId);
    const knowsCast = game.setup.settings.openCast || hasSeenSetup(game, readerId);
    const mayRead = knowsHandouts && knowsCast && !isBlindToSetup(game, readerId);
    const reasons = mayRead
      ? blocking.map(({ text }) => `- ${escapeText(text)}`)
      : ["Whoever chose the roles can see why in `/setup show`."];
    throw new Refused([`The cast does not work for ${game.players.length} players:`, ...reasons].join("\n"));
  }
}

/** Reopens the lobby, and has whatever was already changed on Discord put back. */
export function abandonStart(change: Change, problem: string, leaverIds: string[]): void {
  const { game } = change;
  if (game.status !== "starting") return;
  game.status = "lobby";
  game.startProblem = problem;
  if (game.practice) {
    game.practice.findings.start = { outcome: "failed", note: withoutIds(problem) };
    cancelGame(change, "This practice game could not start.");
    return;
  }
  game.setup.schedule.startAt = undefined;
  for (const userId of leaverIds) dropFromLobby(change, userId);
  change.queue({ kind: "access" });
  change.queue({ kind: "close-chats" });
  change.queue({ kind: "board", board: "lobby" });
  change.tellHosts(`it could not start, and the lobby is still open.\n${problem}`);
}

function withoutIds(problem: string): string {
  return problem
    .replace(/<#\d+>/g, "This channel")
    .replace(/<@&\d+>/g, "a role")
    .replace(/<@\d+>/g, "a member");
}

/** Second half: the channel is ready, so deal. A start by the clock has no interaction, and takes `spareId`. */
export function beginGame(change: Change, chatMode: Game["chatMode"], spareId: string): void {
  const { game, theme, now } = change;
  if (game.status !== "starting") return;
  game.startId ??= spareId;
  const seed = mixSeed(game.secret, game.startId);
  const specials = seatWritings(game);
  const setup: GameSetup = game.setup.scripted ?? {
    seed,
    settings: game.setup.settings,
    ...dealCast(change, seed),
    ...specials,
    assigned: game.setup.assigned.map(({ userId, role }) => ({ seat: requireSeat(game, userId), role })),
  };
  const { state, events } = startGame(theme, setup);
  game.status = "running";
  game.state = state;
  game.chatMode = chatMode;
  settlePostedVotes(change);
  if (game.practice) game.practice.findings.start = { outcome: "worked" };
  game.seatedIds = game.players.map((player) => player.userId);
  game.setup.schedule.startAt = undefined;
  change.record({ input: { type: "setup", setup }, events });
  openPhase(change, now);
  change.queue({ kind: "board", board: "lobby" });
  announceOpening(change, commitToSetup(change, setup));
  dealCards(change);
  tellWaitingListOfStart(change);
  publishTurn(change, undefined, new News(change, events));
  change.queue({ kind: "board", board: "controls" });
  if (game.setup.houseRules.offTopic) change.queue({ kind: "off-topic" });
}

function announceOpening(change: Change, commitment: string): void {
  const { game } = change;
  const voice = voiceOf(change);
  const { title, text } = openingPost(voice, publicView(change), storyDraw(game));
  const handedOut = game.setup.assigned.length;
  const sawPicks = seatsThatSawPicks(game);
  const usual = describeHouseRules(houseRulesSchema.parse({}));
  const conduct = describeHouseRules(game.setup.houseRules).filter((line) => !usual.includes(line));
  change.announce({
    title,
    text: paragraphs(
      setupLine(change),
      text,
      publicCasts(change, 2),
      `**Players (${game.players.length}):** ${namesOf(voice, [...game.players.keys()])}`,
      handedOut > 0 && `A host who is not playing handed out ${handedOut} of the roles. The lot dealt any others.`,
      sawPicks.length > 0 &&
        `Some roles of this closed cast were picked, not drawn. These players have seen its setup: ${namesOf(voice, sawPicks)}.`,
      conduct.length > 0 && ["**Conduct**", ...conduct.map((line) => `- ${line}`)],
      `**Voting:** ${howToVote(game, change.readsPosts)}`,
      `**Schedule:** ${describeSchedule(game.setup.schedule, game.setup.settings)}`,
      game.state?.byHand && "Each night waits for a host, who resolves some things by hand.",
      game.chatMode === "relay" && RELAY_NOTE,
      "Your role card is in your DMs, and behind the pinned **Role** button. Keep game talk to this channel and the chats that your role gives you, and do not edit or delete your posts.",
      commitment,
    ),
    controls: [button("All the rules", ["rules", game.id])],
  });
}

function dealCards(change: Change): void {
  const { game } = change;
  const voice = voiceOf(change);
  for (const [seat, { userId }] of game.players.entries()) {
    const { title, text } = roleCard(voice, seatView(change, seat));
    change.tell(userId, {
      title,
      text: paragraphs(text, `-# ${escapeText(game.title)}, <#${game.channelId}>`),
      controls: [button("I have read my role", ["confirm", game.id], "primary")],
    });
  }
}
