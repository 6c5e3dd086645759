import { changeGame } from "../../hosting/game/index.js";
import { setReady } from "../../hosting/play/index.js";
import type { ControlHandler } from "../request.js";

function marking(isReady: boolean): ControlHandler {
  return ({ hosting, caller, gameId }) =>
    changeGame(hosting, gameId, caller, (change) => setReady(change, caller.userId, isReady));
}

export const readyControls: Record<string, ControlHandler> = { ready: marking(true), unready: marking(false) };
