import { drawOne } from "../engine/index.js";
import { escapeText } from "./voice.js";

/** Picks a variant by public text alone, and fills in the names. */
export type Narrate = (variants: readonly string[], label: string, named?: string) => string;

export function narrator(draw: string): Narrate {
  return (variants, label, named = "") =>
    variants.length === 0 ? "" : escapeText(drawOne(draw, label, variants)).replaceAll("{names}", () => named);
}

export function retold(wording: string, named: string): string {
  return escapeText(wording).replace(/\{names\}/gi, () => named || "nobody");
}
