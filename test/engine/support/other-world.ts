import { seedFrom } from "../../../src/scenarios/index.js";

/**
 * The same game with everything changed that this seat may not know. It is written from the rulebook, and shares
 * no code with the engine's filter.
 */
export function otherWorld(theme, state, seat, { one, odds, below, random }) {
  const me = state.players[seat];
  const roleOf = (id) => theme.roles.find((role) => role.id === id);
  const has = (type) => me.status === "alive" && roleOf(me.role).passives.some((passive) => passive.type === type);
  const myTeam = theme.teams.find(({ id }) => id === me.team);
  const myChats = state.chats.filter(({ members }) => members.includes(seat));
  const teamChat = state.chats.find(({ id }) => id === me.team)?.members ?? [];
  const mates = new Set(myChats.flatMap(({ members }) => members));

  // Someone who joined a team from outside its chat is told when the chat has died out.
  const joinedOutside = myTeam.kind === "mafia" && !teamChat.includes(seat) && roleOf(me.role).team !== me.team;
  const decides =
    me.status === "alive" &&
    (teamChat.includes(seat) || (joinedOutside && teamChat.every((other) => state.players[other].status !== "alive")));
  // A player would be in a chat with these roles, or is told when they are gone.
  const noticed = [
    ...theme.chats.flatMap(({ roles, opensLater }) => (!opensLater && roles.includes(me.role) ? roles : [])),
    ...roleOf(me.role).abilities.flatMap(({ requires }) => requires?.gone ?? []),
  ];
  const unnoticed = theme.roles.filter(({ id, team }) => !noticed.includes(id) && !(joinedOutside && team === me.team));
  const isFixed = (player) =>
    mates.has(player.seat) || noticed.includes(player.role) || (joinedOutside && player.team === me.team);

  const places = (theme.map?.places ?? []).map(({ id }) => id).filter((id) => !state.map.destroyed.includes(id));
  // Whoever keeps a place's register knows who is there, and who is not.
  const watched = roleOf(me.role).passives.find(({ knowsWho }) => knowsWho && me.status === "alive")?.place;
  const elsewhere = ({ place }) => (place === watched ? place : one(places.filter((id) => id !== watched)));
  const hiddenMarks = () => ({ doublings: below(2), defended: odds(0.2), penalty: below(2), extraWeight: below(2) });
  const players = state.players.map((player) => {
    if (player === me) return { ...me, livesLost: below(2), marks: { ...hiddenMarks(), silenced: me.marks?.silenced } };
    const facts = (me.learned ?? []).filter((fact) => fact.seat === player.seat);
    const known = Object.assign({}, player.revealed, ...facts);
    const role = isFixed(player) || known.role ? roleOf(player.role) : one(unnoticed);
    return {
      ...player,
      role: role.id,
      team: isFixed(player) || known.team || known.role ? player.team : role.team,
      history: [],
      results: [],
      learned: [],
      livesLost: below(2),
      marks: { ...hiddenMarks(), silenced: odds(0.2) },
      ...(player.place && { place: elsewhere(player), credits: below(20), inventory: [] }),
    };
  });

  const keptChats = state.chats.filter((chat) => myChats.includes(chat) || (joinedOutside && chat.id === me.team));
  const otherChats = [
    ...theme.teams.filter(({ kind }) => kind === "mafia").map(({ id }) => [id, (player) => player.team === id]),
    ...theme.chats.map(({ id, roles }) => [id, (player) => roles.includes(player.role)]),
  ]
    .filter(([id]) => !keptChats.some((chat) => chat.id === id))
    .map(([id, belongs]) => ({ id, members: players.filter((p) => p.seat !== seat && belongs(p)).map((p) => p.seat) }));

  const sharedIds = [...myTeam.abilities, ...roleOf(me.role).abilities.filter(({ sharedWith }) => sharedWith)].map(
    ({ id }) => id,
  );
  const seen = state.orders.filter(({ by, ability }) => by === seat || (mates.has(by) && sharedIds.includes(ability)));
  const invented = players
    .filter((player) => player.seat !== seat && player.status === "alive")
    .flatMap((player) =>
      roleOf(player.role).abilities.flatMap(({ id, target, when, effects }, position) => {
        const plain = target.kind === "player" && when.phase === state.phase.kind && effects[0].type !== "mimic";
        return plain && odds(0.5) ? [{ by: player.seat, ability: id, position, target: one(players).seat }] : [];
      }),
    )
    // Someone who has joined this seat's team picks with the team, in plain sight of it.
    .filter(({ by, ability }) => !(mates.has(by) && sharedIds.includes(ability)));

  const map = state.map && {
    ...state.map,
    blockaded: has("sees-blockades") ? state.map.blockaded : places.filter(() => odds(0.2)),
    journeys: [
      ...state.map.journeys.filter(({ by }) => by === seat || mates.has(by)),
      ...players
        .filter((p) => p.place && p.seat !== seat && !mates.has(p.seat))
        .map((p) => ({ by: p.seat, to: one(places) })),
    ],
    weapon:
      decides && me.team === theme.map.weapon.team
        ? state.map.weapon
        : { ...state.map.weapon, at: one(places), exposed: odds(0.3) },
  };

  return {
    ...state,
    seed: seedFrom(String(random())),
    cast: state.settings.openCast ? state.cast : players.map(({ role }) => [role]),
    players,
    ...(state.chronicle && !state.outcome && { chronicle: { ...state.chronicle, fates: [] } }),
    chats: [...keptChats, ...otherChats],
    orders: [...seen, ...invented].sort((a, b) => a.by - b.by || a.position - b.position),
    ...(map && { map }),
  };
}
