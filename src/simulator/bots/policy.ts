import type { Input, RoleRef, Seat, SelfView, View } from "../../engine/index.js";
import type { Theme } from "../../themes/index.js";
import type { Random } from "./random.js";

export type Move = Exclude<Input, { type: "deadline" | "majority-hour" }>;

/** One seat's view of the game as it stands, or without a seat the public's. Bots see nothing else. */
export type Look = (seat?: Seat) => View;

/** The players of one game. Called once a phase; the caller sends each move, and stops if that ends the phase. */
export type Bots = (look: Look) => Iterable<Move>;

export type Policy = (theme: Theme, random: Random, known: { pool?: RoleRef[] }) => Bots;

export type OwnView = View & { self: SelfView };

export function ownView(look: Look, seat: Seat): OwnView {
  const view = look(seat);
  if (!view.self) throw new Error(`There is no seat ${seat}.`);
  return view as OwnView;
}

export function speakingSeats({ seats }: View): Seat[] {
  return seats.filter(({ maySpeak }) => maySpeak).map(({ seat }) => seat);
}

export function livingSeats({ seats }: View): Seat[] {
  return seats.filter(({ status }) => status === "alive").map(({ seat }) => seat);
}
