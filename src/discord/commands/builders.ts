import { SlashCommandBuilder, type SlashCommandStringOption } from "@discordjs/builders";
import { ApplicationIntegrationType, InteractionContextType } from "discord.js";
import { type Suggestion, suggest } from "../../hosting/basics/index.js";
import { candidateGames, gameOptions, type Interest } from "../../hosting/game/index.js";
import type { SuggestRequest } from "../request.js";

type OptionBuilder = (option: SlashCommandStringOption) => SlashCommandStringOption;

/** Only where the bot is a member: by default, a user could install it and bring its commands into any server. */
export function serverCommand(name: string, description: string): SlashCommandBuilder {
  return new SlashCommandBuilder()
    .setName(name)
    .setDescription(description)
    .setContexts(InteractionContextType.Guild)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall);
}

/** Works in a server and by DM. */
export function playerCommand(name: string, description: string): SlashCommandBuilder {
  return serverCommand(name, description).setContexts(InteractionContextType.Guild, InteractionContextType.BotDM);
}

/** A text option with suggestions. */
export function suggested(
  name: string,
  description: string,
  need: "required" | "optional" = "optional",
): OptionBuilder {
  return (option) =>
    option
      .setName(name)
      .setDescription(description)
      .setRequired(need === "required")
      .setMaxLength(200)
      .setAutocomplete(true);
}

export const gameOption = suggested("game", "Which game, if you are in more than one");

export async function suggestGames(
  { hosting, caller, typed }: SuggestRequest,
  interest: Interest = "player",
): Promise<Suggestion[]> {
  return suggest(gameOptions(await candidateGames(hosting, caller, interest)), typed);
}

/** For free text. What was typed comes first, so that Enter does not swap it for an example. */
export function suggestExamples(examples: string[], typed: string): Suggestion[] {
  const texts = [typed.trim(), ...examples.filter((example) => example.startsWith(typed.trim().toLowerCase()))];
  return [...new Set(texts)].filter(Boolean).map((text) => ({ name: text, value: text }));
}
