import { escapeText, mapFacts, phaseName } from "../../wording/index.js";
import type { Hosting, Post } from "../basics/index.js";
import { Refused } from "../basics/index.js";
import type { Table } from "../game/index.js";
import { seatOf, viewOf, voiceOf } from "../game/index.js";
import { illustrated } from "./illustrations.js";

/** A player's own map, in words and as a picture. Anyone else, hosts included, gets the public one. */
export function mapPost(hosting: Hosting, table: Table, userId: string): Promise<Post> {
  if (!table.theme.map) throw new Refused(`${escapeText(table.theme.name)} has no map.`);
  const seat = seatOf(table.game, userId);
  const viewer = seat === undefined ? ({ is: "public" } as const) : ({ is: "seat", seat } as const);
  const view = viewOf(table, viewer);
  return illustrated(hosting, table, {
    title: `The map, ${phaseName(view.phase)}`,
    text: mapFacts(voiceOf(table), view).join("\n"),
    illustration: { map: viewer },
  });
}
