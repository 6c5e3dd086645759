import { counted, type Pasted, setupOf, type Theme } from "../../themes/index.js";
import { describeCast, escapeText } from "../../wording/index.js";
import { paragraphs, quote, Refused } from "../basics/index.js";
import type { Table } from "../game/index.js";
import { setOwnCasts } from "./named-setups.js";

/** A paste is taken whole or not at all, since a cast that lacks a line is another game. */
export function pasteCast(table: Table, { casts, faults, joined }: Pasted): string {
  if (faults.length > 0) {
    throw new Refused(
      paragraphs(
        [
          "I did not understand all of that, so nothing has changed.",
          ...faults.map(({ line, text, problem }) => `- Line ${line}, ${quote(text)}: ${escapeText(problem)}`),
        ],
        understood(table.theme, casts),
      ),
    );
  }
  const empty = casts.findIndex(({ cast }) => cast.length === 0);
  if (empty >= 0) {
    const where = casts.length > 1 ? `cast ${empty + 1}` : "that";
    throw new Refused(`I found no roles in ${where}. List them like this: \`2x Mafia Goon, Cop, 6 VT\`.`);
  }
  setOwnCasts(table, casts);
  const kept = table.game.setup.ownCast && setupOf(table.theme);
  return [
    casts.length > 1
      ? `I read ${casts.length} casts, which are shown below.`
      : `I read ${counted(casts[0]?.cast.length ?? 0, "role")}, which are shown below.`,
    ...joined
      .slice(0, 3)
      .map((text) => `${quote(text)} is one player with all of those roles. A comma between them would part them.`),
    ...(kept ? [`The rules of ${escapeText(kept.name)} stay, until you use \`/setup draw\`.`] : []),
  ].join(" ");
}

function understood(theme: Theme, casts: Pasted["casts"]): string[] {
  const lines = casts.flatMap(({ cast }, at) => {
    const teams = describeCast(theme, cast);
    return casts.length > 1 ? [`${at + 1}. ${teams.join(". ")}`] : teams;
  });
  return lines.length > 0 ? ["This much I did understand:", ...lines] : [];
}
