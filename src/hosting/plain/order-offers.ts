import { abilityName, escapeText, orderText } from "../../wording/index.js";
import { type Button, button, type Post, paragraphs } from "../basics/index.js";
import { labelsOf, voiceOf } from "../game/index.js";
import { draftId, targetOptions, targetPicker } from "../play/index.js";
import { isComplete, type OrderReading } from "./order-meant.js";

const MOST_OFFERED = 10;

/** Asks which order was meant, with a button for each. `messageId` ties them to the phase of the message. */
export function orderOffer(readings: OrderReading[], messageId: string, namesGames: boolean): Post {
  const shown = readings.slice(0, MOST_OFFERED);
  const [only, another] = shown;
  if (only && !another && only.ability.takes !== "none" && only.aim.target === undefined && !namesGames) {
    const picker = targetPicker(only.table, only.ability);
    return { ...picker, text: paragraphs("I have given no order from this message yet.", picker.text) };
  }
  const described = shown.map((it) => describe(it, namesGames));
  const finals = shown
    .filter(({ ability }) => ability.final)
    .map(({ table, ability }) => abilityName(table.theme, ability.id, ability.role));
  const more = readings.length - shown.length;
  return {
    text: paragraphs(
      only && !another
        ? `Do you want to use ${described[0]}?`
        : ["Which of these do you mean?", ...described.map((line) => `- ${line}`)],
      more > 0 && `${more} more would fit. Write more of the name to see them.`,
      [
        ...[...new Set(finals)].map((name) => `**${escapeText(name)}** cannot be changed or taken back.`),
        "I have given no order from this message yet. Press a button to give it.",
      ],
    ),
    controls: shown.map((it) => offerButton(it, messageId, namesGames)),
  };
}

function describe({ table, ability, aim: { target, second, as, carrier } }: OrderReading, namesGames: boolean): string {
  const order = orderText(voiceOf(table), ability.id, { target, second, as, carrier });
  return namesGames ? `${order} in ${escapeText(table.game.title)}` : order;
}

function offerButton({ table, ability, aim }: OrderReading, messageId: string, namesGames: boolean): Button {
  const { game } = table;
  const names = [
    targetOptions(table, ability.takes).find(({ value }) => value === aim.target)?.label,
    aim.second !== undefined && labelsOf(game)[aim.second],
  ].filter(Boolean);
  const carrier = aim.carrier === undefined ? "" : `, by ${labelsOf(game)[aim.carrier]}`;
  // A button's id has no room for a text, so that is asked for again.
  const isWhole = isComplete({ ability, aim: { ...aim, text: undefined } });
  const order = [abilityName(table.theme, ability.id, ability.role), names.join(" and ")].filter(Boolean).join(": ");
  const label = `${namesGames ? `Game ${game.id} · ` : ""}${order}${carrier}${isWhole ? "" : "…"}`;
  const [gameId = game.id, ...draft] = draftId(table, ability, aim);
  if (isWhole)
    return button(
      label,
      ["plain-order", gameId, messageId, ...draft, aim.carrier ?? ""],
      ability.final ? "danger" : "primary",
    );
  const needsTarget = ability.takes !== "none" && (aim.target === undefined || ability.copies !== undefined);
  return button(label, needsTarget ? ["aim", gameId, ability.id] : ["draft", gameId, ...draft], "primary");
}
