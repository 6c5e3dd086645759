import { isOver, playerAt, publicView, seatView } from "../hosting/game/index.js";
import { informed, seededRandom } from "../simulator/index.js";
import type { Message } from "../stand-in/index.js";
import type { Theme } from "../themes/index.js";
import { needsBallot, voteByBallot } from "./ballot.js";
import { demoPeople } from "./demo-people.js";
import { commandFor, type TypedCommand } from "./moves.js";
import { fillLobby } from "./scripted-game.js";
import { withSecondThoughts } from "./second-thoughts.js";
import { DM, refusalIn, type Server } from "./server.js";
import type { Stage } from "./stage.js";
import { Transcript, type TranscriptOptions } from "./transcript.js";

export interface DemoOptions {
  theme: Theme;
  players: number;
  seed: string;
  /** Without it, the game is played in silence. */
  output?: Pick<TranscriptOptions, "write" | "colour">;
}

export interface DemoResult {
  theme: string;
  players: number;
  phases: number;
  /** Their usernames. */
  winners: string[];
  requests: number;
  rejected: number;
}

/** The simulator's informed bots play a whole game by slash commands, each from their own view of it. */
export async function playDemo(stage: Stage, { theme, players, seed, output }: DemoOptions): Promise<DemoResult> {
  const people = demoPeople(players);
  const names = people.map(({ username }) => username);
  const nicknames = people.map(({ nickname }) => nickname);
  const { server, hostId, gameId } = await fillLobby(stage, theme, names, nicknames);
  // A vote's public echo says the same as its private confirmation.
  const hide = (message: Message): boolean => ["vote", "nolynch"].includes(message.answers?.command ?? "");
  const transcript = output && new Transcript(server, { ...output, brief: true, hide });
  const type = async (typed: TypedCommand): Promise<void> => {
    transcript?.note(describe(server, typed));
    await server.require(typed.userId, typed.place, typed.command, typed.options);
    transcript?.flush();
  };
  transcript?.note(`host opened a lobby with /game create theme:${theme.id}, and ${names.join(", ")} typed /join`);
  await type({ userId: hostId, place: server.townId, command: "game start", options: {} });

  const bots = withSecondThoughts(informed(theme, seededRandom(seed)), seededRandom(`${seed} early votes`));
  let phases = 0;
  let table = await server.table();
  while (!isOver(table.game)) {
    phases += 1;
    const opened = table.game.timing?.phaseStartedAt;
    const stillOpen = (): boolean => !isOver(table.game) && table.game.timing?.phaseStartedAt === opened;
    for (const move of bots((seat) => (seat === undefined ? publicView(table) : seatView(table, seat)))) {
      if (needsBallot(table, move)) {
        transcript?.note(`> ${playerAt(table.game, move.by).username} #town presses Vote`);
        const refused = refusalIn(await voteByBallot(server, table, move));
        if (refused) throw new Error(`A vote by button was refused: ${refused}`);
        transcript?.flush();
      } else await type(commandFor(table.game, move));
      table = await server.table();
      if (!stillOpen()) break;
    }
    if (!stillOpen()) continue;
    transcript?.note("\n... the clock runs on to the deadline ...\n");
    await stage.passDeadline(gameId, () => transcript?.flush());
    table = await server.table();
  }
  const winners = publicView(table).outcome?.winners.map((seat) => playerAt(table.game, seat).username) ?? [];
  return {
    theme: theme.id,
    players,
    phases,
    winners,
    requests: stage.discord.requests.length,
    rejected: stage.discord.rejected().length,
  };
}

function describe({ stage }: Server, { userId, place, command, options }: TypedCommand): string {
  const shown = Object.entries(options).map(([name, value]) =>
    command === "vote" ? `@${stage.discord.username(String(value))}` : `${name}:${value}`,
  );
  return `> ${stage.discord.username(userId)} ${place === DM ? "dm" : "#town"} /${[command, ...shown].join(" ")}`;
}
