const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/** HTML or SVG that is safe to use as it is. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template whose values stay text, in an element or a quoted attribute, unless they are `Markup` already. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, at) => part + sourceOf(values[at])).join(""));
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === "string") return content.replace(/[&<>"']/g, (mark) => ENTITIES[mark] ?? "");
  if (typeof content === "number") return String(Math.round(content * 100) / 100);
  return content ? content.map(sourceOf).join("") : "";
}
