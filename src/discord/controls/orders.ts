import { type AbilityView, type Aim, MAX_ORDER_TEXT } from "../../engine/index.js";
import type { Post } from "../../hosting/basics/index.js";
import { Refused } from "../../hosting/basics/index.js";
import type { Table } from "../../hosting/game/index.js";
import { type Change, changeGame, loadTable, ownView, requireRunning } from "../../hosting/game/index.js";
import {
  aimMeant,
  carrierPicker,
  giveOrder,
  nextStep,
  ordersPanel,
  readDraft,
  targetPicker,
  travel,
  typedFrom,
  usableAbilities,
  withdrawOrder,
} from "../../hosting/play/index.js";
import { mapPost } from "../../hosting/reading/index.js";
import type { ControlHandler, ControlRequest, Form } from "../request.js";

export const TEXT_FORM: Form = {
  title: "The text of your order",
  fields: [{ id: "text", label: "Text", length: MAX_ORDER_TEXT, required: true }],
};

export const orderControls: Record<string, ControlHandler> = {
  async act({ hosting, caller, gameId }) {
    const table = await loadTable(hosting, gameId);
    requireRunning(table.game);
    return ordersPanel(table, ownView(table, caller.userId));
  },

  async aim(request) {
    const table = await loadTable(request.hosting, request.gameId);
    return targetPicker(table, abilityOf(table, request), request.value, 0, ownView(table, request.caller.userId));
  },

  async targets(request) {
    const table = await loadTable(request.hosting, request.gameId);
    const [, as, page] = request.args;
    return targetPicker(
      table,
      abilityOf(table, request),
      as || undefined,
      Number(page),
      ownView(table, request.caller.userId),
    );
  },

  async carriers(request) {
    const table = await loadTable(request.hosting, request.gameId);
    return carrierPicker(table, abilityOf(table, request));
  },

  /** The pick of a target, which for most orders is all there is to choose. */
  order: (request) =>
    inGame(request, (change) => {
      const [id, as] = request.args;
      const typed = { ability: id, as: as || undefined, target: request.value ?? "" };
      const ability = usableAbilities(change, request.caller.userId).find((it) => it.id === id);
      const question = ability && nextStep(change, ability, aimMeant(change, ability, typed));
      return question ?? panelAfter(change, request, giveOrder(change, request.caller.userId, typed));
    }),

  /** A later choice, a turn of the page, or the button of an order with no target. */
  draft: (request) =>
    inGame(request, (change) => {
      const ability = abilityOf(change, request);
      const [part, page] = request.args.slice(4);
      const draft = readDraft(change, ability, request.args.slice(1));
      if (part === "second") draft.second = aimMeant(change, ability, { second: request.value }).second;
      if (part === "as") draft.as = aimMeant(change, ability, { as: request.value }).as;
      const question = nextStep(change, ability, draft, part === "page" ? Number(page) : 0);
      return question ?? panelAfter(change, request, give(change, request, ability, draft));
    }),

  commit: giveDraft,

  write: giveDraft,

  carrier: (request) =>
    thenPanel(request, (change) => {
      const ability = abilityOf(change, request);
      if (!ability.order) throw new Refused("Choose the target first.");
      const { carrier } = aimMeant(change, ability, { carrier: request.value });
      return give(change, request, ability, { ...ability.order, carrier });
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

function giveDraft(request: ControlRequest): Promise<Post> {
  return thenPanel(request, (change) => {
    const ability = abilityOf(change, request);
    const draft = readDraft(change, ability, request.args.slice(1));
    return give(change, request, ability, { ...draft, text: request.fields.text });
  });
}

function give(change: Change, { caller }: ControlRequest, ability: AbilityView, aim: Aim): string {
  return giveOrder(change, caller.userId, typedFrom(change, ability, aim));
}

function inGame({ hosting, caller, gameId }: ControlRequest, work: (change: Change) => Post): Promise<Post> {
  return changeGame(hosting, gameId, caller, work);
}

function thenPanel(request: ControlRequest, move: (change: Change) => string): Promise<Post> {
  return inGame(request, (change) => panelAfter(change, request, move(change)));
}

function panelAfter(change: Change, { caller }: ControlRequest, done: string): Post {
  return ordersPanel(change, ownView(change, caller.userId), `✅ ${done}`);
}
