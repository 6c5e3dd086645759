import { expect, it } from "vitest";
import { eventsFor, roleOf, step, viewFor } from "../../src/engine/index.js";
import { seedFrom } from "../../src/scenarios/index.js";
import * as wording from "../../src/wording/index.js";
import { dice, seated, voiceFor } from "./support/games.js";
import { anyOrder, randomSeat, standard, standardGames, viewOf } from "./support/standard-games.js";

const voice = voiceFor(standard);
const TEAM_CHATS = ["mafia", "werewolf", "cult"];
const withOtherSanity = (role) =>
  role.replace(/(?<=^|[ +])(insane-)?cop(?=$|\+)/, (_, insane) => (insane ? "cop" : "insane-cop"));

/** The same game with all changed that this seat may not know. It is written from the rulebook, not from the filter. */
function otherWorld(state, seat, chance) {
  const { one, odds, below, random } = chance;
  const me = state.players[seat];
  const myChats = state.chats.filter(({ members }) => members.includes(seat));
  const teammates = myChats.filter(({ id }) => TEAM_CHATS.includes(id)).flatMap(({ members }) => members);
  const company = myChats.flatMap(({ members }) => members);
  const isNoticed = (player) =>
    teammates.includes(player.seat) ||
    // Somebody outside their team's chat is given its kill when the rest of the team is gone.
    (TEAM_CHATS.includes(me.team) && !teammates.includes(seat) && player.team === me.team) ||
    (player.status !== "alive" && (/treestump/.test(player.role) || /backup /.test(me.role))) ||
    (!state.settings.dayTalk && company.includes(player.seat) && /encryptor/.test(player.role));
  const isSeen = ({ id, by }) =>
    id === "blackmailed" ||
    (by === seat && standard.statuses.find((it) => it.id === id).shown) ||
    (by === seat && id === "imprisoned");
  const hidden = standard.statuses.filter(({ id }) => id !== "blackmailed");
  const players = state.players.map((player) => {
    const others = state.players.filter((other) => other.seat !== seat);
    const invented = odds(0.5)
      ? [{ id: one(hidden).id, by: one(others).seat, other: one(others).seat, as: "cop" }]
      : [];
    const secrets = {
      statuses: [...(player.statuses ?? []).filter(isSeen), ...invented],
      spent: [below(2)],
      killed: odds(0.5) ? ["own"] : [],
      lastReading: one(["guilty", "innocent"]),
    };
    if (player === me) return { ...me, ...secrets, role: /backup /.test(me.role) ? me.role : withOtherSanity(me.role) };
    const privately = {
      ...secrets,
      history: [],
      results: [],
      learned: [],
      lasting: [],
      gifts: odds(0.3) ? ["cop"] : [],
    };
    if (isNoticed(player)) return { ...player, ...privately };
    let role;
    do [role] = randomSeat(chance).split("@");
    while (/treestump|encryptor/.test(role) || (/backup /.test(me.role) && player.status !== "alive"));
    return {
      ...player,
      ...privately,
      role,
      team: one(standard.teams.filter(({ id }) => id !== me.team || !TEAM_CHATS.includes(id))).id,
    };
  });
  // A prisoner does not know who holds them.
  const jailor = one(players.filter((player) => player.seat !== seat && player.status === "alive"))?.seat;
  const chats = state.chats.flatMap((chat) => {
    if (!myChats.includes(chat)) return chat.id === me.team ? [chat] : [];
    const isCell = standard.chats.some(({ id, interrogation }) => interrogation && chat.id.startsWith(`${id}:`));
    return isCell && chat.owner !== seat
      ? [{ ...chat, owner: jailor, members: [seat, jailor].sort((a, b) => a - b) }]
      : [chat];
  });
  return {
    ...state,
    seed: seedFrom(String(random())),
    cast: state.settings.openCast ? state.cast : players.map(({ role }) => [role]),
    players,
    chats,
    orders: state.orders.filter(
      ({ by, ability }) => by === seat || (ability === "kill" && state.players[by].team === me.team),
    ),
  };
}

function shown(state, seat) {
  const view = viewOf(state, seat);
  const texts = [wording.roleCard, wording.standing, wording.pastResults, wording.tallyLines].map((word) =>
    word(voice, view),
  );
  return JSON.stringify([view, texts]);
}

function answer(state, input) {
  const next = step(standard, state, input);
  if (next.refusal) return wording.explainRefusal(voice, next.refusal);
  const ability = viewOf(state, input.by).self.abilities.find(({ id }) => id === input.ability);
  // What an instant order brings about is the player's to know.
  if (ability.timing === "instant") return "carried out";
  const heard = eventsFor(standard, next.state, { is: "seat", seat: input.by }, next.events);
  return JSON.stringify([viewOf(next.state, input.by), heard]);
}

function probes(state, by, chance) {
  const seat = () => chance.one(state.players).seat;
  return viewOf(state, by).self.abilities.flatMap((ability) => {
    const order = anyOrder(by, ability, chance) ?? { type: "act", by, ability: ability.id };
    return [
      order,
      { ...order, target: seat() },
      { ...order, second: seat() },
      { type: "withdraw", by, ability: ability.id },
    ];
  });
}

it("shows no seat of the standard theme, whatever its modifiers, anything that it may not know", () => {
  const chance = dice("standard secrecy");
  const checked = new Set();
  for (const { log } of standardGames(40)) {
    for (const { before: state } of log.filter(({ input }) => input.type === "deadline")) {
      for (const player of state.players) {
        const points = roleOf(standard, player).parts.map(
          ({ role }) => `${role.id} ${player.status} ${state.phase.kind}`,
        );
        const isEventful = player.statuses || player.dealt || player.gifts;
        if (points.every((point) => checked.has(point)) && !chance.odds(isEventful ? 0.3 : 0.03)) continue;
        for (const point of points) checked.add(point);
        const other = otherWorld(state, player.seat, chance);
        expect(shown(other, player.seat)).toBe(shown(state, player.seat));
        for (const input of probes(state, player.seat, chance)) expect(answer(other, input)).toBe(answer(state, input));
      }
    }
  }
  expect(standard.roles.filter(({ id }) => !checked.has(`${id} alive night`))).toEqual([]);
});

it("gives an Insane Cop a Cop's view, and a Neighbor nobody's team", () => {
  const cast = (first, second) =>
    seated(standard, [first, "neighbor", second, "goon", "vanilla", "vanilla", "vanilla"], {
      settings: { ...standard.settings, openCast: false },
      secretSizes: true,
    });
  expect(shown(cast("1-shot insane-cop", "neighbor"), 0)).toBe(shown(cast("1-shot cop", "neighbor"), 0));
  expect(shown(cast("cop", "neighbor@mafia"), 1)).toBe(shown(cast("cop", "neighbor"), 1));
});

it("keeps a host's note and an Executioner's target out of an open cast", () => {
  const state = seated(standard, ["informed(There is no Doctor)", "executioner(3)", "goon", "vanilla", "vanilla"]);
  expect(viewFor(standard, state, { is: "public" }).cast.flat().toSorted()).toEqual([
    "executioner",
    "goon",
    "informed",
    "vanilla",
    "vanilla",
  ]);
});
