import type { Seat } from "../../engine/index.js";
import { type Markup, markup } from "../markup.js";

/** "Day 2" is at `#day-2`. */
export function stepAnchor(label: string): string {
  return label.toLowerCase().replaceAll(" ", "-");
}

export function stepLink(label: string): Markup {
  return markup`<a href="#${stepAnchor(label)}">${label}</a>`;
}

export function playerAnchor(seat: Seat): string {
  return `player-${seat + 1}`;
}
