import { counted } from "../../themes/index.js";
import { type Sliced, slicedMap } from "../../workers/index.js";
import { type Content, type Markup, markup } from "../markup.js";
import { stepAnchor } from "./anchors.js";
import type { Chats } from "./chapters.js";
import { bytesOf } from "./detail.js";
import { teaserHtml } from "./secrets.js";
import { type Teller, tamed } from "./teller.js";

/** Enough for the heading of a chat or of a phase in it, besides its name, and for the link to it from a step. */
const HEADING_BYTES = 250;

type Line = Chats["chats"][number]["lines"][number];

/** The private chats, as far as they fit on the page. */
export interface Transcript {
  chats: { name: string; phases: Map<string, Markup[]> }[];
  bytes: number;
  /** The phase in which the room ran out. */
  stopsIn?: string;
  cutShort: boolean;
}

/** All the chats stop at one moment, so that none answers something that another leaves out. */
export function* transcriptOf(teller: Teller, kept: Chats | undefined, room: number): Sliced<Transcript> {
  const chats = (kept?.chats ?? []).map(({ name }) => ({ name: tamed(name), phases: new Map<string, Markup[]>() }));
  const transcript: Transcript = { chats, bytes: 0, cutShort: kept?.cutShort ?? false };
  const lines = chats.flatMap((chat, index) => (kept?.chats[index]?.lines ?? []).map((line) => ({ chat, line })));
  for (const { chat, line } of lines.sort((a, b) => a.line.at - b.line.at)) {
    const html = lineHtml(teller, line);
    const headings = chat.phases.has(line.phase) ? 0 : 2 * (HEADING_BYTES + bytesOf(markup`${chat.name}`));
    const bytes = transcript.bytes + bytesOf(html) + headings;
    if (bytes > room) return { ...transcript, stopsIn: line.phase };
    transcript.bytes = bytes;
    if (headings > 0) chat.phases.set(line.phase, []);
    chat.phases.get(line.phase)?.push(html);
    yield;
  }
  return transcript;
}

function lineHtml(teller: Teller, { name, seat, text }: Line): Markup {
  const writer = markup`<bdi class="who ${seat !== undefined && teller.colourOf(seat)}">${tamed(name)}</bdi>`;
  return markup`<p><b>${writer}${seat === undefined && " (host)"}</b>${writtenHtml(text)}</p>`;
}

/** What a person wrote, with its line breaks. It is set in, so that no line of it can pass for somebody else's. */
export function writtenHtml(text: string): Markup {
  return markup`<span class="written" dir="auto">${text.split("\n").map(tamed).join("\n")}</span>`;
}

export function* chatsHtml({ chats, stopsIn, cutShort }: Transcript): Sliced<Content> {
  if (chats.length === 0) return false;
  const panels = yield* slicedMap(chats, ({ name, phases }, index) => {
    const parts = [...phases].map(
      ([phase, lines]) => markup`<h3 id="${chatAnchor(index, phase)}" tabindex="-1">${phase}</h3>${lines}`,
    );
    const count = counted([...phases.values()].flat().length, "message");
    return (
      parts.length > 0 &&
      markup`<details class="panel chat"><summary><bdi>${name}</bdi> <span class="aside">${count}</span></summary>${parts}</details>`
    );
  });
  return markup`<article id="chats" data-set="chats"><h2 tabindex="-1">The private chats</h2>
<p class="aside lead">This is what the bot could read of them, without pictures or files.
${stopsIn && `The page has no room for all of it, and stops in ${stopsIn}. The button “Read the private chats”, in the game's channel, gives the rest.`}
${cutShort && "They grew too long for the bot to keep, so their last lines are missing."}</p>
${teaserHtml("the chats, which give away the teams")}<div class="spoiler">${panels}</div></article>`;
}

/** From a step to what was said during it. */
export function chatLinksHtml({ chats }: Transcript, phase: string): Content {
  const links = chats.flatMap(({ name, phases }, index) =>
    phases.has(phase) ? markup`<li><a href="#${chatAnchor(index, phase)}"><bdi>${name}</bdi></a></li>` : [],
  );
  return (
    links.length > 0 &&
    markup`<section class="panel spoiler for-screen"><h3>Said in private</h3><ul class="links">${links}</ul></section>`
  );
}

function chatAnchor(index: number, phase: string): string {
  return `chat-${index + 1}-${stepAnchor(phase)}`;
}
