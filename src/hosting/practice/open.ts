import type { Theme } from "../../themes/index.js";
import { escapeText } from "../../wording/index.js";
import { type Caller, type Hosting, Refused, shorten } from "../basics/index.js";
import { type Game, newPlayer, type Participant } from "../game/index.js";
import { openLobby, requestStart, TITLE_LENGTH } from "../lobby/index.js";

export const MOST_PRACTICE_PLAYERS = 31;
export const PRACTICE_PHASE_MINUTES = 2;
const USUAL_PLAYERS = 7;

// No two begin alike, so that two letters name any of them.
const BOT_NAMES =
  "Acorn Bramble Clover Dandelion Elm Fern Gorse Hemlock Iris Juniper Kelp Lichen Moss Nettle Oak Pine Quince Reed Sorrel Thistle Umbel Vetch Walnut Yarrow Zinnia Aspen Birch Cedar Fig Maple".split(
    " ",
  );

/** How many play, the person included. It is checked before a channel is made for the game. */
export function practiceSize({ name, minPlayers }: Theme, asked: number | undefined): number {
  const needs = `${escapeText(name)} needs at least ${minPlayers} players`;
  if (minPlayers > MOST_PRACTICE_PLAYERS) {
    throw new Refused(`${needs}, and a practice game takes at most ${MOST_PRACTICE_PLAYERS}. Choose another theme.`);
  }
  if (asked !== undefined && asked < minPlayers) throw new Refused(`${needs}, counting you.`);
  return asked ?? Math.max(USUAL_PLAYERS, minPlayers);
}

/** Seats the caller among bots and starts at once. If it cannot start, no lobby is left behind. */
export function openPractice(
  hosting: Hosting,
  caller: Caller,
  themeId: number,
  channelId: string,
  players: number,
): Promise<Game> {
  return openLobby(hosting, caller, themeId, channelId, (change) => {
    const { game } = change;
    const { setup } = game;
    game.title = shorten(`Practice ${game.title.replace(/^G/, "g")}`, TITLE_LENGTH);
    game.practice = { waitingVotes: [], findings: {} };
    game.players = [newPlayer(caller), ...BOT_NAMES.slice(0, players - 1).map(bot)];
    setup.schedule = { ...setup.schedule, dayMinutes: PRACTICE_PHASE_MINUTES, nightMinutes: PRACTICE_PHASE_MINUTES };
    // If the person walks away, the bots finish the game and give the channel back.
    setup.houseRules = { ...setup.houseRules, prods: false, idleCycles: 0 };
    // Nobody can pick roles here, so there is no secret in why a cast does not work.
    game.sawSetupIds.push(caller.userId);
    requestStart(change, caller.interactionId);
  });
}

function bot(name: string, at: number): Participant {
  return { ...newPlayer({ userId: `bot-${at + 1}`, username: name.toLowerCase(), name: `${name} Bot` }), isBot: true };
}
