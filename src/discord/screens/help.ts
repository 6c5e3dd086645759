import { mayPost } from "../../engine/index.js";
import type { Caller } from "../../hosting/basics/index.js";
import { button, type Post, paragraphs } from "../../hosting/basics/index.js";
import {
  hasHadSeat,
  isCapped,
  isGagged,
  isOver,
  isQueued,
  mayHost,
  ownView,
  publicView,
  seatOf,
  type Table,
} from "../../hosting/game/index.js";
import { chatOptions, deadlineLine, hasThread } from "../../hosting/play/index.js";
import { dialectOf, escapeText } from "../../wording/index.js";

const INTRODUCTION = [
  "I moderate long games of Mafia. A hidden few kill by night, and everyone votes by day to find them.",
  "- To play, press **Join** in a game's lobby, or type `/join` there.",
  "- To try me out, type `/game practice` in a spare channel. You play about five minutes among bots, and I check that this server is ready for a real game. Like hosting, it takes Manage Channels.",
  "- To host, type `/game create` in a server channel. The defaults give a sound game.",
  "- `/roles` explains every role, `/stats` has this server's record, and `/script` is for playing round a table.",
];

export function helpScreen(tables: Table[], caller: Caller): Post {
  const [only] = tables;
  if (!only) return { title: "Nightfall", text: INTRODUCTION.join("\n") };
  const sections = tables.map((table) => [
    `**${escapeText(table.game.title)}**, <#${table.game.channelId}>`,
    ...playerHelp(table, caller.userId),
    ...(mayHost(table.game, caller) ? hostHelp(table, caller.userId) : []),
  ]);
  const controls = tables.length === 1 ? [button("Rules of this game", ["rules", only.game.id])] : [];
  return { title: "What you can do now", text: paragraphs(...sections), controls };
}

function playerHelp(table: Table, userId: string): string[] {
  const { game } = table;
  const plays = seatOf(game, userId) !== undefined;
  if (isOver(game)) return ["This game is over."];
  if (game.status !== "running") {
    const place = plays
      ? "You are signed up, and your role comes by DM at the start. `/leave` takes you off the list."
      : isQueued(game, userId)
        ? "You are on the waiting list, and I will DM you if a seat comes free. `/leave` takes you off it."
        : "The lobby is open: `/join` signs you up.";
    return [
      `- ${place}`,
      `- \`/roles\` explains the roles${plays ? ", and `/ask` reaches the hosts in private" : ""}.`,
    ];
  }
  const deadline = deadlineLine(game, publicView(table));
  if (!plays) {
    const queue = isQueued(game, userId)
      ? ["- You are in the queue to replace a player. `/leave` takes you out of it."]
      : [...game.seatedIds, ...game.informedIds, ...game.hostIds].includes(userId) || game.practice
        ? []
        : ["- `/join`, in any channel, puts you in the queue to replace a player."];
    const mayLookOn = game.setup.houseRules.spectators !== "off" && !game.practice && !game.hostIds.includes(userId);
    const watching = `- You are watching. \`/votes\` shows the tally, and \`/roles\` explains the roles.${mayLookOn ? " `/spectate` joins the other onlookers." : ""}`;
    return [deadline, watching, ...queue];
  }
  const { phase, settings, seats, self, map } = ownView(table, userId);
  const own = seats[self.seat];
  const maySpeak = own?.maySpeak;
  const chats = chatOptions(table, userId);
  const noLynch = settings.noLynchVote === "off" ? "" : `, \`/${dialectOf(table.theme).noVote}\` votes for nobody`;
  const voting = game.practice
    ? "`/vote` by itself opens a menu of the players"
    : "`/vote @player` votes, `/vote` by itself opens a menu of the players";
  const isOpen = !game.pause && !game.held;
  const isSilent = isGagged(own) || isCapped(game, self.seat);
  const canMove = maySpeak && isOpen;
  const canAct = isOpen && self.abilities.some((ability) => !ability.unavailable);
  const lines = [
    !maySpeak &&
      (own && mayPost(own)
        ? "You are dead. You can still post in the channel by day, but you cannot vote."
        : "You are out of the game. You can watch, but not post in the channel."),
    canMove && isSilent && "You cannot post today. You can still vote, with the **Vote** button on the pinned tally.",
    maySpeak && !isOpen && "No vote or order is taken for now. Those given stand.",
    canMove &&
      phase.kind === "day" &&
      !isSilent &&
      `In the channel, ${voting}${noLynch} and \`/unvote\` takes it back. \`/votes\` shows the tally, \`/history\` every vote and \`/iso\` one player's posts.`,
    canAct &&
      "`/act target:NAME` by DM gives your order, and `/withdraw` takes it back. The pinned **Act** button has menus for every kind of order.",
    canMove && phase.kind === "night" && !canAct && "You have nothing to do tonight. The channel opens at dawn.",
    canMove &&
      phase.kind === "night" &&
      game.setup.houseRules.readyNights &&
      "Press the pinned **Ready** button when you need no more time tonight.",
    map &&
      (isOpen && map.destinations.length > 0
        ? "`/travel` chooses where you will be at dusk. `/map` shows the map."
        : "`/map` shows the map."),
    isOpen &&
      self.wallet &&
      `\`/shop\` shows your balance and sells items.${chats.length > 0 ? " `/give` pays someone in your chat." : ""}`,
    chats.length > 0 &&
      (chats.every(({ value }) => hasThread(table, value))
        ? "Your private chat is a thread in the server. `/say` writes to it from anywhere."
        : "`/say` writes to your private chat, which goes by DM."),
    own?.status === "dead" &&
      !mayPost(own) &&
      game.setup.houseRules.deadSpoilers &&
      "`/spectate` can show you every secret.",
    `\`/role\` shows your card, orders and results.${own?.status === "alive" && game.setup.houseRules.wills ? " `/will` writes what is posted when you die." : ""}`,
    game.practice && isOpen && "**Next**, in the channel, ends this phase. `/game cancel` stops the practice game.",
    !game.practice &&
      (maySpeak
        ? "`/ask` and `/report` reach the hosts in private, `/away` pauses prods, and `/leave` can ask for a replacement."
        : "`/ask` reaches the hosts in private."),
  ];
  return [deadline, ...lines.flatMap((line) => (line ? `- ${line}` : []))];
}

function hostHelp({ game, theme }: Table, userId: string): string[] {
  if (isOver(game) || game.practice) return [];
  if (game.status !== "running") {
    return [
      "- As host: `/setup show` to shape the cast, rules and schedule, then `/game start`. `/host cohost` shares the work.",
    ];
  }
  return [
    "- As host: `/game status`, `/game cancel`, and `/host narrate`, `cohost` or `repair`.",
    `- The clock: \`/host next\` ends this phase now; also \`extend\` and \`${game.pause ? "resume" : "pause"}\`.`,
    "- People: `/host activity`, `prod`, `replace`, `remove`, `pardon`.",
    hasHadSeat(game, userId)
      ? "- You have had a seat, so the secret views and powers are closed to you."
      : `- Secrets and corrections: \`/host status\`, \`log\`, \`review\`, \`order\`, \`tell\`, \`seat\`, \`chat\`, \`end\`, \`undo\`, \`revive\`${theme.shop ? ", `award`" : ""}.`,
  ];
}
