import type { Seat } from "../../engine/index.js";
import { fold } from "../../themes/index.js";
import { identityName } from "../../wording/index.js";
import { button, type Named, type Post, paragraphs, Refused } from "../basics/index.js";
import type { Change, Table } from "../game/index.js";
import { namesOf, noteForTheEnd, playerOptions, viewOf, voiceOf } from "../game/index.js";
import { applyInput } from "../play/index.js";
import { pickEach } from "./levers.js";
import { teamOptions } from "./seat-levers.js";

const NOBODY = "nobody";

/** A team goes by its id, and a draw by `null`. */
export function winnerOptions(table: Table): Named<Seat | string | null>[] {
  const players = playerOptions(table.game);
  const teams = teamOptions(table).map((team) => {
    const isShared = players.some(({ label }) => fold(label) === fold(team.label));
    return { ...team, label: isShared ? `${team.label} (the team)` : team.label, token: `team ${team.token}` };
  });
  return [...teams, ...players, { value: null, label: "Nobody (a draw)", token: NOBODY, aliases: [NOBODY, "draw"] }];
}

/** Secret: asks for a confirmation, which names everyone on a winning team. */
export function proposeEnding(table: Table, typedWinners: string): Post {
  const { game, theme } = table;
  const picked = pickEach(winnerOptions(table), typedWinners, "team or player");
  if (picked.includes(null) && picked.length > 1) throw new Refused("A draw has no winners. Name one or the other.");
  const players = game.state?.players ?? [];
  const teams = picked.filter((it) => typeof it === "string");
  const empty = teams.find((team) => !players.some((player) => player.team === team && !player.misconduct));
  if (empty) throw new Refused(`Nobody could win with **${identityName(theme, { team: empty })}** in this game.`);
  const wins = players.filter(
    ({ seat, team, misconduct }) => picked.includes(seat) || (teams.includes(team) && !misconduct),
  );
  const voice = voiceOf(table);
  const { seats } = viewOf(table, { is: "host" });
  const overlooked = players.filter((player) => player.won && !player.misconduct && !wins.includes(player));
  // A button's id has 100 characters, so the seats go as the bits of a number.
  const bits = wins.reduce((sum, { seat }) => sum | (1n << BigInt(seat)), 0n).toString(16);
  const team = teams.length === 1 ? theme.teams.findIndex(({ id }) => id === teams[0]) : "";
  return {
    title: "End the game?",
    text: paragraphs(
      wins.length === 0
        ? "It ends in a draw."
        : [
            "**Winners**",
            ...wins.map(({ seat }) => `- ${voice.name(seat)}: ${identityName(theme, seats[seat] ?? {})}`),
          ],
      overlooked.length > 0 &&
        `These have met a goal of their own, but you have not named them: ${namesOf(
          voice,
          overlooked.map(({ seat }) => seat),
        )}.`,
      game.held && "The result that is waiting for review is thrown away. Publish it first if it should count.",
      "⚠️ Every role is revealed, so this cannot be undone.",
    ),
    controls: [button("End the game", ["end", game.id, bits, team], "danger")],
  };
}

/** Takes the two parts of the button's id. */
export function endByHand(change: Change, bits = "0", teamAt = ""): string {
  const { game, theme } = change;
  const winners = [...game.players.keys()].filter((seat) => (BigInt(`0x${bits}`) >> BigInt(seat)) & 1n);
  const team = teamAt === "" ? undefined : theme.teams[Number(teamAt)]?.id;
  noteForTheEnd(change, winners.length > 0 ? "ended the game, and named its winners" : "ended the game in a draw");
  game.held = undefined;
  game.pause = undefined;
  applyInput(change, { type: "end", winners, ...(team !== undefined && { team }) });
  return "The game is over.";
}
