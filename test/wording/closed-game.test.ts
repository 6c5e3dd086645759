import { expect, test } from "vitest";
import { startGame, viewFor } from "../../src/engine/index.js";
import { seedFrom } from "../../src/scenarios/index.js";
import { builtInThemes } from "../../src/themes/index.js";
import { openingPost, roleCard } from "../../src/wording/index.js";

const theme = builtInThemes().find(({ id }) => id === "standard");
const voice = { theme, name: (seat) => `P${seat}` };
const TOWN = ["role-cop", "vanilla", "vanilla", "vanilla", "vanilla", "vanilla"];

/** The opening post, and the cards of a Role Cop and a plain townsperson. */
function townHears(others, settings) {
  const assigned = [...TOWN, ...others].map((role, seat) => ({ seat, role }));
  const cast = assigned.map(({ role }) => [role]);
  const { state } = startGame(theme, {
    seed: seedFrom("1"),
    settings: { ...theme.settings, ...settings },
    cast,
    assigned,
  });
  const cards = [0, 1].map((seat) => roleCard(voice, viewFor(theme, state, { is: "seat", seat })).text);
  return [openingPost(voice, viewFor(theme, state, { is: "public" }), "draw").text, ...cards].join("\n");
}

test("the town of a closed game hears the same with a third party as with one more of their own", () => {
  const closed = { openCast: false };
  const plain = townHears(["goon", "vanilla"], closed);
  expect(plain).toContain("7 are Town and 1 is Mafia");
  expect(plain).not.toMatch(/Werewol|Serial Killer|Cult/);
  for (const third of ["serial-killer", "jester", "goon@werewolf"])
    expect(townHears(["goon", third], closed)).toBe(plain);
  expect(townHears(["goon", "serial-killer"], {})).toMatch(/hostile means .*Serial Killer/);
});

test("with the sizes kept back, the town hears the same however many Mafia there are", () => {
  const secret = { openCast: false, openSizes: false };
  expect(townHears(["goon", "goon"], secret)).toBe(townHears(["goon", "vanilla"], secret));
});

test("a closed game whose only enemy is another team neither names it nor says that all are town", () => {
  const heard = townHears(["goon@werewolf", "vanilla"], { openCast: false });
  expect(heard).toContain("The sides in this game are secret");
  expect(heard).not.toMatch(/Werewol|are Town/);
});
