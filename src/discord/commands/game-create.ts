import { type APIChannel, type APITextChannel, ChannelType, RESTJSONErrorCodes as Code, Routes } from "discord.js";
import { button, type Post, paragraphs, pick, Refused } from "../../hosting/basics/index.js";
import { type Game, liveGameIdIn, loadTable, requireMayCreate, requireMember } from "../../hosting/game/index.js";
import {
  applySetup,
  callForPlayers,
  checkNewLobby,
  chooseRuleSet,
  loadTheme,
  openLobby,
  RULE_SET_OPTIONS,
  setupChoices,
} from "../../hosting/lobby/index.js";
import { findingsPost, openPractice, practiceSize } from "../../hosting/practice/index.js";
import { isRefusal } from "../delivery/errors.js";
import { unless } from "../delivery/job.js";
import { POSTING, permissionNames } from "../permissions.js";
import type { CommandRequest, Request } from "../request.js";
import { optional } from "../request.js";
import { roleToPing } from "./sign-up-ping.js";

const START_PATIENCE_MS = 20_000;
const MOST_IN_FIVE_MINUTES = 12;

export async function createGame(request: CommandRequest): Promise<Post> {
  const { hosting, caller } = request;
  const [typedTheme, typedSetup] = [optional(request, "theme"), optional(request, "setup")];
  await requireMayCreate(hosting, caller);
  const roleId = roleToPing(request);
  const typedRules = optional(request, "rules");
  const ruleSet = typedRules === undefined ? undefined : pick(RULE_SET_OPTIONS, typedRules, "rule set");
  const choice = typedSetup ? (await setupChoices(hosting, caller, typedTheme, "asked")).pick(typedSetup) : undefined;
  const themeName = choice?.themeKey ?? typedTheme;
  if (themeName === undefined) {
    throw new Refused("Say what to play: a theme, as in `theme:standard`, or a known setup, as in `setup:newd3`.");
  }
  const theme = await checkNewLobby(hosting, caller, themeName);
  let done = "The defaults give a sound game; `/setup show` changes them.";
  const game = await inChosenChannel(request, `mafia-${theme.key}`, (channelId) =>
    openLobby(hosting, caller, theme.id, channelId, async (change) => {
      const chosen = [
        choice && (await applySetup(change, caller, choice)),
        ruleSet && chooseRuleSet(change, ruleSet.id),
      ].filter(Boolean);
      if (chosen.length > 0) done = `${chosen.join(" ")} \`/setup show\` has the details.`;
      callForPlayers(change, roleId);
    }),
  );
  return {
    text: paragraphs(
      `The lobby is open in <#${game.channelId}>. When everyone has joined, type \`/game start\` there. ${done}`,
      theme.warning,
    ),
    controls: [button("Setup", ["setup", game.id, "show"], "primary")],
  };
}

export async function createPractice(request: CommandRequest): Promise<Post> {
  const { hosting, caller, options } = request;
  const theme = await checkNewLobby(hosting, caller, optional(request, "theme") ?? "classic", "practice");
  const players = practiceSize(await loadTheme(hosting, theme), options.getInteger("players") ?? undefined);
  const { id } = await inChosenChannel(request, "mafia-practice", (channelId) =>
    openPractice(hosting, caller, theme.id, channelId, players),
  );
  const game = await afterStarting(request, id);
  if (game.status === "cancelled") return findingsPost(game);
  const how =
    game.status === "starting"
      ? "I am still preparing the channel. Your practice game opens"
      : "Your practice game has started";
  const length =
    players > MOST_IN_FIVE_MINUTES
      ? "A game of this size can take a quarter of an hour"
      : "It takes about five minutes";
  return {
    text: paragraphs(
      `${how} in <#${game.channelId}>, with you and ${players - 1} bots. ${length}, and \`/game cancel\` stops it early.`,
      theme.warning,
    ),
  };
}

/** The game once its start has gone through or failed, or as it stands after a while. */
export async function afterStarting({ hosting, deliverer }: Request, gameId: number): Promise<Game> {
  await deliverer.until(async () => (await loadTable(hosting, gameId)).game.status !== "starting", START_PATIENCE_MS);
  return (await loadTable(hosting, gameId)).game;
}

/** Opens a game here or, with `where:new`, in a channel called `name`. */
async function inChosenChannel(
  request: CommandRequest,
  name: string,
  open: (channelId: string) => Promise<Game>,
): Promise<Game> {
  const isNew = request.options.getString("where") === "new";
  const channelId = isNew ? await createChannel(request, name) : await checkThisChannel(request);
  try {
    return await open(channelId);
  } catch (error) {
    // An error can come after the commit, and then the channel has a lobby in it.
    if (isNew && (await liveGameIdIn(request.hosting, channelId)) === undefined)
      await request.rest.delete(Routes.channel(channelId));
    throw error;
  }
}

async function checkThisChannel({ rest, caller, botPermissions }: CommandRequest): Promise<string> {
  const channel = (await unless([Code.MissingAccess], rest.get(Routes.channel(caller.channelId)))) as
    | APIChannel
    | undefined;
  if (channel && channel.type !== ChannelType.GuildText) {
    throw new Refused("A game needs an ordinary text channel. Use one, or add `where:new` and I will make one.");
  }
  const lacking = POSTING & ~botPermissions;
  if (lacking) throw new Refused(`I lack these permissions in this channel: ${permissionNames(lacking)}.`);
  return caller.channelId;
}

// The lobby's row needs the channel's id, so this one request cannot wait for the outbox.
async function createChannel({ rest, caller }: CommandRequest, name: string): Promise<string> {
  try {
    const here = (await unless([Code.MissingAccess], rest.get(Routes.channel(caller.channelId)))) as
      | APITextChannel
      | undefined;
    const body = {
      name,
      type: ChannelType.GuildText,
      parent_id: here?.type === ChannelType.GuildText ? here.parent_id : null,
    };
    return ((await rest.post(Routes.guildChannels(requireMember(caller).guildId), { body })) as APIChannel).id;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    throw new Refused(
      `I could not make a channel (${error.message}). Give me Manage Channels, in this category too, or play in this one.`,
    );
  }
}
