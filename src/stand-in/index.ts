import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Gateway } from "./gateway.js";
import { inspection } from "./inspection.js";
import { Interactions } from "./interactions.js";
import { repeatCreation, setPinned } from "./messages.js";
import { OpenApiSpec } from "./openapi.js";
import { people } from "./people.js";
import { Rest } from "./rest.js";
import type { StandIn } from "./stand-in.js";
import type { StandInOptions } from "./types.js";
import { World } from "./world.js";
import { worldControls } from "./world-controls.js";

export type * from "./stand-in.js";
export type * from "./types.js";

const LOOPBACK = "127.0.0.1";
/** Long enough that the client always drops an idle connection first, and never meets a reset. */
const KEEP_ALIVE_MS = 60 * 60_000;

/** Starts a local imitation of Discord's gateway and REST API. See docs/stand-in.md. */
export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const spec = options.openApiPath ? OpenApiSpec.load(options.openApiPath) : undefined;
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  await once(server.listen(0, LOOPBACK), "listening");
  const world = new World(`${LOOPBACK}:${(server.address() as AddressInfo).port}`, options);
  const gateway = new Gateway(world, server);
  const interactions = new Interactions(world);
  const rest = new Rest(world, interactions, spec);
  // Serving fails only when the caller hangs up in the middle of its request.
  server.on("request", (request, response) => rest.serve(request, response).catch(() => response.destroy()));

  return {
    apiUrl: `http://${world.address}/api`,
    token: world.token,
    botId: world.bot.id,
    ...worldControls(world),
    ...people(world, gateway, interactions),
    ...inspection(world),
    ...gateway.faults,
    requests: rest.requests,
    rejected: () => rest.requests.filter(({ status }) => status >= 400),
    fail: (rule) => rest.faults.fail(rule),
    hold: (rule) => rest.faults.hold(rule),
    redeliver: (interactionId) => interactions.deliver(interactionId),
    eventsDelivered: () => gateway.eventsDelivered(),
    repeatPost: (messageId) => repeatCreation(world, world.message(messageId)),
    pinPost: (messageId) => setPinned(world, world.message(messageId), true),
    forceResume: () => gateway.forceResume(),
    forceReidentify: () => gateway.forceReidentify(),
    async close(): Promise<void> {
      interactions.close();
      gateway.close();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
