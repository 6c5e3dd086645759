import type { Seat } from "../../engine/index.js";
import { escapeText } from "../../wording/index.js";
import type { Hosting } from "../basics/index.js";
import { describeSchedule, type Post, paragraphs, timestamp } from "../basics/index.js";
import type { Table } from "../game/index.js";
import { isAway, lobbyExpiry, namesOf, needsReplacing, type Participant, publicView, voiceOf } from "../game/index.js";
import { deadlineLine } from "../play/index.js";
import { closedInboxes } from "../upkeep/index.js";

/** The host's overview. It holds no secret, because the host may be playing. */
export async function statusPost(hosting: Hosting, table: Table): Promise<Post> {
  const { game } = table;
  const voice = voiceOf(table);
  const closed = await closedInboxes(
    hosting,
    game.players.map((player) => player.userId),
  );
  const list = (heading: string, test: (player: Participant, seat: Seat) => boolean): string[] => {
    const seats = game.players.flatMap((player, seat) => (test(player, seat) ? seat : []));
    return seats.length > 0 ? [`**${heading} (${seats.length}):** ${namesOf(voice, seats)}`] : [];
  };
  const title = escapeText(game.title);
  const schedule = describeSchedule(game.setup.schedule, game.setup.settings);
  if (game.status !== "running") {
    const expires =
      game.setup.schedule.startAt === undefined && ` If nothing happens, it closes on ${timestamp(lobbyExpiry(game))}.`;
    const state = game.status === "lobby" ? `The lobby is open.${expires || ""}` : "The game is starting.";
    // Only in the lobby: later, whose DM bounced would show who was sent one.
    const people = [
      ...list("Players", () => true),
      ...list("DMs closed", (player) => closed.includes(player.userId)),
      ...queueLine(game, "Waiting list"),
    ];
    return { title, text: paragraphs(state, people, schedule) };
  }
  const view = publicView(table);
  const people = [
    ...list("Alive", (_, seat) => view.seats[seat]?.status === "alive"),
    ...list("Dead", (_, seat) => view.seats[seat]?.status === "dead"),
    ...list("Removed", (_, seat) => view.seats[seat]?.status === "removed"),
    ...list("Role card not confirmed", (player) => !player.confirmed),
    ...list("Left the server", (player) => player.leftServer),
    ...list("Away", (player) => isAway(player, hosting.now())),
    ...list("To be replaced", (player, seat) => view.seats[seat]?.maySpeak === true && needsReplacing(player)),
    ...queueLine(game, "Queue"),
    `**Hosts:** ${game.hostIds.map((id) => `<@${id}>`).join(", ") || "none, so anyone with Manage Server"}`,
  ];
  const chats = `Private chats go by ${game.chatMode === "threads" ? "private thread" : "DM relay"}.`;
  return { title, text: paragraphs(deadlineLine(game, view), people, `${schedule} ${chats}`) };
}

function queueLine({ queue }: Table["game"], heading: string): string[] {
  return queue.length > 0 ? [`**${heading}:** ${queue.map(({ name }) => escapeText(name)).join(", ")}`] : [];
}
