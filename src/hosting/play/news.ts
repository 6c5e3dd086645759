import { eventsFor, type GameEvent, type Listener, type Seat } from "../../engine/index.js";
import type { Table } from "../game/index.js";

/**
 * The events of one step, sealed: they come out only through the engine's filter, for a named audience. Whatever
 * posts about a step takes this, so it cannot tell anyone what was not meant for them.
 */
export class News {
  readonly #heardBy: (listener: Listener) => GameEvent[];

  /** The table is as it stands after the step. */
  constructor({ game: { state }, theme }: Table, events: readonly GameEvent[]) {
    this.#heardBy = (listener) => (state ? eventsFor(theme, state, listener, events) : []);
  }

  forEveryone(): GameEvent[] {
    return this.#heardBy({ is: "public" });
  }

  /** What only this seat hears. */
  forSeat(seat: Seat): GameEvent[] {
    return this.#heardBy({ is: "seat", seat }).filter(({ audience }) => audience.to === "seat");
  }

  /** What only this chat hears. */
  forChat(chat: string): GameEvent[] {
    return this.#heardBy({ is: "chat", chat }).filter(({ audience }) => audience.to === "chat");
  }
}
