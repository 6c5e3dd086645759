import { RESTJSONErrorCodes as Code, DiscordAPIError, HTTPError, RateLimitError } from "discord.js";

/** Discord's anti-spam has flagged the bot, and refuses its every DM. The code is missing from Discord's own list. */
export const BOT_QUARANTINED = 20026 as Code;
const TOO_LARGE = 413;

/** These refuse one message for what is in it, and say nothing of its channel. */
const OF_THE_MESSAGE = [
  Code.MessageWasBlockedByAutomaticModeration,
  Code.MessageBlockedByHarmfulLinksFilter,
  Code.ExplicitContentCannotBeSentToTheDesiredRecipient,
  Code.RequestEntityTooLarge,
  Code.FileUploadedExceedsMaximumSize,
  Code.InvalidFileUploaded,
  Code.CannotSendAnEmptyMessage,
  Code.InvalidFormBodyOrContentType,
];

/**
 * The answers that will not change until somebody changes something. Any other may pass, as Cloudflare's 40333 does
 * after hours, so it decides nothing and the request is made again.
 */
const FINAL = [
  ...OF_THE_MESSAGE,
  Code.UnknownChannel,
  Code.UnknownGuild,
  Code.UnknownMember,
  Code.UnknownMessage,
  Code.UnknownPermissionOverwrite,
  Code.UnknownRole,
  Code.UnknownUser,
  Code.UnknownWebhook,
  Code.UnknownInteraction,
  Code.InteractionHasAlreadyBeenAcknowledged,
  Code.InvalidWebhookToken,
  Code.MissingAccess,
  Code.MissingPermissions,
  Code.TwoFactorAuthenticationIsRequired,
  Code.CannotSendMessagesToThisUser,
  Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
  Code.InvalidRecipients,
  BOT_QUARANTINED,
  Code.CannotExecuteActionOnThisChannelType,
  Code.ThreadLocked,
  Code.MaximumActiveThreads,
  Code.MaximumNumberOfGuildChannelsReached,
  Code.MaximumNumberOfGuildRolesReached,
  Code.MaximumNumberOfPinsReachedForTheChannel,
  Code.MaximumNumberOfChannelPermissionOverwritesReached,
];

/** A request that got no whole answer from Discord. */
export class Unanswered extends Error {}

/** Nothing has failed: another task has to finish first. */
export class NotYet extends Error {}

/** Whether Discord said no for good or, if codes are given, with one of them. */
export function isRefusal(error: unknown, ...codes: Code[]): error is DiscordAPIError {
  if (!(error instanceof DiscordAPIError) || error.status === 401 || error.status >= 500) return false;
  if (codes.length > 0) return codes.includes(error.code as Code);
  return FINAL.includes(error.code as Code) || error.status === TOO_LARGE || isOfOnboarding(error);
}

export function refusesTheMessage(error: unknown): boolean {
  return isRefusal(error) && (OF_THE_MESSAGE.includes(error.code as Code) || error.status === TOO_LARGE);
}

/** Discord has more of these codes than it documents, all from 350000 up. */
export function isOfOnboarding({ code }: DiscordAPIError): boolean {
  return Math.floor(Number(code) / 1000) === 350;
}

/** A request that was called off may still take effect. */
export function wasCalledOff(error: unknown): boolean {
  return error instanceof Error && error.name === "AbortError";
}

/** Whatever did not come from Discord, or from the way there, is the bot's own. */
export function isOurFault(error: unknown): boolean {
  const others = [DiscordAPIError, HTTPError, RateLimitError, Unanswered, NotYet];
  return !wasCalledOff(error) && !others.some((kind) => error instanceof kind);
}
