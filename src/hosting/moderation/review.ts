import { eventsFor, step } from "../../engine/index.js";
import { announce, phaseName } from "../../wording/index.js";
import type { Caller, Hosting } from "../basics/index.js";
import { button, type Post, paragraphs, Refused, timestamp } from "../basics/index.js";
import type { Change, Game, Table } from "../game/index.js";
import {
  admitToSecrets,
  type Held,
  intervene,
  loadTable,
  publicView,
  requireImpartialHost,
  voiceOf,
} from "../game/index.js";
import { applyInput, storyDraw } from "../play/index.js";
import { removeStruckOut } from "./conduct.js";
import { explainEvents } from "./resolution-log.js";

export const WORDING_LENGTH = 1500;

/** `token` comes from a button, which must not act on a later result than the one it was shown with. */
export function requireHeld(game: Game, token?: string): Held {
  const { held } = game;
  if (held && (token === undefined || token === String(held.at))) return held;
  if (token !== undefined) throw new Refused("That result is no longer waiting.");
  throw new Refused(
    game.setup.houseRules.review > 0
      ? "No result is waiting for review."
      : "This game publishes results at once. The `review` rule is set before the start, with `/setup rule`.",
  );
}

/** Shows a host the held result, which bars them from a seat. */
export async function openReview(hosting: Hosting, gameId: number, caller: Caller): Promise<Post> {
  const { game } = await loadTable(hosting, gameId);
  requireImpartialHost(game, caller);
  requireHeld(game);
  return reviewPost(await admitToSecrets(hosting, gameId, caller));
}

/** Secret. */
export function reviewPost(table: Table): Post {
  const { game, theme } = table;
  const held = requireHeld(game);
  const stepped = game.state && step(theme, game.state, held.input);
  if (!stepped || "refusal" in stepped) throw new Error(`Game ${game.id} holds an input that the engine refuses.`);
  const voice = voiceOf(table);
  const after = publicView({ theme, game: { ...game, state: stepped.state } });
  const news = eventsFor(theme, stepped.state, { is: "public" }, stepped.events);
  const passages = announce(voice, after, news, storyDraw(game), held.wording);
  const steps = explainEvents(voice, stepped.events);
  const id = [game.id, held.at];
  return {
    title: `Review of ${phaseName(publicView(table).phase)}`,
    text: paragraphs(
      game.pause ? "This waits while the game is paused." : `I publish this by myself on ${timestamp(held.publishAt)}.`,
      ...passages.map(({ title, text }) => `**${title}**\n${text}`),
      steps.length > 0 && ["**Why (not published)**", ...steps],
    ),
    controls: [
      button("Publish", ["publish", ...id], "primary"),
      button("Reword…", ["reword", ...id]),
      button("Reopen the phase", ["reopen", ...id], "danger"),
    ],
  };
}

/** Replaces the story, or with no text brings the theme's back. The plain facts under it stay. */
export function rewordHeld(game: Game, token: string | undefined, wording: string | undefined): void {
  requireHeld(game, token).wording = wording?.trim();
}

export function publishHeld(change: Change, token?: string): string {
  const { game } = change;
  const held = requireHeld(game, token);
  const phase = phaseName(publicView(change).phase);
  if (held.wording) intervene(change, { what: "reword", text: held.wording }, `reworded the story of ${phase}`);
  game.held = undefined;
  applyInput(change, held.input, held);
  removeStruckOut(change);
  return `The result of ${phase} is published.`;
}
