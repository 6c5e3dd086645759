import { execFile } from "node:child_process";
import { once } from "node:events";
import { appendFile, chown, mkdtemp, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const run = promisify(execFile);

export interface PostgresServer {
  url: string;
  /** Stops without a checkpoint, as a crash would, stays down for `downMs`, and recovers from its log. */
  restart(downMs?: number): Promise<void>;
  /** Stops the server and deletes its data. */
  stop(): Promise<void>;
}

/** A throwaway server on loopback, from the installed Postgres that `pg_config` points at. */
export async function startPostgres({ fsync }: { fsync: boolean }): Promise<PostgresServer> {
  const binaries = await binariesFolder();
  const account = await serverAccount();
  const folder = await mkdtemp(join(tmpdir(), "nightfall-postgres-"));
  const data = join(folder, "data");
  const passwordFile = join(folder, "password");
  const password = crypto.randomUUID();
  const port = await freePort();

  const program = (name: string, ...options: string[]): Promise<unknown> =>
    run(join(binaries, name), ["--pgdata", data, ...options], { cwd: folder, ...account });
  const start = (): Promise<unknown> => program("pg_ctl", "start", "--wait", "--log", join(folder, "log"));
  const halt = (): Promise<unknown> => program("pg_ctl", "stop", "--wait", "--mode=immediate");
  const remove = (): Promise<void> => rm(folder, { recursive: true, force: true });

  try {
    await writeFile(passwordFile, password);
    if (account) await chown(folder, account.uid, account.gid);
    const access = ["--username=postgres", "--auth=scram-sha-256", `--pwfile=${passwordFile}`];
    await program("initdb", ...access, "--encoding=UTF8", "--no-locale", "--no-sync");
    await appendFile(
      join(data, "postgresql.conf"),
      `listen_addresses = '127.0.0.1'\nport = ${port}\nunix_socket_directories = ''\nfsync = ${fsync}\n`,
    );
    await start();
  } catch (error) {
    await remove();
    throw error;
  }

  return {
    url: `postgresql://postgres:${password}@127.0.0.1:${port}/postgres`,
    restart: async (downMs = 0): Promise<void> => {
      await halt();
      await new Promise((resolve) => setTimeout(resolve, downMs));
      await start();
    },
    stop: async (): Promise<void> => {
      await halt().finally(remove);
    },
  };
}

async function binariesFolder(): Promise<string> {
  try {
    return (await run("pg_config", ["--bindir"])).stdout.trim();
  } catch (cause) {
    throw new Error("Postgres is not installed: pg_config is not on the PATH.", { cause });
  }
}

/** Postgres and PgBouncer refuse to run as root. */
export async function serverAccount(): Promise<{ uid: number; gid: number } | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  const id = async (flag: string): Promise<number> => Number((await run("id", [flag, "nobody"])).stdout);
  return { uid: await id("-u"), gid: await id("-g") };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
