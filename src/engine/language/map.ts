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
  | { type: "watches-place"; place: string; knowsWho?: boolean }
  | { type: "sees-blockades" };
