import { setTimeout as sleep } from "node:timers/promises";
import { SnowflakeUtil } from "discord.js";
import { INVITE_PERMISSIONS } from "../../src/discord/permissions.js";
import type { Input, Seat } from "../../src/engine/index.js";
import { shardOf } from "../../src/hosting/basics/index.js";
import type { Table } from "../../src/hosting/game/index.js";
import { loadTable, playerAt, publicView, seatView } from "../../src/hosting/game/index.js";
import { chatOptions } from "../../src/hosting/play/index.js";
import { commandFor, type TypedCommand } from "../../src/rehearsal/moves.js";
import { DM, HOST_PERMISSIONS, refusalIn, textOf } from "../../src/rehearsal/server.js";
import { scriptedMoves } from "../../src/simulator/index.js";
import type { Outcome } from "../../src/stand-in/index.js";
import type { Theme } from "../../src/themes/index.js";
import type { Arena } from "./arena.js";
import { PHASE_MINUTES } from "./deadlines.js";

const FEWEST_PLAYERS = 7;
const RESERVES = 2;
const TRIES = 15;

export interface Move {
  input: Input;
  userId: string;
  sentAt: number;
  /** Unknown: the bot never answered, or said that it could not confirm. Such a move may count or not. */
  answer: "confirmed" | "refused" | "unknown";
}

/** Something said in a private chat, in words that occur nowhere else. */
export interface Whisper {
  words: string;
  userId: string;
  chat: string;
  /** How long the log was before it was sent. */
  after: number;
  confirmed: boolean;
}

export function answerIn(outcome: Outcome): Move["answer"] {
  const refusal = refusalIn(outcome);
  if (outcome.refused !== undefined || refusal?.includes("cannot confirm")) return "unknown";
  return refusal ? "refused" : "confirmed";
}

/** One game in a server of its own, with the people who host and play it. They try again, as people do. */
export class Match {
  readonly guildId: string;
  readonly ownerId: string;
  readonly hostId: string;
  /** Those who start the game. */
  readonly playerIds: string[];
  /** Those who may replace them. */
  readonly reserveIds: string[];
  /** Everyone but the server's owner. */
  readonly memberIds: string[];
  /** A channel that no fault touches. */
  readonly officeId: string;
  readonly confirmedByHost = { replacements: 0, undos: 0 };
  readonly moves: Move[] = [];
  readonly whispers: Whisper[] = [];
  readonly interactionIds: string[] = [];
  /** Every channel that the game has had. */
  readonly channelIds: string[];
  /** How often it was stopped by each cause, as the hosts are told it. */
  readonly stoppages = { "channel was deleted": 0, "removed from the server": 0 };
  /** The threads that people deleted, by themselves or with their channel. */
  readonly deletedThreadIds: string[] = [];
  /** Damaged since the last check, perhaps with no bot listening: the hourly audit may be what finds it. */
  damaged = false;
  private gameId?: number;
  private noticesActedOn = 0;

  constructor(
    private readonly arena: Arena,
    readonly theme: Theme,
    readonly shard: number,
    private readonly random: () => number,
    private readonly isReviewed: boolean,
  ) {
    const { discord } = arena;
    this.ownerId = discord.createUser("owner");
    const server = { name: theme.name, ownerId: this.ownerId, botPermissions: INVITE_PERMISSIONS };
    // A server's shard follows from the millisecond in which it was made.
    do this.guildId = discord.createGuild(server);
    while (shardOf(this.guildId, arena.bots.length) !== shard);
    const member = (name: string, permissions?: bigint): string => {
      const userId = discord.createUser(name);
      discord.addMember(this.guildId, userId, { permissions });
      return userId;
    };
    this.hostId = member("host", HOST_PERMISSIONS);
    const size = Math.max(theme.minPlayers, FEWEST_PLAYERS) + Math.floor(random() * 3);
    this.playerIds = Array.from({ length: size }, (_, at) => member(`player${String.fromCharCode(97 + at)}`));
    this.reserveIds = Array.from({ length: RESERVES }, (_, at) => member(`reserve${String.fromCharCode(97 + at)}`));
    this.memberIds = [this.hostId, ...this.playerIds, ...this.reserveIds];
    this.channelIds = [discord.createChannel(this.guildId, "town")];
    this.officeId = discord.createChannel(this.guildId, "office");
  }

  async table(): Promise<Table | undefined> {
    const table = await this.arena.read(async (db) => {
      this.gameId ??= (await db.game.findFirst({ where: { guildId: this.guildId }, select: { id: true } }))?.id;
      return this.gameId === undefined ? undefined : loadTable(this.arena.hosting, this.gameId);
    });
    if (table && !this.channelIds.includes(table.game.channelId)) this.channelIds.push(table.game.channelId);
    return table;
  }

  /** Takes the game as far toward its start as the bot will let it. */
  async open(): Promise<void> {
    const byHost = (command: string, options = {}): Promise<Outcome> =>
      this.type({ userId: this.hostId, place: this.channelIds.at(-1) ?? "", command, options });
    if (!(await this.table())) await byHost("game create", { theme: this.theme.id });
    const lobby = (await this.table())?.game;
    if (lobby?.status !== "lobby") return;
    const schedule = { day: `${PHASE_MINUTES}m`, night: `${PHASE_MINUTES}m`, hour: "20:00" };
    if (lobby.setup.schedule.endsAt === undefined) await byHost("setup schedule", schedule);
    if (this.random() < 0.25) await byHost("setup rule", { name: "lynch", value: "hammer" });
    if (this.isReviewed) await byHost("setup rule", { name: "review", value: "15m" });
    const absent = this.playerIds.filter((id) => !lobby.players.some(({ userId }) => userId === id));
    await Promise.all(
      absent.map((userId) => this.type({ userId, place: lobby.channelId, command: "join", options: {} })),
    );
    const filled = (await this.table())?.game;
    if (filled?.players.length === this.playerIds.length && filled.setup.schedule.endsAt) await byHost("game start");
  }

  /** Left to themselves, players could seldom afford anything in a shop. */
  async fund(): Promise<void> {
    const table = await this.table();
    if (!table?.theme.shop || table.game.status !== "running") return;
    const living = publicView(table).seats.filter(({ status }) => status === "alive");
    for (const { seat } of living.filter(() => this.random() < 0.3))
      await this.type(commandFor(table.game, { type: "award", to: seat, credits: 10 }));
  }

  /** Each player makes their moves with this chance, unless it is too late by their turn. Three type at a time. */
  async play(chance: number, isTooLate = (): boolean => false): Promise<void> {
    const table = await this.table();
    if (table?.game.status !== "running" || table.game.pause || table.game.held) return;
    const seats = [...this.playerIds.keys()].filter(() => this.random() < chance);
    const typist = async (): Promise<void> => {
      for (let seat = seats.pop(); seat !== undefined && !isTooLate(); seat = seats.pop())
        await this.playSeat(table, seat);
    };
    await Promise.all([typist(), typist(), typist()]);
  }

  /** Whether the bot answers a command in this server. */
  async isInReach(): Promise<boolean> {
    return (
      answerIn(await this.type({ userId: this.hostId, place: this.officeId, command: "help", options: {} })) !==
      "unknown"
    );
  }

  /** The DMs that tell the host of this cause of a stoppage. */
  notices(cause: string): number {
    const dms = this.arena.seen(this.arena.discord.dmChannelId(this.hostId));
    return dms.filter(({ message }) => textOf(message).includes(cause)).length;
  }

  /** The host does what the bot asked, and nothing until it has asked. Returns whether it had. */
  async mend(): Promise<boolean> {
    const notices = this.notices("/host repair");
    if (notices === this.noticesActedOn) return false;
    for (const command of ["host repair", "host resume"])
      await this.type({ userId: this.hostId, place: this.officeId, command, options: {} });
    const game = (await this.table())?.game;
    if (game && !game.pause && this.arena.discord.channel(game.channelId)) this.noticesActedOn = notices;
    return true;
  }

  private async playSeat(table: Table, seat: Seat): Promise<void> {
    if (this.random() < 0.4) await this.whisper(playerAt(table.game, seat).userId);
    for (const input of scriptedMoves(table.theme, seatView(table, seat), this.random)) {
      if (input.type === "deadline" || input.type === "majority-hour") continue;
      const typed = commandFor(table.game, input);
      await this.type(typed, ({ interactionId }, answer) => {
        const sentAt = SnowflakeUtil.timestampFrom(interactionId ?? "");
        this.moves.push({ input, userId: typed.userId, sentAt, answer });
      });
    }
  }

  private async whisper(userId: string): Promise<void> {
    const table = await this.table();
    const chat = table && chatOptions(table, userId)[0]?.value;
    if (!table || chat === undefined) return;
    const words = `whisper${this.whispers.length}end`;
    const whisper = { words, userId, chat, after: table.game.logLength, confirmed: false };
    this.whispers.push(whisper);
    await this.type({ userId, place: DM, command: "say", options: { message: words, chat } }, (_, answer) => {
      whisper.confirmed ||= answer === "confirmed";
    });
  }

  /** Types a command again for as long as the bot is offline or does not answer. */
  async type(
    { userId, place, command, options }: TypedCommand,
    onSent?: (outcome: Outcome, answer: Move["answer"]) => void,
  ): Promise<Outcome> {
    const { discord } = this.arena;
    for (let attempt = 1; ; attempt++) {
      const outcome = await discord.command(
        userId,
        place === DM ? discord.dmChannelId(userId) : place,
        command,
        options,
      );
      const answer = answerIn(outcome);
      if (outcome.interactionId) {
        this.interactionIds.push(outcome.interactionId);
        onSent?.(outcome, answer);
      }
      const worthRepeating = outcome.interactionId
        ? answer === "unknown" && attempt < 3
        : outcome.refused?.includes("offline");
      if (!worthRepeating || attempt === TRIES) return outcome;
      await sleep(300);
    }
  }
}
