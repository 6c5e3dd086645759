// A second, literal reading of "Interference" in docs/standard.md, which shares nothing with the engine.
// An order is { by, ability, targets, to }, where `to` is a redirect's second player.

const RANKS = { commute: 1, empower: 2, swap: 3, block: 4, jail: 5, abduct: 5, rolestop: 6 };
const ONE_WAY = ["redirect", "deflect", "attract"];
const isMove = ({ ability }) => ability === "swap" || ONE_WAY.includes(ability);
const interferes = (order) => order.ability in RANKS || isMove(order);

// Below, `done` is a settled order that took effect, and `at` its targets then.
const empowers = (done, order) => done.ability === "empower" && done.at[0] === order.by;
const blocks = (done, order) => ["block", "jail", "abduct"].includes(done.ability) && done.at[0] === order.by;
const fails = (done, at) =>
  done.ability === "commute"
    ? at.includes(done.by)
    : ["rolestop", "abduct"].includes(done.ability) && at.includes(done.at[0]);
const swapped = (seat, { at: [one, other] }) => (seat === one ? other : seat === other ? one : seat);

function moved(done, before, order, at) {
  const viaSwaps = (seat) => before.filter(({ ability }) => ability === "swap").reduce(swapped, seat);
  const firstTo = (to) => at.map((seat, index) => (index === 0 ? viaSwaps(to) : seat));
  if (done.ability === "swap") return at.map((seat) => swapped(seat, done));
  if (done.ability === "redirect" && done.at[0] === order.by) return firstTo(done.to);
  if (done.ability === "attract" && done.by !== order.by) return firstTo(done.by);
  if (done.ability === "deflect") return at.map((seat) => (seat === done.by ? viaSwaps(done.at[0]) : seat));
  return at;
}

function judged(order, settled) {
  const empowered = settled.some((done) => empowers(done, order));
  const at = empowered
    ? order.targets
    : settled.reduce((now, done, index) => moved(done, settled.slice(0, index), order, now), order.targets);
  const blocked = !empowered && settled.some((done) => blocks(done, order));
  const failed = (at.length === 2 && at[0] === at[1]) || settled.some((done) => fails(done, at));
  return { ...order, order, empowered, at, fate: blocked ? "blocked" : failed ? "fails" : "works" };
}

function bears(one, other, settled) {
  if (one === other || one.fate !== "works") return false;
  const moves = String(moved(one, settled, other, other.at)) !== String(other.at);
  return empowers(one, other) || fails(one, other.at) || (!other.empowered && (blocks(one, other) || moves));
}

function nextToSettle(open, settled) {
  const above = (order, seen = new Set()) => {
    for (const other of open) if (!seen.has(other) && bears(other, order, settled)) above(other, seen.add(other));
    return seen;
  };
  const free = open.filter((order) => above(order).size === 0);
  const inLoop = free.length === 0;
  const taken = inLoop ? open.filter((order) => [...above(order)].every((other) => above(other).has(order))) : free;
  const rank = ({ ability }) => RANKS[ability] ?? (inLoop ? 7 : 3.5);
  return { inLoop, together: taken.filter((order) => rank(order) === Math.min(...taken.map(rank))) };
}

const permutations = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, index) => permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));

/** Every way in which the lot could settle these orders: what becomes of each, and whether a loop was met. */
export function settlements(orders, settled = [], closed = [], looped = false) {
  const verdict = (order) => closed.find((each) => each.order === order);
  const open = orders.filter((order) => interferes(order) && !verdict(order)).map((order) => judged(order, settled));
  if (open.length === 0) return [{ looped, verdicts: orders.map((order) => verdict(order) ?? judged(order, settled)) }];
  const { inLoop, together } = nextToSettle(open, settled);
  const working = together.filter(({ fate }) => fate === "works");
  return permutations(working.filter(isMove)).flatMap((moves) =>
    settlements(
      orders,
      [...settled, ...working.filter((order) => !isMove(order)), ...moves],
      [...closed, ...together],
      looped || inLoop,
    ),
  );
}
