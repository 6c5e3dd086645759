import { describe, expect, it } from "vitest";
import { viewFor } from "../../src/engine/index.js";
import { describePlace, mapFacts, shopLines } from "../../src/wording/index.js";
import { playGame, randomSetup, replay, seated, themeCalled, voiceFor } from "./support/games.js";
import { act, NIGHT_2 } from "./support/odds.js";

const theme = themeCalled("star-wars");
const alive = (state) => state.players.filter(({ status }) => status === "alive");
const withRole = (state, role) => alive(state).find((player) => player.role === role);

describe("random games of 10 to 24 players in the galaxy", () => {
  const games = Array.from({ length: 90 }, (_, key) =>
    playGame(theme, randomSetup(theme, key, 10 + (key % 15)), key, 0.2),
  );
  const steps = games.flatMap(({ log }) => log);

  it("end, with nobody living on a destroyed planet and Han beside Chewbacca throughout", () => {
    expect(games.filter(({ state }) => !state.outcome)).toEqual([]);
    const surviving = (state, place) =>
      theme.map.places.some(({ id }) => id === place) && !state.map.destroyed.includes(place);
    expect(steps.filter(({ state }) => alive(state).some(({ place }) => !surviving(state, place)))).toEqual([]);
    const pairs = steps
      .map(({ state }) => [withRole(state, "han"), withRole(state, "chewbacca")])
      .filter(([han, mate]) => han && mate);
    expect(pairs.length).toBeGreaterThan(1000);
    expect(pairs.filter(([han, mate]) => han.place !== mate.place)).toEqual([]);
  });

  it("change credits only by the rules", () => {
    const prices = { "ray-shield": 5, "personal-shield": 10, "battle-droid": 10, droideka: 15 };
    const due = ({ input, before, events }, seat) => {
      if (input.type === "buy") return seat === input.by ? -prices[input.item] : 0;
      if (input.credits) return (seat === input.to ? input.credits : 0) - (seat === input.by ? input.credits : 0);
      const lynched = events.find(({ how }) => how === "lynched")?.seat;
      const gone = seat === lynched || seat === input.seat || before.players[seat].status !== "alive";
      if (lynched === undefined || gone) return 0;
      const { wagons } = events.find(({ type }) => type === "day-ended");
      const voted = wagons.some(({ target, voters }) => target === lynched && voters.includes(seat));
      return { rebels: voted ? 0 : 1, empire: voted ? 5 : 0, gangsters: voted ? 5 : 0, rogues: 0 }[
        before.players[lynched].team
      ];
    };
    const wrong = steps.filter((entry) =>
      entry.state.players.some(
        ({ seat, credits = 0 }) =>
          credits < 0 || credits !== (entry.before.players[seat].credits ?? 0) + due(entry, seat),
      ),
    );
    expect(wrong).toEqual([]);
  });

  it("use every ability of every character, team and item", () => {
    const used = new Set(
      steps.flatMap(({ before, events }) =>
        events
          .filter(({ what }) => what === "ordered")
          .flatMap(({ by, ability }) =>
            ["role", "team"].map((owner) => `${before.players[by][owner]} ${ability}`).concat(ability),
          ),
      ),
    );
    const owned = [...theme.roles, ...theme.teams].flatMap(({ id, abilities }) =>
      abilities.map((ability) => `${id} ${ability.id}`),
    );
    const items = theme.shop.items.filter(({ effects }) => effects.length > 0).map(({ id }) => id);
    expect([...owned, ...items].filter((ability) => !used.has(ability))).toEqual([]);
  });

  it("fire every passive of every character", () => {
    const traced =
      (what, field) =>
      ({ events }, { seat }) =>
        events.some((event) => event.what === what && event[field] === seat);
    const told =
      (type) =>
      ({ events }, { seat }) =>
        events.some((event) => event.type === type && event.audience.seat === seat);
    const left = ({ before, state }, seat) =>
      state.map.blockaded.includes(before.players[seat].place) &&
      state.players[seat].place &&
      state.players[seat].place !== before.players[seat].place &&
      before.phase.kind === "day";
    const evacuee = ({ role }) => !["han", "chewbacca", "lando", "dash", "ackbar", "boba"].includes(role);
    const fired = {
      "extra-life": traced("life-lost", "target"),
      bodyguard: traced("intercepted", "other"),
      guards: traced("guarded", "target"),
      "vote-chance": traced("vote-rolled", "by"),
      ghost: traced("vote-rolled", "by"),
      "saves-place": traced("place-saved", "by"),
      rescues: traced("rescued", "by"),
      "travels-with": told("course-set"),
      "watches-place": told("traffic"),
      "sees-blockades": told("blockades"),
      blockades: ({ state }, { seat }) => state.map.blockaded.includes(state.players[seat].place),
      "lifts-blockade": ({ state }, { seat }) => {
        const { place } = state.players[seat];
        return (
          place &&
          place === withRole(state, "vader")?.place &&
          !["hoth", "naboo"].includes(place) &&
          !state.map.blockaded.includes(place)
        );
      },
      "runs-blockades": (entry, { seat }) => left(entry, seat),
      evacuates: (entry, { team, place }, { from }) =>
        alive(entry.before).some(
          (other) =>
            other.team === team &&
            evacuee(other) &&
            (from === "anywhere" || other.place === place) &&
            left(entry, other.seat),
        ),
    };
    const telling = steps.filter(({ input, before, state }) => input.type === "travel" || before.phase !== state.phase);
    const idle = theme.roles.flatMap(({ id, passives }) =>
      passives
        .filter(
          (passive) =>
            !telling.some((entry) =>
              entry.before.players.some((player) => player.role === id && fired[passive.type](entry, player, passive)),
            ),
        )
        .map(({ type }) => `${id} ${type}`),
    );
    expect(idle).toEqual([]);
  });
});

describe("the map and the shop", () => {
  const places = ["bespin", "naboo", "hoth", "yavin-iv"].map((place, seat) => ({ seat, place }));
  const start = seated(theme, ["vader", "jabba", "leia", "yoda"], {
    ...NIGHT_2,
    places,
    weaponAt: "jakku",
    credits: [{ seat: 2, credits: 12 }],
  });
  const deadline = (kind, number) => ({ type: "deadline", phase: { kind, number } });
  const inputs = [
    act(0, "destroy", "yavin-iv"),
    { type: "buy", by: 2, item: "personal-shield" },
    deadline("night", 2),
    deadline("day", 3),
  ];
  const { state } = replay(theme, start, inputs);
  const view = (seat) => viewFor(theme, state, seat === undefined ? { is: "public" } : { is: "seat", seat });
  const facts = (seat) => mapFacts(voiceFor(theme), view(seat)).filter((line) => !/^(\*\*|No special)/.test(line));

  it("show each viewer what they are entitled to", () => {
    const [hidden, destroyed] = ["The Death Star is out there somewhere.", "Destroyed: Yavin IV."];
    expect(facts()).toEqual([hidden, destroyed]);
    expect(facts(0)).toEqual(["You are on **Bespin**.", "The Death Star is at **Jakku**.", destroyed]);
    expect(facts(1)).toEqual(["You are on **Naboo**.", hidden, destroyed, "Blockaded at the last dusk: Bespin."]);
    expect(facts(3)).toEqual([hidden, destroyed]);
    expect(shopLines(voiceFor(theme), view(2))[0]).toBe("You have **2 credits** and **Personal Shield**.");
  });

  it("describe a place by its own effects, and not by a character's secret", () => {
    expect(["hoth", "sullust"].map((id) => describePlace(theme, id))).toEqual(["Cannot be blockaded.", ""]);
  });

  it("put a revived ghost back on a surviving planet", () => {
    const revived = replay(theme, state, [{ type: "revive", seat: 3 }]).state.players[3];
    expect(revived.ghost).toBeUndefined();
    expect(theme.map.places.map(({ id }) => id).filter((id) => id !== "yavin-iv")).toContain(revived.place);
  });
});
