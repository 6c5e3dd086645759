import {
  type APIApplication,
  type APIGatewayBotInfo,
  type APIUser,
  ApplicationFlags,
  type REST,
  Routes,
} from "discord.js";
import { Checkup, type GamePlace } from "../discord/checkup.js";
import { LimitedRest } from "../discord/delivery/limited-rest.js";
import { counted } from "../themes/index.js";
import { examineDatabase, type Report } from "./doctor-database.js";
import { readSettings, readStoreSettings, type Settings, UsageError } from "./environment.js";
import { INTENT_IS_OFF, loginProblem, reasonOf } from "./problems.js";
import { shardsFrom } from "./shards.js";

const MESSAGE_CONTENT = ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;
const FEW_LOGINS = 100;

/** Prints a line for each check, and exits with 1 if any failed. It only reads, from Discord and the database alike. */
export async function doctor(): Promise<void> {
  const report: Report = (verdict, text) => {
    console.log(`${verdict.padEnd(5)}${text}`);
    if (verdict === "FAIL") process.exitCode = 1;
  };
  let settings: Settings | undefined;
  try {
    settings = readSettings();
    shardsFrom(settings);
    report("ok", "The settings are valid.");
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    report("FAIL", error.message);
  }
  const games = await examineDatabase(settings ?? storeSettingsAlone(), report);
  if (settings) await examineDiscord(settings, games, report);
  else report("note", "Discord is checked once the settings are valid.");
}

function storeSettingsAlone(): ReturnType<typeof readStoreSettings> | undefined {
  try {
    return readStoreSettings();
  } catch {
    // The same mistake has been reported with the other settings.
    return undefined;
  }
}

async function examineDiscord(settings: Settings, games: GamePlace[], report: Report): Promise<void> {
  const rest = new LimitedRest(settings.DISCORD_API_URL ? { api: settings.DISCORD_API_URL } : {});
  rest.setToken(settings.DISCORD_TOKEN.replace(/^Bot /, ""));
  let bot: APIUser;
  try {
    bot = (await rest.get(Routes.user())) as APIUser;
    report("ok", `Discord accepts the token, for ${bot.username}.`);
    await examineApplication(rest, settings, report);
  } catch (error) {
    return report("FAIL", loginProblem(error, settings));
  }
  const checkup = new Checkup(rest, bot.id);
  let sound = 0;
  for (const game of games) {
    const problems = await checkup.problemsOf(game).catch((error) => [`it cannot be checked (${reasonOf(error)})`]);
    for (const problem of problems) report("FAIL", `Game ${game.id}, in server ${game.guildId}: ${problem}.`);
    if (problems.length === 0) sound += 1;
  }
  if (sound > 0)
    report("ok", `The bot has the permissions that it needs in ${sound} of ${counted(games.length, "game")}.`);
}

async function examineApplication(rest: REST, settings: Settings, report: Report): Promise<void> {
  const application = (await rest.get(Routes.currentApplication())) as APIApplication;
  if (!settings.MESSAGE_CONTENT_INTENT) report("ok", "No privileged intent is needed.");
  else if (application.flags & MESSAGE_CONTENT) report("ok", "The Message Content intent is on.");
  else report("FAIL", INTENT_IS_OFF);
  if (application.interactions_endpoint_url)
    report("FAIL", "Commands cannot reach the bot. Clear the Interactions Endpoint URL in the Developer Portal.");
  const { remaining } = ((await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo).session_start_limit;
  if (remaining < FEW_LOGINS)
    report(
      "FAIL",
      `Only ${counted(remaining, "login")} left today, then Discord resets the token. Is the bot restarting in a loop?`,
    );
}
