// Valid themes that each push one kind of work as far as a file's limits let it go.

type Fields = Record<string, unknown>;

const MOST_ROLES = 300;
const ids = Array.from({ length: MOST_ROLES - 2 }, (_, at) => `r${at}`);

function times<T>(length: number, make: (at: number) => T): T[] {
  return Array.from({ length }, (_, at) => make(at));
}

/** A town and a Mafia with a plain role each, and 298 drawn roles that `shape` adds to. */
function themeOf(id: string, shape: (at: number) => Fields, more: Fields = {}): Fields {
  const kill = { id: "kill", effects: [{ type: "attack" }] };
  return {
    id,
    name: id,
    teams: [
      { id: "town", name: "Town", kind: "town", plain: "local" },
      { id: "gang", name: "Gang", kind: "mafia", plain: "thug", share: { members: 1, per: 10 }, abilities: [kill] },
      ...times(18, (at) => ({ id: `t${at}`, name: `Loner ${at}`, kind: "solo" })),
    ],
    roles: [
      { id: "local", name: "Local", team: "town" },
      { id: "thug", name: "Thug", team: "gang" },
      ...ids.map((role, at) => ({ id: role, name: `Role ${at}`, team: "town", dealt: "drawn", ...shape(at) })),
    ],
    ...more,
  };
}

/** Every cast is lopsided, so a draw keeps looking for swaps. */
const balance = {
  leans: times(98, (at) => ({ players: at + 3, lean: 9 })),
  sways: ids.map((role, at) => ({ role, sway: ((at * 7) % 23) / 100 - 0.11 })),
};

/** Roles come in couples, and no swap of one role keeps a couple together. */
export function coupledTheme(): Fields {
  return themeOf("coupled", (at) => ({ needs: [[ids[at ^ 1]]] }), { balance });
}

/** Each role needs eight others, from a choice, so every search for partners runs through the table and fails. */
export function tangledTheme(): Fields {
  const choice = (at: number, need: number): unknown[] => times(2, (one) => ids[(at * 16 + need * 2 + one + 1) % 298]);
  return themeOf("tangled", (at) => ({ needs: times(8, (need) => choice(at, need)) }), { balance });
}

/** The most abilities, effects, passives, teams, chats and places, with long names. Nobody dies of an attack. */
export function crowdedTheme(): Fields {
  const six = (...effects: Fields[]): Fields[] => times(6, (at) => effects[at % effects.length] ?? {});
  const frame = { type: "frame", reads: "gang" };
  const role = (at: number): Fields => ({
    name: `The long and winding name of role ${at}`,
    alsoTeams: times(8, (team) => `t${team}`),
    flavour: "A long story. ".repeat(42),
    abilities: [
      { id: `a${at}`, name: `Strike ${at}`, effects: six({ type: "attack" }), copyable: true },
      { id: `b${at}`, name: `Block ${at}`, effects: six({ type: "block", chance: 0.1 }) },
      { id: `g${at}`, name: `Guard ${at}`, effects: six({ type: "guard" }, { type: "silence" }) },
      { id: `q${at}`, name: `Ask ${at}`, effects: six({ type: "investigate" }, { type: "track" }, frame) },
      { id: `m${at}`, name: `Mimic ${at}`, effects: [{ type: "mimic" }] },
    ],
    passives: [{ type: "guards", survives: 1 }, ...times(9, () => ({ type: "retaliates", against: "all" }))],
  });
  return themeOf("crowded", role, {
    settings: { stalemateCycles: 0 },
    chats: times(50, (at) => ({
      id: `c${at}`,
      name: `Chat ${at}`,
      roles: times(18, (one) => ids[(at * 6 + one) % 298]),
    })),
    map: { places: times(25, (at) => ({ id: `p${at}`, name: `Place ${at}` })) },
  });
}

/** No vote counts and no attack kills, and stalemates are off, so a game never ends. */
export function endlessTheme(): Fields {
  const passives = [
    { type: "guards", survives: 1 },
    { type: "vote-weight", weight: 0 },
  ];
  const abilities = [{ id: "hide", when: { phase: "any" }, effects: [{ type: "defend", on: "self" }] }];
  const roles = [
    { id: "local", name: "Local", team: "town", passives, abilities },
    { id: "thug", name: "Thug", team: "gang", passives, abilities },
  ];
  return themeOf("endless", () => ({}), { roles, settings: { stalemateCycles: 0 } });
}
