import { chatsDueTo, type Fact, isHostile, isPlainRole, kindOf, sum, type Who } from "../../engine/index.js";
import { intentOf } from "./intent.js";
import { type Dealt, dealtAs, type Lore } from "./lore.js";

/** A finding that is too weak to claim. */
export const HINT = 0.12;
/** The chance of what no role card settles. */
const MAYBE = 0.5;

/**
 * What an observation says of a player, given how likely it is of each seat that could be in play: 1 if only the town's
 * opponents could have caused it, -1 if only the town, and otherwise a hint or nothing.
 */
export function guiltBy({ theme, dealt }: Lore, chanceFor: (seat: Dealt) => number): number {
  const shareIn = (seats: Dealt[]): number =>
    sum(seats.filter(({ hostile }) => hostile).map(chanceFor)) / sum(seats.map(chanceFor));
  // With a closed cast, a role may be on another team than its usual one.
  const everySeat = (): Dealt[] =>
    theme.roles.flatMap(({ id, team, alsoTeams }) => [team, ...alsoTeams].map((it) => dealtAs(theme, `${id}@${it}`)));
  const seats = dealt.some((seat) => chanceFor(seat) > 0) ? dealt : everySeat();
  const share = shareIn(seats);
  if (share === 1 || share === 0) return 2 * share - 1;
  const shift = share - seats.filter(({ hostile }) => hostile).length / seats.length;
  return Math.abs(shift) > 0.001 ? Math.sign(shift) * HINT : 0;
}

const FACTS: Record<Fact, (lore: Lore, seat: Dealt) => number> = {
  plain: ({ theme }, { role }) => Number(role.parts.every((part) => isPlainRole(theme, part.role.id))),
  hostile: ({ theme }, { written, team }) => Number(isHostile(theme, { role: written, team })),
  killer: ({ theme }, { abilities }) => (abilities.some((ability) => intentOf(theme, ability).kills) ? MAYBE : 0),
  visiting: (_, seat) => (visits(seat) ? MAYBE : 0),
  "in-chat": (lore, seat) => chanceOfChat(lore, seat, 1),
  "in-company": (lore, seat) => chanceOfChat(lore, seat, MAYBE),
  alive: () => 1,
  ghost: () => 0,
  user: () => 0,
  eliminated: () => 0,
  teammate: () => MAYBE,
  named: () => MAYBE,
  visited: () => MAYBE,
  attacked: () => MAYBE,
  dying: () => MAYBE,
};

/** The chance that a living player with this seat fits. */
export function chanceOfFitting(lore: Lore, who: Who, seat: Dealt): number {
  const { teams, roles, tags, is, anyOf, not } = who;
  const { ids, tags: own } = seat.role;
  if (teams?.includes(seat.team) === false) return 0;
  if (roles?.some((id) => ids.includes(id)) === false || tags?.some((tag) => own.includes(tag)) === false) return 0;
  const passing = who.places ?? who.with ?? who.marked ?? who.markedByUser ?? who.ordered ?? who.seats;
  return (
    (passing === undefined ? 1 : MAYBE) *
    (is ? FACTS[is](lore, seat) : 1) *
    (anyOf ? Math.max(...anyOf.map((one) => chanceOfFitting(lore, one, seat))) : 1) *
    (not ? 1 - chanceOfFitting(lore, not, seat) : 1)
  );
}

function chanceOfChat({ theme, dealt }: Lore, { written, team }: Dealt, ifDue: number): number {
  if (chatsDueTo(theme, { seat: 0, role: written, team, status: "alive" }).length > 0) return ifDue;
  const invites = ({ effects }: Dealt["abilities"][number]): boolean => effects.some(({ type }) => type === "chat");
  return dealt.some(({ abilities }) => abilities.some(invites)) ? HINT : 0;
}

export function visits({ abilities }: Dealt): boolean {
  return abilities.some(({ target, noVisit }) => target.kind === "player" && !noVisit);
}

export function hasOrderOfKind({ abilities }: Dealt, kind: string): boolean {
  return abilities.some((ability) => kindOf(ability) === kind);
}

export function hasAbility({ abilities }: Dealt, id: string): boolean {
  return abilities.some((ability) => ability.id === id || ability.combinedWith?.some((part) => part.id === id));
}
