import { readThemeFile } from "../../../src/themes/index.js";
import { dice } from "./games.js";

/** A theme whose roles are random heaps of effects, passives, target rules, schedules, chances and limits. */
export function composedTheme(key) {
  const { one, odds, below } = dice(`theme ${key}`);
  const ids = Array.from({ length: 10 }, (_, index) => `r${index}`);
  const some = (most, make) => Array.from({ length: below(most + 1) }, (_, index) => make(index));
  const maybe = (chance, fields) => (odds(chance) ? fields : {});
  const on = () => maybe(0.15, { on: "self" });
  const effect = () => ({
    ...one([
      { type: "attack", ignoresProtection: odds(0.3), announced: odds(0.3), ...on() },
      ...["protect", "silence", "double-vote", "defend"].map((type) => ({ type, ...on() })),
      ...["guard", "block", "track", "sense"].map((type) => ({ type })),
      { type: "frame", reads: one(["red", "blue"]), ...on() },
      { type: "add-weight", weight: 2, ...on() },
      { type: "investigate", trueTeam: odds(0.3) },
      { type: "identify", ...maybe(0.5, { only: [one(ids)] }) },
      { type: "watch", learns: one(["whether", "abilities", "visitors"]) },
    ]),
    ...maybe(0.3, { chance: 0.5 }),
  });
  const ability = (id) => ({
    id,
    when: { phase: one(["night", "night", "day", "any"]), ...maybe(0.2, { parity: one(["odd", "even"]) }) },
    target: {
      kind: odds(0.15) ? "role" : "player",
      self: odds(0.4),
      status: one(["living", "living", "living", "dead", "any"]),
      repeat: one(["allowed", "not-twice", "never"]),
    },
    effects: [effect(), ...some(2, effect)],
    final: odds(0.2),
    ...maybe(0.2, { uses: 2 }),
  });
  const passive = () =>
    one([
      ...["estranged", "uncounted", "named-when-lynched", "survives-lynch", "immune", "breaks-ties"].map((type) => ({
        type,
      })),
      ...["bodyguard", "dies-with"].map((type) => ({ type, role: one(ids) })),
      { type: "reads-as", reads: "red" },
      { type: "knows-team", team: "red" },
      { type: "extra-life", silences: odds(0.5) },
      { type: "retaliates", when: one(["attacked", "killed"]), against: one(["one", "all"]) },
      { type: "vote-weight", weight: below(4) },
      { type: "vote-chance", chance: 0.5 },
      { type: "must-vote-teammate", penalty: 2 },
      { type: "wins-if-lynched", endsGame: odds(0.5) },
    ]);
  const kill = { id: "kill", effects: [{ type: "attack" }] };
  const file = {
    id: "composed",
    name: "Composed",
    teams: [
      { id: "blue", name: "Blue", kind: "town", plain: "r0" },
      {
        id: "red",
        name: "Red",
        kind: "mafia",
        plain: "r1",
        share: { members: 1, per: 4 },
        abilities: [kill, ability("plot")],
      },
      { id: "grey", name: "Grey", kind: "solo" },
    ],
    chats: [{ id: "club", name: "Club", roles: [one(ids), one(ids)] }],
    roles: ids.map((id, index) => ({
      id,
      name: `Role ${index}`,
      team: ["blue", "red", "red", "grey"][index] ?? "blue",
      abilities: some(2, (position) => ability(`a${position}`)),
      passives: some(2, passive),
    })),
  };
  const read = readThemeFile(Buffer.from(JSON.stringify(file)));
  if (read.problems) throw new Error(read.problems.join("\n"));
  return read.theme;
}
