import type { GameEvent, GameState } from "../../engine/index.js";
import { RULES_VERSION } from "../../engine/index.js";
import type { Queries } from "../../store/index.js";
import type { Theme } from "../../themes/index.js";
import type { Caller, Hosting } from "../basics/index.js";
import { CARD_LENGTH, type Post, paginate, Refused } from "../basics/index.js";
import { windDaylight } from "./activity.js";
import { type Game, isOver, type Table, tableFor } from "./game.js";
import type { LogInput } from "./game-log.js";
import { lockGame, writeGame } from "./game-row.js";
import { noteName } from "./labels.js";
import { type Destination, laneOf, PRIORITY, type Task } from "./tasks.js";
import { wakeTime } from "./wake-time.js";

const REMEMBERED_INTERACTIONS = 40;

interface Entry {
  sequence: number;
  input: LogInput;
  events: GameEvent[];
  stateBefore?: GameState;
  checkpoint?: GameState;
  /** For an input that was sent before this change. */
  origin?: { at: number; actorId?: string };
}

/** One transaction on one locked game: the new state, its log entries and its outbox rows are stored together. */
export class Change implements Table {
  private readonly tasks: { task: Task; priority: number; dueAt: number }[] = [];
  private readonly entries: Entry[] = [];
  private readonly storedState?: GameState;
  /** The channel's latest post, while more lines can be added to it. */
  private openLines?: Post;

  constructor(
    readonly tx: Queries,
    readonly game: Game,
    private readonly storedTheme: Theme,
    readonly now: number,
    readonly caller?: Caller,
    readonly readsPosts = false,
  ) {
    this.storedState = game.state;
  }

  /** Follows the named setup, which a change to a lobby may choose. */
  get theme(): Theme {
    return tableFor(this.game, this.storedTheme).theme;
  }

  queue(task: Task, priority: number = PRIORITY.announcement, dueAt: number = this.now): void {
    this.tasks.push({ task, priority, dueAt });
  }

  send(destination: Destination, post: Post, priority: number): void {
    if (destination.to === "channel") this.openLines = undefined;
    const sequence = this.entries.at(-1)?.sequence;
    for (const page of paginate(post)) this.queue({ kind: "post", destination, post: page, sequence }, priority);
  }

  announce(post: Post, priority: number = PRIORITY.announcement): void {
    this.send({ to: "channel" }, post, priority);
  }

  /** Lines that follow each other share a post, since a channel takes only about one post a second. */
  announceLine(text: string): void {
    if (this.openLines && this.openLines.text.length + text.length < CARD_LENGTH) {
      this.openLines.text += `\n${text}`;
      return;
    }
    this.announce({ text });
    const task = this.tasks.at(-1)?.task;
    if (task?.kind === "post") this.openLines = task.post;
  }

  tell(userId: string, post: Post, priority: number = PRIORITY.result): void {
    if (this.game.players.some((player) => player.isBot && player.userId === userId)) return;
    this.send({ to: "user", userId }, post, priority);
  }

  /** Hosts may be playing, so this carries no secret. A key makes it a warning that is given only once. */
  tellHosts(text: string, key?: string): void {
    if (key !== undefined && this.game.noticeKeys.includes(key)) return;
    if (key !== undefined) this.game.noticeKeys.push(key);
    for (const hostId of this.game.hostIds)
      this.tell(hostId, { text: `Your game in <#${this.game.channelId}>: ${text}` });
  }

  record(entry: Omit<Entry, "sequence">): void {
    // Without it, nothing after an upgrade of the rules could be replayed.
    const checkpoint = this.game.rulesVersion === RULES_VERSION ? undefined : this.storedState;
    this.game.rulesVersion = RULES_VERSION;
    this.entries.push({ ...entry, checkpoint, sequence: this.game.logLength++ });
  }

  get hasTasks(): boolean {
    return this.tasks.length > 0;
  }

  async save(wasOver: boolean): Promise<void> {
    const { tx, game } = this;
    windDaylight(game, this.now);
    const at = this.caller?.sentAt ?? this.now;
    await writeGame(tx, game, {
      wakeAt: wakeTime(game),
      endedAt: isOver(game) && !wasOver ? at : undefined,
      storedState: this.storedState,
      log: this.entries.map(({ origin, ...entry }) => ({
        ...entry,
        at: origin?.at ?? at,
        actorId: origin ? origin.actorId : this.caller?.userId,
        rulesVersion: RULES_VERSION,
      })),
      outbox: this.tasks.map((queued) => ({ ...queued, lane: laneOf(game, queued.task) })),
    });
  }
}

export class NoSuchGame extends Refused {}

/** Locks the game, lets `work` change it, and commits. If `work` throws, nothing has happened. */
export async function changeGame<T>(
  hosting: Hosting,
  which: number | { channelId: string },
  caller: Caller | undefined,
  work: (change: Change) => T | Promise<T>,
): Promise<T> {
  const { result, hasTasks } = await hosting.db.$transaction(async (tx) => {
    const game = await lockGame(tx, which);
    if (!game) throw new NoSuchGame("That game no longer exists.");
    const wasOver = isOver(game);
    const theme = await hosting.themes.load(game.themeId, tx);
    const change = new Change(tx, game, theme, hosting.now(), caller, hosting.readsPosts);
    if (caller) noteInteraction(game, caller);
    const result = await work(change);
    await change.save(wasOver);
    return { result, hasTasks: change.hasTasks };
  });
  if (hasTasks) hosting.onOutbox();
  return result;
}

/** Changes several games, each by itself. One that throws is logged, and the others go on. */
export async function changeEachGame(
  hosting: Hosting,
  games: { id: number }[],
  work: (change: Change) => void | Promise<void>,
): Promise<void> {
  for (const { id } of games) {
    await changeGame(hosting, id, undefined, work).catch((error: unknown) => {
      hosting.log.error({ err: error, game: id }, "Could not change a game");
    });
  }
}

function noteInteraction(game: Game, caller: Caller): void {
  if (game.handledIds.includes(caller.interactionId)) throw new Refused("That has been done already.");
  game.handledIds = [...game.handledIds, caller.interactionId].slice(-REMEMBERED_INTERACTIONS);
  game.lastActivityAt = caller.sentAt;
  if (caller.member?.guildId === game.guildId && !isOver(game)) noteName(game, caller);
}
