import type { AbilityView } from "../../engine/index.js";
import type { Post } from "../../hosting/basics/index.js";
import { Refused } from "../../hosting/basics/index.js";
import type { Table } from "../../hosting/game/index.js";
import { type Change, changeGame, loadTable, ownView, requireRunning } from "../../hosting/game/index.js";
import {
  carrierPicker,
  giveOrder,
  ordersPanel,
  targetOptions,
  targetPicker,
  travel,
  usableAbilities,
  withdrawOrder,
} from "../../hosting/play/index.js";
import { mapPost } from "../../hosting/reading/index.js";
import type { ControlHandler, ControlRequest } from "../request.js";

export const orderControls: Record<string, ControlHandler> = {
  async act({ hosting, caller, gameId }) {
    const table = await loadTable(hosting, gameId);
    requireRunning(table.game);
    return ordersPanel(table, ownView(table, caller.userId));
  },

  async aim(request) {
    const table = await loadTable(request.hosting, request.gameId);
    return targetPicker(table, abilityOf(table, request), request.value);
  },

  async targets(request) {
    const table = await loadTable(request.hosting, request.gameId);
    const [, as, page] = request.args;
    return targetPicker(table, abilityOf(table, request), as || undefined, Number(page));
  },

  async carriers(request) {
    const table = await loadTable(request.hosting, request.gameId);
    return carrierPicker(table, abilityOf(table, request));
  },

  order(request) {
    const [ability, as] = request.args;
    const order = { ability, as: as || undefined, target: request.value ?? "" };
    return thenPanel(request, (change) => giveOrder(change, request.caller.userId, order));
  },

  carrier: (request) =>
    thenPanel(request, (change) => {
      const { id, takes, order } = abilityOf(change, request);
      const target = targetOptions(change, takes).find((option) => option.value === order?.target)?.token;
      if (!target) throw new Refused("Choose the target first.");
      return giveOrder(change, request.caller.userId, { ability: id, target, carrier: request.value });
    }),

  map: async ({ hosting, caller, gameId }) => mapPost(hosting, await loadTable(hosting, gameId), caller.userId),

  travel: (request) => thenPanel(request, (change) => travel(change, request.caller.userId, request.value ?? "")),

  withdraw: (request) => thenPanel(request, (change) => withdrawOrder(change, request.caller.userId, request.args[0])),
};

function abilityOf(table: Table, { caller, args }: ControlRequest): AbilityView {
  const ability = usableAbilities(table, caller.userId).find(({ id }) => id === args[0]);
  if (!ability) throw new Refused("You cannot give that order now. The **Act** button shows what you can do.");
  return ability;
}

function thenPanel({ hosting, caller, gameId }: ControlRequest, move: (change: Change) => string): Promise<Post> {
  return changeGame(hosting, gameId, caller, (change) => {
    const done = move(change);
    return ordersPanel(change, ownView(change, caller.userId), `✅ ${done}`);
  });
}
