import type { Ability, Availability, Effect, EffectOf } from "../../engine/index.js";
import type { Theme } from "../../themes/index.js";
import { kindOfPlayer, oneFitsText, thirdPerson } from "../conditions.js";
import { soleStatuses } from "../theme-facts.js";

/** Somebody whom a sentence is about. */
export interface Party {
  they: string;
  them: string;
  their: string;
  /** It takes a singular verb. */
  single?: boolean;
}

export const YOU: Party = { they: "you", them: "you", their: "your" };
export const THEY: Party = { they: "they", them: "them", their: "their" };

/** Where an effect stands, as far as its words depend on that. */
export interface Telling {
  theme: Theme;
  phase: Availability["phase"];
  user: Party;
  target: Party;
  /** The order that it belongs to, unless it is a trigger's or a status's. */
  ability?: Pick<Ability, "target" | "timing" | "unblockable">;
  /** Says what a status does. Within a status there is none, so that one which places itself is only named. */
  explain?: (telling: Telling, mark: EffectOf<"mark">, bearer: Party) => Clause;
}

/** A clause in lower case with no full stop, and then any whole sentences that should follow its own. */
export type Clause = string | [clause: string, ...notes: string[]];

/** "they die", or "everyone who visits you dies". */
export function does({ they, single }: Party, verb: string): string {
  return `${they} ${single ? thirdPerson(verb) : verb}`;
}

export function described(noun: string): Party {
  return { they: noun, them: noun, their: `${noun}'s`, single: true };
}

/** "their role", or "the role of everyone who visits you". */
export function owned(party: Party, thing: string): string {
  return party.single ? `the ${thing} of ${party.them}` : `${party.their} ${thing}`;
}

/** Those on whom an effect falls. */
export function partyOf({ theme, user, target }: Telling, { on = "target", among }: Effect): Party {
  const fitting = among ? ` who ${oneFitsText(theme, among)}` : "";
  switch (on) {
    case "target":
      return target;
    case "self":
      return user;
    case "visitors":
      return described(`every other player${fitting && `${fitting} and`} who visits ${user.them}`);
    case "everyone":
      if (!among?.markedByUser) return described(`every other ${kindOfPlayer(theme, among ?? {})}`);
      if (/^ who is \w+ed by you$/.test(fitting)) return described(`everyone whom you have ${fitting.split(" ")[3]}`);
      return described(
        soleStatuses(theme).has(among.markedByUser) ? `whoever${fitting.slice(4)}` : `everyone${fitting}`,
      );
    case "anyone":
      return described(
        `one ${among?.seats ? "" : "random "}${kindOfPlayer(theme, { ...among, is: among?.is === "named" ? undefined : among?.is })}`,
      );
  }
}

export function nowText({ phase }: Telling): string {
  return { night: "that night", day: "that day", any: "in that phase" }[phase];
}

export function lowered(sentence: string): string {
  return sentence.charAt(0).toLowerCase() + sentence.slice(1);
}
