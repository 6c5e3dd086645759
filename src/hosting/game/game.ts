import type { GameState } from "../../engine/index.js";
import { type GameRow, type GameStatus, json } from "../../store/index.js";
import { type Theme, withSetup, withVoteWord } from "../../themes/index.js";
import type { Details } from "./details.js";
import { readDetails, storedDetails } from "./details-upgrade.js";

export interface Game extends Details {
  id: number;
  guildId: string;
  channelId: string;
  status: GameStatus;
  themeId: number;
  state?: GameState;
}

/** A game with its theme, as its named setup plays it and in the words that it has chosen. */
export interface Table {
  game: Game;
  theme: Theme;
}

export function tableFor(game: Game, stored: Theme): Table {
  const { eliminate } = game.setup.houseRules;
  const played = withSetup(stored, (game.setup.scripted ?? game.setup).named);
  return { game, theme: withVoteWord(played, eliminate === "theme" ? undefined : eliminate === "on") };
}

export function isOver(game: Game): boolean {
  return game.status === "ended" || game.status === "cancelled";
}

export function gameFromRow({ id, guildId, channelId, status, themeId, details, state }: GameRow): Game {
  return {
    ...readDetails(id, details),
    id,
    guildId,
    channelId,
    status,
    themeId,
    state: (state ?? undefined) as GameState | undefined,
  };
}

type Columns = Pick<GameRow, "guildId" | "channelId" | "liveChannelId" | "status" | "themeId" | "userIds"> & {
  details: ReturnType<typeof json>;
  state?: ReturnType<typeof json>;
};

export function columnsOf(game: Game): Columns {
  const { id, guildId, channelId, status, themeId, state, ...details } = game;
  const people = [...game.players, ...(isOver(game) ? [] : [...game.queue, ...game.spectators])];
  return {
    guildId,
    channelId,
    status,
    themeId,
    liveChannelId: isOver(game) ? null : channelId,
    userIds: [...new Set([...game.hostIds, ...people.map(({ userId }) => userId)])],
    details: json(storedDetails(id, details)),
    state: state && json(state),
  };
}
