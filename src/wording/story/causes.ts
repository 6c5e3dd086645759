import type { Cause } from "../../engine/index.js";
import type { Theme } from "../../themes/index.js";
import { abilityName, escapeText, placeName, teamName, weaponName, withArticle, withThe } from "../voice.js";

/** Finishes "They …" and "You …". */
export function causeText(theme: Theme, { kind, killers = "", item = "", place }: Cause): string {
  const where = place === undefined ? "" : placeName(theme, place);
  switch (kind) {
    case "team":
      return `were killed by ${withThe(teamName(theme, killers))}`;
    case "item":
      return `were killed by ${itemText(theme, item)}`;
    case "attack":
      return "were killed by a lone attacker";
    case "sacrifice":
      return "took an attack that was meant for someone else";
    case "last-stand":
      return `fell while saving ${where} from ${weaponName(theme)}`;
    case "patrol":
      return `were caught by a patrol on ${where}`;
    case "weapon":
      return `were on ${where} when it was destroyed`;
    case "power":
      return "were killed by a power that no protection stops";
    case "link":
      return "could not outlive another player";
  }
}

export function itemText(theme: Theme, item: string): string {
  return withArticle(escapeText(abilityName(theme, item)));
}
