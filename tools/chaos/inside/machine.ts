import fs from "node:fs";
import { ServerResponse } from "node:http";
import { syncBuiltinESMExports } from "node:module";
import { Socket } from "node:net";
import timers from "node:timers";
import promises from "node:timers/promises";
import { real, timeOn } from "../clock.js";
import type { Machine, Order } from "./orders.js";

const LAST_STANDARD_STREAM = 2;

export const machine: Machine = JSON.parse(process.env.CHAOS_MACHINE ?? "");
process.on("message", (order: Order) => "machine" in order && Object.assign(machine, order.machine));

/** A wrong clock shows in `Date` alone, as on a real machine. */
function replaceClocks(): void {
  const bornAt = timeOn(machine.timeline);
  performance.now = (): number => timeOn(machine.timeline) - bornAt;
  Date.now = (): number => Math.floor(timeOn(machine.timeline) + machine.clockError);
  globalThis.Date = new Proxy(Date, {
    construct: (target, values, heir): object => Reflect.construct(target, values.length ? values : [Date.now()], heir),
  });
}

function hurryTimers(): void {
  const hurry = (owner: object, name: string, position: number): void => {
    const apply = (wait: () => unknown, self: unknown, values: unknown[]): unknown =>
      Reflect.apply(
        wait,
        self,
        values.map((value, at) => (at === position && typeof value === "number" ? real(value) : value)),
      );
    Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
  };
  for (const owner of [globalThis, timers]) for (const name of ["setTimeout", "setInterval"]) hurry(owner, name, 1);
  hurry(promises, "setTimeout", 0);
  hurry(AbortSignal, "timeout", 0);
  hurry(Socket.prototype, "setTimeout", 0);
}

function letDiskFill(): void {
  fs.writeSync = new Proxy(fs.writeSync, {
    apply(write, self, values): number {
      if (!machine.diskIsFull || values[0] <= LAST_STANDARD_STREAM) return Reflect.apply(write, self, values);
      throw Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC", syscall: "write" });
    },
  });
  fs.statfsSync = new Proxy(fs.statfsSync, {
    apply: (statfs, self, values): object =>
      Object.assign(Reflect.apply(statfs, self, values), machine.diskIsFull && { bavail: 0 }),
  });
}

function sabotage(): void {
  process.on("SIGTERM", () => {});
  process.on = new Proxy(process.on, {
    apply: (on, self, values): unknown => (values[0] === "SIGTERM" ? self : Reflect.apply(on, self, values)),
  });
  ServerResponse.prototype.writeHead = new Proxy(ServerResponse.prototype.writeHead, {
    apply: (writeHead, self): unknown => Reflect.apply(writeHead, self, [200]),
  });
}

// At once, before any library has taken its own copy of a function.
replaceClocks();
hurryTimers();
letDiskFill();
// A kill loses nothing that the system has cached, so flushing would only slow the run.
fs.fsyncSync = (): void => {};
if (machine.isSabotaged) sabotage();
syncBuiltinESMExports();
