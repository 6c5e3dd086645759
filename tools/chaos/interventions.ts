import { playerAt, speakingSeats } from "../../src/hosting/game/index.js";
import type { Arena } from "./arena.js";
import { answerIn, type Match } from "./match.js";
import { oneOf } from "./scene.js";

/** For each game, in each round. */
const CHANCE = { publish: 0.7, replace: 0.15, undo: 0.07 };

/** A result that the host leaves alone is published by the clock. */
export async function publishResult(arena: Arena, match: Match, random: () => number): Promise<void> {
  if ((await match.table())?.game.held && random() < CHANCE.publish)
    await commandAndConfirm(arena, match, "host review");
}

/** Now and then a host replaces a player or turns the game back, while the players are typing. */
export async function intervene(arena: Arena, match: Match, random: () => number): Promise<void> {
  const table = await match.table();
  if (table?.game.status !== "running" || table.game.held) return;
  const { game } = table;
  const newcomerId = match.reserveIds.find((userId) => !game.seatedIds.includes(userId));
  const seat = oneOf(speakingSeats(table), random);
  if (random() < CHANCE.replace && newcomerId && seat !== undefined) {
    await match.type({ userId: newcomerId, place: match.officeId, command: "join", options: {} });
    const options = { player: playerAt(game, seat).username };
    const outcome = await match.type({ userId: match.hostId, place: match.officeId, command: "host replace", options });
    if (answerIn(outcome) === "confirmed") match.confirmedByHost.replacements += 1;
  }
  if (random() < CHANCE.undo && (await commandAndConfirm(arena, match, "host undo")) === "undo")
    match.confirmedByHost.undos += 1;
}

/** Presses the first button of the answer. Returns that button's name, if the bot confirmed the press. */
async function commandAndConfirm({ discord }: Arena, match: Match, command: string): Promise<string | undefined> {
  const { reply } = await match.type({ userId: match.hostId, place: match.officeId, command, options: {} });
  const button = reply?.components[0]?.components[0];
  if (!reply || !button || !("custom_id" in button)) return undefined;
  const pressed = await discord.press(match.hostId, reply.id, button.custom_id);
  if (pressed.interactionId) match.interactionIds.push(pressed.interactionId);
  return answerIn(pressed) === "confirmed" ? button.custom_id.split(":")[0] : undefined;
}
