import type { Ability } from "../ruleset.js";

export interface ShopRules {
  items: Item[];
  rewards: Reward[];
}

/** An item with effects is an order that can be given once for each one owned. */
export interface Item extends Ability {
  price: number;
  stopsAttack: boolean;
}

/** What a lynch pays. */
export interface Reward {
  /** The lynched player's team is one of these. */
  teams: string[];
  to: "voters" | "others";
  credits: number;
}
