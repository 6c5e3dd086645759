import { describe, expect, it } from "vitest";
import { eventsFor, step, viewFor } from "../../src/engine/index.js";
import * as wording from "../../src/wording/index.js";
import { composedTheme } from "./support/composed.js";
import { dice, playGame, randomGames, randomSetup, themeCalled, voiceFor } from "./support/games.js";
import { otherWorld } from "./support/other-world.js";
import { gameWith, pointsAt, pointsFor, resolutionPoint } from "./support/points.js";
import { everyTheme } from "./support/themes.js";

/** Every message and suggestion that the bot can make for a seat without a step. */
function shown(theme, state, seat) {
  const voice = voiceFor(theme);
  const view = viewFor(theme, state, { is: "seat", seat });
  const texts = [
    wording.roleCard,
    wording.standing,
    wording.pastResults,
    wording.tallyLines,
    wording.mapFacts,
    wording.shopLines,
  ].map((word) => word(voice, view));
  return JSON.stringify([view, texts, wording.openingPost(voice, view, "draw")]);
}

function heard(theme, { state, events }, seat) {
  const voice = voiceFor(theme);
  const mine = eventsFor(theme, state, { is: "seat", seat }, events);
  const publicView = viewFor(theme, state, { is: "public" });
  return JSON.stringify([
    mine,
    mine.map((event) => wording.tell(voice, event)),
    wording.announce(voice, publicView, mine, "draw"),
    wording.afterwords(voice, viewFor(theme, state, { is: "seat", seat }), mine),
  ]);
}

function answer(theme, { settings, ...rest }, input) {
  // Where a majority goes by weight, the rules let the end of the day show the weights.
  const state = { ...rest, settings: { ...settings, majorityBy: "heads" } };
  const next = step(theme, state, input);
  if (next.refusal) return wording.explainRefusal(voiceFor(theme), next.refusal);
  // What a deciding vote brings about is a resolution, which has a test of its own.
  if (next.events.some(({ type }) => type === "day-ended")) return "the day ends";
  const view = viewFor(theme, next.state, { is: "seat", seat: input.by });
  const reply = input.type === "act" ? wording.confirmOrder(voiceFor(theme), view, input.ability) : "";
  return JSON.stringify([view, reply, heard(theme, next, input.by)]);
}

/** Things that a seat might try, legal or not. */
function probes(theme, state, by, { one }) {
  const place = () => one(theme.map?.places ?? theme.teams).id;
  const seat = () => one(state.players).seat;
  const own = viewFor(theme, state, { is: "seat", seat: by }).self.abilities;
  const anyAbility = one([...theme.roles, ...theme.teams].flatMap(({ abilities }) => abilities));
  return [
    { type: "vote", by, target: seat() },
    { type: "unvote", by },
    { type: "travel", by, to: place() },
    { type: "buy", by, item: one(theme.shop?.items ?? [])?.id },
    { type: "give", by, to: seat(), credits: 1 },
    { type: "act", by, ability: anyAbility.id, target: seat() },
    ...own.flatMap(({ id: ability, targets }) => [
      { type: "act", by, ability, target: seat() },
      { type: "act", by, ability, target: one(targets) ?? seat() },
      { type: "act", by, ability, target: seat(), carrier: seat() },
      { type: "act", by, ability, target: one(theme.roles).id },
      { type: "act", by, ability, target: place() },
      { type: "act", by, ability, target: seat(), as: one(theme.roles).id },
      { type: "withdraw", by, ability },
    ]),
  ];
}

/** What told causes add: the kind of each death, that anyone was saved, and which place was. Never who acted. */
function causesIn(events) {
  return [
    events.flatMap(({ type, cause }) =>
      type === "died" ? [[cause?.kind, cause?.killers, cause?.item, cause?.place]] : [],
    ),
    events.some(({ type }) => type === "saved"),
    events.find(({ type }) => type === "place-saved")?.place,
  ];
}

/** All that the rules let a resolution tell a seat. */
function entitlement(theme, { state, events }, seat) {
  const { role, results, learned, marks, place, credits, inventory, team } = state.players[seat];
  const myChats = state.chats.filter(({ members }) => members.includes(seat));
  const has = (type) => theme.roles.find(({ id }) => id === role).passives.some((passive) => passive.type === type);
  const news = [
    ...["unlocked", "item-spent", "vote-voided", "arrived", "turned-back", "rescued", "paid"],
    ...(team === theme.map?.weapon.team ? ["weapon-found", "weapon-moved"] : []),
    ...(has("sees-blockades") ? ["blockades"] : []),
    ...(has("watches-place") ? ["traffic"] : []),
    ...(state.settings.tellCauses ? ["withstood", "order-came-to", "shield-held", "strike-stopped"] : []),
  ];
  const reachesMe = ({ audience }) => audience.seat === seat || myChats.some(({ id }) => id === audience.chat);
  const isPublicFact = ({ type }) => type.endsWith("-report") || type === "survived-lynch";
  return JSON.stringify([
    // A host who chooses `lockedVotes` chooses to announce it.
    state.votesLockedOn,
    state.players.map(({ status, revealed, ghost }) => [status, revealed, ghost]),
    [state.outcome, state.votesLockedOn, state.map?.destroyed, state.map?.weapon.destroyed],
    events.find(({ how }) => how === "lynched")?.seat,
    state.settings.tellCauses && causesIn(events),
    state.outcome && state.chronicle?.fates,
    has("watches-place") && state.players.map((player) => player.place === "bespin"),
    state.settings.finalTally === "weighted" && events.find(({ totals }) => totals)?.totals,
    [results, learned, marks?.silenced === true, place, credits, inventory, team, myChats],
    events.filter((event) => isPublicFact(event) || (news.includes(event.type) && reachesMe(event))),
  ]);
}

function checkSeat(theme, state, seat, chance) {
  const other = otherWorld(theme, state, seat, chance);
  expect(shown(theme, other, seat)).toBe(shown(theme, state, seat));
  for (const input of probes(theme, state, seat, chance)) {
    expect(answer(theme, other, input)).toBe(answer(theme, state, input));
  }
}

/** Says whether another world turned up in which the seat is entitled to the same news. */
function checkResolution(theme, real, seat, chance, tries) {
  for (let tried = 0; tried < tries; tried++) {
    const other = step(theme, otherWorld(theme, real.before, seat, chance), real.input);
    if (entitlement(theme, other, seat) !== entitlement(theme, real, seat)) continue;
    expect(heard(theme, other, seat)).toBe(heard(theme, real, seat));
    return true;
  }
  return false;
}

/** Checks every seat at each kind of point that `checked` lacks for its role, and one seat by lot now and then. */
function checkGame({ theme, log }, checked, chance) {
  const visit = (state, occasion) => {
    const sampled = chance.odds(0.1) && chance.one(state.players);
    for (const player of state.players) {
      const points = pointsAt(theme, state, player, occasion);
      if (player !== sampled && points.every((point) => checked.has(point))) continue;
      checkSeat(theme, state, player.seat, chance);
      for (const point of points) checked.add(point);
    }
  };
  for (const [index, entry] of log.entries()) {
    const { before, input, state } = entry;
    visit(before, index === 0 ? "at the start" : undefined);
    if (input.type !== "deadline" || state.outcome) continue;
    for (const player of before.players) {
      const point = resolutionPoint(before, player);
      const tries = checked.has(point) ? Number(chance.odds(0.2)) : 4;
      if (checkResolution(theme, entry, player.seat, chance, tries)) checked.add(point);
      // Hosts seldom remove anyone, so each role's removal is tried on the side.
      const unmoved = before.players.some(
        (other) => other !== player && other.status === "alive" && !checked.has(`${other.role}: after a removal`),
      );
      if (!unmoved && checked.has(`${player.role}: removed, by ${before.phase.kind}`)) continue;
      const removal = step(theme, before, { type: "remove", seat: player.seat });
      if (removal.state && !removal.state.outcome) visit(removal.state, "after a removal");
    }
  }
}

it.each(everyTheme)("shows no role of $id, at any kind of point, anything that it may not know", (theme) => {
  const chance = dice("secrecy");
  const checked = new Set();
  const lacking = (role) => pointsFor(role).filter((point) => !checked.has(point));
  for (const game of randomGames(() => theme, 6)) checkGame(game, checked, chance);
  for (let key = 0; key < 300; key++) {
    const wanted = theme.roles.filter((role) => lacking(role).length > 0);
    if (wanted.length > 0) checkGame(gameWith(theme, wanted, key), checked, chance);
  }
  expect(theme.roles.flatMap(lacking)).toEqual([]);
});

describe.each(["simpsons", "star-wars"].map(themeCalled))("in $id", (theme) => {
  it.each([true, false])("a resolution tells no more than it may, with tellCauses %s", (tellCauses) => {
    const chance = dice(`causes ${tellCauses}`);
    let deadly = 0;
    for (let key = 0; key < 16; key++) {
      const setup = { ...randomSetup(theme, key, 10), settings: { ...theme.settings, tellCauses } };
      for (const entry of playGame(theme, setup, key).log) {
        if (entry.input.type !== "deadline" || entry.state.outcome) continue;
        const killed = entry.events.some(({ how }) => how === "killed");
        for (const { seat } of entry.before.players)
          if (checkResolution(theme, entry, seat, chance, killed ? 12 : 2) && killed) deadly++;
      }
    }
    expect(deadly).toBeGreaterThan(10);
  });
});

it("shows no randomly composed role anything that it may not know", () => {
  const chance = dice("secrecy");
  for (const game of randomGames(composedTheme, 12)) {
    const checked = new Set();
    checkGame(game, checked, chance);
    for (const { role } of game.state.players) expect(checked).toContain(`${role}: at the start`);
  }
});
