import { escapeText, mapFacts, phaseName } from "../wording/index.js";
import type { Hosting } from "./context.js";
import type { Table } from "./game.js";
import { illustrated } from "./illustrations.js";
import { seatOf, viewOf, voiceOf } from "./people.js";
import type { Post } from "./post.js";
import { Refused } from "./refused.js";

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
