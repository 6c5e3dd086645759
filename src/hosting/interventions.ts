import type { Seat } from "../engine/index.js";
import { phaseName } from "../wording/index.js";
import { requireLobby } from "./authority.js";
import type { Change } from "./change.js";
import type { Caller } from "./context.js";
import type { Table } from "./game.js";
import { dropFromLobby } from "./lobby.js";
import { playerAt, playerOptions, publicView, voiceOf } from "./people.js";
import { applyInput, endPhase, requireOpenPhase } from "./play.js";
import { type Named, pick } from "./typed-name.js";

export function skipPhase(change: Change, host: Caller): string {
  requireOpenPhase(change);
  const phase = phaseName(publicView(change).phase);
  change.announce({ text: `<@${host.userId}> has ended ${phase} early.` });
  endPhase(change);
  return `${phase} is over.`;
}

export function removablePlayers(table: Table): Named<Seat>[] {
  const options = playerOptions(table.game);
  if (table.game.status !== "running") return options;
  const { seats } = publicView(table);
  return options.filter((option) => seats[option.value]?.hasVoice);
}

export function removePlayer(change: Change, typedPlayer: string, misconduct: boolean): string {
  const { game } = change;
  const seat = pick(playerOptions(game), typedPlayer, "player");
  const name = voiceOf(change).name(seat);
  if (game.status === "running") {
    applyInput(change, { type: "remove", seat, misconduct });
    return `**${name}** is out of the game.`;
  }
  requireLobby(game);
  dropFromLobby(change, playerAt(game, seat).userId);
  return `**${name}** is off the list.`;
}
