import { expect, test } from "vitest";
import { DM, useStage } from "../support/table.js";

const bot = useStage({ audits: false });

const theme = (base, settings = "{}") => `
id: closed
name: Closed Game
extends: ${base}
settings: ${settings}
teams:
  - id: zorg
    name: Zorg Collective
    kind: mafia
    plain: drone
    abilities: [{ id: abduct, effects: [{ type: attack }] }]
roles:
  - { id: drone, name: Zorg Drone, team: zorg }
  - id: terry
    name: Terry the Strongman
    team: mafia
    flavour: Your fakeclaim is Doctor.
    abilities: [{ id: strong, uses: 1, effects: [{ type: attack, ignoresProtection: true }] }]
  - { id: plugh, name: Plugh, team: town, abilities: [{ id: peek, effects: [{ type: ask, about: role }] }] }
`;
const SECRETS = /zorg|terry the|fakeclaim|strongman \(/i;
const file = (text) => ({ file: { name: "closed.yaml", data: Buffer.from(text) } });

async function serverWith(text) {
  const town = bot.server();
  await town.ok("host", "theme import", file(text));
  return town;
}

/** The answer to everything that a player could try, refusals and suggestions included. */
async function pryings(town, name) {
  const tries = [
    ["roles"],
    ["roles", { role: "terry" }],
    ["roles", { role: "drone", theme: "closed" }],
    ["roles", { theme: "closed" }],
    ["script", { theme: "closed", players: 9 }],
    ["theme list"],
    ["theme export", { theme: "closed" }],
    ["theme remove", { theme: "closed" }],
    ["game create", { theme: "closed", where: "new" }],
    ["game practice", { theme: "closed", where: "new" }],
    ["setup show"],
    ["setup export"],
    ["game status"],
    ["role"],
    ["help"],
  ];
  const seen = [];
  for (const [command, options] of tries) {
    const { reply } = await town.run(name, command, options);
    seen.push(reply.content, ...reply.attachments.map(({ data }) => String(data)));
  }
  seen.push(JSON.stringify((await town.run(name, "roles", {}, DM)).reply.content));
  const { status } = await town.game();
  seen.push((await town.press(name, status === "lobby" ? "Rules" : "All the rules")).reply.content);
  for (const role of ["", "ter", "zorg"])
    for (const more of [{}, { theme: "closed" }])
      seen.push(...(await town.suggest(name, "roles", "role", { role, ...more })));
  return seen.join("\n");
}

test.each([
  ["classic", "villager", "mafia"],
  ["standard", "vanilla", "goon"],
])("a closed game on %s shows its own roles and teams to no player, not even the owner", async (base, plain, goon) => {
  const town = await serverWith(theme(base));
  expect(await town.ok("owner", "roles", { theme: "closed" })).toMatch(SECRETS);
  const cast = { owner: "plugh", a: plain, b: plain, c: plain, d: plain, e: plain, m: goon, t: "terry", z: "drone" };
  await town.open(Object.keys(cast), "closed");
  await town.ok("host", "setup rule", { name: "openCast", value: "off" });
  const inLobby = await pryings(town, "owner");
  expect(inLobby).toContain("closed game");
  expect(inLobby).not.toMatch(SECRETS);

  await town.deal(cast, { openCast: false, lynch: "majority" });
  await town.next();
  expect(town.said()).toMatch(/Of the 9 players, 7 are Town and 2 are Mafia/);
  expect([town.said(), town.dms("a"), town.dms("owner"), await pryings(town, "owner")].join("\n")).not.toMatch(SECRETS);
  expect(town.dms("t")).toContain("fakeclaim");
  // A role's name is refused in the same words as one that the theme lacks.
  for (const order of [(name) => ({ target: name }), (name) => ({ target: "a", as: name })]) {
    const refusal = async (name) => (await town.refused("owner", "act", order(name), DM)).replaceAll(name, "…");
    expect(await refusal("terry")).toBe(await refusal("quuxy"));
    expect(await refusal("terri")).not.toMatch(SECRETS);
  }

  expect(await town.ok("host", "roles", { theme: "closed", role: "terry" })).toContain("fakeclaim");
  expect((await town.game()).informedIds).toContain(town.id("host"));
  await town.ok("host", "game cancel");
  await town.press("host", "Cancel the game");
  expect(town.said()).toContain("z: Zorg Drone");
  expect(await town.ok("b", "roles", { theme: "closed" })).toMatch(SECRETS);
});

test("a theme whose file closes it is secret before any game, and a host can keep the sizes back", async () => {
  const town = await serverWith(theme("classic", "{ openCast: false }"));
  expect(await town.ok("a", "roles")).not.toMatch(SECRETS);
  expect(await town.refused("a", "roles", { theme: "closed" })).toContain("secret");
  await town.open(["a", "b", "c", "d", "e", "f", "g"], "closed");
  await town.ok("host", "setup rule", { name: "open sizes", value: "No" });
  await town.ok("host", "game start");
  expect(town.said()).toContain("so are the sizes of the teams");
  expect(town.said()).not.toMatch(/are Mafia|is Mafia/);
  await town.expectLogToReplay();
});
