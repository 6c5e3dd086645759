import type { GameSetup } from "../engine/index.js";
import { changeGame } from "../hosting/game/index.js";
import { builtInThemes, type Theme } from "../themes/index.js";
import { HOST_PERMISSIONS, Server } from "./server.js";
import type { Stage } from "./stage.js";

export interface SeatedServer {
  server: Server;
  hostId: string;
  gameId: number;
}

/** A new server with a lobby that these people have joined, all by slash commands. */
export async function fillLobby(
  stage: Stage,
  theme: Theme,
  players: string[],
  nicknames: string[] = [],
): Promise<SeatedServer> {
  const server = new Server(stage);
  const hostId = server.addMember("host", { permissions: HOST_PERMISSIONS });
  if (!builtInThemes().includes(theme)) await stage.hosting().themes.save(theme, server.guildId);
  await server.require(hostId, server.townId, "game create", { theme: theme.id });
  for (const [at, name] of players.entries())
    await server.require(server.addMember(name, { nick: nicknames[at] }), server.townId, "join");
  return { server, hostId, gameId: (await server.table()).game.id };
}

/** Starts the game with exactly this deal, which no lobby would need to accept. */
export async function startScripted({ server, gameId }: SeatedServer, setup: GameSetup): Promise<void> {
  await server.stage.act(() =>
    changeGame(server.stage.hosting(), gameId, undefined, (change) => {
      change.game.setup = { ...change.game.setup, settings: setup.settings, scripted: setup };
      change.game.status = "starting";
      change.queue({ kind: "prepare" });
    }),
  );
}
