import type { Cause } from "../../engine/index.js";
import type { Theme } from "../../themes/index.js";
import {
  abilityName,
  capitalized,
  escapeText,
  placeName,
  teamName,
  weaponName,
  withArticle,
  withThe,
} from "../voice.js";

/** How somebody died, as a sentence to them or about them. */
export function causeText(theme: Theme, { kind, killers = "", item = "", place }: Cause, who: "you" | "they"): string {
  const where = place === undefined ? "" : placeName(theme, place);
  const [They, them] = who === "you" ? ["You", "you"] : ["They", "them"];
  switch (kind) {
    case "team":
      return `${capitalized(withThe(teamName(theme, killers)))} killed ${them}.`;
    case "item":
      return `${capitalized(itemText(theme, item))} killed ${them}.`;
    case "attack":
      return `Someone acting alone killed ${them}.`;
    case "sacrifice":
      return `${They} took an attack that was meant for someone else.`;
    case "last-stand":
      return `${They} fell while saving ${where} from ${weaponName(theme)}.`;
    case "patrol":
      return `A patrol on ${where} caught ${them}.`;
    case "weapon":
      return `${capitalized(weaponName(theme))} destroyed ${where} with ${them} on it.`;
    case "power":
      return `A power that no protection stops killed ${them}.`;
    case "link":
      return `${They} could not outlive another player.`;
  }
}

export function itemText(theme: Theme, item: string): string {
  return withArticle(escapeText(abilityName(theme, item)));
}
