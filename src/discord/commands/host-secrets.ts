import { matches, type Suggestion, suggest } from "../../hosting/basics/index.js";
import type { Table } from "../../hosting/game/index.js";
import { admitToSecrets, playerAt, playerOptions, publicView, requireImpartialHost } from "../../hosting/game/index.js";
import {
  NO_VOTE,
  openReview,
  orderForPlayer,
  proposeUndo,
  removablePlayers,
  resolutionOptions,
  resolutionPost,
  revivalWarning,
  revivePlayer,
  secretStatusPost,
} from "../../hosting/moderation/index.js";
import { placeOptions } from "../../hosting/play/index.js";
import { optional, type SuggestRequest } from "../request.js";
import { asOption, orderOptions, secondOption, textOption, typedOrder } from "./act.js";
import { suggested } from "./builders.js";
import { suggestPlaying } from "./host-people.js";
import { asHost, asImpartialHost, type HostTool, namedSeat } from "./host-tool.js";

/** Closed to anyone who has had a seat. */
export const secretTools: HostTool[] = [
  {
    name: "status",
    description: "Secret: every role, the standing orders, and who has not acted",
    run: async ({ hosting, caller }, { game }) => secretStatusPost(await admitToSecrets(hosting, game.id, caller)),
  },
  {
    name: "log",
    description: "Secret: how a day or a night was resolved, step by step",
    options: (it) => it.addStringOption(suggested("phase", "Which one; the latest if left out")),
    async run(request, table) {
      const { hosting, caller } = request;
      requireImpartialHost(table.game, caller);
      const post = await resolutionPost(hosting, table, optional(request, "phase"));
      await admitToSecrets(hosting, table.game.id, caller);
      return post;
    },
    async suggest({ hosting, caller, typed }, { game }) {
      // The entries' numbers count the secret orders between them.
      requireImpartialHost(game, caller);
      return suggest(await resolutionOptions(hosting, game.id), typed);
    },
  },
  {
    name: "review",
    description: "Secret: read the result that is being held, then publish or reword it",
    run: ({ hosting, caller }, { game }) => openReview(hosting, game.id, caller),
  },
  {
    name: "order",
    description: "Secret: vote or act for a player who cannot reach the bot",
    options: (it) =>
      it
        .addStringOption(suggested("player", "For whom", "required"))
        .addStringOption(suggested("target", "For an order: whom or what to use it on"))
        .addStringOption(suggested("ability", "Which ability, if more than one fits"))
        .addStringOption(secondOption)
        .addStringOption(suggested("carrier", "For a team kill: who carries it out"))
        .addStringOption(asOption)
        .addStringOption(textOption)
        .addStringOption(suggested("vote", `For a vote: a player, nobody or ${NO_VOTE}`))
        .addStringOption(suggested("travel", "In a game with a map: where they go"))
        .addBooleanOption((option) => option.setName("withdraw").setDescription("Take back their order")),
    async run(request, { game }) {
      const order = {
        ...typedOrder(request),
        vote: optional(request, "vote"),
        travel: optional(request, "travel"),
        withdraw: request.options.getBoolean("withdraw") === true,
      };
      await admitToSecrets(request.hosting, game.id, request.caller);
      return asHost(request, game.id, (change) => orderForPlayer(change, namedSeat(request, change), order));
    },
    suggest: suggestOrder,
  },
  {
    name: "undo",
    description: "Take back the last resolution, removal, kill by day or change by hand",
    run: (request, { game }) => asImpartialHost(request, game.id, proposeUndo),
  },
  {
    name: "revive",
    description: "Bring a dead or removed player back",
    options: (it) => it.addStringOption(suggested("player", "Whom", "required")),
    run: (request, { game }) =>
      asImpartialHost(request, game.id, (change) => {
        const seat = namedSeat(request, change);
        return revivalWarning(change, seat) ?? revivePlayer(change, seat);
      }),
    suggest({ typed }, table) {
      const { seats } = publicView(table);
      return suggest(
        playerOptions(table.game).filter(({ value }) => seats[value]?.status !== "alive"),
        typed,
      );
    },
  },
];

function suggestOrder(request: SuggestRequest, table: Table): Suggestion[] {
  const { caller, focused, typed } = request;
  const { game } = table;
  requireImpartialHost(game, caller);
  if (focused === "travel") return suggest(placeOptions(table), typed);
  if (focused === "vote") {
    const others = ["nobody", NO_VOTE].map((word) => ({ value: -1, label: word, token: word }));
    return suggest([...removablePlayers(table), ...others], typed);
  }
  const [player, another] = matches(playerOptions(game), optional(request, "player") ?? "");
  if (focused === "player" || !player || another) return suggestPlaying(request, table);
  // A seat's options give its role away, and a suggestion leaves no record: so only for those who know already.
  if (!game.informedIds.includes(caller.userId))
    return focused === "target" || focused === "second" ? suggestPlaying(request, table) : [];
  const options = orderOptions(table, request, playerAt(game, player.value).userId);
  return suggest([...new Map(options.map((option) => [option.token, option])).values()], typed);
}
