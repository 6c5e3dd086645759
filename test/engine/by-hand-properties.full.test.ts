import { expect, test } from "vitest";
import { eventsFor, step, viewAhead, viewFor } from "../../src/engine/index.js";
import { explainEvents } from "../../src/hosting/moderation/resolution-log.js";
import { roleChoices } from "../../src/themes/index.js";
import { announce, roleCard, standing } from "../../src/wording/index.js";
import { playGame, randomSetup, stored, themeCalled, voiceFor } from "./support/games.js";
import { anyOrder, standardSetup } from "./support/standard-games.js";

const GAMES = 40;

function anyLever(theme, view, { one, odds }) {
  const seat = () => one(view.seats).seat;
  const [role, team] = one(roleChoices(theme)).ref.split("@");
  const chat = odds(0.5) ? "by host:1" : (one(view.chats)?.id ?? "by host:2");
  return one([
    { type: "kill", seat: seat() },
    { type: "recast", seat: seat(), role, team: team ?? theme.roles.find(({ id }) => id === role).team },
    { type: "recast", seat: view.self.seat, role: view.self.role, team: one(theme.teams).id },
    { type: "admit", chat, seats: [...new Set([view.self.seat, seat()])] },
    { type: "dismiss", chat, seats: [view.self.seat] },
    { type: "card", seat: seat(), takes: one(["player", "words", "both", "nothing", undefined]) },
    { type: "cancel", seat: view.self.seat, ability: one(view.self.abilities)?.id ?? "none" },
  ]);
}

/** A player's orders, by day sent ahead, and now and then a host's change in the midst of them. */
const movesIn = (theme) => (view, chance) => {
  const { one, odds } = chance;
  const by = view.self.seat;
  const everyone = view.seats.map(({ seat }) => seat);
  const moves = view.self.abilities.flatMap((ability) => {
    const ahead = ability.unavailable?.reason === "wrong-time";
    const order = anyOrder(by, ahead ? { ...ability, targets: everyone } : ability, chance);
    return order && odds(0.7) ? { ...order, ...(ahead && { ahead }) } : [];
  });
  if (view.phase.kind === "day")
    moves.push({ type: "vote", by, target: view.tally.wagons[0]?.target ?? one(everyone) });
  if (odds(0.03)) moves.push({ type: "revive", seat: one(everyone) });
  if (!odds(0.3)) return moves;
  const lever = anyLever(theme, view, chance);
  if (lever.type === "dismiss") moves.push({ ...lever, type: "admit" });
  const atDawn = lever.type === "cancel" || (lever.type !== "card" && view.phase.kind === "night" && odds(0.5));
  return [...moves, atDawn ? { type: "rule", ruling: lever } : lever];
};

test.each(["classic", "simpsons", "star-wars", "standard"])(
  "games of %s with a host's changes and orders sent ahead end, can be told, and keep a ruling secret",
  (id) => {
    const theme = themeCalled(id);
    const voice = voiceFor(theme);
    const kinds = new Set();
    for (let key = 0; key < GAMES; key++) {
      const setup = id === "standard" ? standardSetup(key) : randomSetup(theme, key);
      const { state: last, log } = playGame(theme, setup, key, 0.7, movesIn(theme));
      expect(last.outcome, `Game ${key}`).toBeDefined();
      for (const { input, before, state, events } of log) {
        if (input.type === "vote" || (input.type === "act" && !input.ahead)) continue;
        kinds.add(input.type);
        const seatViews = (it) => it.players.map(({ seat }) => viewFor(theme, it, { is: "seat", seat }));
        const news = eventsFor(theme, state, { is: "public" }, events);
        const told = [
          ...announce(voice, viewFor(theme, state, { is: "public" }), news, "draw").map(({ text }) => text),
          ...explainEvents(voice, events),
        ];
        if (["recast", "card"].includes(input.type)) {
          const own = viewAhead(theme, state, input.seat);
          told.push(roleCard(voice, own).text, ...standing(voice, own));
        }
        expect(told.join("\n"), `Game ${key}`).not.toMatch(/undefined|\[object|NaN/);
        if (input.type === "rule") expect(seatViews(state)).toEqual(seatViews(before));
        if (input.type === "deadline") expect(stored(step(theme, stored(before), input).state)).toEqual(stored(state));
        if (state.phase !== before.phase) expect([state.rulings, state.ahead]).toEqual([undefined, undefined]);
      }
    }
    expect([...kinds]).toEqual(expect.arrayContaining(["kill", "recast", "admit", "dismiss", "card", "rule", "act"]));
  },
);
