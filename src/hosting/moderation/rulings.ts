import { createHash } from "node:crypto";
import { type GameEvent, type Ruling, type Seat, step, subjectOf } from "../../engine/index.js";
import { abilityName, chatName, escapeText, rulingText } from "../../wording/index.js";
import { type Named, Refused } from "../basics/index.js";
import type { Change, Game, Table, Writing } from "../game/index.js";
import { addWriting, labelsOf, noteForTheEnd, resultsOfNight, voiceOf, writtenIn } from "../game/index.js";
import { applyInput } from "../play/index.js";

type Traced = Extract<GameEvent, { type: "trace" }>;

/** Secret: what the held night would come to, with the rulings that stand. */
function heldTraces({ game: { state, held }, theme }: Table): Traced[] {
  const stepped = state && held && step(theme, state, held.input);
  return stepped && "events" in stepped ? stepped.events.filter((event) => event.type === "trace") : [];
}

/** Secret: the orders that the held night would carry out, by whoever carries them out. */
export function cancellableOrders(table: Table): Named<Ruling>[] {
  const labels = labelsOf(table.game);
  const traces = heldTraces(table);
  const options = traces.flatMap(({ what, by, ability, target }): Named<Ruling> | [] => {
    if (what !== "ordered" || by === undefined || ability === undefined) return [];
    if (traces.some((it) => it.what === "cancelled" && it.by === by && it.ability === ability)) return [];
    const aim = typeof target === "number" ? ` on ${labels[target]}` : "";
    const value: Ruling = { type: "cancel", seat: by, ability };
    return { value, label: `${labels[by]}: ${abilityName(table.theme, ability)}${aim}`, token: subjectOf(value) };
  });
  return [...new Map(options.map((option) => [option.token, option])).values()];
}

export function cancelOrder(change: Change, token: string | undefined): void {
  const ruling = cancellableOrders(change).find((option) => option.token === token)?.value;
  if (ruling?.type !== "cancel") throw new Refused("That order no longer stands.");
  noteForTheEnd(change, `cancelled an order of ${voiceOf(change).name(ruling.seat)}`);
  applyInput(change, { type: "rule", ruling });
}

/** Keeps a host's words for the dawn of the held night. */
export function keepForDawn(change: Change, seat: Seat, wording: string, authorId: string): string {
  const { game } = change;
  if (!resultsForDawn(game).some((it) => it.seat === seat && it.wording === wording))
    addWriting(game, { kind: "result", seat, night: game.state?.phase.number, wording, authorId });
  return `**${voiceOf(change).name(seat)}** gets this at dawn. \`/host review\` can take it back, and \`now:True\` sends a note at once.`;
}

export function resultsForDawn(game: Game): ReturnType<typeof resultsOfNight> {
  return game.state?.phase.kind === "night" ? resultsOfNight(game, game.state.phase.number) : [];
}

/** Secret: all that hosts have decided for the coming dawn, a line each. */
export function rulingLines(table: Table): string[] {
  const { game } = table;
  const voice = voiceOf(table);
  return [
    ...(game.state?.rulings ?? []).map((ruling) => `- ${rulingText(voice, ruling)}.`),
    ...resultsForDawn(game).map(
      ({ seat, wording }) => `- ${voice.name(seat)} is told: “${escapeText(wording.replaceAll("\n", " "))}”`,
    ),
  ];
}

/** Secret. A token does not go by position, so that an old menu cannot take back the wrong thing. */
export function standingRulings(table: Table): Named<Ruling | Writing>[] {
  const { game, theme } = table;
  const labels = labelsOf(game);
  const labelOf = (ruling: Ruling): string => {
    if ("seats" in ruling) {
      const chat = chatName(theme, ruling.chat, writtenIn(table));
      return `${ruling.type === "admit" ? "Into" : "Out of"} ${chat}: ${ruling.seats.map((seat) => labels[seat]).join(", ")}`;
    }
    if (ruling.type === "cancel") return `Cancelling ${labels[ruling.seat]}'s ${abilityName(theme, ruling.ability)}`;
    return `${labels[ruling.seat]}'s ${ruling.type === "kill" ? "death" : "new role"}`;
  };
  return [
    ...(game.state?.rulings ?? []).map((value) => ({ value, label: labelOf(value), token: digest(subjectOf(value)) })),
    ...resultsForDawn(game).map((value) => ({
      value,
      label: `To ${labels[value.seat]}: ${value.wording.replaceAll("\n", " ")}`,
      token: digest(`${value.seat} ${value.wording}`),
    })),
  ];
}

export function takeBackRuling(change: Change, token: string | undefined): void {
  const { game } = change;
  const taken = standingRulings(change).find((option) => option.token === token)?.value;
  if (!taken) throw new Refused("That is no longer waiting for dawn.");
  if ("wording" in taken) {
    game.writings = game.writings.filter((writing) => writing !== taken);
    return;
  }
  const who = ("seats" in taken ? taken.seats : [taken.seat]).map(voiceOf(change).name).join(", ");
  noteForTheEnd(change, `took back a ruling on ${who} before dawn`);
  applyInput(change, { type: "unrule", ruling: taken });
}

/** A menu's value has 100 characters. */
function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
