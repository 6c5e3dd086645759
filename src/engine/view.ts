import { chatMembers, chatRulesOf, confidantsOf, livingMembers } from "./chats.js";
import type { Situation } from "./conditions.js";
import { copyOf } from "./copy.js";
import { type Tally, tallyOf } from "./day/tally.js";
import type { GameEvent } from "./events.js";
import { isAlive, maySpeak, playerAt } from "./lookup.js";
import { type MapView, mapView } from "./map/view.js";
import { asBelieved, hasPassive, parseRoleRef, roleOf } from "./roles.js";
import type { Ruleset, Settings } from "./ruleset.js";
import { readSeat, splitTeam, writeSeat } from "./seats/notation.js";
import { type SelfView, selfView } from "./self-view.js";
import type { Chat, GameState, Identity, Order, OrderAhead, Outcome, Phase, Player, Seat, Slot } from "./state.js";
import { isInForce } from "./statuses.js";
import type { Fate, Scene } from "./story/facts.js";

export type Viewer = { is: "public" } | { is: "seat"; seat: Seat } | { is: "host" };

/** A chat hears events, though it has no view of its own. */
export type Listener = Viewer | { is: "chat"; chat: string };

export interface SeatView extends Identity {
  seat: Seat;
  status: Player["status"];
  /** May vote by day, and post unless `posts` says otherwise. */
  maySpeak: boolean;
  /** Only where it differs from `maySpeak`. `mayPost` reads the two. */
  posts?: boolean;
}

export interface ChatView {
  id: string;
  /** The living, but for one who is there without a name. */
  members: Seat[];
  /** There is such a member. Only they and the hosts see who. */
  unnamed?: { seat?: Seat };
  /** Nobody can write in it until the night. */
  closed?: boolean;
}

export function mayPost({ posts, maySpeak: speaks }: SeatView): boolean {
  return posts ?? speaks;
}

export interface View {
  phase: Phase;
  settings: Settings;
  outcome?: Outcome;
  /** As dealt. */
  teamSizes: GameState["teamSizes"];
  /** Only when the cast is open, and was not drawn between several. */
  cast?: Slot[];
  seats: SeatView[];
  tally: Tally;
  /** The viewer's chats. */
  chats: ChatView[];
  self?: SelfView;
  map?: MapView;
  /** What the stories so far were about. */
  scenes?: Scene[];
  /** Once the game is over: who left it when, and by whose hand. */
  fates?: Fate[];
  /** Every standing order, for a host. */
  orders?: Order[];
  /** Every order that has been sent ahead for the night, for a host. */
  ahead?: OrderAhead[];
}

/** The one filter: everything that anyone is shown of a game is made from this and from `eventsFor`. */
export function viewFor(rules: Ruleset, state: GameState, viewer: Viewer): View {
  const player = viewer.is === "seat" ? playerAt(state, viewer.seat) : undefined;
  const isHost = viewer.is === "host";
  const chats = isHost
    ? state.chats
    : player && isAlive(player)
      ? state.chats.filter(({ members }) => members.includes(player.seat))
      : [];
  const common = commonTo(rules, state);
  const view: View = {
    phase: state.phase,
    settings: state.settings,
    teamSizes: state.teamSizes,
    seats: seatViews({ rules, state }, common, isHost || state.outcome !== undefined, player),
    tally: common.tally,
    chats: chats.map((chat) => chatView(rules, state, chat, player)),
  };
  if (state.outcome) view.outcome = state.outcome;
  if (state.chronicle?.scenes.length) view.scenes = state.chronicle.scenes;
  if (state.outcome) view.fates = state.chronicle?.fates.filter(({ seat }) => !isAlive(playerAt(state, seat))) ?? [];
  if (isHost) view.cast = state.cast;
  else if (state.settings.openCast && !state.pool) view.cast = publicCast(rules, state.cast);
  if (isHost)
    view.orders = [...state.orders, ...state.players.flatMap((other) => (isAlive(other) && other.lasting) || [])];
  if (isHost && state.ahead) view.ahead = state.ahead.filter(({ by }) => maySpeak(playerAt(state, by)));
  if (player) view.self = selfView(rules, state, asBelieved(rules, player));
  const map = mapView(rules, state, isHost || state.outcome !== undefined, player);
  if (map) view.map = map;
  return view;
}

/** The role that a seat's own view shows, without making the view. */
export function cardRole(rules: Ruleset, state: GameState, seat: Seat): string | undefined {
  const player = state.players[seat];
  return player && asBelieved(rules, player).role;
}

/** The events that this viewer may hear of, given the state after them. A host hears everything. */
export function eventsFor(
  _rules: Ruleset,
  state: GameState,
  viewer: Listener,
  events: readonly GameEvent[],
): GameEvent[] {
  return events.filter(({ audience }) => {
    if (viewer.is === "host" || audience.to === "everyone") return true;
    if (viewer.is === "public" || audience.to === "hosts") return false;
    if (viewer.is === "chat") return audience.to === "chat" && audience.chat === viewer.chat;
    if (audience.to === "seat") return audience.seat === viewer.seat;
    return isAlive(playerAt(state, viewer.seat)) && chatMembers(state, audience.chat).includes(viewer.seat);
  });
}

const publicCasts = new WeakMap<Slot[], Slot[]>();

/** A cast without the arguments that are one player's secret: a text, or another player. */
export function publicCast(rules: Ruleset, cast: Slot[]): Slot[] {
  const known = publicCasts.get(cast);
  if (known) return known;
  const withoutSecrets = (ref: string): string => {
    if (!ref.includes("(")) return ref;
    const [seat, team] = splitTeam(ref);
    const { parts } = roleOf(rules, parseRoleRef(rules, ref));
    const open = readSeat(seat).map((part, index) =>
      ["text", "player"].includes(parts[index]?.role.argument ?? "") ? { ...part, argument: undefined } : part,
    );
    return team === undefined ? writeSeat(open) : `${writeSeat(open)}@${team}`;
  };
  const shown = cast.map((slot) => slot.map(withoutSecrets));
  publicCasts.set(cast, shown);
  return shown;
}

/** Without a `viewer`, it is for a host. */
function chatView(rules: Ruleset, state: GameState, { id, owner }: Chat, viewer: Player | undefined): ChatView {
  const view: ChatView = { id, members: livingMembers(state, id) };
  if (owner !== undefined && chatRulesOf(rules, id)?.interrogation) {
    view.members = view.members.filter((seat) => seat !== owner);
    view.unnamed = !viewer || viewer.seat === owner ? { seat: owner } : {};
  }
  const opens = (seat: Seat): boolean => isInForce({ rules, state }, playerAt(state, seat), "opens-chats");
  if (state.settings.dayTalk === false && state.phase.kind === "day" && !view.members.some(opens)) view.closed = true;
  return view;
}

/** What is the same for every viewer, and the parts of the state that it was made from. */
interface Common extends Pick<GameState, "players" | "phase" | "votes" | "settings" | "outcome" | "majorityHourOn"> {
  rules: Ruleset;
  seats: SeatView[];
  tally: Tally;
  /** Whether these may post can depend on anything in the state, so `seats` does not say. */
  unsettled: Player[];
}

/** Views come in runs, one for each player, and no part of a state or of a view is ever altered. */
let latest: Common | undefined;

function commonTo(rules: Ruleset, state: GameState): Common {
  const { players, phase, votes, settings, outcome, majorityHourOn } = state;
  const old = latest?.rules === rules ? latest : undefined;
  const sameDay = old?.phase === phase && old.votes === votes && old.settings === settings && old.outcome === outcome;
  if (sameDay && old.players === players && old.majorityHourOn === majorityHourOn) return old;
  const seats = players.map((player, seat) => (old?.players[seat] === player && old.seats[seat]) || shownToAll(player));
  const unsettled = players.filter(
    (player) => player.statuses || (!isAlive(player) && hasPassive(rules, player, "posts-when-dead")),
  );
  latest = { rules, players, phase, votes, settings, outcome, majorityHourOn, seats, tally: tallyOf(state), unsettled };
  return latest;
}

function unknown(player: Player): SeatView {
  return { seat: player.seat, status: player.status, maySpeak: maySpeak(player) };
}

function shownToAll(player: Player, view = unknown(player)): SeatView {
  return player.disclosed || player.revealed ? Object.assign(view, player.disclosed, player.revealed) : view;
}

function inFull(player: Player, role: string): SeatView {
  return { seat: player.seat, status: player.status, maySpeak: maySpeak(player), role, team: player.team };
}

function seatViews(game: Situation, common: Common, seesAll: boolean, viewer: Player | undefined): SeatView[] {
  const { rules, state } = game;
  const seats = seesAll ? state.players.map((player) => inFull(player, player.role)) : common.seats.slice();
  if (viewer && !seesAll) {
    for (const { seat } of viewer.learned ?? []) {
      const player = playerAt(state, seat);
      const view = unknown(player);
      for (const fact of viewer.learned ?? []) if (fact.seat === seat) Object.assign(view, fact);
      seats[seat] = shownToAll(player, view);
    }
    const confide = (player: Player): void => {
      seats[player.seat] = inFull(player, asBelieved(rules, player).role);
    };
    for (const seat of viewer.lastCompany ?? confidantsOf(rules, state, viewer.seat)) confide(playerAt(state, seat));
    confide(viewer);
  }
  for (const player of common.unsettled) {
    const [view, posts] = [seats[player.seat], postsDespiteVoice(game, player)];
    if (view && posts !== undefined) seats[player.seat] = copyOf(view, { posts });
  }
  return seats;
}

function postsDespiteVoice(game: Situation, player: Player): boolean | undefined {
  if (!maySpeak(player)) return (player.status === "dead" && isInForce(game, player, "posts-when-dead")) || undefined;
  return player.statuses && game.state.phase.kind === "day" && isInForce(game, player, "gagged") ? false : undefined;
}
