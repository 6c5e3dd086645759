import type { SlashCommandStringOption } from "@discordjs/builders";
import { MAX_ORDER_TEXT } from "../../engine/index.js";
import { matches, type Named, suggest } from "../../hosting/basics/index.js";
import type { Table } from "../../hosting/game/index.js";
import {
  candidateGames,
  changeGame,
  onlyGame,
  ownView,
  playerOptions,
  requireRunning,
} from "../../hosting/game/index.js";
import {
  abilityOptions,
  among,
  gamesFitting,
  giveOrder,
  isBlank,
  legalTargets,
  markedTargets,
  ORDER_OPTIONS,
  obviousAbility,
  ordersPanel,
  roleOptions,
  secondOptions,
  type TypedOrder,
  targetOptions,
  unmarked,
  usableAbilities,
} from "../../hosting/play/index.js";
import { escapeText } from "../../wording/index.js";
import { type Command, type CommandRequest, optional, type SuggestRequest } from "../request.js";
import { gameOption, playerCommand, suggested, suggestGames } from "./builders.js";

/** A suggestion made to someone with orders to give in several games names its game, in its value and in its label. */
const GAME_SUFFIX = / (?:\(|· (?:Practice )?)game (\d+)(?:\)$|: .*)/i;

export const secondOption = suggested("second", "For an order that names two players: the second");
export const asOption = suggested("as", "For an order that names a role, or copies one: which");

export function textOption(option: SlashCommandStringOption): SlashCommandStringOption {
  return option
    .setName("text")
    .setDescription("For an order that carries a message: its words")
    .setMaxLength(MAX_ORDER_TEXT);
}

export function typedOrder(request: CommandRequest): TypedOrder {
  return Object.fromEntries(ORDER_OPTIONS.map((name) => [name, optional(request, name)]));
}

export const act: Command = {
  definition: playerCommand("act", "Use your role's ability, or change your order")
    .addStringOption(suggested("target", "Whom or what to use it on"))
    .addStringOption(suggested("ability", "Which ability, if more than one fits"))
    .addStringOption(secondOption)
    .addStringOption(suggested("carrier", "For a team kill: who carries it out"))
    .addStringOption(asOption)
    .addStringOption(textOption)
    .addStringOption(gameOption),

  async run(request) {
    const { hosting, caller } = request;
    const typed = typedOrder(request);
    const order = { ...typed, target: typed.target && unmarked(typed.target.replace(GAME_SUFFIX, "")) };
    const tables = await candidateGames(hosting, caller, "player");
    const typedGame = optional(request, "game") ?? GAME_SUFFIX.exec(typed.target ?? "")?.[1];
    const table = onlyGame(typedGame ? tables : gamesFitting(tables, caller.userId, order), "player", typedGame);
    const { game } = table;
    if (isBlank(order)) {
      requireRunning(game);
      const view = ownView(table, caller.userId);
      if (!obviousAbility(view)) return ordersPanel(table, view);
    }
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
      ownOptions(table, request).map((option) =>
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

function ownOptions(table: Table, request: SuggestRequest): Named<unknown>[] {
  const { userId } = request.caller;
  const options = orderOptions(table, request, userId);
  if (request.focused !== "target") return options;
  return markedTargets(
    table,
    ownView(table, userId),
    usableAbilities(table, userId, optional(request, "ability")),
    options,
  );
}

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
      roleOptions(table),
      abilities.flatMap((it) => it.roles ?? it.copies?.map((copy) => copy.role) ?? []),
    );
  if (request.focused === "second") {
    const [first] = matches(playerOptions(table.game), optional(request, "target")?.replace(GAME_SUFFIX, "") ?? "");
    return abilities.flatMap((ability) => secondOptions(table, ability, first?.value));
  }
  const as = matches(roles, optional(request, "as") ?? "")[0]?.token;
  return abilities.flatMap((ability) => legalTargets(table, ability, as));
}
