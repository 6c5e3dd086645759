import type { Viewer } from "../../engine/index.js";

export interface Button {
  kind: "button";
  id: string;
  label: string;
  style?: "primary" | "danger";
}

export interface Menu {
  kind: "menu";
  id: string;
  placeholder: string;
  options: { label: string; value: string; about?: string }[];
}

export type Control = Button | Menu;

export interface Attachment {
  name: string;
  base64: string;
}

/** A file that is made only when its post goes out, so that no game waits for it and the outbox stays small. */
export type Illustration = { chart: number } | { map: Viewer } | { page: true } | { record: true };

/** One message, in Markdown, without Discord's payload around it. A title is shown as its heading. */
export interface Post {
  title?: string;
  text: string;
  controls?: Control[];
  files?: Attachment[];
  illustration?: Illustration;
  /** Nobody is pinged but these. */
  ping?: { players?: boolean; userIds?: string[]; roleId?: string };
  /** Whose own words it carries, so that erasing them can find it. */
  writtenBy?: string;
}

export const PLAIN_LENGTH = 2000;
export const TITLE_LENGTH = 120;
/** The text that fits in a message beside the longest title and a role's mention. */
export const CARD_LENGTH = 1850;
export const MENU_LENGTH = 25;

export function button(label: string, id: (string | number)[], style?: Button["style"]): Button {
  return { kind: "button", id: id.join(":"), label, style };
}

export function menu(placeholder: string, id: (string | number)[], options: Menu["options"]): Menu {
  return { kind: "menu", id: id.join(":"), placeholder, options };
}

export function chunks<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/** Joins the parts that are present with blank lines; a list becomes one paragraph of lines. */
export function paragraphs(...parts: (string | string[] | false | undefined)[]): string {
  return parts
    .map((part) => (Array.isArray(part) ? part.join("\n") : part))
    .filter(Boolean)
    .join("\n\n");
}

/** Splits a post that is too long for one message. The players' ping goes with the first page, controls with the last. */
export function paginate(post: Post): Post[] {
  const texts = split(post.text, post.title || post.ping?.players ? CARD_LENGTH : PLAIN_LENGTH);
  const userIds = post.ping?.userIds;
  return texts.map((text, page) => ({
    title: post.title && page > 0 ? `${post.title} (continued)` : post.title,
    text,
    writtenBy: post.writtenBy,
    // A person is pinged by whichever page mentions them.
    ping: page === 0 ? post.ping : userIds && { userIds },
    ...(page === texts.length - 1 && { controls: post.controls, files: post.files, illustration: post.illustration }),
  }));
}

function split(text: string, limit: number): string[] {
  const pages: string[] = [];
  let rest = text;
  while (rest.length > limit) {
    const cut = cutPoint(rest.slice(0, limit));
    pages.push(rest.slice(0, cut));
    rest = rest.slice(cut).trimStart();
  }
  return rest === "" && pages.length > 0 ? pages : [...pages, rest];
}

function cutPoint(page: string): number {
  for (const separator of ["\n", ", ", " "]) {
    const at = page.lastIndexOf(separator);
    if (at > page.length / 2) return at + separator.trimEnd().length;
  }
  // Neither half an emoji nor a backslash without the character that it escapes.
  return page.replace(/[\ud800-\udbff]$|(?<!\\)\\(?=(\\\\)*$)/, "").length;
}
