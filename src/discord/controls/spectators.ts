import { changeGame, loadTable } from "../../hosting/game/index.js";
import {
  giveSpoilers,
  revivePlayer,
  spectate,
  spoilersWarning,
  stopSpectating,
} from "../../hosting/moderation/index.js";
import { openChatsTo } from "../../hosting/reading/index.js";
import { asImpartialHost } from "../commands/host-tool.js";
import type { ControlHandler } from "../request.js";

export const spectatorControls: Record<string, ControlHandler> = {
  spectate: ({ hosting, caller, gameId }) =>
    changeGame(hosting, gameId, caller, (change) => spectate(change, caller, undefined)),

  spoilers: async ({ hosting, caller, gameId }) => spoilersWarning(await loadTable(hosting, gameId), caller),

  spoil: ({ hosting, caller, gameId }) => changeGame(hosting, gameId, caller, (change) => giveSpoilers(change, caller)),

  unspectate: ({ hosting, caller, gameId }) =>
    changeGame(hosting, gameId, caller, (change) => ({ text: stopSpectating(change, caller.userId) })),

  "open-chats": ({ hosting, caller, gameId }) =>
    changeGame(hosting, gameId, caller, (change) => openChatsTo(change, caller)),

  revive: (request) =>
    asImpartialHost(request, request.gameId, (change) => revivePlayer(change, Number(request.args[0]))),
};
