import type { Post } from "../../hosting/basics/index.js";
import type { Change } from "../../hosting/game/index.js";
import { loadTable } from "../../hosting/game/index.js";
import {
  admitToLobby,
  adoptSuggestion,
  balanceReport,
  castSuggestions,
  changeRoleCount,
  drawCast,
  editSetup,
  setRule,
  setSchedule,
} from "../../hosting/lobby/index.js";
import { paste } from "../commands/setup-paste.js";
import type { ControlHandler, ControlRequest, Form } from "../request.js";
import { pageAskedFor } from "../screens/paged-menu.js";
import { rulePanel, schedulePanel, setupPanel } from "../screens/setup.js";

export const TIMES_FORM: Form = {
  title: "Schedule (blank keeps what is set)",
  fields: [
    { id: "day", label: "Length of a day", example: "48h" },
    { id: "night", label: "Length of a night", example: "24 hours" },
    { id: "hour", label: "Days end at", example: "8pm" },
    { id: "zone", label: "Time zone", example: "berlin" },
    { id: "start", label: "Start by itself at", example: "friday 8pm" },
  ].map((field) => ({ ...field, length: 100, required: false })),
};

export const setupControls: Record<string, ControlHandler> = {
  async times(request) {
    await admitToLobby(request.hosting, await loadTable(request.hosting, request.gameId), request.caller);
    return edited(request, (change) => setSchedule(change, request.fields));
  },

  paste: (request) => paste(request, request.fields.text ?? "", request.gameId),

  async setup(request) {
    const { hosting, caller, gameId, args, value = "" } = request;
    const [action = "", rule = ""] = args;
    const table = await loadTable(hosting, gameId);
    await admitToLobby(hosting, table, caller);
    const page = pageAskedFor(value);
    if (page !== undefined) return setupPanel(table, caller.userId, { turned: { menu: action, page } });
    switch (action) {
      case "add":
      case "remove":
        return edited(request, (change) => changeRoleCount(change, caller.userId, value, action === "add" ? 1 : -1));
      case "draw":
        return edited(request, (change) => drawCast(change, Number(value)));
      case "value":
        return edited(request, (change) => setRule(change, rule, value));
      case "preset":
        return edited(request, (change) => setSchedule(change, { preset: value }));
      case "rule":
        return rulePanel(table, value);
      case "schedule":
        return schedulePanel(table);
      case "balance":
        return () => balanceReport(request.simulations, table, caller.userId);
      case "suggest":
        return () => castSuggestions(request.simulations, table, caller.userId);
      case "adopt":
        return edited(request, (change) => adoptSuggestion(change, caller.userId, args[1] ?? "", args[2] ?? ""));
      default:
        return setupPanel(table, caller.userId);
    }
  },
};

async function edited({ hosting, caller, gameId }: ControlRequest, edit: (change: Change) => string): Promise<Post> {
  const { table, done } = await editSetup(hosting, caller, gameId, edit);
  return setupPanel(table, caller.userId, { done });
}
