import { cancel, startGame } from "../commands/game.js";
import { turnHistoryPage } from "../commands/history.js";
import { turnIsoPage } from "../commands/iso.js";
import { PASTE_FORM } from "../commands/setup-paste.js";
import type { ControlHandler, Form } from "../request.js";
import { hostControls, REWORD_FORM } from "./host.js";
import { leverControls } from "./levers.js";
import { orderControls, TEXT_FORM } from "./orders.js";
import { plainControls } from "./plain.js";
import { playerControls, SAY_FORM } from "./player.js";
import { practiceControls, TRIAL_FORM } from "./practice.js";
import { PRIVATE_WORDS_FORMS, privateWordsControls } from "./private-words.js";
import { readyControls } from "./ready.js";
import { setupControls, TIMES_FORM } from "./setup.js";
import { GIVE_FORM, shopControls } from "./shop.js";
import { spectatorControls } from "./spectators.js";

/** Handlers by the first part of a control's id. Old messages keep their ids, so a name is never reused. */
export const CONTROLS: Record<string, ControlHandler> = {
  ...playerControls,
  ...orderControls,
  ...readyControls,
  ...plainControls,
  ...setupControls,
  ...hostControls,
  ...leverControls,
  ...shopControls,
  ...spectatorControls,
  ...privateWordsControls,
  ...practiceControls,
  history: turnHistoryPage,
  iso: turnIsoPage,
  start: (request) => startGame(request, request.gameId),
  cancel: (request) => cancel(request, request.gameId, true),
};

/** The buttons that open a form first. */
export const FORMS: Record<string, Form> = {
  say: SAY_FORM,
  write: TEXT_FORM,
  times: TIMES_FORM,
  paste: PASTE_FORM,
  reword: REWORD_FORM,
  give: GIVE_FORM,
  ...PRIVATE_WORDS_FORMS,
  "try-form": TRIAL_FORM,
};
