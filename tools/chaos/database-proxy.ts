import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

const LOOPBACK = "127.0.0.1";

/** Stands between the bots and the run's own Postgres server, as a network that can lose everything without a word. */
export class DatabaseProxy {
  /** While this is set, new connections are accepted and never answered. */
  isCut = false;
  private readonly server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => this.accept(socket));
  private readonly live = new Set<Socket>();
  private dead: Socket[] = [];

  constructor(private readonly port: number) {}

  async listen(): Promise<number> {
    await once(this.server.listen(0, LOOPBACK), "listening");
    return (this.server.address() as AddressInfo).port;
  }

  /** The connections that are open now never carry anything again, not even their own closing. Returns how many. */
  silence(): number {
    // Those of the time before would otherwise use up the server's connections.
    for (const socket of this.dead) socket.destroy();
    this.dead = [...this.live];
    this.live.clear();
    for (const socket of this.dead) socket.unpipe().resume();
    return this.dead.length / 2;
  }

  close(): void {
    for (const socket of [...this.live, ...this.dead]) socket.destroy();
    this.server.close();
  }

  private accept(bot: Socket): void {
    if (this.isCut) {
      this.dead.push(bot.on("error", () => {}).resume());
      return;
    }
    const postgres = connect({ port: this.port, host: LOOPBACK, allowHalfOpen: true, noDelay: true });
    this.forward(bot, postgres);
    this.forward(postgres, bot);
  }

  private forward(from: Socket, to: Socket): void {
    this.live.add(from);
    from.on("error", () => {}).pipe(to);
    from.on("close", () => this.live.delete(from) && to.destroySoon());
  }
}
