import type { RESTPostAPIChatInputApplicationCommandsJSONBody } from "discord.js";
import type { Command } from "../request.js";
import { act } from "./act.js";
import { ask } from "./ask.js";
import { away } from "./away.js";
import { game } from "./game.js";
import { help } from "./help.js";
import { history } from "./history.js";
import { host } from "./host.js";
import { iso } from "./iso.js";
import { join } from "./join.js";
import { leave } from "./leave.js";
import { map } from "./map.js";
import { report } from "./report.js";
import { role } from "./role.js";
import { roles } from "./roles.js";
import { say } from "./say.js";
import { script } from "./script.js";
import { setup } from "./setup.js";
import { give, shop } from "./shop.js";
import { spectate } from "./spectate.js";
import { stats } from "./stats.js";
import { theme } from "./theme.js";
import { travel } from "./travel.js";
import { noelim, nolynch, unvote, vote } from "./vote.js";
import { votes } from "./votes.js";
import { will } from "./will.js";
import { withdraw } from "./withdraw.js";

export const COMMANDS: Command[] = [
  game,
  setup,
  theme,
  host,
  join,
  leave,
  vote,
  unvote,
  nolynch,
  noelim,
  votes,
  history,
  iso,
  map,
  stats,
  script,
  act,
  withdraw,
  travel,
  shop,
  give,
  role,
  roles,
  say,
  spectate,
  ask,
  will,
  away,
  report,
  help,
];

export function commandDefinitions(): RESTPostAPIChatInputApplicationCommandsJSONBody[] {
  return COMMANDS.map(({ definition }) => definition.toJSON());
}
