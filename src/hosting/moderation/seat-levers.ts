import { parseRoleRef, type Seat } from "../../engine/index.js";
import { identityName } from "../../wording/index.js";
import { type Named, paragraphs, pick, Refused } from "../basics/index.js";
import type { Change, Table } from "../game/index.js";
import { CARD_PARTS, cardWriting, viewOf, voiceOf } from "../game/index.js";
import { pickSeat } from "../lobby/index.js";
import { type Care, pullLever } from "./levers.js";

export const HOLDS_NIGHTS = "From now on, each night waits for a host without a seat, and everyone sees that it does.";

export function teamOptions({ theme }: Table): Named<string>[] {
  return theme.teams.map(({ id, name }) => ({ value: id, label: name, token: id, aliases: [id] }));
}

export function killSeat(change: Change, seat: Seat, care: Care): string {
  const name = voiceOf(change).name(seat);
  const waits = pullLever(change, { type: "kill", seat }, `killed ${name}`, care);
  if (waits) return waits;
  if (change.game.status !== "running") return `**${name}** is dead, which ends the game.`;
  return `**${name}** is dead, and the channel has been told, but not why. \`/host undo\` takes it back.`;
}

/** A role alone brings its own team, and a team alone leaves the role as it is. */
export function recastSeat(change: Change, seat: Seat, care: Care, typedRole?: string, typedTeam?: string): string {
  const { game, theme } = change;
  if (typedRole === undefined && typedTeam === undefined)
    throw new Refused("Give a new `role:`, a new `team:` or both.");
  const { role: oldRole = "", team: oldTeam = "" } = viewOf(change, { is: "host" }).seats[seat] ?? {};
  const base =
    typedRole === undefined ? { role: oldRole, team: oldTeam } : parseRoleRef(theme, pickSeat(theme, typedRole));
  const identity = {
    role: base.role,
    team: typedTeam === undefined ? base.team : pick(teamOptions(change), typedTeam, "team"),
  };
  const [name, now] = [voiceOf(change).name(seat), identityName(theme, identity)];
  const wasByHand = game.state?.byHand;
  const waits = pullLever(change, { type: "recast", seat, ...identity }, `turned ${name} into ${now}`, care);
  if (game.status !== "running") return `**${name}** is now **${now}**, which ends the game.`;
  return paragraphs(
    waits ?? `**${name}** is now **${now}**, and gets a new card. \`/host undo\` takes it back.`,
    typedTeam === undefined && identity.team !== oldTeam && "That changes their team too. Add `team:` to choose it.",
    CARD_PARTS.some((part) => cardWriting(game, seat, part)) &&
      "What a host wrote on their card stays there. `/host seat card` changes it.",
    !wasByHand && game.state?.byHand && `That role can bring a manual ability. ${HOLDS_NIGHTS}`,
  );
}
