export type { Game as GameRow, GameStatus, Outbox as OutboxRow } from "../generated/prisma/client.js";
export { BadBackup } from "./backup/format.js";
export * from "./backup/restore.js";
export * from "./backup/rotation.js";
export * from "./backup/write.js";
export * from "./database.js";
export { FolderInUse, holdsDatabase } from "./embedded.js";
export { appliedMigrations, missingMigrations } from "./migrate.js";
export * from "./theme-shelf.js";
