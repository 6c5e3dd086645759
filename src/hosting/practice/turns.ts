import { type Input, type Seat, step } from "../../engine/index.js";
import { informed, type Memory, seededRandom } from "../../simulator/index.js";
import { phaseName } from "../../wording/index.js";
import { button, type Caller, type Post, paragraphs, Refused } from "../basics/index.js";
import {
  botsHavePlayed,
  type Change,
  type Game,
  LAST_CALL,
  type Practice,
  practiceWakeTime,
  publicView,
  seatOf,
  seatView,
  speakingSeats,
  timingOf,
  voiceOf,
} from "../game/index.js";
import { cancelGame, endPhase, legalTargets, playMove, requireOpenPhase } from "../play/index.js";
import { trialControls } from "./findings.js";

/** Time for a second thought after the person's move, and for reading when they have nothing to do. */
const SHORTLY = 15_000;
/** A game that has outlasted its players by this many days is one that nobody can win. */
const SPARE_DAYS = 10;
/** The person opens a practice game, and so sits first. */
const PERSON: Seat = 0;

/** Lets the bots do what has come due. Returns whether that ended the phase. */
export function attendPractice(change: Change): boolean {
  const { game, now } = change;
  const { practice } = game;
  if (!practice || practiceWakeTime(game) > now) return false;
  const { phase } = publicView(change);
  const hasEnded = (): boolean => game.status !== "running" || phaseName(publicView(change).phase) !== phaseName(phase);
  // A vote that ended the day is no cue for the night.
  const cue = practice.cue && practice.cue.at > timingOf(game).phaseStartedAt ? practice.cue.what : undefined;
  practice.cue = undefined;
  if (phase.number > game.players.length + SPARE_DAYS) {
    cancelGame(change, "Nobody seems able to win this practice game, so I have ended it.");
    return true;
  }
  if (!botsHavePlayed(game)) takeTurn(change, practice, cue !== "next");
  if (cue) followThePerson(change);
  if (cue === "move" || (!cue && !hasSomethingToDo(change))) endShortly(change);
  if (cue === "move" || cue === "next" || timingOf(game).deadline - LAST_CALL <= now) {
    for (const vote of practice.waitingVotes.splice(0)) if (!hasEnded()) attempt(change, vote);
  }
  if (cue === "next" && !hasEnded()) endPhase(change);
  return hasEnded();
}

/** `shownFor` is the phase whose post had the button. */
export function pressNext(change: Change, caller: Caller, shownFor: string): string {
  const { game, now } = change;
  requireOpenPhase(change);
  const phase = phaseName(publicView(change).phase);
  if (!game.practice || seatOf(game, caller.userId) === undefined) {
    throw new Refused("Only the person who is playing this practice game can move it on.");
  }
  if (shownFor !== phase) throw new Refused(`That button was for ${shownFor}, and it is now ${phase}.`);
  game.practice.cue = { what: "next", at: now };
  return `${phase} ends in a moment.`;
}

function takeTurn(change: Change, practice: Practice, prompts: boolean): void {
  const { game, theme } = change;
  const phase = phaseName(publicView(change).phase);
  if (practice.playedPhase === undefined) change.announce(welcomePost(game));
  practice.playedPhase = phase;
  practice.waitingVotes = [];
  const memory: Memory = practice.memory ?? { claims: [], killedOn: [] };
  practice.memory = memory;
  let spoken = memory.claims.length;
  const bots = informed(theme, seededRandom(`${game.secret} ${phase}`), { memory, without: [PERSON] });
  for (const move of bots((seat) => (seat === undefined ? publicView(change) : seatView(change, seat)))) {
    // The bots go by each other's claims, so the person has to hear them too.
    announceClaims(change, memory.claims.slice(spoken));
    spoken = memory.claims.length;
    if (move.type === "vote" && (practice.waitingVotes.length > 0 || endsTheDay(change, move)))
      practice.waitingVotes.push(move);
    else attempt(change, move);
  }
  if (prompts) prompt(change, phase);
  change.queue({ kind: "practice-check" });
}

function announceClaims(change: Change, claims: Memory["claims"]): void {
  const { name } = voiceOf(change);
  const lines = claims.map(
    ({ by, about, guilty }) =>
      `**${name(by)}** says: “I know that ${name(about)} is ${guilty ? "against" : "with"} the town.”`,
  );
  if (lines.length > 0) change.announce({ text: lines.join("\n") });
}

/** Majorities count heads, so this shows the bots nothing that the tally does not. */
function endsTheDay({ game: { state }, theme }: Change, vote: Input): boolean {
  const stepped = state && step(theme, state, vote);
  return stepped !== undefined && "events" in stepped && stepped.events.some(({ type }) => type === "day-ended");
}

/** A team that splits kills nobody, so bots who share a decision with the person take up the person's pick. */
function followThePerson(change: Change): void {
  for (const seat of speakingSeats(change).filter((it) => it !== PERSON)) {
    const { allyPicks, abilities } = seatView(change, seat).self;
    for (const { ability, target } of allyPicks.filter(({ by }) => by === PERSON)) {
      if (abilities.find(({ id }) => id === ability)?.order?.target === target) continue;
      attempt(change, { type: "act", by: seat, ability, target });
    }
  }
}

/** A bot's move can be refused like anyone's, as when its target has left the game since. */
function attempt(change: Change, move: Input): void {
  try {
    playMove(change, move);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
  }
}

function hasSomethingToDo(change: Change): boolean {
  const { phase, seats, self } = seatView(change, PERSON);
  if (phase.kind === "day") return seats[PERSON]?.maySpeak === true;
  return self.abilities.some((it) => !it.unavailable && legalTargets(change, it).length > 0);
}

function endShortly(change: Change): void {
  const timing = timingOf(change.game);
  timing.remindAt = undefined;
  if (timing.deadline <= change.now + SHORTLY) return;
  timing.deadline = change.now + SHORTLY;
  change.queue({ kind: "board", board: "tally" });
}

function prompt(change: Change, phase: string): void {
  const { id } = change.game;
  const view = publicView(change);
  const next = button("Next", ["next", id, phase]);
  if (!view.seats[PERSON]?.maySpeak) {
    change.announce({
      text: "You are out, so the bots play on quickly. **Next** makes it quicker still.",
      controls: [next],
    });
  } else if (view.phase.kind === "day") {
    const text =
      "It is your turn to vote. Press **Vote**, or type `/vote`. The day ends a few seconds after you do, or when you press **Next**.";
    change.announce({ text, controls: [button("Vote", ["ballot", id], "primary"), button("Act", ["act", id]), next] });
  } else {
    const text =
      "If your role has something to do tonight, press **Act**, or use the menus in your DMs. The night ends a few seconds after that, or when you press **Next**.";
    change.announce({ text, controls: [button("Act", ["act", id], "primary"), next] });
  }
}

function welcomePost(game: Game): Post {
  return {
    title: "This is a practice game",
    text: paragraphs(
      "Everyone but you is a bot, and each knows only what a player in its seat would. Your role is in your DMs, and behind the pinned **Role** button. This game counts in no stats.",
      "While you play, I check that everything a real game needs works in this server, and I list the results at the end. Two things need your hand, so please try this menu and this button once.",
    ),
    controls: trialControls(game, ["menu", "form"]),
  };
}
