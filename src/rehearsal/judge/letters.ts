import { eventsFor, type GameEvent, type GameState, type Seat, type Stepped, viewFor } from "../../engine/index.js";
import { announce, dialectOf, openingPost, type Passage, roleCard, tell, type Voice } from "../../wording/index.js";

/** Something that the rules say must be told, and to whom. Nobody else may be able to read a private one. */
export interface Letter {
  /** Names it in a failure. */
  what: string;
  text: string;
  to: Seat[] | "everyone";
  /** A player's own move is confirmed in other words, so it may reach them or not. */
  optionalFor?: Seat;
  /** It goes to a chat, and so also to the hosts without a seat. */
  inChat?: true;
}

/** How one game is told: its names, and the key that picks among a story's variants. */
export interface Telling {
  voice: Voice;
  draw: string;
}

export function lettersOfStart(telling: Telling, opening: Stepped): Letter[] {
  const { voice, draw } = telling;
  const { state } = opening;
  const post = openingPost(voice, viewFor(voice.theme, state, { is: "public" }), draw);
  const cards = state.players.map(({ seat }) => cardOf(voice, state, seat));
  return [{ what: "the opening post", text: wholeOf(post), to: "everyone" }, ...cards, ...lettersOf(telling, opening)];
}

export function lettersOf({ voice, draw }: Telling, { state, events }: Stepped, mover?: Seat): Letter[] {
  const { theme } = voice;
  const news = eventsFor(theme, state, { is: "public" }, events);
  const votes = news.flatMap((event) => voteText(voice, event) ?? []);
  const passages = announce(voice, viewFor(theme, state, { is: "public" }), news, draw);
  const secrets = events.filter((event) => !news.includes(event));
  const optionalFor = passages.length === 0 ? mover : undefined;
  return [
    ...votes.map((text): Letter => ({ what: "the post of the vote", text, to: "everyone" })),
    ...passages.map((it): Letter => ({ what: `the post "${it.title}"`, text: wholeOf(it), to: "everyone" })),
    ...secrets.flatMap((event) => privateLetter(voice, state, event, optionalFor)),
    ...secrets.flatMap(({ type, audience }) =>
      type === "changed" && audience.to === "seat" && !state.outcome ? cardOf(voice, state, audience.seat) : [],
    ),
  ];
}

function cardOf(voice: Voice, state: GameState, seat: Seat): Letter {
  const text = wholeOf(roleCard(voice, viewFor(voice.theme, state, { is: "seat", seat })));
  return { what: `the role card of ${voice.name(seat)}`, text, to: [seat] };
}

function privateLetter(voice: Voice, state: GameState, event: GameEvent, optionalFor: Seat | undefined): Letter[] {
  const text = tell(voice, event);
  if (text === undefined) return [];
  const hears = (seat: Seat): boolean => eventsFor(voice.theme, state, { is: "seat", seat }, [event]).length > 0;
  const to = state.players.map(({ seat }) => seat).filter(hears);
  if (event.audience.to === "chat")
    return [{ what: `a message of the chat ${event.audience.chat}`, text, to, inChat: true }];
  const what = event.type === "result" ? `the result of ${event.ability}` : "a private message";
  const isOwed = ["result", "order-replaced", "last-call"].includes(event.type);
  return [{ what, text, to, optionalFor: isOwed ? undefined : optionalFor }];
}

function voteText(voice: Voice, event: GameEvent): string | undefined {
  if (event.type === "unvoted") return `${voice.name(event.by)} takes back their vote.`;
  if (event.type !== "voted") return undefined;
  const target =
    event.target === "nobody" ? `to ${dialectOf(voice.theme).toLynch} nobody` : `for ${voice.name(event.target)}`;
  return `${voice.name(event.by)} votes ${target}.`;
}

function wholeOf({ title, text }: Passage): string {
  return `${title}\n${text}`;
}
