import { byId, inspected, type Result, roleOf, type Seat, splitTeam } from "../../engine/index.js";
import { chanceOfFitting, guiltBy, HINT, hasAbility, hasOrderOfKind, visits } from "./evidence.js";
import type { Hearsay } from "./hearsay.js";
import { type Dealt, isHostile, type Lore } from "./lore.js";
import type { OwnView } from "./policy.js";

/** One player, going through their results. */
export interface Reader {
  lore: Lore;
  view: OwnView;
  hearsay: Hearsay;
  /** From -1, surely with the town, to 1, surely against it. */
  note(seat: Seat, guilt: number): void;
}

type Reading = (reader: Reader, found: Result) => void;

/** For a result that says something of its target alone. */
function ofTarget(guiltOf: (reader: Reader, found: Result) => number): Reading {
  return (reader, found) => {
    const guilt = typeof found.target === "number" ? guiltOf(reader, found) : 0;
    if (guilt !== 0) reader.note(Number(found.target), guilt);
  };
}

function byCast(chanceFor: (lore: Lore, found: Result, seat: Dealt) => number | boolean): Reading {
  return ofTarget(({ lore }, found) => guiltBy(lore, (seat) => Number(chanceFor(lore, found, seat))));
}

function seatsIn({ result }: Result): Seat[] {
  return Array.isArray(result) ? result.filter((entry) => typeof entry === "number") : [];
}

function namesIn({ result }: Result): string[] {
  return (Array.isArray(result) ? result : [result]).filter((entry) => typeof entry === "string");
}

function diedThen({ hearsay }: Reader, { phase }: Result, seat: Result["target"]): boolean {
  return typeof seat === "number" && hearsay.killedOn.get(seat) === phase.number;
}

const byLooks = byCast(({ theme }, found, { written }) => namesIn(found).includes(inspected(theme, { role: written })));
const pointsAtNobody: Reading = () => undefined;

const READINGS: Record<Result["kind"], Reading> = {
  reading: ofTarget(({ lore }, { result }) => (lore.innocent.includes(String(result)) ? -1 : 1)),
  identity: ofTarget(({ lore }, { result }) => (isHostile(lore.theme, splitTeam(String(result))[1] ?? "") ? 1 : -1)),
  role: readRole,
  shortlist: byLooks,
  whether: byCast((lore, { who = {}, result }, seat) => {
    const chance = chanceOfFitting(lore, who, seat);
    return result ? chance : 1 - chance;
  }),
  compared: readComparisons,
  suspects: readSuspects,
  visited: ofTarget((reader, found) => Number(seatsIn(found).some((seat) => diedThen(reader, found, seat)))),
  visitors: (reader, found) => {
    const visitors = diedThen(reader, found, found.target) ? seatsIn(found) : [];
    for (const visitor of visitors) reader.note(visitor, 1 / visitors.length);
  },
  "has-visited": byCast((_, { result }, seat) => (visits(seat) ? 0.5 : !result)),
  "visit-kinds": byCast((_, found, seat) => namesIn(found).every((kind) => hasOrderOfKind(seat, kind))),
  "visit-abilities": byCast((_, found, seat) => namesIn(found).every((id) => hasAbility(seat, id))),
  acts: ofTarget((_, { result }) => (result ? HINT : -1)),
  tag: ofTarget(({ lore }, { result, tag = "" }) => (result !== true ? 0 : marksTheHostile(lore, tag) ? HINT : -HINT)),
  "notice-who": ({ lore, note }, found) => {
    const guilt = guiltBy(lore, (seat) => Number(hasAbility(seat, found.ability)));
    for (const user of seatsIn(found)) note(user, guilt);
  },
  "no-result": pointsAtNobody,
  absent: pointsAtNobody,
  abilities: pointsAtNobody,
  "was-visited": pointsAtNobody,
  weapon: pointsAtNobody,
  worked: pointsAtNobody,
  "visitor-roles": pointsAtNobody,
  "visitor-kinds": pointsAtNobody,
  "visited-roles": pointsAtNobody,
  "notice-that": pointsAtNobody,
  "notice-as": pointsAtNobody,
  "notice-text": pointsAtNobody,
};

export function readResults(reader: Reader): void {
  for (const found of reader.view.self.results) READINGS[found.kind](reader, found);
}

/** A role that was asked for may be another that looks the same. One that was recognized is what it is. */
function readRole(reader: Reader, found: Result): void {
  const { theme, inspections } = reader.lore;
  const { ability, target, result } = found;
  if (typeof target !== "number" || typeof result !== "string") return;
  if (inspections.includes(ability)) byLooks(reader, found);
  else reader.note(target, isHostile(theme, roleOf(theme, { role: result }).team) ? 1 : -1);
}

/** The comparisons make two camps. One known team tells which is the town; failing that, the larger is likelier. */
function readComparisons({ lore, view, note }: Reader, found: Result): void {
  const chain = view.self.results.filter(({ kind }) => kind === "compared");
  if (found !== chain.at(-1)) return;
  let camp = 1;
  const camps = chain.map(({ target, result }) => {
    if (result === "different") camp = -camp;
    return { seat: Number(target), camp };
  });
  const [anchored] = camps.flatMap(({ seat, camp: its }) => {
    const team = view.seats[seat]?.team;
    return team === undefined ? [] : [byId(lore.theme.teams, team).kind === "town" ? -its : its];
  });
  const lead = camps.reduce((total, it) => total + it.camp, 0);
  const guiltOfFirst = anchored ?? (Math.abs(lead) > 1 ? -Math.sign(lead) * HINT : 0);
  if (guiltOfFirst !== 0) for (const { seat, camp: its } of camps) note(seat, its * guiltOfFirst);
}

/** The suspicion is shared among those whose team is not known, unless a known one accounts for it. */
function readSuspects({ lore, view, note }: Reader, found: Result): void {
  const guilt = guiltBy(lore, (seat) => chanceOfFitting(lore, found.who ?? {}, seat));
  const teams = seatsIn(found).map((seat) => ({ seat, team: view.seats[seat]?.team }));
  if (teams.some(({ team }) => team !== undefined && isHostile(lore.theme, team) === guilt > 0)) return;
  const open = teams.filter(({ team }) => team === undefined);
  for (const { seat } of open) note(seat, open.length === 1 ? guilt : (guilt * HINT * 2) / open.length);
}

function marksTheHostile({ dealt }: Lore, tag: string): boolean {
  const hostileShare = (roles: Dealt[]): number => roles.filter(({ hostile }) => hostile).length / roles.length;
  return hostileShare(dealt.filter(({ role }) => role.tags.includes(tag))) > hostileShare(dealt);
}
