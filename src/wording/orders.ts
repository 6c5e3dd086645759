import {
  type Ability,
  type AbilityView,
  type Aim,
  type Effect,
  type GameEvent,
  hasEffect,
  mayPost,
  type Refusal,
  type Seat,
  type View,
} from "../engine/index.js";
import { counted, type Theme } from "../themes/index.js";
import { commandFor, definitionOf, isAlone, selfOf } from "./cards.js";
import { dialectOf } from "./dialect.js";
import { positionLine, weaponLine } from "./map.js";
import { YOU } from "./powers/telling.js";
import { occasionText } from "./powers/triggers.js";
import { walletLine } from "./shop.js";
import { teamDecisions } from "./team-decisions.js";
import { isPlainKill } from "./team-kill.js";
import { calledName } from "./theme-facts.js";
import { uncastWarning } from "./uncast.js";
import {
  boldAbility,
  capitalized,
  oneLine,
  placeName,
  roleName,
  targetName,
  teamName,
  type Voice,
  voiceFor,
  weaponName,
  withThe,
} from "./voice.js";

function carriedText(voice: Voice, { carrier }: Aim): string {
  return carrier === undefined ? "" : `, carried out by ${voice.name(carrier)}`;
}

function targetsText(voice: Voice, { target, second }: Aim): string {
  return [target, second].flatMap((named) => (named === undefined ? [] : targetName(voice, named))).join(" and ");
}

/** "**Kill** on Bob, carried out by Cy". */
export function orderText(voice: Voice, ability: string, aim: Aim): string {
  const copied = aim.as === undefined ? "" : ` as ${roleName(voice.theme, aim.as)}`;
  const targets = targetsText(voice, aim);
  const message = aim.text === undefined ? "" : `, saying “${oneLine(aim.text)}”`;
  return `${boldAbility(voice.theme, ability)}${copied}${targets && ` on ${targets}`}${message}${carriedText(voice, aim)}`;
}

/** "Bob for **Kill**, carried out by Cy". */
export function pickText(voice: Voice, ability: string, aim: Aim): string {
  if (aim.target === undefined || aim.as !== undefined || aim.text !== undefined) return orderText(voice, ability, aim);
  return `${targetsText(voice, aim)} for ${boldAbility(voice.theme, ability)}${carriedText(voice, aim)}`;
}

/** A teammate's part in a shared order. */
export function pickLine(voice: Voice, pick: { by: Seat; ability: string } & Aim): string {
  const { theme } = voice;
  const { by, ability, target } = pick;
  const deed = target === undefined ? undefined : weaponDeed(theme, ability);
  if (isTeamKill(theme, ability)) return `${voice.name(by)} wants to kill ${victimText(voice, pick)}.`;
  return `${voice.name(by)} ${deed ? `${deed.verb}s ${deed.rest} ${targetsText(voice, pick)}` : `picks ${pickText(voice, ability, pick)}`}.`;
}

/** An order of this id is a team's plain kill wherever it comes up. */
function isTeamKill(theme: Theme, abilityId: string): boolean {
  const shared = theme.teams.flatMap(({ abilities }) => abilities.filter(({ id }) => id === abilityId));
  return shared.length > 0 && shared.every(isPlainKill);
}

function victimText(voice: Voice, aim: Aim): string {
  return `${targetsText(voice, aim)}${aim.carrier === undefined ? "" : `, with ${voice.name(aim.carrier)} as the killer`}`;
}

/** What one of the orders of the weapon's team does with it. */
function weaponDeed(theme: Theme, abilityId: string): { verb: string; rest: string } | undefined {
  const team = theme.teams.find(({ id }) => id === theme.map?.weapon?.team);
  const ability = team?.abilities.find(({ id }) => id === abilityId);
  if (ability && hasEffect(ability, "strike")) return { verb: "aim", rest: `${weaponName(theme)} at` };
  return ability && hasEffect(ability, "station") ? { verb: "send", rest: `${weaponName(theme)} to` } : undefined;
}

/** A strike is the one order that can fall on its own maker by name. */
export function strikesSelf(theme: Theme, view: View, abilityId: string, target: Aim["target"]): boolean {
  const place = view.map?.heading ?? view.map?.here;
  return place !== undefined && target === place && hasEffect(definitionOf(theme, selfOf(view), abilityId), "strike");
}

function ownPeril({ theme }: Voice, view: View, abilityId: string, { target }: Aim): string {
  if (!strikesSelf(theme, view, abilityId, target)) return "";
  const place = placeName(theme, String(target));
  const peril =
    view.phase.kind === "day"
      ? `**Warning: as things stand, you will be on ${place} yourself tonight.**`
      : `**Warning: you are on ${place} yourself,** and cannot leave before it fires.`;
  return `${peril} If it is destroyed, you will die with it.`;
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
  swap: "swap",
  empower: "empower",
  visit: "visit",
  search: "search",
  "shield-place": "shield",
};

function verbOf(theme: Theme, effect: Effect): string | undefined {
  if (effect.type === "attack" && dialectOf(theme).forum) return "try to kill";
  if (effect.type !== "ask") return VERBS[effect.type];
  return effect.about === "visits" ? "track" : effect.about === "visitors" ? "watch" : "investigate";
}

/** "Tonight you will protect Bob." */
function intention(voice: Voice, view: View, { id, source, ahead }: AbilityView, order: Aim): string {
  const { theme } = voice;
  if (ahead) return `Sent ahead for Night ${ahead.number}: ${orderText(voice, id, order)}.`;
  const deed = source === "team" && view.settings.teamKill !== "latest" && weaponDeed(theme, id);
  if (deed) return `You ${deed.verb} ${deed.rest} ${targetsText(voice, order)}.`;
  if (source === "team" && isTeamKill(theme, id)) {
    const when = view.phase.kind === "night" ? "Tonight" : "At dusk";
    if (isAlone(view)) return `${when} you will try to kill ${targetsText(voice, order)}.`;
    const whose = view.settings.teamKill === "latest" ? `${when} your team will try` : "You want";
    return `${whose} to kill ${victimText(voice, order)}.`;
  }
  if (source === "team")
    return view.settings.teamKill === "latest"
      ? `Your team's order is ${orderText(voice, id, order)}.`
      : `You pick ${pickText(voice, id, order)}.`;
  const ability = definitionOf(theme, selfOf(view), id);
  const { timing } = ability;
  const when =
    timing === "eliminated" || timing === "death"
      ? `${capitalized(occasionText(theme, timing, YOU))},`
      : view.phase.kind === "night"
        ? "Tonight"
        : timing === "nightfall"
          ? "At nightfall"
          : "At dusk";
  const own: Voice = { ...voice, name: (seat) => (seat === selfOf(view).seat ? "yourself" : voice.name(seat)) };
  return `${when} you will ${deedText(own, ability, source, order)}.`;
}

function deedText(
  voice: Voice,
  { id, effects, combinedWith = [] }: Ability,
  source: AbilityView["source"],
  order: Aim,
): string {
  const { theme } = voice;
  const { target, second } = order;
  const [only, another] = effects;
  const parts = combinedWith.map((part) => `, together with ${boldAbility(theme, part.id)}`).join("");
  const general = `use ${orderText(voice, id, order)}${parts}`;
  if (!only || another || parts || target === undefined || only.on === "self" || calledName(theme, id)) return general;
  if (only.type === "join") return `join ${withThe(teamName(theme, String(target)))}`;
  if (only.type === "redirect" && second !== undefined)
    return `redirect ${targetName(voice, target)} to ${voice.name(second)}`;
  const verb = verbOf(theme, only);
  return verb && source === "role" ? `${verb} ${targetsText(voice, order)}` : general;
}

export function confirmOrder(given: Voice, view: View, abilityId: string): string {
  const voice = voiceFor(given, selfOf(view).role);
  const ability = selfOf(view).abilities.find(({ id }) => id === abilityId);
  const when = view.phase.kind === "night" ? "tonight" : "today";
  if (ability?.timing === "instant") return `Your ${boldAbility(voice.theme, abilityId)} order has been carried out.`;
  if (!ability?.order) return `You have no ${boldAbility(voice.theme, abilityId)} order ${when}.`;
  return [
    intention(voice, view, ability, ability.order),
    ownPeril(voice, view, abilityId, ability.order),
    uncastWarning(voice.theme, view, ability),
    ...(ability.ahead ? [termsAhead(voice, view, ability)] : terms(voice, view, ability)),
  ]
    .filter(Boolean)
    .join(" ");
}

function terms({ theme }: Voice, view: View, ability: AbilityView): (string | false)[] {
  return [
    ability.source === "team" && agreement(theme, view, ability),
    ability.final
      ? "It cannot be changed."
      : ability.timing === "lasting"
        ? "It stands until it is used, and you can change or withdraw it at any time."
        : "You can change or withdraw it until the deadline.",
  ];
}

function termsAhead({ theme }: Voice, view: View, { id, source }: AbilityView): string {
  const until = definitionOf(theme, selfOf(view), id).final ? "nightfall, but not after" : "the night ends";
  const team = source === "team" ? " Your team hears of it only at nightfall." : "";
  return `You can change or withdraw it until ${until}.${team}`;
}

function agreement(theme: Theme, view: View, { id }: AbilityView): string {
  if (isAlone(view)) return "";
  if (view.settings.teamKill === "latest") return "It stands unless one of you sends another.";
  const decision = teamDecisions(theme, view).find(({ ability }) => ability === id);
  if (!decision) return "";
  const { accord, picks, undecided, compulsory } = decision;
  if (accord === "split")
    return `Your team is split, so as things stand ${compulsory ? "the lot will choose" : "nothing will happen"}.`;
  if (picks.length > 1) return "Your team is split; the most named wins.";
  return accord === "short" && !compulsory
    ? `It still needs ${counted(undecided.length, "teammate")} to pick the same.`
    : "";
}

/** What a player has ordered and can still do. It does not repeat the `news` that they get with it. */
export function standing(given: Voice, view: View, news: readonly GameEvent[] = []): string[] {
  const self = selfOf(view);
  const voice = voiceFor(given, self.role);
  if (view.outcome) return ["The game is over."];
  const seat = view.seats[self.seat];
  if (!seat?.maySpeak)
    return [seat?.posts ? "You are dead. You may still post, but not vote." : "You are out of the game."];
  const orders = [
    ...(view.phase.kind === "day" ? [voteLine(voice, view)] : []),
    ...(mayPost(seat) ? [] : ["You cannot post today, but you can still vote with the **Vote** button."]),
    ...(self.silenced ? [SILENCED] : []),
    ...self.abilities.flatMap((ability) => abilityLine(voice, view, ability) || []),
    ...self.allyPicks.map((pick) => pickLine(voice, pick)),
    ...new Set(
      [...self.abilities.map(({ id, order }) => ({ ability: id, ...order })), ...self.allyPicks].flatMap(
        (pick) => ownPeril(voice, view, pick.ability, pick) || [],
      ),
    ),
  ];
  const heard = (type: GameEvent["type"]): boolean => news.some((event) => event.type === type);
  const hasMeans = self.wallet?.inventory.length || (self.wallet?.credits && !heard("paid"));
  return [
    heard("arrived") && view.phase.kind === "night" ? "" : positionLine(voice.theme, view),
    view.map?.weapon?.at ? weaponLine(voice.theme, view) : "",
    hasMeans ? walletLine(voice.theme, view) : "",
    ...(orders.length > 0 ? orders : ["You have nothing to do tonight."]),
  ].filter(Boolean);
}

export const SILENCED =
  "You have been silenced: your vote will show in the tally today, but will not count. Vote all the same.";

function voteLine(voice: Voice, view: View): string {
  const wagon = view.tally.wagons.find(({ voters }) => voters.includes(selfOf(view).seat));
  return wagon ? `You are voting for ${targetName(voice, wagon.target)}.` : "You have not voted yet.";
}

/** A player would expect to act in these cases, so they are told why not. */
const EXCUSES: Partial<Record<Refusal["reason"], string>> = {
  "once-a-day": "has been used today",
  "cooling-down": "has to wait, because you gave an order too recently",
  "nobody-to-reach": "has nobody to reach now",
};

/** Empty for an ability whose time it is not. */
function abilityLine(voice: Voice, view: View, ability: AbilityView): string {
  const { theme } = voice;
  const { id, order, unavailable, usesLeft, targets } = ability;
  const name = boldAbility(theme, id);
  if (order) return intention(voice, view, ability, order);
  if (unavailable) return EXCUSES[unavailable.reason] ? `${name} ${EXCUSES[unavailable.reason]}.` : "";
  if (targets.length === 0 && ability.takes !== "none")
    return ability.optional ? "" : `${name} has no target that you could name now.`;
  const left = usesLeft === undefined ? "" : ` (${counted(usesLeft, "use")} left)`;
  const when = ability.timing === "lasting" ? "" : view.phase.kind === "night" ? " tonight" : " today";
  const can = ability.ahead ? `send ${name} ahead for tonight` : `use ${name}${when}`;
  return `You can ${can}${left}. Type ${commandFor(theme, selfOf(view), definitionOf(theme, selfOf(view), id))}.${forewarning(theme, view, ability)}`;
}

function forewarning(theme: Theme, view: View, { id, targets }: AbilityView): string {
  const own = targets.find((target) => strikesSelf(theme, view, id, target));
  return own === undefined ? "" : ` If you name ${placeName(theme, String(own))}, you will die with it.`;
}

/** For a reader who has their card before them, which still lists these. */
export function spentLines(given: Voice, view: View): string[] {
  const { role, abilities } = selfOf(view);
  const { theme } = voiceFor(given, role);
  return abilities
    .filter(({ order, unavailable }) => !order && unavailable?.reason === "used-up")
    .map(({ id }) => `${boldAbility(theme, id)} is used up.`);
}
