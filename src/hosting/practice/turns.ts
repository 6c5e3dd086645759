import { type Input, type Seat, step, type Target, type View } from "../../engine/index.js";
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

/** Time for a second thought after the person's move, or for reading. The sweep's grace comes on top. */
const SHORTLY = 10_000;
/** The same, once the person is out and only watches. */
const AT_A_GLANCE = 4000;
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
  const hasEnded = (): boolean => !isStill(change, phaseName(phase));
  // A vote that ended the day is no cue for the night.
  const cue = practice.cue && practice.cue.at > timingOf(game).phaseStartedAt ? practice.cue.what : undefined;
  practice.cue = undefined;
  if (phase.number > game.players.length + SPARE_DAYS) {
    cancelGame(change, "Nobody seems able to win this practice game, so I have ended it.");
    return true;
  }
  if (!botsHavePlayed(game)) takeTurn(change, practice, cue !== "next");
  if (hasEnded()) return true;
  if (cue) followThePerson(change);
  if (cue === "move" || (cue !== "next" && !hasSomethingToDo(change))) endShortly(change);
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

function isStill(change: Change, phase: string): boolean {
  return change.game.status === "running" && phaseName(publicView(change).phase) === phase;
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
  // Otherwise a newcomer is often out before they have played a day and a night.
  const spared = publicView(change).phase.number === 1 ? [PERSON] : [];
  const pool = game.state?.pool;
  const bots = informed(theme, seededRandom(`${game.secret} ${phase}`), { memory, without: [PERSON], spared, pool });
  const look = (seat?: Seat): View =>
    seat === undefined ? publicView(change) : withoutTargets(seatView(change, seat), spared);
  for (const move of bots(look)) {
    // The bots go by each other's claims, so the person has to hear them too.
    announceClaims(change, memory.claims.slice(spoken));
    spoken = memory.claims.length;
    if (move.type === "vote" && (practice.waitingVotes.length > 0 || endsTheDay(change, move)))
      practice.waitingVotes.push(move);
    else attempt(change, move);
    // An instant order can end the day, or the game.
    if (!isStill(change, phase)) return;
  }
  if (prompts) prompt(change, phase);
  change.queue({ kind: "practice-check" });
}

function withoutTargets(view: ReturnType<typeof seatView>, spared: Target[]): View {
  const narrowed = <T extends { targets: Target[] }>(choice: T): T => ({
    ...choice,
    targets: choice.targets.filter((target) => !spared.includes(target)),
  });
  const abilities = view.self.abilities.map((it) => ({
    ...narrowed(it),
    copies: it.copies?.map(narrowed),
    second: it.second && { ...it.second, among: it.second.among.filter((seat) => !spared.includes(seat)) },
  }));
  return { ...view, self: { ...view.self, abilities } };
}

function announceClaims(change: Change, claims: Memory["claims"]): void {
  const { name } = voiceOf(change);
  for (const { by, about, guilty } of claims) {
    change.announceLine(
      `**${name(by)}** says: “I know that ${name(about)} is ${guilty ? "against" : "with"} the town.”`,
    );
  }
}

/** It decides only when a vote is sent, so the bots learn nothing from it. */
function endsTheDay({ game: { state }, theme }: Change, vote: Input): boolean {
  const stepped = state && step(theme, state, vote);
  return stepped !== undefined && "events" in stepped && stepped.events.some(({ type }) => type === "day-ended");
}

/** A team that splits kills nobody, so bots who share a decision with the person take up the person's pick. */
function followThePerson(change: Change): void {
  for (const seat of speakingSeats(change).filter((it) => it !== PERSON)) {
    const { allyPicks, abilities } = seatView(change, seat).self;
    for (const { by: _person, carrier: _named, ability, ...aim } of allyPicks.filter(({ by }) => by === PERSON)) {
      const { order } = abilities.find(({ id }) => id === ability) ?? {};
      if (order && order.target === aim.target && order.second === aim.second) continue;
      attempt(change, { type: "act", by: seat, ability, ...aim });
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
  return self.abilities.some(
    (it) => !it.unavailable && it.timing !== "lasting" && (it.takes === "none" || legalTargets(change, it).length > 0),
  );
}

function endShortly(change: Change): void {
  const timing = timingOf(change.game);
  timing.remindAt = undefined;
  const deadline = change.now + (publicView(change).seats[PERSON]?.maySpeak ? SHORTLY : AT_A_GLANCE);
  if (timing.deadline <= deadline) return;
  timing.deadline = deadline;
  change.queue({ kind: "board", board: "tally" });
}

function prompt(change: Change, phase: string): void {
  const { id } = change.game;
  const view = publicView(change);
  const next = button("Next", ["next", id, phase]);
  if (!view.seats[PERSON]?.maySpeak) {
    const text = `You are out, so ${phase} ends in a few seconds. **Next** ends it now.`;
    change.announce({ text, controls: [next] });
  } else if (view.phase.kind === "day") {
    const text = paragraphs(
      "It is your turn to vote. Press **Vote**, or type `/vote`. The day ends a few seconds after you do, or when you press **Next**.",
      view.map ? "If you want to travel today, do that before you vote. **Act** has the menu." : "",
    );
    change.announce({ text, controls: [button("Vote", ["ballot", id], "primary"), button("Act", ["act", id]), next] });
  } else {
    const text =
      "If your role has something to do tonight, press **Act**, or use the menus in your DMs. Bots who share a choice with you take up your pick. The night ends a few seconds after your order, or a few seconds from now if you have none to give. **Next** ends it at once.";
    change.announce({ text, controls: [button("Act", ["act", id], "primary"), next] });
  }
}

function welcomePost(game: Game): Post {
  return {
    title: "This is a practice game",
    text: paragraphs(
      "Everyone but you is a bot, and each knows only what a player in its seat would. They do not read what you write, and they leave you alone for the first day and night. Your role is in your DMs, and behind the pinned **Role** button. This game counts in no stats.",
      "While you play, I check that everything a real game needs works in this server, and I list the results at the end. Two things need your hand, so please try this menu and this button once.",
    ),
    controls: trialControls(game, ["menu", "form"]),
  };
}
