import { spawn } from "node:child_process";
import { once } from "node:events";
import { chown, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { freePort, serverAccount } from "./postgres-server.js";

export interface PgBouncer {
  /** The same user and database as in `serverUrl`, through the pooler. It passes on every other database too. */
  url: string;
  stop(): Promise<void>;
}

/** A throwaway PgBouncer on loopback, in transaction mode. `settings` are more lines for its `[pgbouncer]` section. */
export async function startPgBouncer(serverUrl: string, settings: string[] = []): Promise<PgBouncer> {
  const server = new URL(serverUrl);
  const account = await serverAccount();
  const folder = await mkdtemp(join(tmpdir(), "nightfall-pgbouncer-"));
  const port = await freePort();
  const lines = [
    "[databases]",
    `* = host=${server.hostname} port=${server.port || 5432}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = scram-sha-256",
    "auth_file = users",
    "pool_mode = transaction",
    // Each transaction gets another connection than the last, so whatever leans on a session shows.
    "server_round_robin = 1",
    ...settings,
  ];
  await writeFile(join(folder, "pgbouncer.ini"), `${lines.join("\n")}\n`);
  await writeFile(join(folder, "users"), decodeURIComponent(`"${server.username}" "${server.password}"\n`));
  if (account) await chown(folder, account.uid, account.gid);

  // Debian puts it in /usr/sbin, which only root has on the PATH.
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn("pgbouncer", ["pgbouncer.ini"], {
    cwd: folder,
    env,
    stdio: ["ignore", "ignore", "pipe"],
    ...account,
  });
  const ended = once(child, "close").finally(() => rm(folder, { recursive: true }));
  await new Promise<void>((resolve, reject) => {
    let lastLine = "";
    createInterface({ input: child.stderr }).on("line", (line) => {
      lastLine = line;
      if (line.includes("process up")) resolve();
    });
    ended.then(
      () => reject(new Error(`PgBouncer did not start: ${lastLine}`)),
      (cause) => reject(new Error("PgBouncer is not installed: pgbouncer is not on the PATH.", { cause })),
    );
  });
  return {
    url: Object.assign(new URL(serverUrl), { host: `127.0.0.1:${port}` }).href,
    async stop(): Promise<void> {
      child.kill("SIGKILL");
      await ended;
    },
  };
}
