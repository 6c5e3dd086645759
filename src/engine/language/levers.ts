/** What a seat's special order names. */
export type SpecialOrder = "player" | "words" | "both" | "nothing";

/** A change that a host makes by hand. Every number is a seat. */
export type Lever =
  | { type: "kill"; seat: number }
  | { type: "recast"; seat: number; role: string; team: string }
  | { type: "admit" | "dismiss"; chat: string; seats: number[] }
  /** Without `takes`, the seat loses its special order. */
  | { type: "equip"; seat: number; takes?: SpecialOrder };

/** What a host has decided for the coming dawn. A `cancel` names whoever carries the order out. */
export type Ruling = Lever | { type: "cancel"; seat: number; ability: string };

export type HostInput =
  | Lever
  | { type: "rule" | "unrule"; ruling: Ruling }
  /** `team` is given if the winners are just that team. */
  | { type: "end"; winners: number[]; team?: string };
