import { afterEach, expect, it, vi } from "vitest";
import { UsageError } from "../../src/cli/environment.js";
import { progressBar } from "../../src/cli/progress-bar.js";
import { simulateCommand } from "../../src/cli/simulate.js";

const DEFAULTS = { theme: "classic", policy: "informed", games: "20", seed: "1", hours: "24/24" };

afterEach(() => vi.restoreAllMocks());

it("reads a cast as people type it, and says who played", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await simulateCommand({
    ...DEFAULTS,
    cast: " Thief (Mafia), VILLAGER = 4,",
    rule: ["Win = Parity"],
    hours: "48h/24h",
  });
  expect(log.mock.calls[0][0]).toMatch(/5 players: 20 games.*Villager ×4.*Mafia \(1\): Thief.*days.*simple bots/s);
});

it("plays a named setup without being told its theme", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await simulateCommand({ ...DEFAULTS, theme: undefined, setup: " Matrix 6", json: true });
  const { wins, ...rest } = JSON.parse(log.mock.calls[0][0]);
  expect(rest).toMatchObject({ theme: "standard", setup: "matrix6", players: 9 });
  expect(wins.town + wins.mafia).toBe(20);
});

it("reads seats with modifiers, arguments and counts", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const cast = "2x Mafia Goon, Town 1-Shot Vigilante, joat(cop, tracker), VT=5";
  await simulateCommand({ ...DEFAULTS, theme: "standard", cast });
  expect(log.mock.calls[0][0]).toMatch(/9 players.*Vanilla ×5; 1-Shot Vigilante; Jack.*\(Cop, Tracker\).*Goon ×2/s);
});

it.each([
  [{ theme: undefined }, "--theme or --setup"],
  [{ theme: undefined, setup: "matrx6" }, 'Did you mean "matrix6"?'],
  [{ setup: "matrix6" }, "has no named setups"],
  [{ theme: "standard", cast: "odd-night vanilla=5,goon" }, "Odd-Night"],
  [{ cast: "mafia=1,vilager=4" }, 'no role called "vilager". Did you mean "Villager"?'],
  [{ cast: "villager=5" }, "would win before the game began"],
  [{ cast: "mafia=3,villager=3", rule: ["win=parity"] }, "Mafia would win"],
  [{ cast: "mafia=1,villager=2" }, "at least 4 players"],
  [{ cast: "mafia=1,villager=99999999999" }, "at most 100"],
  [{ cast: "mafia=-1" }, "whole numbers"],
  [{ players: "101" }, "from 4 to 100"],
  [{ games: "10,000,001" }, "from 1 to 10,000,000"],
  [{ games: "0" }, "from 1 to 10,000,000"],
  [{ rule: ["parity"] }, "key=value"],
  [{ theme: "star-wars", rule: ["win=parity"] }, "one Mafia team"],
  [{ theme: "clasic" }, 'Did you mean "classic"?'],
  [{ policy: "clever" }, "informed or uniform"],
  [{ hours: "48/" }, "such as 48/24"],
])("refuses %j", async (options, words) => {
  const error = await simulateCommand({ ...DEFAULTS, ...options }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toContain(words);
});

it("draws a progress bar on a terminal only", () => {
  const drawn = (isTTY) => {
    const written = [];
    progressBar({ isTTY, write: (text) => written.push(text) }, 2000).show(1000);
    return written.join("");
  };
  expect(drawn(true)).toContain(`${"█".repeat(15)}${"░".repeat(15)} 1,000 of 2,000`);
  expect(drawn(false)).toBe("");
});
