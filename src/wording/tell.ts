import type { GameEvent, Trace } from "../engine/index.js";
import { counted } from "../themes/index.js";
import { orderText, resultText, SILENCED } from "./orders.js";
import { boldAbility, percent, targetName, type Voice } from "./voice.js";

/** One event for a seat, a chat or the hosts. Public events are told together, by `announce`. */
export function tell(voice: Voice, event: GameEvent): string | undefined {
  switch (event.type) {
    case "result":
      return resultText(voice, event);
    case "picked":
      return `${voice.name(event.by)} picks ${orderText(voice, event.ability, event)}.`;
    case "unpicked":
      return `${voice.name(event.by)} withdraws the ${boldAbility(voice.theme, event.ability)} pick.`;
    case "silenced":
      return SILENCED;
    case "vote-voided":
      return `${voice.name(event.target)} has left the game, so your vote is void. You may vote again, and it costs you nothing today if you do not.`;
    case "order-voided":
      return `${voice.name(event.target)} has left the game, so your ${boldAbility(voice.theme, event.ability)} order is void. You may give another.`;
    case "trace":
      return traceText(voice, event);
    default:
      return undefined;
  }
}

function traceText(voice: Voice, trace: Trace): string {
  const [by, target, other] = [trace.by, trace.target, trace.other].map((who) =>
    who === undefined ? "" : targetName(voice, who),
  );
  const ability = trace.ability ? boldAbility(voice.theme, trace.ability) : "";
  const order = `${by}'s ${ability} on ${target}`;
  const { amount = 0, roll } = trace;
  const rolled =
    roll &&
    `rolled ${percent(roll.rolled)} against a ${percent(roll.chance)} chance: ${roll.rolled < roll.chance ? "success" : "failure"}`;
  switch (trace.what) {
    case "ordered":
      return `${by} uses ${ability} on ${target}.`;
    case "no-agreement":
      return `${target} did not agree on ${ability}, so nothing is done.`;
    case "absent":
      return `${order} fails: the role named is dead or was not dealt.`;
    case "rolled":
      return `${order} ${rolled}.`;
    case "immune":
      return `${order} fails: the target is immune.`;
    case "blocked":
      return `${order} is blocked by ${other}.`;
    case "protected":
      return `${other}'s protection saves ${target} from ${by}.`;
    case "intercepted":
      return `${other} takes ${by}'s attack in place of ${target}.`;
    case "life-lost":
      return `${target} spends an extra life to survive ${by}'s attack.`;
    case "killed":
      return `${by} kills ${target}.`;
    case "retaliated":
      return `${by} strikes back at ${target}.`;
    case "followed":
      return `${by} dies with ${target}.`;
    case "framed":
      return `${by} frames ${target}.`;
    case "silenced":
      return `${by} silences ${target}.`;
    case "doubled":
      return `${by} doubles ${target}'s vote.`;
    case "weighted":
      return `${by} adds ${amount} to ${target}'s vote.`;
    case "defended":
      return `${by} defends ${target} from the next lynch.`;
    case "vote-rolled":
      return `${by}'s vote ${rolled}.`;
    case "vote-counted":
      return `${by}'s vote for ${target} counts as ${amount}.`;
    case "penalty-counted":
      return `${target} has ${counted(amount, "penalty vote")} against them.`;
    case "penalty-earned":
      return `${by} did not vote for a teammate, and starts tomorrow with ${counted(amount, "vote")} against them.`;
    case "spared":
      return `${target} is defended, and out of the running.`;
    case "tie-broken":
      return `A casting vote settles the tie against ${target}.`;
    case "tie-drawn":
      return `The lot settles the tie against ${target}.`;
    case "tie-stood":
      return "The count is tied, so nobody is lynched.";
  }
}
