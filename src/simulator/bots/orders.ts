import {
  type Ability,
  type AbilityView,
  type Aim,
  abilityOf,
  asAsk,
  byId,
  gathered,
  hasEffect,
  hasPassive,
  type InputOf,
  roleOf,
  type Seat,
  type Target,
} from "../../engine/index.js";
import { agreedAim, NOTE, secondsFor } from "./aims.js";
import type { Opinion } from "./hearsay.js";
import { type Intent, intentOf } from "./intent.js";
import { dealtAs } from "./lore.js";
import type { Mind } from "./mind.js";
import { anyOf, best, type Random } from "./random.js";
import { type Choice, choosePlayer, isWorthGiving } from "./targets.js";

type Act = InputOf<"act">;

export function intentIn({ lore: { theme }, view: { self } }: Mind, id: string): Intent {
  return intentOf(theme, abilityOf(theme, self, id));
}

/** All of a player's orders for the phase, but for the instant ones. */
export function ordersOf(mind: Mind, opinion: Opinion, random: Random): Act[] {
  const { abilities, allyPicks } = mind.view.self;
  const orders: Act[] = [];
  const rivals: Act[] = [];
  const isTeamKill = (id: string): boolean =>
    abilities.some((it) => it.id === id && it.source === "team") && intentIn(mind, id).kills;
  const consider = (ability: AbilityView, victim?: Target): void => {
    const order = orderFor(mind, opinion, ability, random, victim);
    if (order) (ability.oneOrder ? rivals : orders).push(order);
  };
  const dependent: AbilityView[] = [];
  for (const ability of abilities) {
    if (ability.unavailable || ability.timing === "instant") continue;
    const { purpose } = intentIn(mind, ability.id);
    if (purpose === "disguise" || purpose === "bind") dependent.push(ability);
    else consider(ability);
  }
  for (const ability of dependent)
    consider(ability, [...orders, ...allyPicks].find((pick) => isTeamKill(pick.ability))?.target);
  const urgency = ({ ability }: Act): number => {
    const { reaps, kills } = intentIn(mind, ability);
    return (reaps ? 2 : kills ? 1 : 0) + random();
  };
  const only = rivals.length > 1 ? best(rivals, urgency) : rivals[0];
  return only ? [...orders, only] : orders;
}

export function orderFor(
  mind: Mind,
  opinion: Opinion,
  ability: AbilityView,
  random: Random,
  victim?: Target,
): Act | undefined {
  const { lore, view } = mind;
  const { self } = view;
  // A lasting order is thought over again each day.
  const isOpen = !ability.order || (ability.timing === "lasting" && view.phase.kind === "day");
  if (ability.unavailable || !isOpen) return undefined;
  const copy = ability.copies && chooseCopy(mind, ability.copies, random);
  const targets = copy?.targets ?? ability.targets;
  const definition = copy?.definition ?? abilityOf(lore.theme, self, ability.id);
  const agreed = self.allyPicks.length > 0 ? agreedAim(ability, self.allyPicks, targets) : undefined;
  const endangers = hasEffect(definition, "strike") && agreed?.target === view.map?.here;
  const choice: Choice = { mind, opinion, ability, intent: intentOf(lore.theme, definition), random, victim };
  const aim = agreed && !endangers ? agreed : chooseAim(choice, targets, definition);
  if (!aim || (ability.order && ability.order.target === aim.target)) return undefined;
  const order: Act = Object.assign({ type: "act" as const, by: self.seat, ability: ability.id }, aim);
  if (copy) order.as = copy.role;
  const carrier = view.settings.teamKill === "latest" ? chooseCarrier(choice) : undefined;
  if (carrier !== undefined && carrier !== self.seat) order.carrier = carrier;
  return order;
}

function chooseAim(choice: Choice, targets: Target[], definition: Ability): Aim | undefined {
  const { ability } = choice;
  const { kind } = definition.target;
  const aim: Aim = {};
  if (kind === "none") {
    if (!isWorthGiving(choice)) return undefined;
  } else {
    aim.target =
      kind === "player" ? chooseFirst(choice, targets, definition) : chooseNamed(choice, targets, definition);
    if (aim.target === undefined) return undefined;
  }
  if (ability.second) {
    // What was meant for the first player goes to the second, so that is an opponent.
    const passesOn = !ability.second.differs || hasEffect(definition, "swap");
    aim.second = choosePlayer(choice, secondsFor(ability, aim.target), passesOn ? "hinder" : undefined);
    if (aim.second === undefined) return undefined;
  }
  if (ability.roles) aim.as = chooseRole(choice, ability.roles);
  if (ability.takesText) aim.text = NOTE;
  return aim;
}

function chooseFirst(choice: Choice, targets: Target[], definition: Ability): Seat | undefined {
  return choosePlayer(choice, targets, hasEffect(definition, "swap") ? "help" : undefined);
}

/** A gift is by choice an investigation, and a victim is made to look like one of the town's opponents. */
function chooseRole({ mind: { lore }, intent, random }: Choice, roles: string[]): string | undefined {
  return best(roles, (id) => {
    const { informs, hostile } = dealtAs(lore.theme, id);
    if (intent.purpose !== "disguise") return (informs ? 0.5 : 0) + random();
    return Number(hostile) + Number(lore.dealt.some(({ role }) => role.bare === id)) / 2 + random() / 2;
  });
}

/** Whoever is hardest to stop or see, is least suspected, and loses no order of their own by it. */
function chooseCarrier({ mind: { lore, view }, opinion, ability, random }: Choice): Seat | undefined {
  return best(ability.carriers ?? [], (seat) => {
    const { role } = view.seats[seat] ?? {};
    if (role === undefined) return 0;
    const isSuited = hasPassive(lore.theme, { role }, "strong") || hasPassive(lore.theme, { role }, "unseen");
    const isBusy = view.settings.multitasking === "off" && roleOf(lore.theme, { role }).abilities.length > 0;
    return (isSuited ? 2 : 0) - (isBusy ? 2 : 0) - Math.min(1, Math.max(0, opinion.suspicion[seat] ?? 0)) + random();
  });
}

/** Copies a role that could still be there, and by choice one that investigates. */
function chooseCopy(
  { lore, view }: Mind,
  copies: NonNullable<AbilityView["copies"]>,
  random: Random,
): { role: string; targets: Target[]; definition: Ability } | undefined {
  const options = gathered(copies, ({ role, targets }) => {
    const definition = byId(lore.theme.roles, role).abilities.find(({ copyable }) => copyable);
    return definition ? [{ role, targets, definition }] : [];
  });
  const isThere = (id: string): boolean =>
    lore.dealt.some(({ role }) => role.ids.includes(id)) &&
    !view.self.results.some(({ kind, as }) => kind === "absent" && as === id);
  const readsSides = ({ effects }: Ability): boolean =>
    effects.map(asAsk).some((ask) => ask?.about === "reading" || ask?.about === "team");
  return best(options, ({ role, definition }) => (isThere(role) ? 2 : 0) + Number(readsSides(definition)) + random());
}

/** A place, a role or a team. */
function chooseNamed({ mind, ability, random }: Choice, targets: Target[], definition: Ability): Target | undefined {
  const { map, self } = mind.view;
  const here = map?.here;
  if (hasEffect(definition, "shield-place") && here !== undefined && targets.includes(here)) return here;
  const safe = hasEffect(definition, "strike") ? targets.filter((target) => target !== here) : targets;
  const untried = safe.filter((name) => !self.results.some((it) => it.ability === ability.id && it.target === name));
  return anyOf(untried, random) ?? anyOf(safe, random);
}
