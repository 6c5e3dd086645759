/** What the engine needs to know of a theme. Everything here is data: the engine knows no id. */
export interface Ruleset {
  teams: TeamRules[];
  roles: RoleRules[];
  chats: ChatRules[];
}

export interface Settings {
  firstPhase: "day" | "night";
  lynch: "plurality" | "hammer" | "majority";
  tie: "nobody" | "random";
  noLynchVote: "off" | "majority" | "half";
  idleSelfVote: boolean;
  teamKill: "unanimous" | "no-dissent" | "plurality";
  win: "parity" | "wipeout";
  revealLynched: Reveal;
  revealKilled: Reveal;
  announceDetective: boolean;
  openCast: boolean;
  finalTally: "raw" | "weighted";
  stalemateCycles: number;
}

export type Reveal = "none" | "team" | "role";

export interface TeamRules {
  id: string;
  /** A `mafia` team has a chat under the team's id. Each member of a `solo` team plays alone. */
  kind: "town" | "mafia" | "solo";
  /** What an investigation says of a member, if not the team's id. */
  reads?: string;
  /** Wins when one member is left with one townsperson. */
  winsLastPair: boolean;
  /** Decided together, by the `teamKill` setting. */
  abilities: Ability[];
}

export interface RoleRules {
  id: string;
  team: string;
  /** Other teams that the role can be dealt to, as `role@team`. */
  alsoTeams: string[];
  abilities: Ability[];
  passives: Passive[];
}

export interface ChatRules {
  id: string;
  roles: string[];
}

export interface Ability {
  id: string;
  when: Schedule;
  target: TargetRule;
  effects: Effect[];
  /** How often in a game it may be ordered. */
  uses?: number;
  final: boolean;
  optional: boolean;
}

export interface Schedule {
  phase: "day" | "night" | "any";
  parity?: "odd" | "even";
  from?: number;
  until?: number;
}

export interface TargetRule {
  kind: "player" | "role";
  self: boolean;
  status: "living" | "dead" | "any";
  /** The only ids that may be named. */
  among?: string[];
  repeat: "allowed" | "not-twice" | "never";
}

/** An order is rolled once, so effects of one order with the same chance work or fail together. */
export type Effect = { chance?: number; on?: "target" | "self" } & (
  | { type: "attack"; ignoresProtection: boolean; announced: boolean }
  | { type: "protect" }
  | { type: "guard" }
  | { type: "block" }
  | { type: "frame"; reads: string }
  | { type: "silence" }
  | { type: "double-vote" }
  | { type: "add-weight"; weight: number }
  | { type: "defend" }
  | { type: "investigate"; trueTeam: boolean }
  | { type: "identify"; only?: string[] }
  | { type: "track" }
  | { type: "watch"; learns: "whether" | "abilities" | "visitors" }
  | { type: "sense" }
);

export type Passive =
  | { type: "reads-as"; reads: string }
  | { type: "knows-team"; team: string }
  | { type: "estranged" }
  | { type: "uncounted" }
  | { type: "named-when-lynched" }
  | { type: "extra-life"; lives: number; silences: boolean }
  | { type: "survives-lynch"; times: number }
  | { type: "bodyguard"; role: string }
  | { type: "immune" }
  | { type: "retaliates"; when: "attacked" | "killed"; against: "one" | "all" }
  | { type: "vote-weight"; weight: number }
  | { type: "vote-chance"; chance: number }
  | { type: "breaks-ties" }
  | { type: "must-vote-teammate"; penalty: number }
  | { type: "wins-if-lynched"; endsGame: boolean }
  | { type: "dies-with"; role: string };

export type EffectOf<T extends Effect["type"]> = Extract<Effect, { type: T }>;
export type PassiveOf<T extends Passive["type"]> = Extract<Passive, { type: T }>;
