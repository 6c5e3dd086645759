import { SCHEDULE_FIELDS, type TypedSchedule } from "../../hosting/lobby/index.js";
import { extendPhase, pauseGame, resumeGame, skipPhase } from "../../hosting/moderation/index.js";
import { type CommandRequest, optional } from "../request.js";
import { suggestExamples, suggested } from "./builders.js";
import { asHost, type HostTool } from "./host-tool.js";

export const clockTools: HostTool[] = [
  {
    name: "next",
    description: "End this phase now",
    run: (request, { game }) => asHost(request, game.id, (change) => skipPhase(change, request.caller)),
  },
  {
    name: "extend",
    description: "Move this phase's deadline later",
    options: (it) => it.addStringOption(suggested("by", "How much, such as 12h or 1d", "required")),
    run: (request, { game }) =>
      asHost(request, game.id, (change) => extendPhase(change, request.caller, request.options.getString("by", true))),
    suggest: ({ typed }) => suggestExamples(["10m", "1h", "6h", "12h", "24h", "48h"], typed),
  },
  {
    name: "pause",
    description: "Stop the clock and close the channel",
    options: (it) => it.addStringOption(suggested("until", "When it resumes by itself, such as monday 8pm or 3 days")),
    run: (request, { game }) =>
      asHost(request, game.id, (change) => pauseGame(change, request.caller, optional(request, "until"))),
    suggest: ({ typed }) => suggestExamples(["1 hour", "tomorrow 8pm", "monday 8pm", "3 days", "none"], typed),
  },
  {
    name: "resume",
    description: "Start the clock again",
    run: (request, { game }) => asHost(request, game.id, (change) => resumeGame(change, request.caller)),
  },
];

/** The options of `/setup schedule`. */
export function typedSchedule(request: CommandRequest): TypedSchedule {
  return Object.fromEntries(SCHEDULE_FIELDS.map((field) => [field, optional(request, field)]));
}
