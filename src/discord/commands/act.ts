import { matches, type Named, suggest } from "../../hosting/basics/index.js";
import type { Table } from "../../hosting/game/index.js";
import { candidateGames, changeGame, onlyGame, playerOptions } from "../../hosting/game/index.js";
import {
  abilityOptions,
  among,
  gamesFitting,
  giveOrder,
  legalTargets,
  type TypedOrder,
  targetOptions,
  usableAbilities,
} from "../../hosting/play/index.js";
import { escapeText } from "../../wording/index.js";
import { type Command, optional, type SuggestRequest } from "../request.js";
import { gameOption, playerCommand, suggested, suggestGames } from "./builders.js";

/** A suggestion made to someone with orders to give in several games names its game, in its value and in its label. */
const GAME_SUFFIX = / (?:\(|· (?:Practice )?)game (\d+)(?:\)$|: .*)/i;

export const act: Command = {
  definition: playerCommand("act", "Use your role's ability, or change your order")
    .addStringOption(suggested("target", "Whom or what to use it on", "required"))
    .addStringOption(suggested("ability", "Which ability, if more than one fits"))
    .addStringOption(suggested("carrier", "For a team kill: who carries it out"))
    .addStringOption(suggested("as", "For a mimic: whose ability to copy"))
    .addStringOption(gameOption),

  async run(request) {
    const { hosting, caller, options } = request;
    const typedTarget = options.getString("target", true);
    const order: TypedOrder = {
      target: typedTarget.replace(GAME_SUFFIX, ""),
      ability: optional(request, "ability"),
      carrier: optional(request, "carrier"),
      as: optional(request, "as"),
    };
    const tables = await candidateGames(hosting, caller, "player");
    const typedGame = optional(request, "game") ?? GAME_SUFFIX.exec(typedTarget)?.[1];
    const { game } = onlyGame(typedGame ? tables : gamesFitting(tables, caller.userId, order), "player", typedGame);
    const confirmation = await changeGame(hosting, game.id, caller, (change) =>
      giveOrder(change, caller.userId, order),
    );
    return { text: tables.length > 1 ? `${confirmation}\n-# ${escapeText(game.title)}` : confirmation };
  },

  async suggest(request) {
    if (request.focused === "game") return suggestGames(request);
    const { hosting, caller, focused, typed } = request;
    const tables = await candidateGames(hosting, caller, "player");
    const typedGame = optional(request, "game");
    const active = (typedGame ? [onlyGame(tables, "player", typedGame)] : tables).filter(
      (table) => usableAbilities(table, caller.userId).length > 0,
    );
    const options = active.flatMap((table) =>
      orderOptions(table, request, caller.userId).map((option) =>
        active.length > 1 && focused === "target"
          ? {
              ...option,
              label: `${option.label} · ${table.game.title}`,
              token: `${option.token} (game ${table.game.id})`,
            }
          : option,
      ),
    );
    return suggest([...new Map(options.map((option) => [option.token, option])).values()], typed);
  },
};

/** What this player could put in the option being filled in. */
export function orderOptions(table: Table, request: SuggestRequest, userId: string): Named<unknown>[] {
  if (request.focused === "ability") return abilityOptions(table, usableAbilities(table, userId));
  const abilities = usableAbilities(table, userId, optional(request, "ability"));
  const roles = targetOptions(table, "role");
  if (request.focused === "carrier")
    return among(
      playerOptions(table.game),
      abilities.flatMap((it) => it.carriers ?? []),
    );
  if (request.focused === "as")
    return among(
      roles,
      abilities.flatMap((it) => it.copies ?? []).map((copy) => copy.role),
    );
  const as = matches(roles, optional(request, "as") ?? "")[0]?.token;
  return abilities.flatMap((ability) => legalTargets(table, ability, as));
}
