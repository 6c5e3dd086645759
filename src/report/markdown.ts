import { type Content, type Markup, markup } from "./markup.js";

/** The part of Discord's Markdown that the wording uses. Users' text reaches it with every mark escaped. */
const INLINE = /\\(.)|<seat:(\d+)>|`([^`]+)`|\*\*((?:\\.|[^\\])+?)\*\*|[*_]((?:\\.|[^\\*_])+)[*_]|[^\\<`*_]+|./gsu;

/** Stands for a player in Markdown. Nobody can forge one, because escaped text has no bare `<`. */
export function seatToken(seat: number): string {
  return `<seat:${seat}>`;
}

export type SeatMarkup = (seat: number) => Markup;

export function inlineHtml(text: string, player: SeatMarkup): Content {
  return [...text.matchAll(INLINE)].map(([plain, escaped, seat, code, bold, italic]) => {
    if (seat) return player(Number(seat));
    if (code) return markup`<code>${code}</code>`;
    if (bold) return markup`<strong>${inlineHtml(bold, player)}</strong>`;
    return italic ? markup`<em>${inlineHtml(italic, player)}</em>` : (escaped ?? plain);
  });
}

export function blockHtml(text: string, player: SeatMarkup): Content {
  return text.split(/\n{2,}/).map((paragraph) => {
    const lines = paragraph.split("\n").map((line) => {
      const [mark = ""] = /^-#? /.exec(line) ?? [];
      const kind = { "- ": "item", "-# ": "aside" }[mark] ?? "line";
      return markup`<span class="${kind}">${inlineHtml(line.slice(mark.length), player)}</span>`;
    });
    return markup`<p>${lines}</p>`;
  });
}

/** For a terminal or a picture. */
export function plainText(text: string): string {
  return text
    .replace(/^-# /gm, "")
    .replace(
      INLINE,
      (plain: string, escaped?: string, _seat?: string, code?: string, bold?: string, italic?: string) => {
        const inner = bold ?? italic;
        return escaped ?? code ?? (inner === undefined ? plain : plainText(inner));
      },
    );
}
