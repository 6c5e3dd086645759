#!/usr/bin/env node
import { Command } from "commander";
import { addScenarioCommand } from "./scenario.js";

const program = new Command("nightfall").description("A Discord bot that moderates Mafia games.");
addScenarioCommand(program);
await program.parseAsync();
