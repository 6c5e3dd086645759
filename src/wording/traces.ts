import type { Trace } from "../engine/index.js";
import { counted } from "../themes/index.js";
import { boldAbility, capitalized, credits, percent, targetName, type Voice, weaponName } from "./voice.js";

/** One step of a resolution, for the hosts. */
export function traceText(voice: Voice, trace: Trace): string {
  const [by, target, other] = [trace.by, trace.target, trace.other].map((who) =>
    who === undefined ? "" : targetName(voice, who),
  );
  const ability = trace.ability ? boldAbility(voice.theme, trace.ability) : "";
  const order = `${by}'s ${ability} on ${target}`;
  const { amount = 0, roll } = trace;
  const rolled =
    roll &&
    `rolled ${percent(roll.rolled)} against a ${percent(roll.chance)} chance: ${roll.rolled < roll.chance ? "success" : "failure"}`;
  const weapon = weaponName(voice.theme);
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
    case "mimicked":
      return `${by} copies ${ability}, aimed at ${target}.`;
    case "deflected":
      return `${order} is deflected onto ${other}.`;
    case "unmet":
      return `${order} fails: its condition is not met.`;
    case "guarded":
      return `${target}'s guards, against ${by}, ${rolled}.`;
    case "joined":
      return `${by} joins ${target}.`;
    case "placed":
      return `${by} starts on ${target}.`;
    case "moved":
      return `${by} travels to ${target}.`;
    case "turned-back":
      return `A blockade stops ${by} from travelling to ${target}.`;
    case "blockaded":
      return `${target} is blockaded.`;
    case "patrolled":
      return `A patrol looking for ${target} ${rolled}.`;
    case "foiled":
      return `${order} fails because of where the target is.`;
    case "stationed":
      return `${capitalized(weapon)} is stationed at ${target}.`;
    case "place-shielded":
      return `${by}'s shield saves ${target} from ${weapon}.`;
    case "place-saved":
      return `${by} dies to save ${target} from ${weapon}.`;
    case "rescued":
      return `${by} escapes to ${target}.`;
    case "perished":
      return `${by} dies with ${target}.`;
    case "raided":
      return `${by} finds ${weapon} at ${target}, and the raid ${rolled}.`;
    case "paid":
      return `${target} gets ${credits(voice.theme, amount)}${by && ` from ${by}`}.`;
    case "bought":
      return `${by} buys ${ability} for ${credits(voice.theme, amount)}.`;
    case "item-spent":
      return `${target}'s ${ability} stops ${by}'s attack.`;
    case "tie-stood":
      return "The count is tied, so nobody is lynched.";
  }
}
