import type { Seat } from "../../engine/index.js";
import { escapeText, phaseName } from "../../wording/index.js";
import type { Caller } from "../basics/index.js";
import { type Named, pick, quote, Refused } from "../basics/index.js";
import type { Change, Table } from "../game/index.js";
import {
  intervene,
  noteForTheEnd,
  playerAt,
  playerOptions,
  publicView,
  requireLobby,
  requireRunning,
  talkingSeats,
  voiceOf,
} from "../game/index.js";
import { dropFromLobby } from "../lobby/index.js";
import { applyInput, endPhase, requireOpenPhase } from "../play/index.js";
import { welcomeBack } from "./undo.js";

export const NARRATION_LENGTH = 2000;

export function skipPhase(change: Change, host: Caller): string {
  requireOpenPhase(change);
  const phase = phaseName(publicView(change).phase);
  intervene(change, { what: "next" }, `ended ${phase} early`);
  change.announce({ text: `<@${host.userId}> has ended ${phase} early.` });
  endPhase(change);
  return change.game.held ? `${phase} is over, and its result is waiting for review.` : `${phase} is over.`;
}

export function removablePlayers(table: Table): Named<Seat>[] {
  const options = playerOptions(table.game);
  if (table.game.status !== "running") return options;
  const seats = talkingSeats(table);
  return options.filter(({ value }) => seats.includes(value));
}

export function removePlayer(change: Change, typedPlayer: string, misconduct: boolean): string {
  const { game } = change;
  const prefer = removablePlayers(change).map(({ value }) => value);
  const seat = pick(playerOptions(game), typedPlayer, "player", { prefer, final: true });
  const name = voiceOf(change).name(seat);
  if (game.status === "running") {
    noteForTheEnd(change, `removed ${name}${misconduct ? " for misconduct" : ""}`);
    applyInput(change, { type: "remove", seat, misconduct });
    return game.held
      ? `Removing **${name}** ends the day, and waits with its result for review.`
      : `**${name}** is out of the game.`;
  }
  requireLobby(game);
  dropFromLobby(change, playerAt(game, seat).userId);
  return `**${name}** is off the list.`;
}

export function revivePlayer(change: Change, seat: Seat): string {
  const name = voiceOf(change).name(seat);
  noteForTheEnd(change, `revived ${name}`);
  applyInput(change, { type: "revive", seat });
  if (change.game.status !== "running") return `**${name}** is alive again, which ends the game.`;
  welcomeBack(change, seat);
  return `**${name}** is alive again. What they read among the dead stays read.`;
}

/** It has a title of its own, so that a host who plays cannot pass it off as a result. */
export function narrate(change: Change, typed: string): string {
  requireRunning(change.game);
  // Discord's box for an option has one line.
  const text = typed.replaceAll("\\n", "\n").trim();
  if (text === "") throw new Refused("There is nothing to say.");
  intervene(change, { what: "narrate", text }, `narrated ${quote(text)}`);
  change.announce({ title: "The narrator", text: escapeText(text) });
  return `Posted in <#${change.game.channelId}>.`;
}
