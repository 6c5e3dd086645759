import { isDeepStrictEqual } from "node:util";
import { everyAbility, hasEffect, MAX_CREDITS, MAX_ORDER_TEXT, type Refusal } from "../engine/index.js";
import { listOf, type Theme, type ThemeAbility } from "../themes/index.js";
import { dialectOf } from "./dialect.js";
import { scheduleText } from "./powers/schedule.js";
import { limitsAcrossOrders } from "./theme-facts.js";
import {
  boldAbility,
  capitalized,
  credits,
  placeNoun,
  roleNames,
  targetName,
  type Voice,
  weaponName,
} from "./voice.js";

export function explainRefusal(voice: Voice, refusal: Refusal): string {
  const ability = "ability" in refusal ? boldAbility(voice.theme, refusal.ability) : "";
  const target = "target" in refusal ? targetName(voice, refusal.target) : "";
  const { theme } = voice;
  switch (refusal.reason) {
    case "game-over":
      return "The game is over.";
    case "no-such-seat":
      return "That player is not in this game.";
    case "not-alive":
      return "You are out of the game, so you can only watch.";
    case "not-day":
      return "It is night. Voting opens again at dawn.";
    case "no-lynch-off":
      return `There is no “no ${dialectOf(theme).lynch}” vote in this game. You can vote only for a player.`;
    case "self-vote":
      return "This game does not allow you to vote for yourself.";
    case "vote-locked":
      return "Votes are locked today, so the one that you have cast cannot be changed or taken back.";
    case "no-vote":
      return "You have no vote to withdraw.";
    case "stale-deadline":
      return "That phase has already ended.";
    case "target-dead":
      return `${target} is out of the game. Name a living player.`;
    case "target-alive":
      return `${target} is still alive. Name a dead player.`;
    case "target-teammate":
      return `${target} is on your team. Name someone outside it.`;
    case "already-out":
      return `${target} is already out of the game.`;
    case "not-night":
      return "That can be done only at night.";
    case "no-ruling":
      return "That is no longer waiting for dawn.";
    case "no-such-role":
      return "This theme has no such role or team.";
    case "fixed-chat":
      return "The rules decide who is in that chat. For a team's chat, change the player's team with `/host seat role`.";
    case "unchanged":
      return `${target} has that role and team already.`;
    case "in-chat":
      return `${target} is in that chat already.`;
    case "not-in-chat":
      return `${target} is not in that chat.`;
    case "no-such-ability":
      return `You have no ability called ${ability}.`;
    case "no-order":
      return `You have no ${ability} order to withdraw.`;
    case "final":
      return `Your ${ability} order has been sent, and cannot be changed or withdrawn.`;
    case "used-up":
      return `You have no uses of ${ability} left.`;
    case "target-self":
      return `You cannot use ${ability} on yourself.`;
    case "no-carrier":
      return `${ability} takes no carrier. Leave that option out.`;
    case "bad-carrier":
      return `${ability} must be carried out by a living member of your team's chat.`;
    case "not-a-mimic":
      return `${ability} does not copy a role. Leave that option out.`;
    case "wrong-time":
      return `${isOfCopy(theme, refusal) ? "The ability that you are copying" : ability} is for ${scheduleText(refusal.when).replace(/^every (day|night)$/, "the $1")}.`;
    case "wrong-kind":
      return `${ability} needs the name of a ${refusal.takes === "place" ? placeNoun(theme) : refusal.takes}.`;
    case "not-among": {
      const options = refusal.among.map((id) => targetName(voice, id));
      return `${ability} can only name ${listOf(options, "or")}.`;
    }
    case "twice-in-a-row":
      if (limitsAcrossOrders(theme))
        return `You named ${target} last time, and cannot name the same one twice in a row, so ${ability} needs another target.`;
      return `You chose ${target} for ${ability} last time, and cannot do so twice in a row.`;
    case "not-copyable":
      return `${ability} needs a role to copy, under \`as:\`. It can be ${roleNames(theme, refusal.among, "or") || "none in this theme"}.`;
    case "locked":
      return `${ability} is not open to you yet. Your card says when it will be, and you will be told.`;
    case "ghost":
      return "A ghost cannot travel, buy or pay.";
    case "target-ghost":
      return `${target} is a ghost, and out of anyone's reach.`;
    case "no-map":
      return "This game has no map.";
    case "no-such-place":
      return `There is no such ${placeNoun(theme)}. \`/map\` lists them.`;
    case "no-travel-at-night":
      return "Travel is ordered by day, and happens at dusk.";
    case "place-destroyed":
      return `${target} has been destroyed.`;
    case "indestructible":
      return `${target} cannot be destroyed.`;
    case "weapon-home":
      return `${target} is where ${weaponName(theme)} is now. Name another ${placeNoun(theme)}.`;
    case "weapon-destroyed":
      return `${capitalized(weaponName(theme))} has been destroyed, so there is no use for ${ability}.`;
    case "weapon-settled":
      return `${capitalized(weaponName(theme))} can be moved only on day 1, or after it has been found.`;
    case "no-shop":
      return "This game has no shop.";
    case "no-such-item":
      return "The shop has no such item. `/shop` lists them.";
    case "bad-amount":
      return `The amount must be a whole number from 1 to ${MAX_CREDITS}.`;
    case "gift-to-self":
      return "You cannot pay yourself.";
    case "no-shared-chat":
      return `You can pay only someone who shares a chat with you, and ${target} does not.`;
    case "too-few-credits":
      return `That takes ${credits(theme, refusal.needed)}, and you have ${refusal.balance}.`;
    case "once-a-day":
      return `You have already used ${ability} today, and can use it only once a day.`;
    case "cooling-down":
      return `You gave an order too recently to use ${ability} now. Your card says how long you must wait.`;
    case "nobody-to-reach":
      return `There is nobody for ${ability} to reach now. Your card says whom it goes to.`;
    case "needs-target":
      return `${ability} needs a target. Name one under \`target:\`.`;
    case "needs-second":
      return `${ability} needs two players. Name the other one under \`second:\`.`;
    case "needs-text":
      return `${ability} needs a message. Write it under \`text:\`.`;
    case "needs-role":
      return `${ability} needs a role, under \`as:\`.${refusal.among ? ` It can be ${roleNames(theme, refusal.among, "or")}.` : ""}`;
    case "same-player":
      return `${ability} needs two different players.`;
    case "text-too-long":
      return `That message is too long. ${ability} carries up to ${MAX_ORDER_TEXT} characters.`;
    case "takes-no-target":
      return `${ability} takes no target. Leave that option out.`;
    case "takes-no-second":
      return `${ability} takes no second player. Leave that option out.`;
    case "takes-no-text":
      return `${ability} carries no message. Leave that option out.`;
    case "once-only":
      if (limitsAcrossOrders(theme))
        return `You have named ${target} before, and can do so only once a game, so ${ability} needs another target.`;
      return `You have already used ${ability} on ${target}, and can do so only once a game.`;
  }
}

/** Whether the time that is wrong is that of a copied ability, and not the mimic's own. */
function isOfCopy(theme: Theme, { ability, when }: Extract<Refusal, { reason: "wrong-time" }>): boolean {
  const named = everyAbility<ThemeAbility>(theme).filter(({ id }) => id === ability);
  return named.some((it) => hasEffect(it, "mimic")) && !named.some((it) => isDeepStrictEqual(it.when, when));
}
