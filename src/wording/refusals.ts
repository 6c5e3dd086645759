import type { Refusal } from "../engine/index.js";
import { listOf } from "../themes/index.js";
import { scheduleText } from "./abilities.js";
import { boldAbility, targetName, type Voice } from "./voice.js";

export function explainRefusal(voice: Voice, refusal: Refusal): string {
  const ability = "ability" in refusal ? boldAbility(voice.theme, refusal.ability) : "";
  const target = "target" in refusal ? targetName(voice, refusal.target) : "";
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
      return "This game does not allow votes for nobody.";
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
      return `You cannot use ${ability} now. It is for ${scheduleText(refusal.when)}.`;
    case "wrong-kind":
      return `${ability} needs the name of a ${refusal.takes}.`;
    case "not-among": {
      const options = refusal.among.map((id) => targetName(voice, id));
      return `${ability} can only name ${listOf(options, "or")}.`;
    }
    case "twice-in-a-row":
      return `You chose ${target} for ${ability} last time, and cannot do so twice in a row.`;
    case "once-only":
      return `You have already used ${ability} on ${target}, and can do so only once a game.`;
  }
}
