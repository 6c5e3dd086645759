import type { Seat, SpecialOrder } from "../../engine/index.js";
import { fold } from "../../themes/index.js";
import { escapeText, roleCard } from "../../wording/index.js";
import { type Caller, type Post, paragraphs, Refused } from "../basics/index.js";
import type { CardPart, Change, Game } from "../game/index.js";
import {
  addWriting,
  CARD_PARTS,
  cardWriting,
  markInformed,
  noteForTheEnd,
  playerAt,
  requireLobby,
  seatOf,
  seatView,
  voiceOf,
} from "../game/index.js";
import { sendCard } from "../play/index.js";
import { applyWithHost } from "./levers.js";
import { HOLDS_NIGHTS } from "./seat-levers.js";

export const CARD_LENGTHS: Record<CardPart, number> = { roleName: 50, flavour: 600, notes: 1000, power: 600 };
const LABELS: Record<CardPart, string> = { roleName: "Name", flavour: "Flavour", notes: "Notes", power: "Power" };
const BLANK = "none";

export type CardEdit = Partial<Record<CardPart, string>> & { takes?: SpecialOrder };

/** Secret. With nothing to change, it shows the card. */
export function writeCard(change: Change, host: Caller, seat: Seat, edit: CardEdit): Post {
  const { game } = change;
  if (game.status !== "running") return planCard(change, host, seat, edit);
  const name = voiceOf(change).name(seat);
  const wasByHand = game.state?.byHand;
  const changed = keepWords(game, host, seat, edit);
  if (changed) {
    const takes = cardWriting(game, seat, "power")?.takes;
    const { userId, leftServer } = playerAt(game, seat);
    noteForTheEnd(change, `rewrote ${name}'s card${takes ? ", with a special order" : ""}`);
    if (!leftServer) change.tell(userId, { text: `A host has changed your card in <#${game.channelId}>.` });
    applyWithHost(change, { type: "card", seat, ...(takes && { takes }) });
    sendCard(change, seat);
  }
  const { title, text } = roleCard(voiceOf(change), seatView(change, seat));
  return {
    text: paragraphs(
      changed
        ? `**${name}** gets this card now. \`/host undo\` takes it back.`
        : `This is **${name}**'s card, unchanged.`,
      !wasByHand && game.state?.byHand && HOLDS_NIGHTS,
      `**${title}**\n${text}`,
    ),
  };
}

function planCard(change: Change, host: Caller, seat: Seat, edit: CardEdit): Post {
  const { game } = change;
  requireLobby(game);
  if (seatOf(game, host.userId) !== undefined)
    throw new Refused(
      "Whoever reads or writes a card cannot play. `/leave` the game first, or leave it to another host.",
    );
  keepWords(game, host, seat, edit);
  markInformed(game, host.userId);
  const lines = CARD_PARTS.flatMap((part) => {
    const wording = cardWriting(game, seat, part)?.wording;
    return wording ? `**${LABELS[part]}:** ${escapeText(wording)}` : [];
  });
  const name = voiceOf(change).name(seat);
  const isAssigned = game.setup.assigned.some(({ userId }) => userId === playerAt(game, seat).userId);
  return {
    text: paragraphs(
      lines.length > 0
        ? [`At the start, **${name}**'s card will have this:`, ...lines]
        : `No host has written on **${name}**'s card.`,
      lines.length > 0 &&
        !isAssigned &&
        "Their role will be drawn by lot, unless you hand one out with `/setup assign`.",
      cardWriting(game, seat, "power") && "Each night will wait for a host without a seat.",
      "-# You cannot play in this game.",
    ),
  };
}

/** Says whether anything is new. */
function keepWords(game: Game, host: Caller, seat: Seat, edit: CardEdit): boolean {
  const whose = game.state ? { seat } : { userId: playerAt(game, seat).userId };
  const kept = game.writings.length;
  for (const kind of CARD_PARTS) {
    const old = cardWriting(game, seat, kind);
    const wording = tidied(kind, edit[kind]) ?? old?.wording ?? "";
    if (kind === "power" && edit.takes && !wording)
      throw new Refused("`takes:` is about a special order. Add `power:`, which says what that order does.");
    const takes = kind === "power" && wording ? (edit.takes ?? old?.takes ?? "player") : undefined;
    if (wording !== (old?.wording ?? "") || takes !== old?.takes)
      addWriting(game, { kind, ...whose, wording, takes, authorId: host.userId });
  }
  return game.writings.length > kept;
}

function tidied(part: CardPart, typed: string | undefined): string | undefined {
  if (typed === undefined) return undefined;
  if (/^\s*\p{L}+\s*$/u.test(typed) && fold(typed) === BLANK) return "";
  // Discord's box for an option has one line.
  const lines = typed.split(/\\n|[\r\n]+/).map((line) => line.replace(/\s+/g, " ").trim());
  const wording = lines.filter(Boolean).join(part === "notes" ? "\n" : " ");
  if (wording === "") throw new Refused(`“${LABELS[part]}” is empty. To take it off the card, write \`${BLANK}\`.`);
  return wording;
}
