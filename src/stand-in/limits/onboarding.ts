import { RESTJSONErrorCodes as Code, PermissionFlagsBits as Flag } from "discord.js";
import { badRequest } from "../errors.js";
import type { ChannelState } from "../state.js";
import type { Overwrite } from "../types.js";

const MUST_BE_READABLE = 350003;
const LEAST_WRITABLE = 5;

/** Refuses an overwrite that would shut everyone out of one of onboarding's default channels. */
export function checkOnboarding({ id, guild }: ChannelState, overwrite: Overwrite): void {
  if (overwrite.id !== guild?.id || !guild.onboardingIds?.includes(id)) return;
  if (overwrite.deny & Flag.ViewChannel)
    badRequest(MUST_BE_READABLE, "Onboarding channels must be readable by everyone");
  const othersWritable = guild.onboardingIds.filter(
    (other) => other !== id && !((guild.channels.get(other)?.overwrites.get(guild.id)?.deny ?? 0n) & Flag.SendMessages),
  );
  if (overwrite.deny & Flag.SendMessages && othersWritable.length < LEAST_WRITABLE)
    badRequest(
      Code.CannotUpdateOnboardingWhileBelowRequirements,
      "Onboarding needs default channels in which everyone can write",
    );
}
