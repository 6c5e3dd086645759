import {
  type AbilityView,
  type Aim,
  type Effect,
  everyAbility,
  hasEffect,
  type Result,
  type View,
} from "../engine/index.js";
import { counted, listOf, type ThemeAbility } from "../themes/index.js";
import { scheduleText } from "./abilities.js";
import { commandFor, definitionOf, selfOf } from "./cards.js";
import { tagName } from "./conditions.js";
import { positionLine, weaponLine } from "./map.js";
import { walletLine } from "./shop.js";
import {
  boldAbility,
  names,
  phaseName,
  readingName,
  roleName,
  targetName,
  teamName,
  type Voice,
  weaponName,
  withThe,
} from "./voice.js";

function carriedText(voice: Voice, { carrier }: Aim): string {
  return carrier === undefined ? "" : `, carried out by ${voice.name(carrier)}`;
}

/** "**Kill** on Bob, carried out by Cy". */
export function orderText(voice: Voice, ability: string, aim: Aim): string {
  const copied = aim.as === undefined ? "" : ` as ${roleName(voice.theme, aim.as)}`;
  return `${boldAbility(voice.theme, ability)}${copied} on ${targetName(voice, aim.target)}${carriedText(voice, aim)}`;
}

/** "Bob for **Kill**, carried out by Cy". */
export function pickText(voice: Voice, ability: string, aim: Aim): string {
  return `${targetName(voice, aim.target)} for ${boldAbility(voice.theme, ability)}${carriedText(voice, aim)}`;
}

const VERBS: Partial<Record<Effect["type"], string>> = {
  attack: "attack",
  protect: "protect",
  guard: "guard",
  block: "block",
  frame: "frame",
  silence: "silence",
  defend: "defend",
  investigate: "investigate",
  track: "track",
  watch: "watch",
  search: "search",
  "shield-place": "shield",
};

/** "Tonight you will protect Bob." */
function intention(voice: Voice, view: View, { id, source }: AbilityView, order: Aim): string {
  if (source === "team") return `You pick ${pickText(voice, id, order)}.`;
  const [only, another]: Effect[] = definitionOf(voice.theme, selfOf(view), id).effects;
  const verb = only && !another && source === "role" && only.on !== "self" && VERBS[only.type];
  const plainDeed = verb ? `${verb} ${targetName(voice, order.target)}` : `use ${orderText(voice, id, order)}`;
  const deed = only?.type === "join" ? `join ${withThe(teamName(voice.theme, String(order.target)))}` : plainDeed;
  return `${view.phase.kind === "night" ? "Tonight" : "At dusk"} you will ${deed}.`;
}

export function confirmOrder(voice: Voice, view: View, abilityId: string): string {
  const ability = selfOf(view).abilities.find(({ id }) => id === abilityId);
  const when = view.phase.kind === "night" ? "tonight" : "today";
  if (!ability?.order) return `You have no ${boldAbility(voice.theme, abilityId)} order ${when}.`;
  return [
    intention(voice, view, ability, ability.order),
    ability.source === "team" && agreement(view, ability),
    ability.final ? "It cannot be changed." : "You can change or withdraw it until the deadline.",
  ]
    .filter(Boolean)
    .join(" ");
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
  if (!view.seats[self.seat]?.maySpeak) return ["You are out of the game."];
  const orders = [
    ...(view.phase.kind === "day" ? [voteLine(voice, view)] : []),
    ...(self.silenced ? [SILENCED] : []),
    ...self.abilities.map((ability) => abilityLine(voice, view, ability)),
    ...self.allyPicks.map((pick) => `${voice.name(pick.by)} picks ${pickText(voice, pick.ability, pick)}.`),
  ];
  return [
    positionLine(voice.theme, view),
    view.map?.weapon?.at ? weaponLine(voice.theme, view) : "",
    walletLine(voice.theme, view),
    ...(orders.length > 0 ? orders : ["You have nothing to do tonight."]),
  ].filter(Boolean);
}

export const SILENCED =
  "You have been silenced: your vote will show in the tally today, but will not count. Vote all the same.";

function voteLine(voice: Voice, view: View): string {
  const wagon = view.tally.wagons.find(({ voters }) => voters.includes(selfOf(view).seat));
  return wagon ? `You are voting for ${targetName(voice, wagon.target)}.` : "You have not voted yet.";
}

function abilityLine(voice: Voice, view: View, ability: AbilityView): string {
  const { theme } = voice;
  const { id, order, unavailable, usesLeft, targets } = ability;
  const name = boldAbility(theme, id);
  const definition = definitionOf(theme, selfOf(view), id);
  if (order) return intention(voice, view, ability, order);
  if (unavailable?.reason === "used-up") return `${name}: used up.`;
  if (unavailable?.reason === "weapon-destroyed") return `${name}: no longer needed.`;
  if (unavailable && hasEffect(definition, "station")) return `${name}: not now.`;
  if (unavailable?.reason === "wrong-time") return `${name}: not now (${scheduleText(definition.when)}).`;
  if (unavailable) return `${name}: not open to you yet.`;
  if (targets.length === 0) return `${name}: there is no target for it now.`;
  const left = usesLeft === undefined ? "" : ` (${counted(usesLeft, "use")} left)`;
  return `${name}: ready${left}, and no order given. Type ${commandFor(theme, selfOf(view), definition)}.`;
}

export function pastResults(voice: Voice, view: View): string[] {
  return selfOf(view).results.map((result) => resultText(voice, result));
}

export function resultText(voice: Voice, result: Result): string {
  return `${phaseName(result.phase)}, ${orderText(voice, result.ability, result)}: ${finding(voice, result)}.`;
}

function finding(voice: Voice, { ability, kind, result, as, target, tag = "" }: Result): string {
  const { theme } = voice;
  const list = Array.isArray(result) ? result : [];
  const seats = list.filter((entry) => typeof entry === "number");
  switch (kind) {
    case "no-result":
      return "no result";
    case "absent": {
      const seeksDead = everyAbility<ThemeAbility>(theme).some(
        ({ id, target: rule }) => id === ability && rule.kind === "role" && rule.status === "dead",
      );
      return `${targetName(voice, as ?? target)} is ${seeksDead ? "alive" : "dead"} or was not dealt`;
    }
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
    case "tag":
      return `${result ? "**yes**, they are" : "**no**, they are not"} ${tagName(theme, tag)}`;
    case "weapon":
      return result ? `**yes**, ${weaponName(theme)} was there` : `**no**, ${weaponName(theme)} was not there`;
    case "worked":
      return "it worked";
    case "acts":
      return result ? "**yes**, they have a night order to give" : "**no**, they have no night order to give";
  }
}
