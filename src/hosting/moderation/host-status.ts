import { byId, type Seat } from "../../engine/index.js";
import { counted } from "../../themes/index.js";
import { abilityName, chatName, escapeText, identityName, orderText, ownName, phaseName } from "../../wording/index.js";
import { type Hosting, type Post, paragraphs, timestamp } from "../basics/index.js";
import type { Table } from "../game/index.js";
import {
  isAway,
  type LogEntry,
  namesOf,
  type Participant,
  playerAt,
  publicView,
  readLog,
  seatView,
  speakingSeats,
  viewOf,
  voiceOf,
} from "../game/index.js";
import { deadlineLine, unusedAbilities } from "../play/index.js";
import { rulingLines } from "./rulings.js";

/** Secret: every role, the standing orders, and who has not acted. */
export function secretStatusPost(table: Table): Post {
  const { game, theme } = table;
  const voice = voiceOf(table);
  const view = viewOf(table, { is: "host" });
  const roles = view.seats.map((it) => {
    const fate = it.status === "alive" ? "" : `, ${it.status}`;
    return `- ${voice.name(it.seat)}: ${ownName(voice, it.seat)}${identityName(theme, it)}${fate}${seatNotes(table, it.seat)}`;
  });
  const [orders = [], ahead = []] = [view.orders, view.ahead].map((list) =>
    list?.map((it) => `- ${voice.name(it.by)}: ${orderText(voice, it.ability, it)}`),
  );
  const waiting = speakingSeats(table).flatMap((seat) => {
    const unused = unusedAbilities(seatView(table, seat).self);
    const names = unused.map((it) => `${escapeText(abilityName(theme, it.id))}${it.optional ? " (optional)" : ""}`);
    return names.length > 0 ? `- ${voice.name(seat)}: ${names.join(", ")}` : [];
  });
  const chats = view.chats.flatMap(({ id, members, unnamed, closed }) => {
    const hidden = unnamed?.seat === undefined ? "" : `, and ${voice.name(unnamed.seat)} without a name`;
    const line = `- ${escapeText(chatName(theme, id, voice.written))}: ${namesOf(voice, members)}${hidden}${closed ? " (closed by day)" : ""}`;
    return members.length > 0 ? line : [];
  });
  const rulings = rulingLines(table);
  const { notVoting } = view.tally;
  return {
    title: `Secrets of game ${game.id}, ${phaseName(view.phase)}`,
    text: paragraphs(
      deadlineLine(game, view),
      ["**Roles**", ...roles],
      chats.length > 0 && ["**Private chats**", ...chats],
      orders.length > 0 ? ["**Standing orders**", ...orders] : "No order is standing.",
      ahead.length > 0 && ["**Sent ahead for the night**", ...ahead],
      rulings.length > 0 && ["**Rulings for dawn**", ...rulings],
      waiting.length > 0 && ["**Not acted yet**", ...waiting],
      view.phase.kind === "day" && notVoting.length > 0 && `**Not voting:** ${namesOf(voice, notVoting)}`,
      "-# Having seen this, you cannot take a seat in this game.",
    ),
  };
}

/** What has happened to a seat since the deal, and still matters. */
function seatNotes({ game, theme }: Table, seat: Seat): string {
  const { dealt, status, statuses = [], gifts = [], special } = game.state?.players[seat] ?? {};
  const carried = [
    ...new Set(statuses.map(({ id }) => escapeText(byId(theme.statuses ?? [], id).name))),
    ...gifts.map((role) => `has a gift (${identityName(theme, { role })})`),
    ...(special ? ["has a special order"] : []),
  ];
  const notes = [...(dealt ? [`dealt as ${identityName(theme, dealt)}`] : []), ...(status === "alive" ? carried : [])];
  return notes.map((note) => `; ${note}`).join("");
}

/** Posts and votes by player and day, and each player's record. A host who plays may read it all. */
export async function activityPost({ db }: Hosting, table: Table, now: number): Promise<Post> {
  const { game } = table;
  const voice = voiceOf(table);
  const { phase, seats } = publicView(table);
  const posts = await db.channelPost.groupBy({ by: ["userId", "phase"], where: { gameId: game.id }, _count: true });
  const log = await readLog(db, game.id, { states: false });
  const votes = votesByDay(log);
  const incidents = log.filter(({ input }) => input.type === "intervention");
  const lastDay =
    phase.kind === "night" && game.setup.settings.firstPhase === "night" ? phase.number - 1 : phase.number;
  const days = Array.from({ length: lastDay }, (_, at) => at + 1);
  const lines = seats.map(({ seat, status }) => {
    const player = playerAt(game, seat);
    const since = game.formerPlayers.findLast((former) => former.seat === seat)?.until ?? 0;
    const ownPosts = posts.filter((row) => row.userId === player.userId);
    const ownVotes = votes.filter((vote) => vote.by === seat && vote.sequence > since);
    const counts = days.map((number) => {
      const day = phaseName({ kind: "day", number });
      const posted = ownPosts.find((row) => row.phase === day)?._count ?? 0;
      const voted = ownVotes.filter((vote) => vote.day === number).length;
      return `${posted}/${voted}`;
    });
    const own = incidents.filter(({ sequence }) => sequence > since);
    const notes = [status !== "alive" && status, ...standingNotes(player, now), ...incidentNotes(own, seat)];
    return `- **${voice.name(seat)}** ${[counts.join(" · "), ...notes].filter(Boolean).join(", ")}`;
  });
  return {
    title: `Activity in game ${game.id}`,
    text: paragraphs("Posts/votes on each day, from Day 1. Night orders are never counted.", lines),
  };
}

function votesByDay(log: LogEntry[]): { by: Seat; day: number; sequence: number }[] {
  let day = 0;
  const dayBefore: number[] = [];
  return log.flatMap(({ input, events, sequence }) => {
    dayBefore[sequence] = day;
    const vote = input.type === "vote" ? [{ by: input.by, day, sequence }] : [];
    if (input.type === "undo") day = dayBefore[input.to] ?? day;
    for (const event of events) if (event.type === "phase-began") day = event.phase.number;
    return vote;
  });
}

function standingNotes(player: Participant, now: number): (string | false | undefined)[] {
  const { lastSeenAt, quiet, awayUntil = now, wantsReplacement, strikes } = player.activity;
  return [
    lastSeenAt !== undefined && `last seen <t:${Math.floor(lastSeenAt / 1000)}:R>`,
    quiet,
    isAway(player, now) && `away until ${timestamp(awayUntil)}`,
    wantsReplacement && "asks to be replaced",
    player.leftServer && "left the server",
    strikes > 0 && counted(strikes, "strike"),
  ];
}

function incidentNotes(log: LogEntry[], seat: Seat): string[] {
  const kinds = { edit: "edit", deletion: "deleted post", "stray-post": "stray post" };
  return Object.entries(kinds).flatMap(([what, noun]) => {
    const count = log.filter(
      ({ input: it }) => it.type === "intervention" && it.what === what && it.seat === seat,
    ).length;
    return count > 0 ? counted(count, noun) : [];
  });
}
