import { draw, drawOne, shuffled } from "./chance.js";
import { copyOf, copyOfState, type PlayerCopier } from "./copy.js";
import type { GameEvent, PrivateNews, PublicNews, Stepped, Trace, TraceKind } from "./events.js";
import { playerAt } from "./lookup.js";
import type { Ruleset } from "./ruleset.js";
import type { GameState, Marks, Player, Seat } from "./state.js";
import type { BlowStruck, Gamble } from "./story/facts.js";

const EVERYONE = { to: "everyone" } as const;
const HOSTS = { to: "hosts" } as const;

/**
 * One step in the making: a shallow copy of the state and the events so far. Its fields are replaced, never
 * altered in place, which keeps the old state intact without copying the parts that stay the same.
 */
export class Turn {
  readonly state: GameState;
  /** For the chronicle, which is written when the step ends. */
  readonly blows: BlowStruck[] = [];
  readonly strikes: { by: Seat; place: string }[] = [];
  readonly gambles: Gamble[] = [];
  private readonly events: GameEvent[] = [];

  constructor(
    readonly rules: Ruleset,
    before: GameState,
    private readonly copyPlayer: PlayerCopier = copyOf,
  ) {
    this.state = copyOfState(before);
  }

  player(seat: Seat): Player {
    return playerAt(this.state, seat);
  }

  update(seat: Seat, changes: Partial<Player>): void {
    this.put(Object.assign(this.copyPlayer(this.player(seat)), changes));
  }

  replace(player: Player): void {
    this.put(this.copyPlayer(player));
  }

  forget(seat: Seat, ...fields: (keyof Player)[]): void {
    const kept = Object.entries(this.player(seat)).filter(([field]) => !fields.includes(field as keyof Player));
    this.replace(Object.fromEntries(kept) as unknown as Player);
  }

  learn(seat: Seat, facts: NonNullable<Player["learned"]>): void {
    if (facts.length > 0) this.update(seat, { learned: [...(this.player(seat).learned ?? []), ...facts] });
  }

  mark(seat: Seat, marks: Marks): void {
    this.update(seat, { marks: copyOf(this.player(seat).marks ?? {}, marks) });
  }

  announce(news: PublicNews): void {
    this.events.push(Object.assign({ audience: EVERYONE }, news));
  }

  tell(seat: Seat, news: PrivateNews): void {
    this.events.push(Object.assign({ audience: { to: "seat", seat } as const }, news));
  }

  tellChat(chat: string, news: PrivateNews): void {
    this.events.push(Object.assign({ audience: { to: "chat", chat } as const }, news));
  }

  trace(what: TraceKind, details: Omit<Trace, "type" | "what">): void {
    this.events.push(Object.assign({ audience: HOSTS, type: "trace" as const, what }, details));
  }

  roll(label: string): number {
    return draw(this.state.seed, this.inPhase(label));
  }

  pick<T>(label: string, options: readonly T[]): T {
    return drawOne(this.state.seed, this.inPhase(label), options);
  }

  shuffle<T>(label: string, items: readonly T[]): T[] {
    return shuffled(this.state.seed, this.inPhase(label), items);
  }

  done(): Stepped {
    return { state: this.state, events: this.events };
  }

  private put(player: Player): void {
    const players = this.state.players.slice();
    players[player.seat] = player;
    this.state.players = players;
  }

  private inPhase(label: string): string {
    return `${this.state.phase.kind} ${this.state.phase.number} ${label}`;
  }
}
