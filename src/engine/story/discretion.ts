import { copyOf } from "../copy.js";
import type { GameEvent } from "../events.js";
import { roleOf } from "../roles.js";
import type { Turn } from "../turn.js";
import type { Cause, Hand } from "./facts.js";

type Died = Extract<GameEvent, { type: "died" }>;

/** These say something of the victim's own role or side. */
const TELLS_OF_VICTIM: Cause["kind"][] = ["last-stand", "sacrifice", "link", "patrol"];

/** The map and the shop are public even in a closed game. */
const OF_THE_WORLD: Cause["kind"][] = ["weapon", "patrol", "item"];

/** What anyone may know of a death: the first of its causes that gives away nothing which the game hides. */
export function publicCause(turn: Turn, death: Died, hands: Hand[]): Cause | undefined {
  const isMasked = hidesVictim(turn, death);
  const isClosed = !turn.state.settings.openCast;
  const mafia = turn.rules.teams.find(({ kind }) => kind === "mafia")?.id;
  // A lone attacker goes untold too, or a death with no cause would be the mark of a third team.
  const isAdmitted = ({ kind, killers }: Cause): boolean =>
    OF_THE_WORLD.includes(kind) || (kind === "team" && killers === mafia);
  return hands
    .map((hand) => causeOf(isMasked || isClosed ? asIfAimedAtThem(hand) : hand))
    .find((cause) => !(isMasked && TELLS_OF_VICTIM.includes(cause.kind)) && (!isClosed || isAdmitted(cause)));
}

/** A role has cleaned the body, or dressed it as another's. */
function hidesVictim(turn: Turn, { seat, role, team }: Died): boolean {
  if (turn.state.settings.revealKilled === "none") return false;
  const player = turn.player(seat);
  return team !== player.team || (role !== undefined && role !== roleOf(turn.rules, player).bare);
}

function asIfAimedAtThem(hand: Hand): Hand {
  if (hand.kind !== "sacrifice") return hand;
  return copyOf(hand, { kind: hand.killers ? "team" : hand.item ? "item" : "attack" });
}

function causeOf({ kind, killers, item, place }: Hand): Cause {
  if (kind === "team") return { kind, killers };
  if (kind === "item") return { kind, item };
  return place === undefined ? { kind } : { kind, place };
}
