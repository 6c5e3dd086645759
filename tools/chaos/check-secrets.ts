import type { Seat } from "../../src/engine/index.js";
import type { Game, Table } from "../../src/hosting/game/index.js";
import { playerAt, seatView, voiceOf } from "../../src/hosting/game/index.js";
import { allChats } from "../../src/hosting/play/index.js";
import { textOf } from "../../src/rehearsal/server.js";
import { roleCard, tell, type Voice } from "../../src/wording/index.js";
import type { Arena } from "./arena.js";
import type { Moment } from "./check-log.js";
import type { Report } from "./findings.js";
import type { Match } from "./match.js";

/**
 * Works out from the replay, not from the outbox, who may read each role card, result, team pick and whisper, and
 * holds that against who could see each message when it was written. Returns how many held a secret.
 */
export function checkSecrets(arena: Arena, match: Match, table: Table, moments: Moment[], report: Report): number {
  const { game, theme } = table;
  const leaversSince = (seat: Seat, sequence: number): Game["formerPlayers"] =>
    game.formerPlayers.filter((it) => it.seat === seat && it.until > sequence);
  // A replacement inherits what the seat knows. Whoever has left it learns nothing more.
  const holdersSince = (seat: Seat, sequence: number): string[] =>
    [...leaversSince(seat, sequence), playerAt(game, seat)].map(({ userId }) => userId);
  const voiceAt = (sequence: number): Voice => {
    const players = game.players.map((player, seat) => ({
      ...player,
      name: (leaversSince(seat, sequence)[0] ?? player).name,
    }));
    return voiceOf({ game: { ...game, players }, theme });
  };
  const tableAt = ({ state }: Moment): Table => ({ game: { ...game, state }, theme });
  const chats = moments.map((moment) => ({ sequence: moment.sequence, chats: allChats(tableAt(moment)) }));
  // The host is in every chat, but is sent no card and no result.
  const membersSince = (chat: string, sequence: number): string[] => [match.hostId, ...playersSince(chat, sequence)];
  // A newcomer to a chat may read back, so later members count too. Earlier ones do not.
  const playersSince = (chat: string, sequence: number): string[] =>
    chats
      .slice(
        Math.max(
          0,
          chats.findLastIndex((it) => it.sequence <= sequence),
        ),
      )
      .flatMap((it) => it.chats.find(({ id }) => id === chat)?.members ?? [])
      .flatMap((seat) => holdersSince(seat, sequence));

  const readers = new Map<string, string[]>();
  const allow = (secret: string | undefined, userIds: string[]): void => {
    for (const line of secret?.split("\n").filter(Boolean) ?? [])
      readers.set(line, [...(readers.get(line) ?? []), ...userIds]);
  };
  const [deal] = moments;
  for (const seat of deal ? game.players.keys() : [])
    allow(deal && roleCard(voiceAt(0), seatView(tableAt(deal), seat)).title, holdersSince(seat, 0));
  for (const { sequence, events } of moments) {
    const voice = voiceAt(sequence);
    for (const event of events) {
      if (event.audience.to === "seat") allow(tell(voice, event), holdersSince(event.audience.seat, sequence));
      if (event.audience.to === "chat") allow(tell(voice, event), membersSince(event.audience.chat, sequence));
    }
  }
  for (const { words, userId, chat, after } of match.whispers) allow(words, [userId, ...membersSince(chat, after - 1)]);

  let secretive = 0;
  const inboxes = match.memberIds.map((userId) => arena.discord.dmChannelId(userId));
  for (const { message, viewers } of [match.guildId, ...inboxes].flatMap(arena.seen)) {
    const text = textOf(message);
    const secrets = [...text.split("\n"), ...(text.match(/whisper\d+end/g) ?? [])].filter((it) => readers.has(it));
    if (secrets.length > 0) secretive += 1;
    for (const secret of secrets) {
      // A server's owner sees every thread, and a host reviews results. Neither plays.
      const exempt = [match.ownerId, message.ephemeralFor === match.hostId && match.hostId];
      const intruder = viewers.find((id) => !exempt.includes(id) && !readers.get(secret)?.includes(id));
      if (intruder) report("secrets", `${arena.discord.username(intruder)} could read ${JSON.stringify(secret)}`);
    }
  }
  return secretive;
}
