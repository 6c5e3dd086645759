export type { Game as GameRow, GameStatus, Outbox as OutboxRow } from "../generated/prisma/client.js";
export * from "./database.js";
export * from "./theme-shelf.js";
