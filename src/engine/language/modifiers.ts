import type { Ability, TargetRule } from "./abilities.js";
import type { Availability, Condition } from "./conditions.js";
import type { Effect } from "./effects.js";
import type { Passive } from "./passives.js";

/** "N" stands for the number in the modifier's name: `n-shot` is written `2-shot`. */
export type Numbered = number | "N";

export interface Schedule {
  parity?: Availability["parity"];
  from?: Numbered;
  until?: Numbered;
}

/** What an ability must be for a modifier to apply to it. */
export type Fit =
  /** Ordered for the night: by night, or by day for nightfall. */
  | "nightly"
  /** Ordered afresh each time, so not a lasting order. */
  | "repeated"
  | "names-player"
  | "visits"
  /** It names one player, and does nothing that needs other orders. */
  | "works-alone";

export type AbilityChanges = Partial<
  Pick<Ability, "cooldown" | "unblockable" | "undeflectable" | "free" | "compulsive" | "personal">
> &
  Partial<Pick<TargetRule, "self" | "notNamed">> & {
    /** All must hold. */
    fits?: Fit[];
    /** Ids of abilities that it leaves alone. */
    except?: string[];
    uses?: Numbered;
    nights?: Schedule;
    /** It becomes an instant order for the day. */
    byDay?: boolean;
    /** These three are added to what the ability has. */
    requires?: Condition;
    fails?: Condition[];
    effects?: Effect[];
  };

export interface PassiveChanges {
  /** Only passives of these types. A trigger counts here only if a visit or an attack sets it off. */
  types?: Passive["type"][];
  uses?: Numbered;
  nights?: Schedule;
  if?: Condition;
}

/** A named wrapper for any role that it would change. */
export interface ModifierRules {
  id: string;
  abilities?: AbilityChanges;
  passives?: PassiveChanges;
  adds?: { abilities?: Ability[]; passives?: Passive[] };
  /** The roles' orders become one, on one target. */
  combines?: boolean;
}
