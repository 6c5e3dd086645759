// The `nightfall` command itself, on a machine whose clock and disk the run controls.
import "./machine.js";
import { DefaultRestOptions } from "discord.js";
import { answerQueries, hurryServerLimits, stopInResolutionWhenTold } from "./database.js";

Object.assign(DefaultRestOptions, { userAgentAppendix: process.env.CHAOS_NAME });
hurryServerLimits();
stopInResolutionWhenTold();
answerQueries();
process.on("disconnect", () => process.exit(0));
// The line to the run must not be what keeps the process alive.
process.channel?.unref();
await import("../../../src/cli/main.js");
