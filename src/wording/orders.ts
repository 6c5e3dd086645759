import type { AbilityView, Aim, Result, View } from "../engine/index.js";
import { counted, listOf } from "../themes/index.js";
import { scheduleText } from "./abilities.js";
import { definitionOf, selfOf } from "./cards.js";
import { boldAbility, names, phaseName, readingName, roleName, targetName, type Voice } from "./voice.js";

/** "**Kill** on Bob, carried out by Cy". */
export function orderText(voice: Voice, ability: string, { target, carrier, as }: Aim): string {
  const copied = as === undefined ? "" : ` as ${roleName(voice.theme, as)}`;
  const carried = carrier === undefined ? "" : `, carried out by ${voice.name(carrier)}`;
  return `${boldAbility(voice.theme, ability)}${copied} on ${targetName(voice, target)}${carried}`;
}

export function confirmOrder(voice: Voice, view: View, abilityId: string): string {
  const ability = selfOf(view).abilities.find(({ id }) => id === abilityId);
  const when = view.phase.kind === "night" ? "tonight" : "today";
  if (!ability?.order) return `You have no ${boldAbility(voice.theme, abilityId)} order ${when}.`;
  const change = ability.final ? "It cannot be changed." : "You can change or withdraw it until the deadline.";
  const order = orderText(voice, abilityId, ability.order);
  if (ability.source !== "team") return `Your order for ${when}: ${order}. ${change}`;
  return [`Your pick for ${when}: ${order}.`, agreement(view, ability), change].filter(Boolean).join(" ");
}

function agreement(view: View, { id, order }: AbilityView): string {
  const { team, allyPicks } = selfOf(view);
  const picks = allyPicks.filter(({ ability }) => ability === id);
  if (picks.some(({ target }) => target !== order?.target)) {
    return view.settings.teamKill === "plurality"
      ? "Your team is split; the most named wins."
      : "Your team is split, so as things stand nothing will happen.";
  }
  const waiting = (view.chats.find((chat) => chat.id === team)?.members.length ?? 1) - 1 - picks.length;
  return view.settings.teamKill === "unanimous" && waiting > 0
    ? `It still needs ${counted(waiting, "teammate")} to pick the same.`
    : "";
}

export function standing(voice: Voice, view: View): string[] {
  const self = selfOf(view);
  if (view.outcome) return ["The game is over."];
  if (!view.seats[self.seat]?.hasVoice) return ["You are out of the game."];
  const lines = [
    ...(view.phase.kind === "day" ? [voteLine(voice, view)] : []),
    ...(self.silenced ? [SILENCED] : []),
    ...self.abilities.map((ability) => abilityLine(voice, view, ability)),
    ...self.allyPicks.map((pick) => `${voice.name(pick.by)} picks ${orderText(voice, pick.ability, pick)}.`),
  ];
  return lines.length > 0 ? lines : ["You have nothing to do tonight."];
}

export const SILENCED =
  "You have been silenced: your vote will show in the tally today, but will not count. Vote all the same.";

function voteLine(voice: Voice, view: View): string {
  const wagon = view.tally.wagons.find(({ voters }) => voters.includes(selfOf(view).seat));
  return wagon ? `You are voting for ${targetName(voice, wagon.target)}.` : "You have not voted yet.";
}

function abilityLine(
  voice: Voice,
  view: View,
  { id, order, unavailable, usesLeft, targets, copies }: AbilityView,
): string {
  const name = boldAbility(voice.theme, id);
  if (order) return `Your order: ${orderText(voice, id, order)}.`;
  if (unavailable?.reason === "used-up") return `${name}: used up.`;
  if (unavailable?.reason === "wrong-time")
    return `${name}: not now (${scheduleText(definitionOf(voice.theme, selfOf(view), id).when)}).`;
  if (unavailable) return `${name}: not open to you yet.`;
  if (targets.length === 0 && !copies?.length) return `${name}: there is no target for it now.`;
  return `${name}: ready, and no order given${usesLeft === undefined ? "" : ` (${counted(usesLeft, "use")} left)`}.`;
}

export function pastResults(voice: Voice, view: View): string[] {
  return selfOf(view).results.map((result) => resultText(voice, result));
}

export function resultText(voice: Voice, result: Result): string {
  return `${phaseName(result.phase)}, ${orderText(voice, result.ability, result)}: ${finding(voice, result)}.`;
}

function finding(voice: Voice, { kind, result, as, target }: Result): string {
  const { theme } = voice;
  const list = Array.isArray(result) ? result : [];
  const seats = list.filter((entry) => typeof entry === "number");
  switch (kind) {
    case "no-result":
      return "no result";
    case "absent":
      return `${targetName(voice, as ?? target)} is dead or was not dealt`;
    case "reading":
      return `they read as **${readingName(theme, String(result))}**`;
    case "role":
      return result ? `they are **${roleName(theme, String(result))}**` : "they are nobody you are looking for";
    case "visited":
      return `they visited ${names(voice, seats) || "nobody"}`;
    case "visitors":
      return seats.length > 0 ? `they were visited by ${names(voice, seats)}` : "nobody else visited them";
    case "abilities":
      return list.length > 0
        ? `they were the target of ${listOf(list.map((id) => boldAbility(theme, String(id))))}`
        : "nothing else was aimed at them";
    case "was-visited":
      return result ? "**yes**, someone else visited them" : "**no**, nobody else visited them";
    case "acts":
      return result ? "**yes**, they have a night order to give" : "**no**, they have no night order to give";
  }
}
