import { appearanceOf, isInvisible, type Person, shorten } from "../basics/index.js";
import type { Participant } from "./details.js";
import type { Game } from "./game.js";

export const ERASED_NAME = "Erased player";
export const MOST_EARLIER_NAMES = 20;

/** What the bot says, or reads, in the place of a player's name. */
const OWN_WORDS = new Set(
  [
    ...["nobody", "no one", "none", "no lynch", "no elim", "no elimination", "no vote", "not voting", "unvote"],
    ...["you", "yourself", "me", "myself", "someone", "somebody", "anyone", "everyone", "everybody", "here"],
    ...["Nightfall", "narrator", "the narrator", "host", "hosts", "a host", "the host", "the hosts"],
    ...["mafia", "the mafia", "town", "the town", ERASED_NAME],
  ].map(appearanceOf),
);

// One resolution asks for every name many times.
const remembered = new WeakMap<Participant[], { names: string; labels: string[] }>();

/**
 * Plain names by seat, each unlike the others. The username is added to a name that reads like another player's, or
 * like one of the bot's own words, or not at all. Whoever had a name first keeps it when another changes to it.
 */
export function labelsOf({ players }: Pick<Game, "players">): string[] {
  const names = players.map(({ name, username, nameIsTaken }) => `${name}\n${username}\n${nameIsTaken}`).join("\n");
  const known = remembered.get(players);
  if (known?.names === names) return known.labels;
  const labels = distinctLabels(players);
  remembered.set(players, { names, labels });
  return labels;
}

function distinctLabels(players: Participant[]): string[] {
  let labels = players.map((player) => (standsAlone(player) ? player.name : withUsername(player)));
  // A nickname may itself read like a name with a username, so one round is not always enough.
  for (;;) {
    const alike = repeated(labels.map(appearanceOf));
    const next = players.map((player, seat) => (alike[seat] ? withUsername(player) : (labels[seat] ?? "")));
    if (next.every((label, seat) => label === labels[seat])) break;
    labels = next;
  }
  const same = repeated(labels);
  return labels.map((label, seat) => (same[seat] ? `${label} ${seat + 1}` : label));
}

function repeated(keys: string[]): boolean[] {
  if (new Set(keys).size === keys.length) return keys.map(() => false);
  return keys.map((key) => keys.indexOf(key) !== keys.lastIndexOf(key));
}

function standsAlone({ userId, username, name, nameIsTaken }: Participant): boolean {
  if (name === ERASED_NAME && username === userId) return true;
  const look = appearanceOf(name);
  const isMarksOnly = /^[\p{P}\p{Sk}\s]*$/u.test(look);
  return !nameIsTaken && !isInvisible(name) && !isMarksOnly && !OWN_WORDS.has(look);
}

function isOwnWord(name: string): boolean {
  return OWN_WORDS.has(appearanceOf(name));
}

function withUsername({ name, username }: Person): string {
  if (isInvisible(name)) return isOwnWord(username) ? `${username} (player)` : `(${username})`;
  return `${name} (${name === username && isOwnWord(name) ? "player" : username})`;
}

/** Labels cut to a length. Those that the cut would make alike give way to usernames. */
export function shortLabelsOf(game: Game, length: number): string[] {
  const labels = labelsOf(game);
  if (labels.every((label) => label.length <= length)) return labels;
  const cut = labels.map((label) => shorten(label, length));
  const alike = repeated(cut.map(appearanceOf));
  return cut.map((label, seat) => (alike[seat] && label !== labels[seat] ? `@${game.players[seat]?.username}` : label));
}

/** Follows a change of name. It must have been seen in the game's own server: a DM shows no nickname. */
export function noteName(game: Game, { userId, username, name }: Person): void {
  const queued = game.queue.find((person) => person.userId === userId);
  if (queued) Object.assign(queued, { username, name });
  const player = game.players.find((person) => person.userId === userId);
  if (!player || (player.name === name && player.username === username)) return;
  const known = new Set([...(player.earlierNames ?? []), player.name, player.username]);
  const earlier = [...known].filter((it) => it !== name && it !== username);
  // A change of case, or of the username alone, leaves a name with whoever had it.
  if (appearanceOf(name) !== appearanceOf(player.name))
    player.nameIsTaken = isAnothers(game, player, name) || undefined;
  Object.assign(player, { username, name, earlierNames: latestNames(game, earlier) });
}

function isAnothers(game: Game, player: Participant, name: string): boolean {
  const labels = labelsOf(game);
  const look = appearanceOf(name);
  const isIt = (other: string): boolean => appearanceOf(other) === look;
  const others = game.players.filter((other) => other !== player);
  if (labels.some((label, seat) => game.players[seat] !== player && isIt(label))) return true;
  if (isIt(player.username)) return false;
  return (
    others.some((other) => [other.name, other.username, ...(other.earlierNames ?? [])].some(isIt)) ||
    game.formerPlayers.some((former) => [former.name, ...(former.earlierNames ?? [])].some(isIt))
  );
}

/** The oldest go first, but not while a stored sentence has them: an erasure must still know what to look for. */
function latestNames({ interventions }: Game, names: string[]): string[] {
  if (names.length <= MOST_EARLIER_NAMES) return names;
  const sentences = interventions.join("\n").replaceAll("\\", "");
  const unused = names.filter((name) => !sentences.includes(name.replaceAll("\\", "")));
  const dropped = [...unused, ...names].slice(0, names.length - MOST_EARLIER_NAMES);
  return names.filter((name) => !dropped.includes(name)).slice(-MOST_EARLIER_NAMES);
}
