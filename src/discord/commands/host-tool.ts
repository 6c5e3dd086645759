import type { SlashCommandSubcommandBuilder } from "@discordjs/builders";
import type { Seat } from "../../engine/index.js";
import type { Post } from "../../hosting/basics/index.js";
import { pick, Refused, type Suggestion } from "../../hosting/basics/index.js";
import type { Table } from "../../hosting/game/index.js";
import {
  type Change,
  changeGame,
  couldReadThreads,
  hasHadSeat,
  markInformed,
  playerOptions,
  requireHost,
  requireImpartialHost,
} from "../../hosting/game/index.js";
import type { CommandRequest, Request, SuggestRequest } from "../request.js";

/** One subcommand of `/host`. The caller is known to be a host of `table` by the time either function runs. */
export interface HostTool {
  /** As in `/host seat kill`. */
  group?: "seat" | "chat";
  name: string;
  description: string;
  options?(builder: SlashCommandSubcommandBuilder): SlashCommandSubcommandBuilder;
  run(request: CommandRequest, table: Table): Promise<Post>;
  suggest?(request: SuggestRequest, table: Table): Suggestion[] | Promise<Suggestion[]>;
}

type Outcome = string | Post | Refused;

/** A host's change to a game. A refusal that `work` returns, rather than throws, is given after the commit. */
export async function asHost(
  { hosting, caller }: Request,
  gameId: number,
  work: (change: Change) => Outcome | Promise<Outcome>,
): Promise<Post> {
  const outcome = await changeGame(hosting, gameId, caller, (change) => {
    const { game } = change;
    requireHost(game, caller);
    const watching = game.status === "running" && !hasHadSeat(game, caller.userId);
    if (watching && couldReadThreads(game, caller.member?.seesPrivateThreads)) markInformed(game, caller.userId);
    return work(change);
  });
  if (outcome instanceof Refused) throw outcome;
  return typeof outcome === "string" ? { text: outcome } : outcome;
}

/** For the powers that are closed to anyone who has had a seat. */
export function asImpartialHost(
  request: Request,
  gameId: number,
  work: (change: Change) => Outcome | Promise<Outcome>,
): Promise<Post> {
  return asHost(request, gameId, (change) => {
    requireImpartialHost(change.game, request.caller);
    return work(change);
  });
}

export function namedSeat({ options }: CommandRequest, { game }: Table): Seat {
  return pick(playerOptions(game), options.getString("player", true), "player", { final: true });
}
