import { roleOf, seatProblem, viewFor } from "../../../src/engine/index.js";
import { seedFrom } from "../../../src/scenarios/index.js";
import { changeSetting, SETTINGS } from "../../../src/themes/index.js";
import { dice, playGame, themeCalled } from "./games.js";

export const standard = themeCalled("standard");

/** A seat that can be dealt: perhaps two roles, perhaps modifiers, on any team that it allows. */
export function randomSeat(chance, first = chance.one(standard.roles)) {
  const { one, odds, below } = chance;
  const written = ({ id, argument }) => {
    if (argument === "role") return `${id}(${one(standard.roles).id})`;
    return argument === "group" && odds(0.3) ? `${id}(2)` : id;
  };
  const modifier = () => one(standard.modifiers).id.replace(/\bn\b/, String(1 + below(2)));
  let seat = written(first);
  const tryOut = (candidate) => {
    if (!seatProblem(standard, candidate)) seat = candidate;
  };
  if (odds(0.25)) tryOut(`${seat}+${written(one(standard.roles))}`);
  for (let tries = below(5); tries > 0; tries--) tryOut(`${modifier()} ${seat}`);
  if (odds(0.2) && roleOf(standard, { role: seat }).team === "town") tryOut(`${seat}@${one(["mafia", "werewolf"])}`);
  return seat;
}

/** The games of consecutive keys go through the theme's roles, so that a few dozen hold them all. */
export function standardSetup(key) {
  const chance = dice(`standard ${key}`);
  let { settings } = standard;
  for (const { key: setting, values } of SETTINGS) {
    const options = values.filter(({ value }) => value !== "0");
    if (chance.odds(0.15))
      settings = changeSetting(standard, settings, setting, chance.one(options).value).settings ?? settings;
  }
  const featured = Array.from({ length: 5 }, (_, index) => standard.roles[(key * 5 + index) % standard.roles.length]);
  const seats = [
    "goon",
    "vanilla",
    ...featured.map((role) => randomSeat(chance, role)),
    ...Array.from({ length: 3 + chance.below(5) }, () => randomSeat(chance)),
  ];
  return { seed: seedFrom(`standard ${key}`), settings, cast: seats.map((seat) => [seat]) };
}

/** An order that the view offers, with every part that it asks for. */
export function anyOrder(by, { id, takes, targets, second, roles, takesText, carriers }, { one, odds }) {
  const target = one(targets);
  const other = second && one(second.among.filter((seat) => !second.differs || seat !== target));
  if ((takes !== "none" && target === undefined) || (second && other === undefined)) return undefined;
  return {
    type: "act",
    by,
    ability: id,
    ...(target !== undefined && { target }),
    ...(second && { second: other }),
    ...(roles && { as: one(roles) }),
    ...(takesText && { text: `note ${by}` }),
    ...(carriers && odds(0.3) && { carrier: one(carriers) }),
  };
}

function anyMoves(view, chance) {
  const { one, odds } = chance;
  const by = view.self.seat;
  const moves = view.self.abilities
    .filter(({ unavailable }) => !unavailable && odds(0.7))
    .flatMap((ability) => anyOrder(by, ability, chance) ?? []);
  if (view.phase.kind === "day" && odds(0.8)) {
    const leader = view.tally.wagons[0]?.target;
    const anyone = one(view.seats.filter(({ status }) => status === "alive")).seat;
    moves.push({ type: "vote", by, target: leader !== undefined && odds(0.5) ? leader : anyone });
  }
  return odds(0.01) ? [{ type: "remove", seat: by }] : moves;
}

export function standardGames(count) {
  return Array.from({ length: count }, (_, key) => playGame(standard, standardSetup(key), key, 1, anyMoves));
}

export const viewOf = (state, seat) => viewFor(standard, state, { is: "seat", seat });
