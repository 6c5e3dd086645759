import { describe, expect, it } from "vitest";
import { eventsFor, step, viewFor } from "../../src/engine/index.js";
import * as wording from "../../src/wording/index.js";
import { dice, voiceFor } from "./support/games.js";
import { otherWorld } from "./support/other-world.js";
import { GAME_SOURCES } from "./support/themes.js";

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
  ]);
}

function answer(theme, state, input) {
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

/** All that the rules let a resolution tell a seat. */
function entitlement({ state, events }, seat) {
  const { results, learned, marks, place, inventory, team } = state.players[seat];
  const myChats = state.chats.filter(({ members }) => members.includes(seat));
  const news = ["unlocked", "weapon-found", "item-spent"];
  const reachesMe = ({ audience }) => audience.seat === seat || myChats.some(({ id }) => id === audience.chat);
  return JSON.stringify([
    state.players.map(({ status, revealed, ghost }) => [status, revealed, ghost]),
    [state.outcome, state.map?.destroyed, state.map?.weapon.destroyed],
    [results, learned, marks?.silenced === true, place, inventory, team, myChats],
    events.filter((event) => event.type.endsWith("-report") || (news.includes(event.type) && reachesMe(event))),
  ]);
}

describe.each(GAME_SOURCES)("what a player of %s may not know", (_, play) => {
  const games = play(12);

  it("changes no message, suggestion or refusal made for them", () => {
    const chance = dice("secrecy");
    const unseen = new Set(games.flatMap(({ state }) => state.players.map(({ role }) => role)));
    for (const { theme, log } of games) {
      for (const { before } of log) {
        const { seat, role } = chance.one(before.players);
        const other = otherWorld(theme, before, seat, chance);
        unseen.delete(role);
        expect(shown(theme, other, seat)).toBe(shown(theme, before, seat));
        for (const input of probes(theme, before, seat, chance)) {
          expect(answer(theme, other, input)).toBe(answer(theme, before, input));
        }
      }
    }
    expect([...unseen]).toEqual([]);
  });

  it("changes nothing that dawn tells them, given the same deaths and results", () => {
    const chance = dice("dawn");
    let compared = 0;
    for (const { theme, log } of games) {
      for (const real of log.filter(({ input }) => input.phase?.kind === "night")) {
        for (const { seat } of real.before.players) {
          const other = step(theme, otherWorld(theme, real.before, seat, chance), real.input);
          if (real.state.outcome || entitlement(other, seat) !== entitlement(real, seat)) continue;
          compared += 1;
          expect(heard(theme, other, seat)).toBe(heard(theme, real, seat));
        }
      }
    }
    expect(compared).toBeGreaterThan(20);
  });
});
