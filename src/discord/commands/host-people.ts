import type { Post } from "../../hosting/basics/index.js";
import { pick, Refused, type Suggestion, suggest } from "../../hosting/basics/index.js";
import type { Table } from "../../hosting/game/index.js";
import { needsReplacing, playerAt, playerOptions, requireRunning } from "../../hosting/game/index.js";
import {
  activityPost,
  addCohost,
  dropCohost,
  NARRATION_LENGTH,
  narrate,
  pardon,
  prodByHost,
  queueOptions,
  removablePlayers,
  removePlayer,
  replacePlayer,
} from "../../hosting/moderation/index.js";
import { fetchGuild, fetchMember } from "../delivery/job.js";
import { seesPrivateThreads } from "../permissions.js";
import { type CommandRequest, optional, type SuggestRequest } from "../request.js";
import { suggested } from "./builders.js";
import { asHost, type HostTool, namedSeat } from "./host-tool.js";

export const peopleTools: HostTool[] = [
  {
    name: "activity",
    description: "See each player's posts, votes, absences and strikes",
    async run({ hosting }, table) {
      requireRunning(table.game);
      return activityPost(hosting, table, hosting.now());
    },
  },
  {
    name: "prod",
    description: "Ask a quiet player, by DM, to take part",
    options: (it) => it.addStringOption(suggested("player", "Whom; left out, all who have been silent today")),
    run: (request, { game }) =>
      asHost(request, game.id, (change) =>
        prodByHost(change, optional(request, "player") === undefined ? undefined : namedSeat(request, change)),
      ),
    suggest: suggestPlaying,
  },
  {
    name: "replace",
    description: "Give a player's seat to someone in the queue",
    options: (it) =>
      it
        .addStringOption(suggested("player", "Whose seat", "required"))
        .addStringOption(suggested("with", "Who takes it; left out, the first in the queue")),
    run: replace,
    suggest({ focused, typed }, table) {
      if (focused === "with") return suggest(queueOptions(table.game), typed);
      const flagged = (seat: number): number => Number(needsReplacing(playerAt(table.game, seat)));
      return suggest(
        removablePlayers(table).toSorted((a, b) => flagged(b.value) - flagged(a.value)),
        typed,
      );
    },
  },
  {
    name: "remove",
    description: "Take a player out of the lobby or the game",
    options: (it) =>
      it
        .addStringOption(suggested("player", "Whom to remove", "required"))
        .addBooleanOption((option) => option.setName("misconduct").setDescription("They do not win with their team")),
    run({ options, ...request }, { game }) {
      const [player, misconduct] = [options.getString("player", true), options.getBoolean("misconduct") ?? false];
      return asHost(request, game.id, (change) => removePlayer(change, player, misconduct));
    },
    suggest: suggestPlaying,
  },
  {
    name: "pardon",
    description: "Lift one of a player's strikes",
    options: (it) => it.addStringOption(suggested("player", "Whose strike", "required")),
    run: (request, { game }) => asHost(request, game.id, (change) => pardon(change, namedSeat(request, change))),
    suggest: ({ typed }, { game }) =>
      suggest(
        playerOptions(game).filter(({ value }) => playerAt(game, value).activity.strikes > 0),
        typed,
      ),
  },
  {
    name: "cohost",
    description: "Add another host, or take one off",
    options: (it) =>
      it
        .addUserOption((option) => option.setName("member").setDescription("Who").setRequired(true))
        .addBooleanOption((option) => option.setName("remove").setDescription("Take them off the hosts")),
    async run(request, { game }) {
      const { options, caller } = request;
      const user = options.getUser("member", true);
      const removing = options.getBoolean("remove") === true;
      if (!removing && (user.bot || !options.getMember("member"))) {
        throw new Refused("A host has to be a person in this server.");
      }
      return asHost(request, game.id, (change) => (removing ? dropCohost : addCohost)(change, caller, user.id));
    },
  },
  {
    name: "narrate",
    description: "Speak in the game's channel as the bot",
    options: (it) =>
      it.addStringOption((option) =>
        option
          .setName("text")
          .setDescription("What to say; \\n starts a new line")
          .setRequired(true)
          .setMaxLength(NARRATION_LENGTH),
      ),
    run: (request, { game }) =>
      asHost(request, game.id, (change) => narrate(change, request.options.getString("text", true))),
  },
];

export function suggestPlaying({ typed }: SuggestRequest, table: Table): Suggestion[] {
  return suggest(removablePlayers(table), typed);
}

async function replace(request: CommandRequest, { game }: Table): Promise<Post> {
  requireRunning(game);
  const [first] = game.queue;
  if (!first) throw new Refused("Nobody is in the queue. A newcomer joins it with `/join`, in any channel.");
  const typed = optional(request, "with");
  const { userId } = typed === undefined ? first : pick(queueOptions(game), typed, "person in the queue");
  // They may have left, or been promoted, since they queued.
  const where = { rest: request.rest, game };
  const [guild, member] = await Promise.all([fetchGuild(where), fetchMember(where, userId)]);
  const found = member && { seesPrivateThreads: seesPrivateThreads(guild, member) };
  return asHost(request, game.id, (change) => replacePlayer(change, namedSeat(request, change), userId, found));
}
