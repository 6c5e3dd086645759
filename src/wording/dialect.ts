import { saysEliminate, type Theme } from "../themes/index.js";

interface VoteWords {
  /** As a noun. */
  lynch: string;
  aLynch: string;
  /** As a verb. */
  toLynch: string;
  lynched: string;
  /** Where it must be told from any other death. */
  votedOut: string;
  /** Finishes "Bob …", of someone who outlives the vote. */
  spared: string;
  /** The command that votes for nobody. */
  noVote: "nolynch" | "noelim";
}

/** The few words in which one tradition of the game differs from another. */
export interface Dialect extends VoteWords {
  forum: boolean;
  /** As a noun. */
  attack: string;
  anAttack: string;
}

const LYNCH: VoteWords = {
  lynch: "lynch",
  aLynch: "a lynch",
  toLynch: "lynch",
  lynched: "lynched",
  votedOut: "lynched",
  spared: "was lynched, and survived",
  noVote: "nolynch",
};

const ELIMINATE: VoteWords = {
  lynch: "elimination",
  aLynch: "an elimination",
  toLynch: "eliminate",
  lynched: "eliminated",
  votedOut: "eliminated by vote",
  spared: "was voted out, but was spared",
  noVote: "noelim",
};

const TABLE = { forum: false, attack: "attack", anAttack: "an attack" };
const FORUM = { forum: true, attack: "kill", anAttack: "a kill" };

/** A theme that is won as forum games are speaks as forums do. Scenario files match on the other themes' words. */
export function dialectOf(theme: Theme): Dialect {
  return { ...(theme.settings.win === "last-side" ? FORUM : TABLE), ...(saysEliminate(theme) ? ELIMINATE : LYNCH) };
}

/** For one of the bot's own fixed sentences, never for a host's text. */
export function inDialect(theme: Theme, sentence: string): string {
  if (!saysEliminate(theme)) return sentence;
  return sentence
    .replace("/nolynch", "/noelim")
    .replace(/\b([Aa]) lynch\b/g, "$1n elimination")
    .replace(/\blynche([sd])\b/g, "eliminate$1")
    .replace(/\blynch\b/g, "elimination");
}
