import type { Command } from "commander";

export function addOperatorCommands(program: Command): void {
  program
    .command("doctor")
    .description("check the settings, database, token, intents and each game's permissions; changes nothing")
    .action(async () => (await import("./doctor.js")).doctor());

  program
    .command("backup")
    .description("save the whole database to a file")
    .argument("[file]", "a new file; by default one named after the time, in this folder or else in BACKUP_DIR")
    .action(async (file) => (await import("./backup.js")).backup(file));

  program
    .command("restore")
    .description("load a backup into a database that has no games")
    .argument("<file>", "a backup, from this version or an older one")
    .action(async (file) => (await import("./backup.js")).restore(file));

  program
    .command("erase")
    .description("erase what is stored about one user; their games go on")
    .argument("<user-id>", "their Discord id")
    .action(async (userId) => (await import("./erase.js")).erase(userId));
}
