import { type Tally, tallyOf } from "./day/tally.js";
import type { GameEvent } from "./events.js";
import { chatMates, chatMembers, isAlive, maySpeak, playerAt } from "./lookup.js";
import { type MapView, mapView } from "./map/view.js";
import type { Ruleset, Settings } from "./ruleset.js";
import { type SelfView, selfView } from "./self-view.js";
import type { Chat, GameState, Identity, Order, Outcome, Phase, Player, Seat, Slot } from "./state.js";
import { livingMembers } from "./teams.js";

export type Viewer = { is: "public" } | { is: "seat"; seat: Seat } | { is: "host" };

/** A chat hears events, though it has no view of its own. */
export type Listener = Viewer | { is: "chat"; chat: string };

export interface SeatView extends Identity {
  seat: Seat;
  status: Player["status"];
  /** May post and vote by day. */
  maySpeak: boolean;
}

export interface View {
  phase: Phase;
  settings: Settings;
  outcome?: Outcome;
  /** As dealt. */
  teamSizes: GameState["teamSizes"];
  /** Only when the cast is open. */
  cast?: Slot[];
  seats: SeatView[];
  tally: Tally;
  /** The viewer's chats, with their living members. */
  chats: Chat[];
  self?: SelfView;
  map?: MapView;
  /** Every standing order, for a host. */
  orders?: Order[];
}

/** The one filter: everything that anyone is shown of a game is made from this and from `eventsFor`. */
export function viewFor(rules: Ruleset, state: GameState, viewer: Viewer): View {
  const player = viewer.is === "seat" ? playerAt(state, viewer.seat) : undefined;
  const isHost = viewer.is === "host";
  const chats = state.chats.filter(({ members }) => isHost || (player && members.includes(player.seat)));
  const view: View = {
    phase: state.phase,
    settings: state.settings,
    teamSizes: state.teamSizes,
    seats: seatViews(state, isHost || state.outcome !== undefined, player),
    tally: tallyOf(state),
    chats: player && !isAlive(player) ? [] : chats.map(({ id }) => ({ id, members: livingMembers(state, id) })),
  };
  if (state.outcome) view.outcome = state.outcome;
  if (isHost || state.settings.openCast) view.cast = state.cast;
  if (isHost) view.orders = state.orders;
  if (player) view.self = selfView(rules, state, player);
  const map = mapView(rules, state, isHost || state.outcome !== undefined, player);
  if (map) view.map = map;
  return view;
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

function seatViews(state: GameState, seesAll: boolean, viewer: Player | undefined): SeatView[] {
  const mates = viewer ? (viewer.lastCompany ?? chatMates(state, viewer.seat)) : [];
  return state.players.map((player) => {
    const { seat } = player;
    const view: SeatView = { seat, status: player.status, maySpeak: maySpeak(player) };
    if (seesAll || player === viewer || mates.includes(seat)) {
      view.role = player.role;
      view.team = player.team;
      return view;
    }
    for (const fact of viewer?.learned ?? []) if (fact.seat === seat) Object.assign(view, fact);
    return player.revealed ? Object.assign(view, player.revealed) : view;
  });
}
