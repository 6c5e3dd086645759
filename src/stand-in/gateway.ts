import { randomUUID } from "node:crypto";
import type { Server } from "node:http";
import type { Socket } from "node:net";
import {
  GatewayCloseCodes as Close,
  GatewayDispatchEvents as Event,
  GatewayIntentBits as Intent,
  GatewayOpcodes as Op,
} from "discord.js";
import { WebSocket, WebSocketServer } from "ws";
import { z } from "zod";
import { guildCreatePayload, userPayload } from "./payloads.js";
import type { Dispatch, Payload } from "./state.js";
import type { World } from "./world.js";

const HEARTBEAT_MS = 41_250;
const REPLAY_CAPACITY = 2000;
/** Closing with one of these codes gives up the right to resume. */
const FINAL_CLOSE_CODES = [1000, 1001];
const IGNORED_OPS = [Op.PresenceUpdate, Op.VoiceStateUpdate, Op.RequestGuildMembers];

const frameSchema = z.object({ op: z.number(), d: z.unknown() });
const identifySchema = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resumeSchema = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

/** What an IDENTIFY starts. It outlives its socket, so that it can be resumed. */
interface Login {
  id: string;
  intents: number;
  shard: [id: number, count: number];
  sequence: number;
  replay: Map<number, string>;
  socket?: WebSocket;
  /** Told to reconnect, so it still counts as online while it has no socket. */
  expectedBack: boolean;
}

function serves({ shard: [id, count] }: Login, guildId: string | undefined): boolean {
  return id === (guildId ? Number((BigInt(guildId) >> 22n) % BigInt(count)) : 0);
}

/** Sockets that have gone silent, with what has been sent to each meanwhile. */
const heldBack = new WeakMap<WebSocket, string[]>();

function isConnected({ socket }: Login): boolean {
  return socket?.readyState === WebSocket.OPEN && !heldBack.has(socket);
}

function transmit(socket: WebSocket | undefined, frame: string): void {
  if (socket?.readyState !== WebSocket.OPEN) return;
  const waiting = heldBack.get(socket);
  if (waiting) waiting.push(frame);
  else socket.send(frame);
}

function sendOp(socket: WebSocket | undefined, op: Op, d: unknown = null): void {
  transmit(socket, JSON.stringify({ op, d, s: null, t: null }));
}

export interface GatewayFaults {
  /**
   * Nothing passes either way on the connections that are open now, or on one shard's, and none closes. The function
   * returned lets through what was held back. New connections work.
   */
  silenceGateway(shard?: number): () => void;
  /** Answers new connections with this HTTP status, or with nothing at all, until the function returned is called. */
  refuseGateway(answer: number | "nothing"): () => void;
  /** How many connections have been asked for, and how many identifies and heartbeats have been read. */
  gatewayCounts(): { connections: number; identifies: number; heartbeats: number };
}

export class Gateway {
  private readonly sockets: WebSocketServer;
  private readonly logins = new Map<string, Login>();
  private readonly counts = { connections: 0, identifies: 0, heartbeats: 0 };
  private readonly unanswered = new Set<Socket>();
  private refusal?: number | "nothing";

  readonly faults: GatewayFaults = {
    silenceGateway: (shard) => this.silence(shard),
    refuseGateway: (answer) => {
      this.refusal = answer;
      return (): void => this.stopRefusing();
    },
    gatewayCounts: () => ({ ...this.counts }),
  };

  constructor(
    private readonly world: World,
    server: Server,
  ) {
    this.sockets = new WebSocketServer({
      server,
      verifyClient: ({ req }, admit): void => {
        this.counts.connections += 1;
        if (this.refusal === "nothing") this.unanswered.add(req.socket);
        else admit(this.refusal === undefined, this.refusal);
      },
    });
    this.sockets.on("connection", (socket) => this.greet(socket));
    world.gateways.add((dispatch) => this.broadcast(dispatch));
  }

  isOnline(guildId: string | undefined): boolean {
    return [...this.logins.values()].some(
      (login) => serves(login, guildId) && (isConnected(login) || login.expectedBack),
    );
  }

  /** A socket keeps order, so the answer to a ping shows that everything before it has been read. */
  async eventsDelivered(): Promise<void> {
    const sockets = [...this.logins.values()].filter(isConnected).flatMap(({ socket }) => socket ?? []);
    const answered = (socket: WebSocket): Promise<void> =>
      new Promise((resolve) => {
        const mark = randomUUID();
        const done = (): void => {
          socket.off("pong", onPong).off("close", done);
          resolve();
        };
        const onPong = (data: Buffer): void => (String(data) === mark ? done() : undefined);
        socket.on("pong", onPong).on("close", done).ping(mark);
      });
    await Promise.all(sockets.map(answered));
  }

  forceResume(): number {
    const connected = [...this.logins.values()].filter(isConnected);
    for (const login of connected) {
      sendOp(login.socket, Op.Reconnect);
      login.socket = undefined;
      login.expectedBack = true;
    }
    return connected.length;
  }

  forceReidentify(): number {
    const connected = [...this.logins.values()].filter(isConnected);
    for (const login of connected) sendOp(login.socket, Op.InvalidSession, false);
    this.logins.clear();
    return connected.length;
  }

  close(): void {
    this.stopRefusing();
    for (const socket of this.sockets.clients) socket.terminate();
    this.sockets.close();
    this.logins.clear();
  }

  private silence(shard: number | undefined): () => void {
    const sockets = [...this.logins.values()]
      .filter((login) => isConnected(login) && (shard === undefined || login.shard[0] === shard))
      .flatMap(({ socket }) => socket ?? []);
    for (const socket of sockets) {
      heldBack.set(socket, []);
      socket.pause();
    }
    return () => {
      for (const socket of sockets) {
        const frames = heldBack.get(socket) ?? [];
        heldBack.delete(socket);
        for (const frame of frames) transmit(socket, frame);
        socket.resume();
      }
    };
  }

  private stopRefusing(): void {
    this.refusal = undefined;
    for (const socket of this.unanswered) socket.destroy();
    this.unanswered.clear();
  }

  private greet(socket: WebSocket): void {
    socket.on("error", () => socket.terminate());
    socket.on("close", (code) => {
      const login = this.loginOn(socket);
      if (login && FINAL_CLOSE_CODES.includes(code)) this.logins.delete(login.id);
    });
    socket.on("message", (text) => {
      try {
        this.receive(socket, frameSchema.parse(JSON.parse(String(text))));
      } catch (error) {
        if (!(error instanceof SyntaxError || error instanceof z.ZodError)) throw error;
        socket.close(Close.DecodeError, "Undecodable payload");
      }
    });
    sendOp(socket, Op.Hello, { heartbeat_interval: HEARTBEAT_MS });
  }

  private loginOn(socket: WebSocket): Login | undefined {
    return [...this.logins.values()].find((login) => login.socket === socket);
  }

  private receive(socket: WebSocket, { op, d }: z.infer<typeof frameSchema>): void {
    if (op === Op.Heartbeat) this.counts.heartbeats += 1;
    if (op === Op.Identify) this.counts.identifies += 1;
    if (op === Op.Heartbeat) sendOp(socket, Op.HeartbeatAck);
    else if (op === Op.Identify) this.identify(socket, identifySchema.parse(d));
    else if (op === Op.Resume) this.resume(socket, resumeSchema.parse(d));
    else if (!IGNORED_OPS.includes(op)) socket.close(Close.UnknownOpcode, "Unknown opcode");
  }

  private objection(socket: WebSocket, { token, intents, shard }: z.infer<typeof identifySchema>): Close | undefined {
    const contentBan = this.world.options.messageContentIntent ? 0 : Intent.MessageContent;
    if (this.loginOn(socket)) return Close.AlreadyAuthenticated;
    if (token.replace(/^Bot /, "") !== this.world.token) return Close.AuthenticationFailed;
    if (shard[0] < 0 || shard[0] >= shard[1]) return Close.InvalidShard;
    if (intents & (Intent.GuildMembers | Intent.GuildPresences | contentBan)) return Close.DisallowedIntents;
    return undefined;
  }

  private identify(socket: WebSocket, request: z.infer<typeof identifySchema>): void {
    const objection = this.objection(socket, request);
    if (objection) {
      socket.close(objection, Close[objection]);
      return;
    }
    const { intents, shard } = request;
    // A bot that starts afresh abandons its old login, which would otherwise collect events for ever.
    for (const old of this.logins.values()) {
      if (!isConnected(old) && (old.shard[0] === shard[0] || old.shard[1] !== shard[1])) this.logins.delete(old.id);
    }
    const login: Login = {
      id: randomUUID(),
      intents,
      shard,
      sequence: 0,
      replay: new Map(),
      socket,
      expectedBack: false,
    };
    this.logins.set(login.id, login);
    this.welcome(login);
  }

  private welcome(login: Login): void {
    const { world } = this;
    const guilds = [...world.guilds.values()].filter(
      ({ id, members }) => members.has(world.bot.id) && serves(login, id),
    );
    this.send(login, Event.Ready, {
      v: 10,
      user: userPayload(world, world.bot),
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: login.id,
      resume_gateway_url: `ws://${world.address}`,
      shard: login.shard,
      application: { id: world.bot.id, flags: 0 },
    });
    if (!(login.intents & Intent.Guilds)) return;
    for (const guild of guilds) this.send(login, Event.GuildCreate, guildCreatePayload(world, guild));
  }

  private resume(socket: WebSocket, { token, session_id, seq }: z.infer<typeof resumeSchema>): void {
    const login = this.logins.get(session_id);
    if (token.replace(/^Bot /, "") !== this.world.token) socket.close(Close.AuthenticationFailed);
    else if (!login || seq < login.sequence - REPLAY_CAPACITY) sendOp(socket, Op.InvalidSession, false);
    else if (seq > login.sequence) socket.close(Close.InvalidSeq);
    else {
      login.socket = socket;
      login.expectedBack = false;
      for (const [sequence, frame] of login.replay) if (sequence > seq) socket.send(frame);
      this.send(login, Event.Resumed, {});
    }
  }

  private broadcast({ event, data, guildId, intent, redacted }: Dispatch): void {
    for (const login of this.logins.values()) {
      if (!serves(login, guildId) || (intent && !(login.intents & intent))) continue;
      this.send(login, event, login.intents & Intent.MessageContent ? data : (redacted ?? data));
    }
  }

  private send(login: Login, event: Event, data: Payload): void {
    login.sequence += 1;
    const frame = JSON.stringify({ op: Op.Dispatch, t: event, s: login.sequence, d: data });
    login.replay.set(login.sequence, frame);
    login.replay.delete(login.sequence - REPLAY_CAPACITY);
    transmit(login.socket, frame);
  }
}
