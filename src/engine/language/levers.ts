/** What a seat's special order names. */
export type SpecialOrder = "player" | "words" | "both" | "nothing";

/** A change that a host makes by hand. Every number is a seat. */
export type Lever =
  | { type: "kill"; seat: number }
  | { type: "recast"; seat: number; role: string; team: string }
  | { type: "admit" | "dismiss"; chat: string; seats: number[] }
  /** The card's words stay outside the engine. Without `takes`, the seat is left with no special order. */
  | { type: "card"; seat: number; takes?: SpecialOrder };

/** What a host has decided for the coming dawn. A `cancel` names whoever carries the order out. */
export type Ruling = Exclude<Lever, { type: "card" }> | { type: "cancel"; seat: number; ability: string };

export type HostInput =
  | Lever
  | { type: "rule" | "unrule"; ruling: Ruling }
  /** `team` is given if the winners are just that team. */
  | { type: "end"; winners: number[]; team?: string };
