import type { Theme } from "../themes/index.js";

/** The few words in which one tradition of the game differs from another. */
export interface Dialect {
  forum: boolean;
  /** As a noun. */
  attack: string;
  anAttack: string;
  lynch: string;
  aLynch: string;
  /** As a verb. */
  toLynch: string;
  lynched: string;
  /** Where it must be told from any other death. */
  votedOut: string;
}

const TABLE: Dialect = {
  forum: false,
  attack: "attack",
  anAttack: "an attack",
  lynch: "lynch",
  aLynch: "a lynch",
  toLynch: "lynch",
  lynched: "lynched",
  votedOut: "lynched",
};

const FORUM: Dialect = {
  forum: true,
  attack: "kill",
  anAttack: "a kill",
  lynch: "elimination",
  aLynch: "an elimination",
  toLynch: "eliminate",
  lynched: "eliminated",
  votedOut: "eliminated by vote",
};

/** A theme that is won as forum games are speaks as forums do. Scenario files match on the other themes' words. */
export function dialectOf({ settings }: Theme): Dialect {
  return settings.win === "last-side" ? FORUM : TABLE;
}

/** For one of the bot's own fixed sentences, never for a host's text. */
export function inDialect(theme: Theme, sentence: string): string {
  if (!dialectOf(theme).forum) return sentence;
  return sentence
    .replace(/\b([Aa]) lynch\b/g, "$1n elimination")
    .replace(/\blynche([sd])\b/g, "eliminate$1")
    .replace(/\blynch\b/g, "elimination");
}
