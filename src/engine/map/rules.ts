import type { Who } from "../ruleset.js";

export interface MapRules {
  places: PlaceRules[];
  /** A weapon that destroys places, and the team that has it. */
  weapon?: { team: string };
}

export interface PlaceRules {
  id: string;
  effects: PlaceEffect[];
}

export type PlaceEffect =
  | { type: "mutes"; voters: Who }
  | { type: "doubles"; voters: Who }
  | { type: "patrol"; against: Who; chance: number }
  | { type: "foils"; ability: string; user: Who; target: Who }
  | { type: "no-blockade" }
  | { type: "indestructible" }
  | { type: "never-drawn" };

export type MapEffect = { type: "strike" } | { type: "station" } | { type: "shield-place" } | Search;

export interface Search {
  type: "search";
  /** The chance that finding the weapon destroys it. */
  destroys: number;
  /** The same, while two who share the search are alive. */
  destroysTogether?: number;
}

export type MapPassive =
  | { type: "blockades" }
  | { type: "lifts-blockade" }
  | { type: "runs-blockades" }
  | { type: "evacuates"; from: "here" | "anywhere" }
  | { type: "travels-with"; role: string }
  | { type: "saves-place" }
  | { type: "rescues" }
  | { type: "watches-place"; place: string }
  | { type: "sees-blockades" };
