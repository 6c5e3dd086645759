import { changeGame } from "../../hosting/game/index.js";
import { noteTrial, pressNext } from "../../hosting/practice/index.js";
import type { ControlHandler, Form } from "../request.js";

export const TRIAL_FORM: Form = {
  title: "Try a form",
  fields: [{ id: "text", label: "Type anything, then send it", length: 100, required: false }],
};

export const practiceControls: Record<string, ControlHandler> = {
  next: ({ hosting, caller, gameId, args: [phase = ""] }) =>
    changeGame(hosting, gameId, caller, (change) => ({ text: pressNext(change, caller, phase) })),
  "try-menu": ({ hosting, caller, gameId }) =>
    changeGame(hosting, gameId, caller, (change) => noteTrial(change, "menu")),
  "try-form": ({ hosting, caller, gameId }) =>
    changeGame(hosting, gameId, caller, (change) => noteTrial(change, "form")),
};
