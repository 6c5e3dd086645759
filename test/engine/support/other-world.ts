import { seedFrom } from "../../../src/lab/index.js";

/**
 * The same game with everything changed that this seat may not know. It is written from the rulebook, and shares
 * no code with the engine's filter.
 */
export function otherWorld(theme, state, seat, { one, odds, below, random }) {
  const me = state.players[seat];
  const myChats = state.chats.filter(({ members }) => members.includes(seat));
  const mates = new Set(myChats.flatMap(({ members }) => members));
  const roleOf = (id) => theme.roles.find((role) => role.id === id);
  const hiddenMarks = () => ({ doublings: below(2), defended: odds(0.2), penalty: below(2), extraWeight: below(2) });

  const players = state.players.map((player) => {
    if (player === me) return { ...me, livesLost: below(2), marks: { ...hiddenMarks(), silenced: me.marks?.silenced } };
    const facts = (me.learned ?? []).filter((fact) => fact.seat === player.seat);
    const known = Object.assign({}, player.revealed, ...facts);
    const role = mates.has(player.seat) || known.role ? roleOf(player.role) : one(theme.roles);
    const team = mates.has(player.seat) || known.team ? player.team : role.team;
    const secrets = { history: [], results: [], learned: [], livesLost: below(2) };
    return { ...player, ...secrets, role: role.id, team, marks: { ...hiddenMarks(), silenced: odds(0.2) } };
  });

  const otherChats = [
    ...theme.teams.filter(({ kind }) => kind === "mafia").map(({ id }) => [id, (player) => player.team === id]),
    ...theme.chats.map(({ id, roles }) => [id, (player) => roles.includes(player.role)]),
  ]
    .filter(([id]) => !myChats.some((chat) => chat.id === id))
    .map(([id, belongs]) => ({ id, members: players.filter((p) => p.seat !== seat && belongs(p)).map((p) => p.seat) }));

  const teamChat = myChats.find(({ id }) => id === me.team)?.members ?? [];
  const shared = theme.teams.find(({ id }) => id === me.team).abilities.map(({ id }) => id);
  const seen = state.orders.filter(
    ({ by, ability }) => by === seat || (teamChat.includes(by) && shared.includes(ability)),
  );
  const invented = players
    .filter((player) => player.seat !== seat && player.status === "alive")
    .flatMap((player) =>
      roleOf(player.role).abilities.flatMap(({ id, target, when, effects }, position) => {
        const plain = target.kind === "player" && when.phase === state.phase.kind && effects[0].type !== "mimic";
        return plain && odds(0.5) ? [{ by: player.seat, ability: id, position, target: one(players).seat }] : [];
      }),
    );

  return {
    ...state,
    seed: seedFrom(String(random())),
    cast: state.settings.openCast ? state.cast : players.map(({ role }) => [role]),
    players,
    chats: [...myChats, ...otherChats],
    orders: [...seen, ...invented].sort((a, b) => a.by - b.by || a.position - b.position),
  };
}
