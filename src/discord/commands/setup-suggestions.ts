import { MENU_LENGTH, type Suggestion, suggest, suggestZones } from "../../hosting/basics/index.js";
import { candidateGames, findGame, playerOptions, requireMember, type Table } from "../../hosting/game/index.js";
import {
  admitToLobby,
  BY_LOT,
  BY_LOT_LABEL,
  namedSetupOptions,
  PRESET_OPTIONS,
  rolesInCast,
  ruleOptions,
  ruleValueOptions,
  savedSetupOptions,
  seatSuggestions,
  ThemeCurtain,
} from "../../hosting/lobby/index.js";
import { MAX_PLAYERS } from "../../themes/index.js";
import { optional, type SuggestRequest } from "../request.js";
import { suggestExamples } from "./builders.js";

const LENGTHS = ["24h", "48h", "72h", "36h", "12h", "1h", "10m", "3m"];
const EXAMPLES: Record<string, string[]> = {
  day: LENGTHS,
  night: LENGTHS,
  "first-day": ["48h", "72h", "96h", "none"],
  weekends: ["skip", "count"],
  hour: [...Array.from({ length: 24 }, (_, hour) => `${String(hour).padStart(2, "0")}:00`), "none"],
  start: ["in 1 hour", "8pm", "tomorrow 8pm", "saturday 8pm", "none"],
};

export async function suggestForSetup(request: SuggestRequest): Promise<Suggestion[]> {
  const { hosting, caller, options, focused, typed } = request;
  const subcommand = options.getSubcommand();
  if (subcommand === "load") {
    const [lobby] = await candidateGames(hosting, caller, "host");
    const saved = await savedSetupOptions(hosting, requireMember(caller).guildId);
    const curtain = await ThemeCurtain.in(hosting, lobby?.game.guildId, caller.userId);
    const named = lobby && !curtain.hidesThemeOf(lobby) ? namedSetupOptions(lobby.theme) : [];
    return suggest<unknown>([...saved, ...named], typed);
  }
  if (["save", "forget"].includes(subcommand)) {
    return suggest(await savedSetupOptions(hosting, requireMember(caller).guildId), typed);
  }
  if (focused === "zone") return asTyped(suggestZones(typed));
  if (focused === "preset") return suggest(PRESET_OPTIONS, typed);
  const examples = EXAMPLES[focused];
  if (examples) return suggestExamples(examples, typed);
  const table = await findGame(hosting, caller, "host");
  await admitToLobby(hosting, table, caller);
  return suggestFromGame(request, table, subcommand);
}

function suggestFromGame(request: SuggestRequest, table: Table, subcommand: string): Suggestion[] {
  const { caller, focused, typed } = request;
  const seats = (text: string): Suggestion[] =>
    seatSuggestions(table.theme, text).map(({ label, token }) => ({ name: label, value: token }));
  switch (focused) {
    case "name":
      return suggest(ruleOptions(table), typed);
    case "value":
      return suggest(ruleValueOptions(table, optional(request, "name") ?? ""), typed);
    case "player":
      return suggest(playerOptions(table.game), typed);
    case "or": {
      const earlier = typed.split(",").map((part) => part.trim());
      return asTyped(
        seats(earlier.pop() ?? "")
          .slice(0, MENU_LENGTH)
          .map(({ value }) => [...earlier, value].join(", ")),
      );
    }
    case "role":
      if (subcommand === "remove") return suggest(rolesInCast(table, caller.userId), typed);
      if (subcommand !== "assign") return seats(typed);
      return [
        ...seats(typed).slice(0, MENU_LENGTH - 1),
        ...suggest([{ value: BY_LOT, label: BY_LOT_LABEL, token: BY_LOT }], typed),
      ];
    default: {
      const least = focused === "players" ? Math.max(table.theme.minPlayers, table.game.players.length) : 1;
      const numbers = Array.from({ length: MAX_PLAYERS - least + 1 }, (_, at) => least + at);
      return numbers.filter((it) => String(it).startsWith(typed.trim())).map((it) => ({ name: String(it), value: it }));
    }
  }
}

function asTyped(texts: string[]): Suggestion[] {
  return [...new Set(texts)].filter(Boolean).map((text) => ({ name: text, value: text }));
}
