import { describe, expect, it } from "vitest";
import { startGame, step, viewFor } from "../../src/engine/index.js";
import { seedFrom } from "../../src/scenarios/index.js";
import { weigh } from "../../src/simulator/bots/hearsay.js";
import { loreOf } from "../../src/simulator/bots/lore.js";
import { mindOf } from "../../src/simulator/bots/mind.js";
import { orderFor } from "../../src/simulator/bots/orders.js";
import { rateOf, townShare } from "../../src/simulator/figures.js";
import { playGame, playGames } from "../../src/simulator/games.js";
import { figuresOf, informed, SimulationQueue, seededRandom, simulate, swapped } from "../../src/simulator/index.js";
import { QUEUE_LIMITS } from "../../src/simulator/queue.js";
import { suggestCasts } from "../../src/simulator/suggest.js";
import { builtInThemes } from "../../src/themes/index.js";
import { randomSetup, seated, themeCalled } from "../engine/support/games.js";

const classic = themeCalled("classic");

function trial(counts, { theme = classic, rules = {}, policy = "informed", seed = "1" } = {}) {
  const cast = Object.entries(counts).flatMap(([role, count]) => Array(count).fill([role]));
  return { theme, settings: { ...theme.settings, ...rules }, cast, policy, seed };
}

/** Every move of a game of informed bots, with the state that it met. */
function movesOf(theme, setup) {
  const bots = informed(theme, seededRandom(setup.seed));
  let { state } = startGame(theme, setup);
  const look = (seat) => viewFor(theme, state, seat === undefined ? { is: "public" } : { is: "seat", seat });
  const moves = [];
  while (!state.outcome) {
    const { phase } = state;
    for (const move of bots(look)) {
      moves.push({ ...move, state });
      state = step(theme, state, move).state;
    }
    state = step(theme, state, { type: "deadline", phase }).state;
  }
  return moves;
}

describe("uniform bots", () => {
  /** The town's chance at dawn: anyone is lynched, then a townsperson is killed, and parity wins for the Mafia. */
  function exact(mafia, town) {
    if (mafia === 0) return 1;
    if (mafia >= town) return 0;
    const afterLynch = (m, t) => (m === 0 ? 1 : m >= t ? 0 : exact(m, t - 1));
    return (mafia * afterLynch(mafia - 1, town) + town * afterLynch(mafia, town - 1)) / (mafia + town);
  }

  it("win as often as the recursion says, row by row and taken together", () => {
    expect(exact(2, 7)).toBeCloseTo(94 / 315, 12);
    const games = 1000;
    const errors = [
      [1, 4],
      [1, 6],
      [2, 7],
      [2, 10],
      [3, 10],
    ].map(([mafia, villager]) => {
      const options = { rules: { win: "parity" }, policy: "uniform", seed: `${mafia} ${villager}` };
      const { wins, draws } = playGames(trial({ mafia, villager }, options), games);
      expect(draws).toBe(0);
      const chance = exact(mafia, villager);
      return (wins.get("town") - games * chance) / Math.sqrt(games * chance * (1 - chance));
    });
    for (const error of errors) expect(Math.abs(error)).toBeLessThan(3);
    expect(Math.abs(errors.reduce((a, b) => a + b) / Math.sqrt(errors.length))).toBeLessThan(3);
  });

  it("use no ability but the team's kill", () => {
    for (let game = 0; game < 20; game++) {
      const { state } = playGame(trial({ mafia: 2, detective: 3, doctor: 3 }, { policy: "uniform" }), game);
      expect(state.players.filter(({ results, history }) => results || history)).toEqual([]);
    }
  });
});

describe("informed bots", () => {
  it("win more for the town with a Detective, and less again against a Godfather", () => {
    const share = (counts) => townShare(classic, playGames(trial(counts), 700));
    const detective = share({ villager: 6, detective: 1, mafia: 1 });
    expect(detective.low).toBeGreaterThan(share({ villager: 7, mafia: 1 }).high);
    expect(detective.low).toBeGreaterThan(share({ villager: 6, detective: 1, godfather: 1 }).high);
  });

  it.each(builtInThemes())("make only legal moves in $id, whatever the settings", (theme) => {
    for (let key = 0; key < 12; key++) {
      const { settings, cast } = randomSetup(theme, key);
      expect(playGame({ theme, settings, cast, policy: "informed", seed: "legal" }, key).state.outcome).toBeDefined();
    }
  });

  it("travel, shop, pool their credits and fire the weapon, but keep clear of patrols", () => {
    const theme = themeCalled("star-wars");
    const cast = theme.roles.filter(({ dealt }) => dealt === "drawn").map(({ id }) => [id]);
    const moves = ["a", "b", "c"].flatMap((key) =>
      movesOf(theme, { seed: seedFrom(key), settings: theme.settings, cast }),
    );
    const kinds = new Set(moves.map(({ type, ability }) => ability ?? type));
    for (const kind of ["travel", "buy", "give", "destroy", "search", "mimic", "ray-shield"])
      expect(kinds).toContain(kind);
    const toPatrols = moves.filter(({ type, to }) => type === "travel" && to === "coruscant");
    for (const { by, state } of toPatrols) expect(["empire", "rogues"]).toContain(state.players[by].team);
  });

  it("never vote for a known teammate", () => {
    const { settings, cast } = trial({ villager: 7, detective: 1, mafia: 3 });
    const votes = [..."abcdef"]
      .flatMap((key) => movesOf(classic, { seed: seedFrom(key), settings, cast }))
      .filter(({ type, by, state }) => type === "vote" && state.players[by].team === "mafia");
    expect(new Set(votes.map(({ target, state }) => state.players[target].team))).toEqual(new Set(["town"]));
  });

  it("play the same games when every id is another", () => {
    const theme = themeCalled("star-wars");
    const lists = [theme.roles, theme.teams, theme.chats, theme.tags, theme.readings, theme.map.places];
    const ids = [...lists.flat(), ...theme.shop.items, ...theme.roles.flatMap(({ abilities }) => abilities)];
    const names = new Set(ids.map(({ id }) => id));
    const renamed = JSON.parse(JSON.stringify(theme), (key, value) =>
      names.has(value) && key !== "type" ? `x${[...value].reverse().join("")}` : value,
    );
    const fates = (it, game) => {
      const cast = { plan: { counts: [], oneOf: [] }, players: 16 };
      const { state, phases } = playGame(
        { theme: it, settings: it.settings, cast, policy: "informed", seed: "1" },
        game,
      );
      return [phases, state.outcome.winners, state.players.map(({ status, credits }) => [status, credits])];
    };
    for (const game of [0, 1, 2]) expect(fates(renamed, game)).toEqual(fates(theme, game));
  });

  describe("given a claim", () => {
    const state = seated(classic, ["detective", "doctor", "mafia", "mafia", "villager", "villager", "villager"], {
      start: { kind: "night", number: 2 },
    });
    const hearsay = { claims: [0, 2].map((by) => ({ by, about: by + 3, guilty: true })), killedOn: new Map() };
    const view = viewFor(classic, state, { is: "public" });
    const lore = loreOf(classic, view);
    const revealing = (seat, team) => ({ ...view, seats: view.seats.with(seat, { seat, status: "dead", team }) });

    it("trust a claimant who was proved right, and suspect one who was proved wrong", () => {
      const before = weigh(lore, view, hearsay);
      expect(before.suspicion[3]).toBeGreaterThan(1);
      expect(weigh(lore, revealing(3, "mafia"), hearsay).trust[0]).toBeGreaterThan(before.trust[0]);
      expect(weigh(lore, revealing(5, "town"), hearsay).suspicion[2]).toBeGreaterThan(1);
    });

    it("send the Doctor to the claimant whom they trust", () => {
      const own = viewFor(classic, state, { is: "seat", seat: 1 });
      const opinion = weigh(lore, revealing(5, "town"), hearsay);
      for (const key of "abcde") {
        const order = orderFor(mindOf(lore, own, hearsay), opinion, own.self.abilities[0], seededRandom(key));
        expect(order).toMatchObject({ ability: "protect", target: 0 });
      }
    });
  });
});

describe("the figures", () => {
  it("give Wilson's interval", () => {
    expect(rateOf(81, 263).low).toBeCloseTo(0.2553, 4);
    expect(rateOf(81, 263).high).toBeCloseTo(0.3662, 4);
    expect(rateOf(0, 20).high).toBeCloseTo(0.1611, 4);
  });

  it("turn phases into calendar days, beginning with the first phase", () => {
    const results = { games: 10, wins: new Map([["town", 6]]), draws: 2, lengths: new Map([[5, 8]]).set(3, 2) };
    const figures = (firstPhase) =>
      figuresOf(trial({ mafia: 1, villager: 4 }, { rules: { firstPhase } }), results, { day: 48, night: 24 });
    expect(figures("day")).toMatchObject({ town: { rate: 0.75 }, days: { mean: 7.4, low: 5, high: 8 } });
    expect(figures("night").days).toEqual({ mean: 6.4, low: 4, high: 7 });
  });

  it("count a game that can never end as a draw", () => {
    const peaceful = {
      ...classic,
      teams: classic.teams.map((team) => ({ ...team, abilities: [], winsLastPair: false })),
    };
    const rules = { stalemateCycles: 0, lynch: "majority" };
    expect(playGames(trial({ mafia: 1, villager: 1 }, { theme: peaceful, rules }), 1).draws).toBe(1);
  });
});

describe("threads", () => {
  const small = trial({ mafia: 1, detective: 1, villager: 3 });

  it("give the same result however many there are", async () => {
    const expected = playGames(small, 130);
    const seen = [];
    expect(await simulate(small, 130, { threads: 3, onProgress: (played) => seen.push(played) })).toEqual(expected);
    expect(seen.at(-1)).toBe(130);
    expect(playGames({ ...small, seed: "2" }, 130)).not.toEqual(expected);
  });

  it("serve a queue with one place for each asker, which a stop empties", async () => {
    const queue = new SimulationQueue({ ...QUEUE_LIMITS, places: 3, games: 10, measureMs: 60_000 });
    const why = (asking) => asking.catch((error) => error.why);
    const [first, ...others] = ["a", "b", "c"].map((asker) => why(queue.measure(asker, small)));
    expect(await why(queue.measure("a", small))).toBe("asked-already");
    expect(await why(queue.measure("d", small))).toBe("full");
    expect(await first).toEqual(playGames(small, 10));
    queue.stop();
    expect(await Promise.all(others)).toEqual(["stopped", "stopped"]);
  });

  it("are ended when they take too long", async () => {
    const queue = new SimulationQueue({ ...QUEUE_LIMITS, games: 1e9, measureMs: 1e9, giveUpMs: 50 });
    await expect(queue.measure("a", small)).rejects.toMatchObject({ why: "too-slow" });
  });
});

it("a search with no time to spare still plays enough games to see who is behind", () => {
  expect(suggestCasts(trial({ mafia: 2, villager: 4 }), 0).now.high).toBeLessThan(0.4);
});

it("a suggested cast is more even than a lopsided one, on games that the search did not see", () => {
  const lopsided = trial({ mafia: 2, villager: 4 });
  const { now, casts } = suggestCasts(lopsided, Number.POSITIVE_INFINITY);
  expect(now.high).toBeLessThan(0.3);
  const cast = swapped(classic, lopsided.cast, casts[0].swaps);
  const { rate } = townShare(classic, playGames({ ...lopsided, cast, seed: "unseen" }, 600));
  expect(Math.abs(rate - 0.5)).toBeLessThan(0.1);
});
