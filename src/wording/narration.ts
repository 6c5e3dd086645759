import { drawOne } from "../engine/index.js";
import { escapeText } from "./voice.js";

/** Picks a variant by public text alone, and fills in the names. */
export type Narrate = (variants: readonly string[], label: string, named?: string) => string;

export function narrator(draw: string): Narrate {
  return (variants, label, named = "") =>
    variants.length === 0 ? "" : filledIn(drawOne(draw, label, variants), named);
}

/** `named` and `place` are escaped already. */
export function filledIn(story: string, named: string, place = ""): string {
  return escapeText(story).replace(/\{(names|place)\}/g, (_, blank) => (blank === "place" ? place : named));
}

export function retold(wording: string, named: string): string {
  return escapeText(wording).replace(/\{names\}/gi, () => named || "nobody");
}
