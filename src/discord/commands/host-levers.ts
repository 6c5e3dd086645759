import type { SlashCommandBooleanOption, SlashCommandStringOption } from "@discordjs/builders";
import type { SpecialOrder } from "../../engine/index.js";
import { type Named, type Post, type Suggestion, suggest } from "../../hosting/basics/index.js";
import type { CardPart, Change, Table } from "../../hosting/game/index.js";
import { admitToSecrets, requireImpartialHost } from "../../hosting/game/index.js";
import { seatSuggestions } from "../../hosting/lobby/index.js";
import {
  CARD_LENGTHS,
  type Care,
  CHAT_NAME_LENGTH,
  changeableChats,
  changeMembers,
  killSeat,
  livingOptions,
  makeChat,
  proposeEnding,
  recastSeat,
  teamOptions,
  winnerOptions,
  writeCard,
} from "../../hosting/moderation/index.js";
import { type CommandRequest, optional, type SuggestRequest } from "../request.js";
import { suggested } from "./builders.js";
import { asHost, asImpartialHost, type HostTool, namedSeat } from "./host-tool.js";

const LIST_LENGTH = 2500;
const TAKES: Record<SpecialOrder, string> = {
  player: "a player",
  words: "words",
  both: "a player and words",
  nothing: "nothing",
};

export const TOOL_GROUPS = { seat: "Secret: change one seat by hand", chat: "Secret: change the private chats" };

/** Closed to anyone who has had a seat. */
export const leverTools: HostTool[] = [
  {
    group: "seat",
    name: "kill",
    description: "Kill a player; while a night is held, at its dawn",
    options: (it) =>
      it
        .addStringOption(suggested("player", "Whom", "required"))
        .addBooleanOption((option) => option.setName("at-dawn").setDescription("At night: among the dawn's deaths"))
        .addBooleanOption(endsGameOption),
    run: (request, table) =>
      inSecret(request, table, (change) => killSeat(change, namedSeat(request, change), careOf(request))),
    suggest: suggestLiving,
  },
  {
    group: "seat",
    name: "role",
    description: "Give a player a new role or team",
    options: (it) =>
      it
        .addStringOption(suggested("player", "Whom", "required"))
        .addStringOption(suggested("role", "The new role, with any modifiers"))
        .addStringOption(suggested("team", "The new team; left out, the new role's own"))
        .addBooleanOption(endsGameOption),
    run: (request, table) =>
      inSecret(request, table, (change) =>
        recastSeat(
          change,
          namedSeat(request, change),
          careOf(request),
          optional(request, "role"),
          optional(request, "team"),
        ),
      ),
    suggest(request, table) {
      const { caller, focused, typed } = request;
      // A closed game's roles and teams are secrets too.
      requireImpartialHost(table.game, caller);
      if (focused === "player") return suggestLiving(request, table);
      if (!knowsSecrets(request, table)) return [];
      if (focused === "team") return suggest(teamOptions(table), typed);
      return seatSuggestions(table.theme, typed).map(({ label, token }) => ({ name: label, value: token }));
    },
  },
  {
    group: "seat",
    name: "card",
    description: "Read or write a player's card; none takes a part off",
    options: (it) =>
      it
        .addStringOption(suggested("player", "Whose card", "required"))
        .addStringOption(cardOption("name", "roleName", "The seat's own name, shown beside its role"))
        .addStringOption(cardOption("flavour", "flavour", "In place of the role's flavour"))
        .addStringOption(cardOption("notes", "notes", "Anything else; \\n starts a new line"))
        .addStringOption(cardOption("power", "power", "What a special night order does, which you resolve by hand"))
        .addStringOption((option) =>
          option
            .setName("takes")
            .setDescription("What that order names; a player if left out")
            .addChoices(Object.entries(TAKES).map(([value, name]) => ({ name, value }))),
        ),
    run(request, table) {
      const edit = {
        roleName: optional(request, "name"),
        flavour: optional(request, "flavour"),
        notes: optional(request, "notes"),
        power: optional(request, "power"),
        takes: optional(request, "takes") as SpecialOrder | undefined,
      };
      const write = (change: Change): Post => writeCard(change, request.caller, namedSeat(request, change), edit);
      return table.game.status === "lobby" ? asHost(request, table.game.id, write) : inSecret(request, table, write);
    },
    suggest: suggestLiving,
  },
  {
    group: "chat",
    name: "make",
    description: "Make a private chat for some players",
    options: (it) =>
      it
        .addStringOption((option) =>
          option
            .setName("name")
            .setDescription("What its members see it called")
            .setRequired(true)
            .setMaxLength(CHAT_NAME_LENGTH),
        )
        .addStringOption(listOption("players", "Who is in it, with commas between")),
    run: (request, table) =>
      inSecret(request, table, (change) =>
        makeChat(change, request.caller, required(request, "name"), required(request, "players")),
      ),
    suggest: ({ typed }, table) => suggestNext(livingOptions(table), typed),
  },
  membersTool("add", "admit", "Add players to a chat"),
  membersTool("remove", "dismiss", "Take players out of a chat"),
  {
    name: "end",
    description: "Secret: end the game now, and name its winners",
    options: (it) => it.addStringOption(listOption("winners", "Teams or players, with commas between, or nobody")),
    run: async (request, { game }) =>
      proposeEnding(await admitToSecrets(request.hosting, game.id, request.caller), required(request, "winners")),
    suggest(request, table) {
      requireImpartialHost(table.game, request.caller);
      const options = winnerOptions(table).filter(
        ({ value }) => typeof value !== "string" || knowsSecrets(request, table),
      );
      return suggestNext(options, request.typed);
    },
  },
];

function membersTool(name: string, type: "admit" | "dismiss", description: string): HostTool {
  return {
    group: "chat",
    name,
    description,
    options: (it) =>
      it
        .addStringOption(suggested("chat", "Which chat", "required"))
        .addStringOption(listOption("players", "Whom, with commas between")),
    run: (request, table) =>
      inSecret(request, table, (change) =>
        changeMembers(change, type, required(request, "chat"), required(request, "players")),
      ),
    suggest(request, table) {
      requireImpartialHost(table.game, request.caller);
      if (request.focused === "players") return suggestNext(livingOptions(table), request.typed);
      return knowsSecrets(request, table) ? suggest(changeableChats(table), request.typed) : [];
    },
  };
}

/** Even a refusal can give a role away, so the host is let in on the secrets first. */
async function inSecret(
  request: CommandRequest,
  { game }: Table,
  work: (change: Change) => string | Post,
): Promise<Post> {
  await admitToSecrets(request.hosting, game.id, request.caller);
  return asImpartialHost(request, game.id, work);
}

/** A suggestion leaves no record, so a secret one is only for those who are barred from a seat already. */
function knowsSecrets({ caller }: SuggestRequest, { game }: Table): boolean {
  return game.informedIds.includes(caller.userId);
}

function endsGameOption(option: SlashCommandBooleanOption): SlashCommandBooleanOption {
  return option.setName("ends-game").setDescription("Go ahead even if it decides the game");
}

function careOf({ options }: CommandRequest): Care {
  return { atDawn: options.getBoolean("at-dawn") === true, endsGame: options.getBoolean("ends-game") === true };
}

function required({ options }: CommandRequest, name: string): string {
  return options.getString(name, true);
}

function cardOption(name: string, part: CardPart, description: string) {
  return (option: SlashCommandStringOption): SlashCommandStringOption =>
    option.setName(name).setDescription(description).setMaxLength(CARD_LENGTHS[part]);
}

function listOption(name: string, description: string) {
  return (option: SlashCommandStringOption): SlashCommandStringOption =>
    suggested(name, description, "required")(option).setMaxLength(LIST_LENGTH);
}

function suggestLiving({ typed }: SuggestRequest, table: Table): Suggestion[] {
  return suggest(livingOptions(table), typed);
}

/** Finishes the last name of a list. */
function suggestNext<T>(options: Named<T>[], typed: string): Suggestion[] {
  const earlier = typed.split(",").map((part) => part.trim());
  const last = earlier.pop() ?? "";
  const left = options.filter(({ label, token }) => !earlier.includes(label) && !earlier.includes(token));
  if (earlier.length === 0) return suggest(left, last);
  return suggest(left, last).map(({ name, value }) => {
    const list = [...earlier, name.includes(",") ? value : name].join(", ");
    return { name: list, value: list };
  });
}
